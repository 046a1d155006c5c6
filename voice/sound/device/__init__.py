"""The sound card: PortAudio streams, the queues on both sides of them, and devices that come and go."""
