#standup-sheet(
  part, {{ figures|lit }}.map(((look, base)) => person(look) + base + (livery: look.livery)),
  height: {{ height|lit }} * 1mm, title: "The raiders", note: "Bases give armour and morale (M).",
)
