"""What `strategy.py` is made of: routes, designs, investments, raids and deals."""
