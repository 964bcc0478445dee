"""The languages that the player has asked of the system. It needs neither pyglet nor a window."""

import ctypes
import os
import sys
from contextlib import suppress

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order
MUI_LANGUAGE_NAME = 0x8
USER_PROFILE_KEY = r"Control Panel\International\User Profile"
CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
UTF_8 = 0x08000100  # as Core Foundation numbers it
LONGEST_TAG = 100


def preferred_languages() -> list[str]:
    """Return tags such as de_DE.UTF-8 or zh-Hans-CN, the most wanted first.

    The system's own list follows the variables, because a terminal on macOS or Windows sets them to one language only.
    """
    variable = next(filter(None, map(os.environ.get, VARIABLES)), None)
    tags = variable.split(":") if variable else []
    with suppress(OSError):
        tags += _from_system()
    return tags


if sys.platform == "win32":
    import winreg

    def _from_system() -> list[str]:
        """Return the display language, the list in Windows' settings, and then what Windows itself falls back on."""
        listed = []
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, USER_PROFILE_KEY) as key:
            listed = winreg.QueryValueEx(key, "Languages")[0]
        displayed = _display_languages()
        return [*displayed[:1], *listed, *displayed[1:]]

    def _display_languages() -> list[str]:
        """Return the language of Windows' own menus, and then those that it falls back on."""
        names = ctypes.create_unicode_buffer(10 * LONGEST_TAG)
        count = ctypes.c_ulong()
        size = ctypes.c_ulong(len(names))
        ask = ctypes.WinDLL("kernel32").GetUserPreferredUILanguages
        ask(MUI_LANGUAGE_NAME, ctypes.byref(count), names, ctypes.byref(size))
        return "".join(names).replace("\0", " ").split()

elif sys.platform == "darwin":

    def _from_system() -> list[str]:
        """Return the list in macOS's settings. This follows Apple's reference and has never run on a Mac."""
        library = ctypes.CDLL(CORE_FOUNDATION)
        library.CFLocaleCopyPreferredLanguages.restype = ctypes.c_void_p
        library.CFArrayGetValueAtIndex.restype = ctypes.c_void_p
        array = ctypes.c_void_p(library.CFLocaleCopyPreferredLanguages())
        tags = []
        for index in range(library.CFArrayGetCount(array)):
            tag = ctypes.create_string_buffer(LONGEST_TAG)
            item = ctypes.c_void_p(library.CFArrayGetValueAtIndex(array, ctypes.c_long(index)))
            library.CFStringGetCString(item, tag, ctypes.c_long(LONGEST_TAG), UTF_8)
            tags.append(tag.value.decode())
        library.CFRelease(array)
        return tags

else:

    def _from_system() -> list[str]:
        return []
