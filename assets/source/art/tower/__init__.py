"""The large pictures: the tower from within and from without. Their origin is the window's top left corner."""
