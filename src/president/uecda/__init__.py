"""The client for UECda tournament servers. Its public side is the command: see `docs/uecda.md`."""

__all__: list[str] = []
