"""USB sticks and backups."""
