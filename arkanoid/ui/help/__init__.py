"""This package is the Help screen and its pages."""
