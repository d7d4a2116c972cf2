"""One table: its state, what may be asked of it, and what each viewer is shown. No I/O."""
