#village-play-sheet(
  part, band: {{ band|lit }}, weapons: {{ rules.weapons|lit }}, catches: {{ catches|lit }},
  play: {{ rules.play|lit }}, changes: {{ rules.changes|lit }}, boxes: {{ blanks|lit }},
)
