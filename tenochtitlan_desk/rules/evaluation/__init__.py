"""What is worked out from a game's state: findings, balances and courses over time."""
