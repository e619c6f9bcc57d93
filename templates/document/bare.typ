#bare-page("{{ game }}")
