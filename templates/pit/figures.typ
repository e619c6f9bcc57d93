#pit-figures(part, {{ groups|lit }}, {{ locations|lit }}, {{ kinds|lit }}, {{ rules.rulings|lit }}, {{ rules.about|lit }})
