"""The whole table screen without a terminal: whose view it shows, and its margins."""
