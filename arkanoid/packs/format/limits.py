"""These are the limits on what a pack may hold. They keep a huge or damaged file from stalling the game.

For comparison, the largest LBreakout set has 278 levels of 14 columns and 18 rows, and takes 160 kB.
"""

MAX_COLUMNS = 64
MAX_ROWS = 64
MAX_LEVELS = 1000
MAX_NAME_LENGTH = 200  # characters in a name or an author
MAX_FILE_BYTES = 2_000_000

# This applies both to the zip and to what it unpacks to. The largest pack that the limits above allow takes 9 MB.
MAX_ZIP_BYTES = 20_000_000
MAX_ZIP_ENTRIES = 5000
MAX_ZIP_LEVELS = 10_000  # in all the packs of one zip together

# A dotted key such as `a.b.c` has three parts. The time that tomllib needs grows with the square of their number.
MAX_KEY_PARTS = 16
