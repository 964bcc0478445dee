"""`python -m tests.desktop.drag WINDOW URI` drops a file on an X11 window by XDND, as a file manager does."""

import sys
from ctypes import byref, c_ubyte

from pyglet.libs.x11 import xlib

VERSION = 5

target = int(sys.argv[1])
uris = f"{sys.argv[2]}\r\n".encode()
display = xlib.XOpenDisplay(None)
source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)


def atom(name):
    return xlib.XInternAtom(display, name.encode(), False)


xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
event = xlib.XEvent()
for kind, words in (("Enter", (VERSION << 24, atom("text/uri-list"))), ("Position", (0, 0)), ("Drop", (0, 0))):
    message = event.xclient
    message.type = xlib.ClientMessage
    message.window = target
    message.format = 32
    message.message_type = atom(f"Xdnd{kind}")
    message.data.l[:3] = (source, *words)
    xlib.XSendEvent(display, target, False, 0, byref(event))
while event.type != xlib.SelectionRequest:
    xlib.XNextEvent(display, byref(event))
request = event.xselectionrequest
answer = xlib.XEvent()
content = (c_ubyte * len(uris))(*uris)
xlib.XChangeProperty(display, request.requestor, request.property, request.target, 8, 0, content, len(uris))
answer.type = xlib.SelectionNotify
for name in ("requestor", "selection", "target", "property"):
    setattr(answer.xselection, name, getattr(request, name))
xlib.XSendEvent(display, request.requestor, False, 0, byref(answer))
xlib.XCloseDisplay(display)
