// Made by playaid. Typst 0.15 compiles this file as it stands.
#let setup = {{ setup|lit }} + (
  offset: ({{ setup.offset.right|lit }} * 1mm, {{ setup.offset.down|lit }} * 1mm),
  house-rules: {{ house_rules|lit }},
  fonts: {{ fonts|lit }},
)
{% for layout in self.layouts() %}
{{ layout|safe }}
{%- endfor %}
#set document(title: "{{ title }}", date: none)
#show: house-style
{% if let Some(attachment) = attachment -%}
#pdf.attach(
  "{{ ATTACHMENT }}", bytes("{{ attachment }}"),
  mime-type: "application/json", description: "The result, for playaid reprint",
)
{%- endif %}
{% for part in parts %}
#let part = {{ part|lit }}
#open-part(part, own-sheet: {{ self.needs_own_sheet(loop.index0)|lit }}, new-chapter: {{ self.opens_chapter(loop.index0)|lit }})
{{ part.body|safe }}
{% endfor %}
