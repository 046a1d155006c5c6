"""Speech models: catalogue, checked download, import and conversion."""
