"""The high scores of every mode, on one screen."""
