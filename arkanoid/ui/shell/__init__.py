"""What every screen stands on: the app, its stack of screens, pages, menus and notices."""
