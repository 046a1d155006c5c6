"""Connects the dialogue to the disk and to standard output."""
