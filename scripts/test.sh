#!/usr/bin/env bash
# Sets up what the tests need, and runs them all: Rust's, then the web app's.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked

cd web
npm ci
if [[ -z "${PLAYAID_CHROMIUM:-}" && ! -x /usr/bin/chromium ]]; then
    npx playwright install chromium
fi
npm run build
npm test
