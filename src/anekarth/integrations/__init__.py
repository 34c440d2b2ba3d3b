"""Thin shells that put the tagger inside other tools."""
