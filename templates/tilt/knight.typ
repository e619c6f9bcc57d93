#tilt-knight(part, {{ rules|lit }}, {{ tests|lit }}, {{ name|lit }}, {{ number|lit }}, {{ arms|lit }}, {{ unseating|lit }})
