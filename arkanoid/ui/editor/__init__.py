"""This is the level editor's screen. The edits themselves, and saving, are in `arkanoid.packs`."""

from arkanoid.ui.editor.screen import Editor

__all__ = ["Editor"]
