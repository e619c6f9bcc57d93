#retinue-rulings(part, {{ rules.about|lit }}, {{ gunnery|lit }}, {{ blanks|lit }}, {{ rules.rulings|lit }}, {{ method|lit }})
