#pit-standings(part, {{ roster.title|lit }}, {{ roster.fights|lit }}, {{ roster.skill_every|lit }}, {
  {% if let Some(winner) = roster.winner -%}
  pit-winner("{{ winner }}", "{{ crowned }}", {{ roster.crowning|lit }}, "{{ king }}")
  {%- else if let Some(goal) = goal -%}
  panel(note({{ goal|lit }}))
  {%- endif %}
  pit-schools({{ schools|lit }})
  {% if !left.is_empty() -%}
  pit-left({{ left|lit }})
  {%- endif %}
  {% if !favourites.is_empty() -%}
  pit-favourites({{ favourites|lit }})
  {%- endif %}
})
