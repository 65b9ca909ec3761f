"""The pages that only a hosted app has."""
