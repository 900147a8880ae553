"""The plain-http port for browsers, on a thread of its own. `site` and `thread` are light; `server` is not."""
