#retinue-lists(part, {{ rules.wording|lit }}, {{ panels|lit }}, {{ size|lit }}, {{ shares|lit }}, {{ rules.rulings.get("rounding")|lit }})
