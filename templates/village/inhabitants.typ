#village-inhabitants(part, {{ kinds|lit }}, {{ height|lit }} * 1mm)
