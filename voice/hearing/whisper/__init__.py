"""Whisper base, held to the phrases of a question."""
