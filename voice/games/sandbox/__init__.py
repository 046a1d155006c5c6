"""The guides to the sandbox game, as a race and as a team."""
