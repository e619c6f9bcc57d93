#village-loot-sheet(
  part, band: {{ band|lit }}, tiles: {{ tiles|lit }}, bag: {{ rules.bag_size()|lit }}, setting-up: {{ rules.setup|lit }},
  diagram: village-diagram({{ rules.table.middle|lit }}, {{ rules.wording.marches|lit }}),
  ours: {{ rules.rulings|lit }}, about: {{ rules.about|lit }},
)
