"""The rules of the games: immutable states, legal moves and events. No words, no I/O, no clock.

`core` has the shared types, `registry` lists the games, and each game has a package. A new world for the
ladder game starts in `ladder/worlds.py`.
"""
