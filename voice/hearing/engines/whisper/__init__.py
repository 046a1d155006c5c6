"""Whisper base with our adapter, which `training` makes.

The phrases limit one part of the beam search, and are no prompt: with a prompt, Whisper invents commands.
Noise and reverberation are left in the sound, since Whisper hears hardly better without them.
"""
