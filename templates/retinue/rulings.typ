#retinue-rulings(part, {{ rules.about|lit }}, {{ gunnery|lit }}, {{ rulebook.for_game("retinue")|lit }}, {{ rules.rulings|lit }}, {{ method|lit }})
