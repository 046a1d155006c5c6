"""A recogniser writes a name as it sounds, and a family as it likes."""

import pytest

from tests.dialogue.table import Table


def asked_about(language, names, text):
    table = Table("ladder", language, settings={"names": names})
    return [str(request) for request in table.reply.listening.read(text).requests]


@pytest.mark.parametrize(
    ("language", "name", "text"),
    [
        ("en", "Leigh", "Where is Lee?"),
        ("en", "Zoë", "Where is Zoey?"),
        ("en", "Geoff", "Where's Jeff?"),
        ("en", "Sean", "Where is Shawn?"),
        ("en", "Jaxon", "Where is Jackson?"),
        ("de", "Chiara", "Wo ist Kiara?"),
        ("de", "Noé", "Wo ist Noe?"),
    ],
)
def test_a_name_is_found_in_another_spelling(language, name, text):
    assert asked_about(language, {"cat": name}, text) == ["status_of cat"]


def test_two_players_whose_names_sound_the_same_keep_their_own():
    names = {"dog": "Sean", "cat": "Shawn"}
    assert [asked_about("en", names, f"Where is {name}?") for name in names.values()] == [
        ["status_of dog"],
        ["status_of cat"],
    ]
