"""Emblems and faces, put together from the shapes in templates/art/ by the words of a name or description."""
