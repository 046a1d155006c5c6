"""The games: immutable states, legal moves and events. No words, no I/O, no clock."""
