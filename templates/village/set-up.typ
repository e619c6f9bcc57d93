#village-set-up-page(part, {{ self|lit }})
