#tilt-unseating(part, {{ rules|lit }}, {{ strikes|lit }})
