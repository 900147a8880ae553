"""What the printed pages say. `gui/pdf` draws them."""
