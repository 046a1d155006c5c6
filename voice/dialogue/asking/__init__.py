"""How a question is put, and what can be said to it."""
