"""What knows nothing of any method: arrays, ground distance, nearest points, threads, errors."""
