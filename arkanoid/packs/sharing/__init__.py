"""Passing levels on: as text in a chat message, and as packs that are installed in the levels folder or removed."""
