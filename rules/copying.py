"""A quick `dataclasses.replace` for states, of which every move makes several.

It skips `__init__`, so it suits only classes with no `__post_init__` and no cached property.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # so that mypy checks the fields
    from dataclasses import replace
else:

    def replace(state, /, **changes):
        new = object.__new__(type(state))
        vars(new).update(vars(state), **changes)
        return new
