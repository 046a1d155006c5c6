"""The rules of the ladder game, its boards and worlds, and a board in dictation."""
