"""What leaves the kit as a file for people: proxies and blank sheets."""
