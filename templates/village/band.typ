#village-band-sheet(
  part, village: {{ village|lit }}, start: {{ start|lit }}, inset: {{ inset|lit }},
  band: {{ band|lit }}, weapons: {{ weapons|lit }}, catches: {{ catches|lit }}, reminders: {{ reminders|lit }},
  paper: {{ paper|lit }},
)
