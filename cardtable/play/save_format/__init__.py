"""The file of a save, and how each step is spelled in it."""
