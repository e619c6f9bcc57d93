#!/usr/bin/env bash
# Remakes output/gallery/ and docs/rulings.md from the current templates and data.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# picture NAME PAGE COMMAND...: keeps one page of what a command prints.
picture() {
    local name=$1 page=$2
    shift 2
    mkdir "$scratch/$name"
    cargo run --quiet -- "$@" --seed truffle --paper a4 --format png -o "$scratch/$name"
    local pages=("$scratch/$name"/*.png)
    cp "${pages[page - 1]}" "output/gallery/$name.png"
}

picture village 1 village --players 6
picture joust 3 cards joust
picture tilt 1 tilt --name Red --name Blue
picture retinue 1 retinue build english-roses
picture pit 1 pit charts witch-elf
picture figures 2 retinue build english-roses --pieces figures --dpi 100
picture buildings 12 village --players 6 --pieces buildings --dpi 100
picture mat 1 village --players 2 --only mat --mat one-page --dpi 30
picture battle 1 retinue battle english-early french-early --matched --scenario ford --dpi 100
picture tournament 1 tournament show tests/samples/tournament-1.toml --dpi 100

# The tests that check the sample pack and the list of rulings also write them.
PLAYAID_REMAKE=1 cargo test --quiet --test cli generated_
