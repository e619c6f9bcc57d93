#season-champions(part, {{ honours|lit }}, {{ art|safe }})
