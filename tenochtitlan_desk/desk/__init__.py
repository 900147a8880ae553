"""The only writer: takes a command, lets the rules decide, commits, folds, and tells its listeners."""
