#village-set-up(
  part, name: {{ plan.name|lit }}, summary: {{ plan.summary|lit }}, drawing: {{ drawing|lit }},
  shelf: {{ shelf|lit }}, starts: {{ plan.starts|lit }}, shortfalls: {{ shortfalls|lit }},
  breaches: {{ breaches|lit }}, printed: {{ printed|lit }},
)
