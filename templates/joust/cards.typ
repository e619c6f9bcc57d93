#joust-reference-cards(part, {{ heraldry|lit }}, {{ plain|lit }})
