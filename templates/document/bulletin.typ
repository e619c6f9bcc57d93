#bulletin(
  part, {{ game|safe }}-picture(), "{{ bulletin.title }}", "{{ bulletin.when }}", {{ bulletin.headline|lit }},
  {{ bulletin.columns|lit }}, {{ standings|lit }}, {{ news|lit }},
)
