"""The checks of `spielkiste doctor`."""
