"""Echo cancellation: keeps the host's own sound out of what it hears. `guard.EchoGuard` is the way in."""
