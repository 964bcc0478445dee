"""Build the frozen game for this system, pack it in build/release, and try what was packed.

Every release is made by this script, and CI runs it on Linux and under Wine: `python packaging/release.py`.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from limits import has_driver_name

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
DIST = ROOT / "dist"
RELEASE = ROOT / "build" / "release"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
MACHINE = platform.machine().lower().replace("amd64", "x86_64")
# The path of the program, in dist/ and in the archive alike.
PROGRAM = {"windows": "hourbreak.exe", "macos": "Hourbreak.app/Contents/MacOS/hourbreak", "linux": "hourbreak"}[SYSTEM]


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, check=False).returncode:
        raise SystemExit(status)


def build() -> None:
    folders = f"--workpath={ROOT / 'build' / SYSTEM}", f"--distpath={DIST}"
    run(
        sys.executable, "-m", "PyInstaller", "--log-level=WARN", "--noconfirm", "--clean", *folders, ROOT / "build.spec"
    )


def pack() -> Path:
    """Return the archive that players download."""
    RELEASE.mkdir(parents=True, exist_ok=True)
    name = RELEASE / f"hourbreak-{SYSTEM}-{MACHINE}"
    if SYSTEM == "macos":  # Python's zip files would lose the links inside an app
        run("ditto", "-c", "-k", "--keepParent", DIST / "Hourbreak.app", f"{name}.zip")
        return Path(f"{name}.zip")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(DIST / PROGRAM, folder)
        notices = subprocess.run([DIST / PROGRAM, "--licences"], stdout=subprocess.PIPE, check=True).stdout
        Path(folder, "NOTICES.txt").write_bytes(notices)
        files = sorted(Path(folder).iterdir())
        if SYSTEM == "windows":
            archive = Path(f"{name}.zip")
            run(sys.executable, "-m", "zipfile", "--create", archive, *files)
        else:
            archive = Path(f"{name}.tar.gz")
            run("tar", "-czf", archive, "-C", folder, *(file.name for file in files))
    return archive


def try_archive(archive: Path, smoke_flags: list[str]) -> None:
    """Unpack the archive in a folder with an awkward name, and run the smoke test on the program in it."""
    with tempfile.TemporaryDirectory(prefix="jeux d'été ") as folder:
        if SYSTEM == "macos":
            run("ditto", "-x", "-k", archive, folder)
        else:
            shutil.unpack_archive(archive, folder)
        # A Windows machine with no graphics card has a software driver beside Python. It serves only its own folder.
        for driver in filter(has_driver_name, Path(sys.base_prefix).glob("*.dll")):
            shutil.copy(driver, folder)
        run(sys.executable, PACKAGING / "smoke.py", Path(folder, PROGRAM), *smoke_flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-window", action="store_true", help="for a machine without OpenGL 3.3")
    options = parser.parse_args()
    build()
    archive = pack()
    try_archive(archive, ["--no-window"] if options.no_window else [])
    print(f"{archive.name}: {archive.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
