#retinue-lists(part, {{ rules.wording|lit }}, {{ rules.who_rides()|lit }}, {{ panels|lit }}, {{ size|lit }}, {{ shares|lit }}, {{ rounding|lit }})
