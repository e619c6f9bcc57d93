#night-front(part, "{{ pack.title }}", {{ pack.players|lit }}, {{ games|lit }}, {{ gaps|lit }})
