"""Whisper base, held to the phrases of a question.

The phrases limit the beam search and are no prompt: with a prompt, Whisper invents commands. A phrase is
scored against the other phrases and the free texts, so "glue" holds "blue" back. Noise and reverberation are
left in the sound, since Whisper hears hardly better without them.
"""
