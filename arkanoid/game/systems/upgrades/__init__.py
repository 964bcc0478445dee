"""The building blocks from which `kinds/upgrades/` makes the rule of each upgrade."""
