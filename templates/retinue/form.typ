#retinue-form(part, {{ form|lit }})
