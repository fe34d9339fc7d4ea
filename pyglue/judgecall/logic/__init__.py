"""Shows the logic: the ASP of a rule, and the program of a step."""
