"""`hangwords plugins install`, `uninstall` and `new`."""
