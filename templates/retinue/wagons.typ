#retinue-wagons(part, {{ numbers|lit }})
