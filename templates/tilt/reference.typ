#tilt-reference(part, {{ rules|lit }}, {{ round|lit }}, {{ tests|lit }}, {{ strikes|lit }})
