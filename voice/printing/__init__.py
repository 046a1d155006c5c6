"""Boards to print: one A4 page of SVG for each game."""
