"""All that depends on how many people play: a pair with a paddle each, or up to four who take turns.

Other folders call these functions whatever the number, and each does what is right for one player too.
"""
