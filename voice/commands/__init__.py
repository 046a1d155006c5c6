"""The commands. Each is a module with `run(arguments)`, and has its options in `voice/cli.py`."""
