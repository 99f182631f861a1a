"""Changing content from the desk: what is typed becomes lines of a file, which are tried and then saved."""
