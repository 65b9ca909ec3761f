"""SSH connections: who may log in, and their sessions."""
