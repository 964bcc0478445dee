"""What a pack may hold. The largest LBreakout set has 278 levels of 14x18 in 160 kB."""

MAX_COLUMNS = 64
MAX_ROWS = 64
MAX_LEVELS = 1000
MAX_NAME_LENGTH = 200  # characters, of a name or an author
MAX_FILE_BYTES = 2_000_000
MAX_ZIP_BYTES = 20_000_000  # packed or unpacked; the most and largest levels that a pack may hold take 9 MB
MAX_ZIP_ENTRIES = 5000
MAX_ZIP_LEVELS = 10_000  # in all its packs
MAX_KEY_PARTS = 16  # of a dotted key, for which tomllib's time grows with the square
