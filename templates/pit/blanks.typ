#pit-blanks(part, {{ stats|lit }}, {{ skill_every|lit }}, {{ styles|lit }})
