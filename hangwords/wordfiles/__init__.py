"""How a file becomes entries: its layout, its columns, and the doubts about both.

Only the providers of text and YAML files, and the public `read_table`, call into this package.
"""
