"""This package draws bricks: the fixed ones, the moving ones with their framework, and thumbnails of whole levels."""
