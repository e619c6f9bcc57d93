#retinue-gunnery-sheet(part, {{ self|lit }})
