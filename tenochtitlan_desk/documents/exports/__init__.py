"""A game's figures as CSV and XLSX, and as tables for the PDF report."""
