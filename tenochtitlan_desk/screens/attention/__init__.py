"""What needs the leader: the one list, its page, and the keys and questions that mend each item."""
