import errno
import os
import threading
import tomllib
import unicodedata
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from voice.system.failure import Failure
from voice.system.files import printable, write_atomically
from voice.system.text_files import LONGEST_LINE, read_text
from voice.system.toml_files import DEEPEST_NESTING, read_toml

LIMIT = 1_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def read_lines(path, limit):
    return [line.strip() for line in read_text(path, limit).split("\n") if line.strip()]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("text") / "my file.txt"


def refusal(read, path, content=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(Failure) as failure:
        read(path, LIMIT)
    message = str(failure.value)
    assert message.startswith(str(path)) and message.isprintable()
    return message


@given(
    lines=st.lists(st.text("abcXYZ äöüÄß#=", min_size=1).map(lambda text: f"„a{text}z“ 5€"), min_size=1),
    encoding=st.sampled_from(ENCODINGS),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\r\n\r\n"]),
    form=st.sampled_from(["NFC", "NFD"]),
)
@pytest.mark.slow
def test_lines_read_the_same_however_they_were_saved(file, lines, encoding, line_end, form):
    text = line_end.join(f"line {line}" for line in lines)
    file.write_bytes(unicodedata.normalize("NFC" if encoding == "cp1252" else form, text).encode(encoding))
    assert read_lines(file, LIMIT) == [f"line {line}" for line in lines]


def test_text_keeps_its_line_numbers_and_loses_what_cannot_be_seen(file):
    file.write_bytes("\ufeffrot\r\n\r\n\ufeffder\u00a0Bä\u00adcker\u200b\r\n\x1a".encode())
    assert read_text(file, LIMIT) == "rot\n\nder Bäcker\n"


@given(st.binary() | st.text("[]{}\"'\\.=#,aT1 \n\ré\u201c").map(str.encode))
def test_any_bytes_are_read_or_refused_in_one_line(file, content):
    file.write_bytes(content)
    for read in (read_text, read_toml):
        try:
            read(file, LIMIT)
        except Failure as failure:
            assert str(failure).startswith(str(file)) and str(failure).isprintable()


TABLES = st.dictionaries(
    st.text("abü .", min_size=1),
    st.recursive(
        st.booleans() | st.integers() | st.text("aB[{.\"'#\\\n"),
        lambda inner: st.lists(inner) | st.dictionaries(st.text("ab", min_size=1), inner),
        max_leaves=6,
    ),
    min_size=1,
)


@given(TABLES)
@pytest.mark.slow
def test_valid_toml_reads_as_the_standard_parser_reads_it(file, table):
    text = tomlkit.dumps(table)
    file.write_text(text, "utf-8")
    assert read_toml(file, LIMIT) == tomllib.loads(text)


def test_toml_keys_and_truth_values_take_any_case(file):
    file.write_text("Short = TRUE\n[Goods.\"ÄPFEL\"]\nName = 'Äpfel [True]' # It's [[[\n", "utf-8")
    assert read_toml(file, LIMIT) == {"short": True, "goods": {"äpfel": {"name": "Äpfel [True]"}}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        ("\ufeff \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (bytes(100), "not a text file"),
        (bytes(range(1, 256)), "not a text file"),
        ("a = '\x1b[2J'", "not a text file"),
        ("a = 1".encode("utf-16")[:-1], "cut off"),
        ("{\\rtf1\\ansi a = 1}", "rich text"),
        ("# grün\n".encode() + "# weiß\n".encode("cp1252"), "line 1: its letters are in a mixed"),
        ("# grün".encode("cp850"), "unknown encoding"),
        (b"#\n" * LIMIT, "larger than 1,000,000 bytes"),
        ("\n" + "#" * (LONGEST_LINE + 1), "line 2: longer than"),
        ("a = " + "[\n" * 100_000, f"line {DEEPEST_NESTING + 1}: nested"),
        ("a = " + "{a = " * 2000, "nested"),
        ("a." * 9000 + "a = 1", "nested"),
        ("[" + '"a" . ' * 3000 + "a]", "nested"),
        ("a = " + "9" * 5000, "digits"),
        ("a = 1\nA = 2\n", "line 2: not valid TOML (cannot overwrite a value). A key stands twice"),
        ('"Ä" = 1\n"ä" = 2', '"ä" stands twice'),
        ("\n\na = \u201ered\u201c", "straight quotes"),
        ("```toml\na = 1\n```", "Remove the lines that begin with ```"),
        ("\na = red", "line 2: not valid TOML"),
        ("a = [1,\n2\n", "line 2: not valid TOML (unclosed array)"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_file_is_refused_with_its_cause(file, content, cause):
    assert cause in refusal(read_toml, file, content)


def test_what_is_no_file_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "no such file" in refusal(read_text, tmp_path / "missing")
    assert "folder" in refusal(read_text, tmp_path)
    assert "device" in refusal(read_text, Path("/dev/zero"))
    assert "empty" in refusal(read_text, tmp_path / "pipe")
    assert "cannot be read" in refusal(read_text, tmp_path / ("x" * 300))


def test_a_pipe_with_a_late_writer_is_read():
    reader, writer = os.pipe()
    late = threading.Timer(0.1, lambda: (os.write(writer, b"red\n"), os.close(writer)))
    late.start()
    assert read_lines(Path(f"/dev/fd/{reader}"), LIMIT) == ["red"]
    os.close(reader)


def test_printable_leaves_nothing_for_a_terminal_to_obey():
    assert printable("Grün\x1b[2J\r\n\u202e\x9b!") == "Grün?[2J  ??!"


def test_writing_follows_a_link_keeps_the_mode_and_leaves_no_draft(tmp_path):
    target, link = tmp_path / "new" / "file", tmp_path / "link"
    write_atomically(target, "old")
    target.chmod(0o600)
    link.symlink_to(target)
    write_atomically(link, "grün\n")
    assert target.read_bytes() == "grün\n".encode()
    assert target.stat().st_mode & 0o777 == 0o600
    assert list(target.parent.iterdir()) == [target]


def test_a_full_disk_costs_nothing_of_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    target = tmp_path / "file"
    target.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Failure, match=r"file: cannot be written \(No space"):
        write_atomically(target, "new")
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(target, "old")]


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(Failure, match="cannot be written"):
        write_atomically(tmp_path, "text")
