#joust-figures(part, {{ knights|lit }}, {{ apart|lit }}, {{ height|lit }} * 1mm)
