#let heraldry = {{ heraldry|lit }}
#joust-rules-sheet(
  part, heraldry, {{ plain|lit }},
  setting: {{ rules.setting|lit }}, pass: {{ rules.pass|lit }}, ending: {{ rules.ending|lit }},
  profiles: joust-profiles({{ rules.knight|lit }}, {{ rules.pig|lit }}),
  attacks: joust-attacks({{ rules.hit|lit }}, {{ wounds|lit }}, {{ rules.save|lit }}),
)
#joust-orders-sheet(
  part, heraldry, {{ dice|lit }},
  tournament: {{ rules.tournament|lit }}, daggers: {{ rules.rulings|lit }}, about: {{ rules.about|lit }},
)
