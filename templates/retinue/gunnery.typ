#retinue-gunnery-sheet(part, {{ gunnery|lit }})
