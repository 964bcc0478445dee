"""Playing a pack: the New game page, choosing a single round, a tower's map and story, and the endings."""
