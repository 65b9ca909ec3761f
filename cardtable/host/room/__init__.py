"""The card room: its people, its shared tables and their clocks and votes."""
