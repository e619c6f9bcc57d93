#retinue-forces(part, {{ rules.wording|lit }}, {{ troops|lit }}, {{ panels|lit }}, {{ rules.size.usual|lit }}, {{ rules.size.shares|lit }})
