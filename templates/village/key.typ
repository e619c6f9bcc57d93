#village-key-page(part, {{ plan|lit }}, {{ areas|lit }}, {{ deal|lit }}, {{ models|lit }}, {{ all_paper|lit }})
