"""Playtests, comparisons, arenas and tuning. Workers import this package, so it imports nothing itself."""
