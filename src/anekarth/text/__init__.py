"""Spelling, tokens and inflection. What is particular to a language is in its data file."""
