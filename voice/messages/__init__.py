"""The data types that the host's packages hand to each other."""
