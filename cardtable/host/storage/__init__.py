"""What the host keeps on disk: its tables, and each person's folder."""
