"""The kinds of screen that menus and boards are built from."""
