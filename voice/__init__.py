"""The host: a dialogue without I/O, and the ears, voice, saves and commands around it."""
