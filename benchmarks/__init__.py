"""Measures the hearing and the waits. `python -m benchmarks` prints all figures."""
