#pit-log(part, "{{ covers }}", {{ fights|lit }}, {{ fallen|lit }}, {{ next_fight|lit }})
