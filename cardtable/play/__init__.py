"""Running a game: the controller, saves, what each seat knows, and bots."""
