"""The voices of animals and shopkeepers: the host's own, with pitch and formants shifted."""

from zlib import crc32

# By how much pitch and formants rise. None is within three semitones of the host.
_CAST = {
    0.78: ("bear", "elephant", "cow", "butcher"),
    0.82: ("lion", "tiger", "horse", "owl", "frog", "giraffe", "bank"),
    1.2: ("dog", "fox", "pig", "sheep", "zebra", "bakery"),
    1.26: ("cat", "monkey", "penguin", "duck", "supermarket"),
    1.32: ("rabbit", "mouse", "hedgehog", "bird", "fruit_stand"),
}
_PITCH_FACTORS = {one: factor for factor, cast in _CAST.items() for one in cast}


def pitch_factor(speaker: str) -> float:
    """Returns the speaker's shift: 1 for the host, and a fixed one for any who is not in the cast."""
    if not speaker:
        return 1.0
    return _PITCH_FACTORS.get(speaker) or list(_CAST)[crc32(speaker.encode()) % len(_CAST)]
