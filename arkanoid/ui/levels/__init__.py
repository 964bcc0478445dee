"""The menus for choosing a pack of levels, to play or to edit."""
