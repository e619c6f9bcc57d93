#season-bracket(part, {{ programme|lit }}, {{ results|lit }}, {{ title|lit }}, {{ when|lit }}, {{ shame|lit }}, {{ art|safe }})
