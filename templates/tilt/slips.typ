#tilt-slips(part, {{ programme|lit }}, {{ arms|lit }}, {{ is_knockout|lit }}, {{ tilts|lit }}, {{ SLIP_TILTS|lit }}, {{ SLIP_ROW_MM|lit }} * 1mm)
