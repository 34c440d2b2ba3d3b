"""A reader for each source format. Each returns a `Source`."""
