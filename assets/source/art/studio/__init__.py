"""A small renderer: shapes are raised into a relief of materials, which is lit to make a picture.

Sizes are in units of a 1280x720 window, with y running down. Colours are linear until a picture is saved.
"""
