"""The game itself. No clock, randomness, I/O or translated text: refusals and findings are codes."""
