#tilt-reference(part, {{ rules|lit }}, {{ round|lit }}, {{ strikes|lit }})
