#village-map-page(part, {{ plan|lit }})
