"""This package paints every picture in assets/pictures. Run `python -m assets.source.art` from the project's root."""
