#retinue-orders(part, {{ self|lit }})
