#retinue-roster(part, {{ self|lit }})
