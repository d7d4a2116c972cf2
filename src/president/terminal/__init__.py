"""The game in a terminal. `president play` is its only public face."""
