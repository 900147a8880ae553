"""Users' files: rules files and sheets are read; exports and the print kit's content are made."""
