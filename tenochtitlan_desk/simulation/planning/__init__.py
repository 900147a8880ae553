"""Finds rules that suit a group, its time and its bricks."""
