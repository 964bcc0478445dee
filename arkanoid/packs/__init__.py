"""This package reads, checks, edits and saves packs. A pack is a list of levels that are played in order.

Imports point from `editing/` and `sharing/` to `saving/`, and from there to `format/`. The loose modules find, open
and check packs.
"""
