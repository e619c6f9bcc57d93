{% for chart in charts -%}
#pit-chart(part, {{ chart|lit }})
{% endfor %}
