"""Looking at earlier games, and ending or changing the game in play."""
