"""Synthesised sound effects: earcons (short cues), the animals' tunes, and the ambience of places."""
