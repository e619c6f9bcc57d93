#board-page({{ layers|lit }}, {{ table|lit }}, {{ page|lit }}, {{ signs|lit }})
