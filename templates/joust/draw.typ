#joust-draw(part, {{ heraldry|lit }}, {{ programme|lit }}, {{ orders|lit }}, {{ passes|lit }}, {{ rules.points|lit }}, {{ rules.standings.text|lit }})
