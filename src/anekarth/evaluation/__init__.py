"""Scoring methods against labelled text."""
