"""The studio is a small renderer. Shapes are raised into a relief of materials, which is then lit to make a picture.

Sizes are in the units of a 1280x720 window, with y running down. A density is a number of pixels for each unit. Colours
are in linear light until a picture is saved.
"""
