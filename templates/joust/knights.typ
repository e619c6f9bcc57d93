#joust-shared-cards(part, {{ heraldry|lit }}, {{ knights|lit }}, {{ plain|lit }}, {{ slips|lit }})
