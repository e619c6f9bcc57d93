#retinue-forces(part, {{ rules.wording|lit }}, {{ rules.who_rides()|lit }}, {{ troops|lit }}, {{ panels|lit }}, {{ rules.size.usual|lit }}, {{ rules.size.shares|lit }})
