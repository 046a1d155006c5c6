"""What the host keeps on disk: saves, settings, boards, quiz lists and learnt voices."""
