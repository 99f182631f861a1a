"""Readers of generators, whose rows are programs. `grammar` turns what they read into tables."""
