"""A reader for each format that wordnets are published in. Each gives a `Source`."""
