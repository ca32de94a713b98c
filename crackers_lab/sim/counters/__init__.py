"""What is counted while simulated games are played."""
