#retinue-lists(part, {{ rules.wording|lit }}, {{ panels|lit }}, {{ size|lit }}, {{ shares|lit }}, {{ rounding|lit }})
