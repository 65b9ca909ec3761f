"""Pictures, colours and cards: drawing that knows nothing of games or screens."""
