"""The art of the board, the screens and the print kit: a palette, the parts in resources/art/, and buildings."""
