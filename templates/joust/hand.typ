#joust-hand(part, {{ heraldry|lit }}, {{ knight|lit }}, {{ rules.pass|lit }}, {{ rules.ending|lit }})
