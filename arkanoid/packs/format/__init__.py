"""These modules define how a pack lies on disk, and turn the text of its files into levels and back."""
