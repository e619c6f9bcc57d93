#!/usr/bin/env bash
# Packs a built program as a release's archive, in dist/.
#
#   scripts/pack.sh PROGRAM VERSION TARGET
set -euo pipefail

program=$(realpath "$1")
target=$3
name="playaid-$2-$target"
cd "$(dirname "$0")/.."

folder="dist/$name"
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"/{completions,fonts,man,schemas}
cp -r "$program" README.md NOTICE.md LICENSE-* docs examples "$folder"
cp fonts/LICENSE-* "$folder/fonts"
node scripts/notices.mjs playaid "$target" >"$folder/THIRD-PARTY-NOTICES.txt"

# Each shell looks for its own name.
"$program" completions bash >"$folder/completions/playaid.bash"
"$program" completions elvish >"$folder/completions/playaid.elv"
"$program" completions fish >"$folder/completions/playaid.fish"
"$program" completions powershell >"$folder/completions/_playaid.ps1"
"$program" completions zsh >"$folder/completions/_playaid"

"$program" man >"$folder/man/playaid.1"
for kind in plan village retinue own campaign tournament; do
    "$program" schema "$kind" >"$folder/schemas/$kind.schema.json"
done

cd dist
if [[ $target == *windows* ]]; then
    7z a "$name.zip" "$name"
else
    tar czf "$name.tar.gz" "$name"
fi
rm -r "$name"
