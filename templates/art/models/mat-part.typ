{% if let Some(tiling) = tiling -%}
#model-tiled-mat(part, {{ title|lit }}, {{ mat|lit }}, {{ tiling|lit }}, {{ sketch|lit }})
{%- else -%}
#model-whole-mat(part, {{ title|lit }}, {{ mat|lit }})
{%- endif %}
