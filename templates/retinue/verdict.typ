#retinue-verdict(part, {{ verdict|lit }}, {{ verdict.finding()|lit }})
