"""Copies of the journal: backups, sticks, merged files and recovery."""
