#pit-arena(part, {{ tiling|lit }}, {{ marks|lit }}, "{{ how_to_start }}")
