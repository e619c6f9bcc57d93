#context piece-sheet(part, joust-bout-slips({{ heraldry|lit }}, {{ slips|lit }}))
