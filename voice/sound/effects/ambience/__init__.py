"""The sound of a place, as a loop."""
