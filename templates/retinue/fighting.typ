#retinue-fighting(part, {{ rules.wording|lit }}, {{ tables|lit }})
