#pit-standups(part, {{ fighters|lit }}, {{ height|lit }} * 1mm)
