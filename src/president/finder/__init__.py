"""Finds out a table's rules by asking how it plays, and shows a rule at work in cards."""
