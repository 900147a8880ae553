"""Rules files and sheets in; spreadsheets and the print kit's content out."""
