#night-front(part, "{{ pack.title }}", {{ pack.players|lit }}, (
{%- for (id, about, pieces) in games %}
  {{ about|lit }} + (picture: {{ id|safe }}-picture(), pieces: {{ pieces|lit }}),
{%- endfor %}
), {{ gaps|lit }})
