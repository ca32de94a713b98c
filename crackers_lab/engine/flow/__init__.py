"""How a game goes on: turns, plays, attacks, triggers, choices and the moving of cards."""
