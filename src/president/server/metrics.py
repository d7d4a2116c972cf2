"""What `/metrics` publishes."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = r = CollectorRegistry()
        ProcessCollector(registry=r)
        self.tables = Gauge("president_tables", "Tables in memory", registry=r)
        self.sockets = Gauge("president_sockets", "Open sockets", registry=r)
        self.lag = Gauge("president_lag_seconds", "How late the event loop runs", registry=r)
        self.overloaded = Gauge("president_overloaded", "1 while refusing new tables", registry=r)
        self.failures = Gauge("president_database_failures", "Failures since start", registry=r)
        self.refusals = Counter("president_refusals", "Refused requests", ["code"], registry=r)
        self.faults = Counter("president_faults", "Faults in the server itself", registry=r)
        self.changes = Histogram(
            "president_change_seconds",
            "From a change being asked for to its being stored and told",
            buckets=_SECONDS,
            registry=r,
        )
