"""Settings, scores and saved games: versioned, written atomically, and never a reason for play to stop."""
