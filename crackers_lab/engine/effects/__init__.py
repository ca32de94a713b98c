"""What cards can do, a family to a file. Each effect runs itself, and declares what it is."""
