"""What the board shows the children. It is drawn here once, for the Qt board and the browser alike."""
