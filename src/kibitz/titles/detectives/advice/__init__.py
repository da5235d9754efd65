"""What `strategy.py` reasons with. Everything here is counted in turns, spent or saved."""
