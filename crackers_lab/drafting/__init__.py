"""The draft, and its bot."""
