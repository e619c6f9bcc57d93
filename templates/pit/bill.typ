#let sides = {{ sides|lit }}
#pit-bill(part, "{{ style.name }}", {{ order.len() }}, {
  pit-terms("{{ line_up }}", "{{ ending }}", {{ style.text|lit }})
  pit-opening(sides.join(), {{ radius }}, {{ rules.play.start|lit }}, {{ rules.play.steps|lit }}, {{ order|lit }})
  pit-sides(sides, {{ radius }})
})
