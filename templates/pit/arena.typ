#pit-arena(part, {{ tiling|lit }})
