{% for value in values -%}
#pit-{{ layout }}(part, {{ value|lit }})
{% endfor %}
