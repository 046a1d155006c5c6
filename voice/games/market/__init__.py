"""The guide to the market: its questions, its reports, and its answers to queries."""
