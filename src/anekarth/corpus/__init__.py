"""Tagging whole files: in one process, in several, or on a cluster."""
