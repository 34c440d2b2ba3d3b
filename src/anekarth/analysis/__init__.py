"""From raw text to words and their candidate senses: the input of every method."""
