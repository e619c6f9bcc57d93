#tilt-draw(part, {{ programme|lit }}, {{ arms|lit }}, {{ tournament|lit }})
