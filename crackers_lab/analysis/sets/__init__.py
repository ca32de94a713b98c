"""What the cards say by themselves, with no games played."""
