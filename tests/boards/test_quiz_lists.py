"""A plain list gives the same quiz however it was saved, or a message with the line and the cause."""

import datetime
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.quiz.board_data import quiz_from_data
from tests.support import ROOT
from voice.games.quiz.built_in import built_in_quizzes
from voice.games.quiz.group_names import check_list
from voice.storage.board_files import default_board, load_board
from voice.system.failure import Failure

ROWS = [
    ("Kuh", "Bauernhof", "Sie frisst Gras, Heu und Klee."),
    ("Eichhörnchen", "Wald", "Es ruft: tschuk; dann ist es weg."),
    ("Möwe", "Küste", ""),
    ("Huhn", "Bauernhof", ""),
    ("Reh", "Wald", "Es ist größer als ein Fuchs."),
    ("Robbe", "Küste", ""),
]
EXPECTED = {thing: (group, sentence) for thing, group, sentence in ROWS}
TOPS = {
    "bare": [],
    "heading": [("Tier", "Lebensraum", "Satz")],
    "english heading": [("Thing", "Group")],
    "half-known heading": [("Lebewesen", "Wo wohnt es?", "Und sonst")],
    "title": [("Wer wohnt wo?",)],
    "title and gap": [("Tiere", "Klasse 1"), ()],
    "all": [(), ("Unser Rätsel",), ("Sonnengruppe", "Mai"), (), ("Ding", "Gruppe", "Satz"), ()],
}


def read(tmp_path, content, name="list.csv", encoding="utf-8"):
    (path := tmp_path / name).write_bytes(content.encode(encoding))
    return load_board(path, "quiz")


def read_sheet(tmp_path, rows, change=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([cell or None for cell in row])
    change(book)
    book.save(path := tmp_path / "list.xlsx")
    return load_board(path, "quiz")


def told(board):
    return {
        thing.name.said_in("de"): (
            board.groups[thing.group].name.said_in("de"),
            thing.sentence.said_in("de") if thing.sentence else "",
        )
        for thing in board.things
    }


def typed(rows, separator):
    return "".join(separator.join(filter(None, row)) + "\n" for row in rows)


def quoted(rows, separator):
    return "".join(separator.join(f'"{cell}"' for cell in (*row, "", "", "")[:3]) + "\r\n" for row in rows)


@pytest.mark.parametrize("top", TOPS)
def test_every_separator_and_a_workbook_give_the_same_quiz(tmp_path, top):
    rows = [*TOPS[top], *ROWS[:3], (), *ROWS[3:], ()]
    texts = [*(typed(rows, s) for s in (", ", "; ", ": ", "\t")), *(quoted(rows, s) for s in ",;:\t")]
    boards = [*(read(tmp_path, text) for text in texts), read_sheet(tmp_path, rows)]
    assert told(boards[0]) == EXPECTED
    assert all(board == boards[0] for board in boards)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "latin-1"])
def test_the_usual_encodings(tmp_path, encoding):
    assert told(read(tmp_path, quoted(ROWS, ";"), "list.txt", encoding)) == EXPECTED


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_any_letter_case(tmp_path, case):
    board = read(tmp_path, case(typed([*TOPS["heading"], *ROWS], "\t")))
    assert repr(sorted(told(board).items())).casefold() == repr(sorted(EXPECTED.items())).casefold()
    assert not any(name.isupper() for name in told(board))


@pytest.mark.parametrize(
    "text",
    [
        "Apfel;Obst\nMöhre;Gemüse\nBirne;OBST.\nLauch;das Gemuese\napfel;obst",
        "sep=;\n;Apfel;Obst;\n;Möhre;Gemüse;\n;;;\n;Birne;Obst;\n;Lauch;Gemüse;",
        "Gruppe,Notiz,Wort,Satz\nObst,x,Apfel\nGemüse,,Möhre\nObst,,Birne\nGemüse,y,Lauch",
        "Nr;Ding;Gruppe\n1;Apfel;Obst\n2;Möhre;Gemüse\n3;Birne;Obst\n4;Lauch;Gemüse",
        "# Essen\n- Apfel \U0001f34e: Obst\n- Möhre: Gemüse\n- Birne : Obst\n- Lauch:Gemüse",
        "Ding;Gruppe\nApfel;Obst\nMöhre;Gemüse\nDing;Gruppe\nBirne;Obst\nLauch;Gemüse",
    ],
)
def test_lists_as_people_keep_them(tmp_path, text):
    groups = {"Apfel": "Obst", "Birne": "Obst", "Möhre": "Gemüse", "Lauch": "Gemüse"}
    assert told(read(tmp_path, text)) == {thing: (group, "") for thing, group in groups.items()}


@pytest.mark.parametrize(
    "pairs",
    [
        {"Hund": "der", "Katze": "die", "Pferd": "das"},
        {"Kuh": "Kalb", "Pferd": "Fohlen", "Schaf": "Lamm", "Huhn": "Küken", "Schwein": "Ferkel"},
        {"1": "ungerade", "2": "gerade", "3": "ungerade", "4": "gerade"},
        {"1+1": "2", "3-1": "2", "3+1": "4"},
        {"7:00": "früh", "8:00": "früh", "22:00": "spät"},
        {"Salz, grob": "Gewürz", "Pfeffer, bunt": "Gewürz", "Saft, trüb": "Getränk"},
    ],
)
def test_no_thing_is_taken_for_a_heading_or_cut_in_two(tmp_path, pairs):
    assert told(read(tmp_path, typed(pairs.items(), ";"))) == {t: (group, "") for t, group in pairs.items()}


def test_a_workbook_with_a_bold_heading_numbers_and_notes(tmp_path):
    def change(book):
        for cell in book.active[1]:
            cell.font = openpyxl.styles.Font(bold=True)
        book.create_sheet("Notes", 0).append(["Bring scissors"])

    board = read_sheet(tmp_path, [("Wesen", "Beine"), ("Huhn", 2), ("Ente", 2), ("Kuh", 4.0)], change)
    assert told(board) == {"Huhn": ("2", ""), "Ente": ("2", ""), "Kuh": ("4", "")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "cow;farm\nfox;wood\n\nCow;wood",
            "line 4: 'Cow' is in two groups: 'wood' here, and 'farm' in line 1",
        ),
        ("cow;farm\nfox\nhen;farm\nowl;wood", "line 2: 'fox' has no group"),
        ("cow;farm\nfox, wood\nhen;farm\nowl;wood", "line 2: 'fox, wood' has no group"),
        ("cow;farm\n;wood\nowl;wood", "line 2: 'wood' has no thing"),
        ("cow;farm;Moo.\nowl;wood\ncow;farm;Muh.", "line 3: 'cow' has another sentence in line 1"),
        ("cow,farm\nowl,wood\nmouse,farm,wood", "line 3: both 'farm' and 'wood' could be the group"),
        ("cow,farm,a,b\nowl,wood", "line 1: the line has 4 parts"),
        ('cow,farm\n"owl,wood\nfox,wood\nhen,farm', "line 2: a quotation mark opens here"),
        ("Beast;Abode\ncow;farm\nhen;farm\nfox;wood\nowl;wood", "line 1: 'Beast' may be a heading"),
        ("Name;N\nBall;B\nMaus;M", "line 1: 'Name' may be a heading"),
        ("Ann: cow; hen\nBen: ham; bacon", "line 1: this looks like a group with all its things"),
        ("cow;farm\nhen;farm", "line 1: all things are in the group 'farm'"),
        ("cow farm\nowl wood", "no line has two parts"),
        ("hen;2\ncow;4\nowl;two", "line 3: the group 'two' sounds like '2'"),
        ("cow;farm\nowl;undo", "line 2: the group 'undo' is a word by which players steer"),
        ("cow;farm\n???;wood", r"line 2: the thing: '\?\?\?' cannot be spoken"),
        (f"cow;farm\n{'o' * 81};wood", "line 2: the thing: .* has 81 characters; use at most 80"),
        ("".join(f"t{n};g{n % 2}\n" for n in range(5001)), "line 5001: there are more than 5,000 things"),
        ("".join(f"t{n};g{n}\n" for n in range(201)), "line 201: there are more than 200 groups"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_unclear_gets_its_line_and_cause(tmp_path, text, message):
    with pytest.raises(Failure, match=f"list.csv[,:] {message}"):
        read(tmp_path, text)


def test_a_formula_counts_by_its_stored_result_and_text_stays_text(tmp_path):
    def change(book):
        book.active["A3"].data_type = "s"

    rows = [("hen", "=1+1", "=T(0)"), ("cow", 4), ("=3+1", 4)]
    with pytest.raises(Failure, match="line 1: the formula '=1\\+1' has no stored result"):
        read_sheet(tmp_path, rows, change)
    with (
        zipfile.ZipFile(tmp_path / "list.xlsx") as old,
        zipfile.ZipFile(path := tmp_path / "b.xlsx", "w") as new,
    ):
        for name in old.namelist():
            data = re.sub(rb"(1\+1</f>)<v ?/?>(</v>)?", rb"\1<v>2</v>", old.read(name))
            new.writestr(name, data.replace(b'<c r="C1"', b'<c r="C1" t="str"'))
    assert told(load_board(path, "quiz")) == {"hen": ("2", ""), "cow": ("4", ""), "=3+1": ("4", "")}


def test_a_truth_value_is_spoken_in_the_language_of_play(tmp_path):
    board = read_sheet(tmp_path, [("Cows fly.", "FALSCH"), ("Fish swim.", True)])
    assert [group.name.to_data() for group in board.groups] == [
        {"de": "falsch", "en": "false"},
        {"de": "wahr", "en": "true"},
    ]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp437"])
@pytest.mark.parametrize(
    "word", ["Käse", "Löwe", "Kühe", "Äpfel", "Öl", "Übung", "Fuß", "ähnlich", "BÄR", "café"]
)
def test_mac_and_dos_text_is_refused_with_its_line_and_the_cure(tmp_path, encoding, word):
    text = f"Kuh;Stall\n{word};Wald\n"
    with pytest.raises(Failure, match=r"line 2: .* has a sign that no word has.*UTF-8"):
        read(tmp_path, text, encoding=encoding)
    assert word in told(read(tmp_path, text, encoding="cp1252"))


def test_a_letter_that_was_lost_earlier_is_not_spoken(tmp_path):
    for word in ("K\ufffdse", "K„se"):
        with pytest.raises(Failure, match=r"line 2: .* has a sign that no word has"):
            read(tmp_path, f"Kuh;Stall\n{word};Wald")


def test_a_workbook_that_is_unclear_gets_its_cause(tmp_path):
    def second_list(book):
        sheet = book.create_sheet("More")
        for row in ROWS:
            sheet.append(row)

    with pytest.raises(Failure, match="the sheets Sheet and More both hold a list"):
        read_sheet(tmp_path, ROWS, second_list)
    with pytest.raises(Failure, match="line 7: a cell has turned into a date"):
        read_sheet(tmp_path, [*ROWS, (datetime.date(2026, 2, 1), "Wald")])
    with pytest.raises(Failure, match="this is no workbook"):
        read(tmp_path, "cow;farm", "list.xlsx")
    with pytest.raises(Failure, match=r"a \.ods file cannot be read"):
        read(tmp_path, "cow;farm", "list.ods")
    with zipfile.ZipFile(path := tmp_path / "huge.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(10_000_001))
    with pytest.raises(Failure, match="unpacked, it is larger than"):
        load_board(path, "quiz")


@given(
    st.lists(st.sampled_from([*'\n\n\n;;,:\t" ', "1", "2", "Ding", "Gruppe", "Satz", "Kuh", "Wald", "der"]))
)
def test_any_text_gives_a_quiz_that_a_save_can_hold_or_a_message(tmp_path, pieces):
    try:
        board = read(tmp_path, "".join(pieces))
    except Failure as failure:
        assert "list.csv" in str(failure)
    else:
        assert quiz_from_data(board.to_data()) == board


def test_a_market_file_is_a_quiz_too(tmp_path):
    text = (ROOT / "grammars" / "boards" / "market.toml").read_text("utf-8")
    assert read(tmp_path, text, "market.toml") == default_board("quiz")
    with pytest.raises(Failure, match=r"goods\.bread\.group: 'sweets' is not known"):
        read(tmp_path, text.replace('"baked"', '"sweets"'), "market.toml")


@pytest.mark.parametrize("name", built_in_quizzes())
def test_a_shipped_list_is_valid_and_comes_out_even_for_any_table(name):
    board = load_board(Path(name), "quiz")
    check_list(board)
    assert quiz_from_data(board.to_data()) == board
    assert len(board.things) == 12
