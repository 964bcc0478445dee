"""A stand-in for the DirectInput library. Everything above it is pyglet's own, and its events are real ones."""

import ctypes

from pyglet.input.win32 import directinput
from pyglet.libs.win32 import DEV_BROADCAST_HDR, _kernel32, constants, dinput

CONTROLS = {"x": dinput.DIDFT_ABSAXIS, "y": dinput.DIDFT_ABSAXIS | 1 << 8, "button": dinput.DIDFT_PSHBUTTON}
IN_PYGLETS_ORDER = sorted(CONTROLS, key=CONTROLS.get)


class Pad:
    """A gamepad of no known make, with the methods of IDirectInputDevice8 that pyglet calls."""

    def __init__(self, name, product):
        self.name = name
        self.product = product
        self.always_has_news = False
        self._signal = None
        self._reports = []

    def report(self, **values):
        self._reports += values.items()
        _kernel32.SetEvent(ctypes.c_void_p(self._signal))

    def EnumObjects(self, callback, context, kinds):
        for kind in CONTROLS.values():
            callback(ctypes.pointer(dinput.DIDEVICEOBJECTINSTANCE(dwType=kind)), None)

    def SetEventNotification(self, signal):
        self._signal = signal

    def GetDeviceData(self, size, events, count, flags):
        for number, (name, value) in enumerate(self._reports):
            events[number].dwOfs = 4 * IN_PYGLETS_ORDER.index(name)
            events[number].dwData = value
        count._obj.value = len(self._reports)
        self._reports = []
        if self.always_has_news:
            self.report()

    def __getattr__(self, name):
        return lambda *arguments: 0


class PadPointer(ctypes.c_void_p):
    """What pyglet holds of a device. It passes each call on to the pad."""

    def __getattr__(self, name):
        return getattr(self.pad, name)


class DirectInput:
    """A stand-in for DirectInput, with the methods of IDirectInput8 that pyglet calls."""

    def __init__(self, monkeypatch):
        self._pads = []
        monkeypatch.setattr(directinput, "_i_dinput", self)
        monkeypatch.setattr(dinput, "IDirectInputDevice8", PadPointer)
        manager = directinput._di_manager
        if manager.registered:  # so that it lists the devices afresh, as it does when the game starts
            manager._unregister_device_events()
        manager.devices = []

    def plug(self, name):
        self._pads.append(Pad(name, product=0xF00DF000 + len(self._pads)))
        return self._pads[-1]

    def announce(self, window):
        """Tell the window that a device has arrived, as Windows does."""
        header = DEV_BROADCAST_HDR(ctypes.sizeof(DEV_BROADCAST_HDR), constants.DBT_DEVTYP_DEVICEINTERFACE)
        news = constants.WM_DEVICECHANGE, constants.DBT_DEVICEARRIVAL, ctypes.byref(header)
        ctypes.WinDLL("user32").SendMessageW(ctypes.c_void_p(window._hwnd), *news)

    def unplug_all(self):
        for device in directinput._di_manager.devices:
            device.close()
        directinput._di_manager.devices = []

    def EnumDevices(self, kinds, callback, context, flags):
        for number, pad in enumerate(self._pads):
            instance = dinput.DIDEVICEINSTANCE(dwDevType=dinput.DI8DEVTYPE_GAMEPAD)
            instance.tszInstanceName = instance.tszProductName = pad.name
            instance.guidInstance.Data1 = number
            instance.guidProduct.Data1 = pad.product
            callback(ctypes.pointer(instance), None)

    def CreateDevice(self, guid, pointer, outer):
        pointer._obj.pad = self._pads[guid.Data1]
