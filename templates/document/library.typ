// Made by playaid. Typst 0.15 compiles this file as it stands.
#let setup = {{ document.setup|lit }} + (
  offset: ({{ document.setup.offset.right|lit }} * 1mm, {{ document.setup.offset.down|lit }} * 1mm),
  bleed: {{ document.setup.bleed.0|lit }} * 1mm,
  room: {{ room|lit }},
  house-rules: {{ document.house_rules|lit }},
  fonts: {{ document.fonts|lit }},
  right-to-left: {{ document.right_to_left.as_deref()|lit }},
)
{% for layout in layouts %}
{{ layout|safe }}
{%- endfor %}
