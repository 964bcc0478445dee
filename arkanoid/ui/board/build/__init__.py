"""How a run's complications show on the case and on the board. A match with none draws none of it."""
