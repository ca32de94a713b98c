"""What one run says of its two decks."""
