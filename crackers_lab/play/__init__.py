"""A game in progress: its history, its words, edits, saves and scenarios."""
