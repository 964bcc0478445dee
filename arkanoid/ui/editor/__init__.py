"""The level editor."""

from arkanoid.ui.editor.screen import Editor

__all__ = ["Editor"]
