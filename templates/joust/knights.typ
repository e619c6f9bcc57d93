#joust-shared-cards(part, {{ heraldry|lit }}, {{ knights|lit }}, {{ slips|lit }})
