"""The loops that join a conversation to keyboard, microphone, loudspeaker and sound files."""
