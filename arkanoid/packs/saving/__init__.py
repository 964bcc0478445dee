"""These modules write an edited pack to disk, without losing anything that someone else did to its files meanwhile."""
