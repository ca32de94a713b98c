"""What a player can be told to do. Each phrase's value is a tuple of effects, with ACTOR for who does it."""
