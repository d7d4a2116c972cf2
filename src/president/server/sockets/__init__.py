"""The socket of `docs/protocol.md`."""
