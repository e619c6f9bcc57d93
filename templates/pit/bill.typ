#pit-bill(
  part, {{ sides|lit }}, {{ order|lit }}, {{ steps|lit }},
  (name: "{{ style.name }}", line-up: "{{ line_up }}", ending: "{{ ending }}", text: {{ style.text|lit }}),
)
