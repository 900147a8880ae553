"""Planning a game at home, and fitting it to those who came."""
