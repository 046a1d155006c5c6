"""Learning how the players say their words, in play and in the echo game."""
