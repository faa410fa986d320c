"""Everyday things in many languages, named by Unicode CLDR."""

NAMES: dict[str, str] = {}
