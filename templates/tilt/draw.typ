#tilt-draw(part, {{ programme|lit }}, {{ arms|lit }}, {{ scoring|lit }})
