"""The entry point of the frozen build."""

import sys
from pathlib import Path

from arkanoid.cli import main

if sys.platform == "win32":
    from arkanoid.desktop.windows.console import restart_without_terminal

    if restart_without_terminal():
        sys.exit()

if sys.argv[1:] in (["--licences"], ["--licenses"]):
    sys.stdout.buffer.write(Path(__file__).with_name("NOTICES.txt").read_bytes())
else:
    sys.exit(main())
