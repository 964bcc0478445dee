"""The Help screen and its pages."""
