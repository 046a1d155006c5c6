"""Play without a clock or a sound card: from a sound file, or by synthetic players."""
