"""Reads a designer's spreadsheets and maps into typed rows, and writes them out again."""

from kibitz.content.loader import Reading, from_rows, load, read, read_upload
from kibitz.content.rows import Row, Words, column
from kibitz.content.tables import Tables
from kibitz.content.writer import export_folder, export_workbook

__all__ = [
    "Reading",
    "Row",
    "Tables",
    "Words",
    "column",
    "export_folder",
    "export_workbook",
    "from_rows",
    "load",
    "read",
    "read_upload",
]
