"""The Site tab: what a team needs that one person with one gallery does not."""
