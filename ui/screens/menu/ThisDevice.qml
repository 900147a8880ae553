// Drawn as the menu is.
Menu {}
