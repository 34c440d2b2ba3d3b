"""Wordnets: reading, installing, compiling and looking up."""
