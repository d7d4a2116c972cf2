"""The tables that are in memory: what runs each one, and the upkeep of them all."""
