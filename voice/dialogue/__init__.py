"""The dialogue: words, keys and silences in; sentences, sounds and the next question out."""
