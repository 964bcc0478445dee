"""What pests and bosses have in common, whatever their kind."""
