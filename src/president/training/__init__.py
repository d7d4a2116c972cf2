"""Learning `strong` by self-play. It needs NumPy; playing does not."""
