"""The desk as a static site: what writes it, and what runs in its web worker."""
