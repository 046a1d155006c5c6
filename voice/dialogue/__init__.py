"""The dialogue: words, keys and time in; sentences, sounds and the next question out."""
