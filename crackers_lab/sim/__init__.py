"""Many games at once: batches, workers and runs."""
