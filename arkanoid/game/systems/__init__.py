"""What moves the state. A system reads the rows that the state points to, and knows none of them by name."""
