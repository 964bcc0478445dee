"""A complete brick-breaker with its own replaceable main loop."""

__version__ = "3.0.0"
TITLE = "Hourbreak"
