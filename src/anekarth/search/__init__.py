"""Search by meaning: finding a word only where it has a sense."""
