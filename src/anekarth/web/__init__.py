"""The web page and the JSON API. They need the `serve` extra."""
