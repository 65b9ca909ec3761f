"""What a player keeps: saves, records and house rules."""
