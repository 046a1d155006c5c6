"""The guides to the ladder game and to the dictation of its board."""
