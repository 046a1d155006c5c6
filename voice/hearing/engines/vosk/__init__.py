"""Vosk, with a grammar for each question."""
