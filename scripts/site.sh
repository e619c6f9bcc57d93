#!/usr/bin/env bash
# Builds the web app and its one-file copy, and serves the app to this computer.
set -euo pipefail
cd "$(dirname "$0")/../web"

npm ci
npm run build
npm run serve
