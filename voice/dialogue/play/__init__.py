"""A running game, from its opening to the offer of another."""
