"""From keys and clicks to a move."""
