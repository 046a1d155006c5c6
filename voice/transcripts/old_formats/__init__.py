"""Transcripts of earlier formats, checked by their moves alone. The dialogue that they answered is gone."""
