"""The cards on the table, placed by a game's layout and drawn by its styles."""
