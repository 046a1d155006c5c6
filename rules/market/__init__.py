"""The shopping game, with its expert and six-coin variants."""
