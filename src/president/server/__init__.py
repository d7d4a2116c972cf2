"""The table in the browser. Its interface is `docs/protocol.md`: nothing here is public Python."""

__all__: list[str] = []
