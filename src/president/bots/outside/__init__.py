"""Bots that do not ship with the game, and the guard that they run under."""
