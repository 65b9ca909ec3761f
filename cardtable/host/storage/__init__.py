"""What the host keeps on disk about shared tables."""
