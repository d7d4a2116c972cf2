"""The HTTP routes of `docs/protocol.md`."""
