"""Lets the game be started as `python -m arkanoid`."""

from arkanoid.cli import main

raise SystemExit(main())
