"""The page and its JSON API. `static/` is also used for HTML reports, so nothing is imported here."""
