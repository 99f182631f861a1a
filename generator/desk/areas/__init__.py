"""A blueprint for each area of the desk. Its screen has the same name, in templates/desk/screens/."""
