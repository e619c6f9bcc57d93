#season-standings(part, {{ sheet|lit }}, {{ art|safe }})
