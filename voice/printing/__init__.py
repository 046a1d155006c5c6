"""Games to print, in colour or tactile. Each is drawn once, as SVG, which the PDF is made from.

A game's function in `registry` draws a `Kit` through a `Pen`, `sheets` lays that out, and `edition` writes
the file formats.
"""
