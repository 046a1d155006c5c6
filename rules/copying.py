"""Quick states: every move copies several, and asks each for its choices more than once.

`replace` skips `__init__`, so it suits only classes with no `__post_init__` and no cached property.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

from rules.core import Move

__all__ = ["kept", "replace"]

_State = TypeVar("_State")

if TYPE_CHECKING:  # so that mypy checks the fields
    from dataclasses import replace
else:

    def replace(state, /, **changes):
        new = object.__new__(type(state))
        vars(new).update(vars(state), _choices=None, **changes)
        return new


def kept(choices: Callable[[_State], tuple[Move, ...]]) -> Callable[[_State], tuple[Move, ...]]:
    """Works out a state's choices once."""

    @wraps(choices)
    def once(state: _State) -> tuple[Move, ...]:
        known: tuple[Move, ...] | None = vars(state).get("_choices")
        if known is None:
            known = vars(state)["_choices"] = choices(state)
        return known

    return once
