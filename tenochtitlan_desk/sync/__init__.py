"""The sync protocol as a state machine: frames in, frames out, time passed in. See docs/sync.md."""
