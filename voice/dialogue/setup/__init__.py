"""The spoken set-up before a game: which game, who plays, and with what."""
