#tilt-figures(part, {{ knights|lit }}, {{ rounds|lit }}, {{ height|lit }} * 1mm)
