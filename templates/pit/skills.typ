#pit-skills(part, {{ rules.campaign.notes|lit }}, {{ rules.skill_table.text|lit }}, {{ skills|lit }})
