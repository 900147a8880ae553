"""The map of the yard with the devices at its posts."""
