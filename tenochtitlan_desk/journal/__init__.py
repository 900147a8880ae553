"""What is on disk: the SQLite store, backups and journal files."""
