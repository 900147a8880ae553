"""The second front end: the pages that browsers get, and what the master answers them (docs/phones.md)."""
