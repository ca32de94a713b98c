"""What a game is made of, as data: the nodes of card text, a position, and what can be read from one."""
