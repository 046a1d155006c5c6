"""From microphone samples to a phrase of the open question."""
