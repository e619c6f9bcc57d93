#night-front(part, "{{ pack.title }}", {{ pack.players|lit }}, (
{%- for (id, about) in games %}
  {{ about|lit }} + (picture: {{ id|safe }}-picture()),
{%- endfor %}
), {{ gaps|lit }})
