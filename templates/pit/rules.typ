#sheet(part, emblem: pit-emblem("axes", width: 16mm), {
  pit-outline({{ rules.play.start|lit }}, {{ rules.play.steps|lit }}, {{ rules.play.locations|lit }})
  pit-classes({{ classes|lit }})
  pit-weapons({{ weapons|lit }}, {{ thrown|lit }}, {{ escape|lit }})
  pit-styles({{ styles|lit }}, "{{ usual_style }}")
})
