{% if index == 0 -%}
#set document(title: "{{ document.title }}", date: none)
{% if let Some(attachment) = document.attachment -%}
#pdf.attach(
  "{{ ATTACHMENT }}", bytes("{{ attachment }}"),
  mime-type: "application/json", description: "The result, for playaid reprint",
)
{%- endif %}
{% endif %}
#let part = {{ part|lit }}
{%- if let Some(starts) = starts %} + (all: {{ document.parts|lit }}, starts: {{ starts|lit }}){% endif %}
#open-part(part, {{ index|lit }}, own-sheet: {{ document.needs_own_sheet(*index)|lit }}, new-chapter: {{ document.opens_chapter(*index)|lit }})
{{ part.body|safe }}

