"""This package draws the upgrades that a player holds in a run, which together are called the *build*.

It has their icons, and what they add to the paddle, the field and the case around it. What is seen at the moment when
an upgrade acts is in `effects/upgrades.py`.
"""
