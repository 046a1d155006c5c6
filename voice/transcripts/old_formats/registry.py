"""The games that there were while transcripts had format 1. A later game or variant is never added here."""

# Each with its variants. None is the basic game.
FORMAT_1_GAMES: dict[str, tuple[str | None, ...]] = {
    "sandbox": (None,),
    "ladder": (None, "points"),
    "market": (None, "expert", "six-coins"),
    "quiz": (None,),
    "dictation": (None,),
}
