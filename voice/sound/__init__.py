"""Sound as samples: the sound card, echo cancellation, sound effects and sound files."""
