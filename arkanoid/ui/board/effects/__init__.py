"""This package draws effects: the short animations that events set off, which never alter play.

Three classes build on each other. `Effects` has the sparks, flashes, pop-ups and shake, and answers the usual events.
`SpringEffects` adds strikes, slow time and the rewind. `UpgradeEffects` adds what upgrades do, and the board uses it.
"""
