#!/bin/sh
# Takes the games' emblems, the heraldry and the type from the paper, for the screen. The results are committed.
# It needs typst, npx, and pyftsubset from fonttools.
set -eu
cd "$(dirname "$0")/../.."

draw() {
  {
    echo '#let setup = (ink: "colour", paper: "a4", backs: "auto", flip: "long")'
    for file in theme marks drawing text; do cat "templates/shared/$file.typ"; done
    cat templates/art/heraldry.typ "templates/$2.typ"
    echo '#set page(width: auto, height: auto, margin: 0.4mm, fill: none)'
    echo "#$3"
  } | typst compile --format svg - - | npx --yes svgo@4 --quiet --precision 2 -i - -o "web/src/ui/art/$1.svg"
}

draw joust joust/layout/art 'joust-emblem(22mm)'
draw tilt tilt/layout/pictures 'tilt-jouster((tincture: "blue", charge: "star"), width: 32mm)'
draw village village/layout/marks 'village-cottage(26mm)'
draw retinue retinue/layout/picture 'retinue-picture()'
draw pit pit/layout/emblems 'pit-emblem("axes", width: 24mm)'

{
  sed -n '/^#let heraldry-tinctures/,/^#let heraldry-area/p' templates/art/heraldry.typ | sed '$d'
  echo '#metadata((tinctures: heraldry-tinctures, charges: heraldry-charges, designs: heraldry-designs))'
} | typst eval 'query(metadata).first().value' --in - >web/src/retinues/heraldry.json

subset() {
  pyftsubset "fonts/LibertinusSerif-$1.otf" --output-file="web/src/styles/fonts/$2.woff2" \
    --unicodes=20-7e,a0-ff,152-153,2013,2014,2018,2019,201c,201d,2020,2022,2026,2032,2033,2212 \
    --layout-features="$3" --no-hinting --desubroutinize --flavor=woff2
}

subset Regular regular kern,liga
subset Italic italic kern,liga
subset Bold bold kern,liga,smcp
