#retinue-standups(
  part, {{ set.retinue.title()|lit }}, {{ set.livery|lit }}, {{ set.figures|lit }}, {{ height|lit }} * 1mm,
  gun: {{ gun|lit }}, guns: {{ set.guns|lit }}, mantlets: {{ set.mantlets|lit }}, pavises: {{ set.pavises|lit }},
)
