#model-sheets(part, {{ title|lit }}, {{ kind|lit }}, {{ pieces|lit }})
