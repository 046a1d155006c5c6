"""Samples: the sound device, sound files, earcons and the mix."""
