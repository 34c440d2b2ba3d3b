"""Tagged texts and explanations for people to read: on a terminal, as SVG and as HTML."""
