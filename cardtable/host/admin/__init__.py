"""What the operator can do to a running host, and the socket that takes those orders."""
