"""The limits that stop a frozen build. CI also makes the real builds, one of them with a driver beside Python."""

import ctypes.util
import os
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import PIL._imaging
import pytest

limits = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "limits.py")))


@pytest.mark.parametrize(
    "name", ["OPENGL32.DLL", "opengl32sw.dll", "libgallium_wgl.dll", "libglapi.dll", "libGL.so.1", "libGLX_mesa.so.0"]
)
def test_drivers_are_known_by_name(name):
    assert limits.has_driver_name(Path("folder", name))


@pytest.mark.parametrize("name", ["python311.dll", "libffi.so.8", "libglib-2.0.so.0", "zlib.dll"])
def test_other_libraries_are_not(name):
    assert not limits.has_driver_name(name)


@pytest.mark.only("linux", "win32")
def test_a_real_driver_stops_the_build_under_any_name(tmp_path):
    if sys.platform == "win32":
        driver = Path(os.environ["SYSTEMROOT"], "System32", "opengl32.dll")
    elif name := ctypes.util.find_library("GL"):
        driver = next(file for folder in ("lib/*", "lib64", "lib") for file in Path("/usr").glob(f"{folder}/{name}"))
    else:
        pytest.skip("needs OpenGL")
    renamed = tmp_path / "harmless"
    renamed.write_bytes(driver.read_bytes())
    limits.refuse_graphics_drivers([PIL._imaging.__file__])
    with pytest.raises(SystemExit, match="harmless is a graphics driver"):
        limits.refuse_graphics_drivers([PIL._imaging.__file__, renamed])


def test_a_program_over_24_mib_stops_the_build_and_is_deleted(tmp_path):
    program = tmp_path / "hourbreak"
    program.write_bytes(bytes(24 << 20))
    limits.refuse_if_too_large(program)
    program.write_bytes(bytes((24 << 20) + 1))
    with pytest.raises(SystemExit, match="the limit is 24 MiB"):
        limits.refuse_if_too_large(program)
    assert not program.exists()
