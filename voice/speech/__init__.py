"""Turns sentences into samples. The engines run in worker processes, never in the host's own."""
