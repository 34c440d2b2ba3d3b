"""Synsets and their words: reading, compiling, storing and looking up."""
