"""A visitor's terminal: keys in, and changed rows out."""
