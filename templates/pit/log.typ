#pit-log(part, "{{ covers }}", {{ rows|lit }}, {{ fallen|lit }}, {{ next_fight|lit }})
