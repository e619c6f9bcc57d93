#pit-school(part, {{ school|lit }}, {{ schools|lit }})
