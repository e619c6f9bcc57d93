#village-counters(part, {{ starts|lit }}, {{ chits|lit }}, {{ wording|lit }})
