"""The menu, the device check and the demo's bar."""
