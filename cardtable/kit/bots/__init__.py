"""Bot code that several games share."""
