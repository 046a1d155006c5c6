"""Transcripts: a game as text that a parent can read and the program can play again."""
