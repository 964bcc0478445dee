"""This package has the pieces of the large pictures, which show the tower from inside and from outside.

Their origin is the top left corner of the window.
"""
