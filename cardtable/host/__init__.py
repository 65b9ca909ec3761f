"""The card room over SSH: connections, the lobby and shared tables."""
