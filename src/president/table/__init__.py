"""One table as a plain machine: a request and the time go in, and a step to store, messages and
timers come out. It opens no socket, reads no clock and imports only the standard library and the
layers below. Start at `machine.py`. Nothing here is public API."""
