#village-{{ layout|safe }}(part, {{ data|lit }})
