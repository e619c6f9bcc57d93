#village-tiles(part, {{ areas|lit }})
