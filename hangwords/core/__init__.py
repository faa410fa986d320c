"""The rules of the games. Nothing here does I/O, except that `wording` reads translations."""
