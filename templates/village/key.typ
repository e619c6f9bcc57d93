#village-key-page(part, {{ plan|lit }}, {{ areas|lit }}, {{ deal|lit }}, {{ models|lit }})
