"""Whatever thinks, in processes of its own: searching bots, outside bots and the coach."""
