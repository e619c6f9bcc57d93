#night-front(part, "{{ pack.title }}", {{ pack.players|lit }}, (
{%- for (id, about) in games %}
  {{ about|lit }} + (picture:
  {%- match *id %}
    {%- when "joust" %} joust-emblem(22mm)
    {%- when "tilt" %} tilt-jouster((tincture: "blue", charge: "star"), width: 32mm)
    {%- when "village" %} village-cottage(26mm)
    {%- when "retinue" %} retinue-banner((design: "three", field: "or", charge: "boar", third: "sable"), 20mm)
    {%- when "pit" %} pit-emblem("axes", width: 24mm)
    {%- else %} lozenge(size: 6mm)
  {%- endmatch %}),
{%- endfor %}
), {{ gaps|lit }})
