"""President for machine learning: see `docs/environments.md`. Each module needs an extra.

- `batch`: thousands of tables in one NumPy call
- `president_v0`: PettingZoo
- `openspiel` and `ismcts`: OpenSpiel, and its search bot for the arena
- `encoding`: the observations and actions that they share, and a bot made from a trained policy
"""
