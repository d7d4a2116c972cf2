"""A table's limits. Together they keep its largest message small enough to deliver."""

MAX_NAME = 24
MAX_CHAT = 300
MAX_MEMBERS = 60
MAX_MOVES_SENT = 200
MAX_MOVES_BESIDE_OFFERS = 40
MAX_OFFERS = 12
MAX_CHANGES_IN_A_ROUND = 100
"""Of who holds a hand, or of their name. Leaving is never refused."""
CHAT_KEPT = 50
RESULTS_KEPT = 20
LEAVERS_SHOWN = 40
