#joust-odds(part, {{ heraldry|lit }}, {{ report|lit }}, {{ rivals|lit }}, {{ daggers|lit }})
