"""A sheet's rows, and how alike two lists of trades are."""
