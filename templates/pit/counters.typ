#pit-counters(part, {{ hex_mm|lit }} * 1mm, {{ kinds|lit }}, {{ each|lit }}, {{ markers|lit }})
