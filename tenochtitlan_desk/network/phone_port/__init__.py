"""The plain-http port for browsers, on a thread of its own. `handler` and `thread` are light; `server` is not."""
