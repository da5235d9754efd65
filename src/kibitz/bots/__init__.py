"""Players that know no game by name: `levels` makes them, and a game advises them through `strategy`."""
