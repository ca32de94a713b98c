"""The trigger graph's explorer."""
