"""The site: tables and seats, their storage, and the routes that serve them.

Start reading at `app.py`. This module imports nothing, because bots' worker processes import it too.
"""
