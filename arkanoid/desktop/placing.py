"""Where on the desktop the window goes. All is in the desktop's units: pixels, or points on macOS."""

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[int, int]


class Area(NamedTuple):
    """A rectangle on the desktop."""

    x: int
    y: int
    width: int
    height: int

    def overlap(self, other: "Area") -> "Area":
        """Return the part that both cover, whose width or height is 0 if there is none."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Area(x, y, max(right - x, 0), max(bottom - y, 0))

    @property
    def surface(self) -> int:
        return self.width * self.height


class Monitor(NamedTuple):
    """A monitor. Two may have one name, and either the name or the area may change between starts."""

    name: str
    area: Area


class Position(NamedTuple):
    """Where a window is: on which monitor, and how far from that monitor's corner."""

    monitor: Monitor
    x: int
    y: int


class Placement(NamedTuple):
    """How the player left the window. The size and the position are those that it has when it is not maximised."""

    size: Size
    maximised: bool
    position: Position | None


def find_again(wanted: Monitor, monitors: Sequence[Monitor]) -> Monitor | None:
    """Return the monitor that has the same name or, failing that, the same area. Return None if it is gone."""

    def likeness(monitor: Monitor) -> tuple[bool, bool, bool]:
        same_size = (monitor.area.width, monitor.area.height) == (wanted.area.width, wanted.area.height)
        return monitor.name == wanted.name, monitor.area == wanted.area, same_size

    alike = [monitor for monitor in monitors if monitor.name == wanted.name or monitor.area == wanted.area]
    return max(alike, key=likeness, default=None)


def monitor_under(window: Area, monitors: Sequence[Monitor]) -> Monitor | None:
    """Return the monitor that shows most of the window."""
    return max(monitors, key=lambda monitor: monitor.area.overlap(window).surface, default=None)


def shrunk_to_fit(size: Size, room: Area) -> Size:
    """Return the largest size of the same shape that is no larger than this one and fits the room."""
    width, height = size
    share = min(room.width / width, room.height / height, 1)
    return max(round(width * share), 1), max(round(height * share), 1)


def put_inside(room: Area, size: Size, corner: tuple[int, int] | None) -> Area:
    """Return the area nearest to `corner` that is inside the room, or with no corner the one in its middle."""
    width, height = size
    spare_width = max(room.width - width, 0)
    spare_height = max(room.height - height, 0)
    x, y = corner or (room.x + spare_width // 2, room.y + spare_height // 2)
    x = min(max(x, room.x), room.x + spare_width)
    y = min(max(y, room.y), room.y + spare_height)
    return Area(x, y, width, height)
