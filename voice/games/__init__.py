"""One guide a game: it knows what to ask and what to tell, so that the dialogue need not."""
