"""A helper's first minutes with a tablet: the code, and then a post."""
