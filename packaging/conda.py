# /// script
# dependencies = ["py-rattler>=0.28,<1"]
# ///
"""Install packages from conda-forge in a folder: `uv run packaging/conda.py FOLDER PACKAGE... [--platform win-64]`.

It supplies what neither Debian nor PyPI has, such as a Python for Windows. It needs no conda program.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from rattler import Gateway, Subdir, VirtualPackage, install, solve


async def install_packages(folder: Path, packages: list[str], platform: Subdir) -> None:
    system = VirtualPackage.detect() if platform == Subdir.current() else []
    with tempfile.TemporaryDirectory() as downloads:
        gateway = Gateway(cache_dir=Path(downloads))
        records = await solve(["conda-forge"], packages, gateway, [platform, "noarch"], virtual_packages=system)
        await install(records, folder, cache_dir=Path(downloads), platform=platform, show_progress=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("packages", nargs="+")
    parser.add_argument("--platform", type=Subdir, default=Subdir.current())
    options = parser.parse_args()
    asyncio.run(install_packages(options.folder.absolute(), options.packages, options.platform))


if __name__ == "__main__":
    main()
