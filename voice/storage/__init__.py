"""What the host keeps on disk: saves, settings, boards and transcripts."""
