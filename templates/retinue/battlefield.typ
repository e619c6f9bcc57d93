#retinue-battlefield(part, {{ self|lit }})
