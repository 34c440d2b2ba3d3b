"""The core lexicon, and the format that it shares with users' own entries."""
