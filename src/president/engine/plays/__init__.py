"""The kinds of play. Outside this package a play is only its cards and a few numbers.

`rows` turns the rules into `kinds`. A builder (`sets`, `runs`, `attached`, `patterns`) recognises
and lists the plays of its kinds, and gives each a tier, a family and a power, which `ranking`
compares. `reading` and `listing` are the doors: they ask every builder in turn.
"""
