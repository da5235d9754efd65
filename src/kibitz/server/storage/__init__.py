"""Keeps tables in SQLite or PostgreSQL."""
