#retinue-rulings(part, {{ rules.about|lit }}, {{ rulebook.for_game("retinue")|lit }}, {{ rules.rulings|lit }}, {{ method|lit }})
