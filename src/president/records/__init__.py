"""Records of matches, as JSON Lines."""

from president.records.lines import from_line, to_line
from president.records.reading import (
    IllegalRecord,
    Record,
    RecordError,
    UnreadableRecord,
    load_record,
    parse_record,
    read_record,
)
from president.records.writing import Recorder, record_text, write_record

__all__ = [
    "IllegalRecord",
    "Record",
    "RecordError",
    "Recorder",
    "UnreadableRecord",
    "from_line",
    "load_record",
    "parse_record",
    "read_record",
    "record_text",
    "to_line",
    "write_record",
]
