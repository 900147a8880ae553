"""One device: its role, its profile and its links to the others."""
