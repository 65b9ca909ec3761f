"""Scripts that compute the tables and fit the constants that the bots use."""
