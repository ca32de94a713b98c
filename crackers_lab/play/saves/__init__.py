"""A saved game: one JSON file that needs nothing else, and stays viewable even if it no longer replays."""
