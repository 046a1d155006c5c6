"""A tiny project in the place of spielkiste, and its build backend: quick to install, and with no network."""

import zipfile
from pathlib import Path

PYPROJECT = """
[build-system]
requires = []
build-backend = "stand_in"
backend-path = ["."]
"""
PROGRAM = """
import importlib.util, json, sys

def main():
    voice = importlib.util.find_spec("natural") is not None
    print(json.dumps({"arguments": sys.argv[1:], "input": sys.stdin.read(), "natural": voice}))
    return 7 if "fail" in sys.argv else 0
"""


def write_wheel(folder, name, files, metadata=""):
    info = f"{name}-1.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{metadata}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }
    path = Path(folder, f"{name}-1-py3-none-any.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for member, text in files.items():
            wheel.writestr(member, text)
    return path.name


def build_editable(folder, *_, **__):
    files = {
        "program.py": PROGRAM,
        "pytest.py": "import os, sys; print('pytest', *sys.argv[1:], 'in', os.getcwd())",
        "spielkiste-1.dist-info/entry_points.txt": "[console_scripts]\nspielkiste = program:main\n",
    }
    extras = "".join(f"Provides-Extra: {extra}\n" for extra in ("natural", "test", "benchmark"))
    return write_wheel(folder, "spielkiste", files, f"{extras}Requires-Dist: natural; extra == 'natural'\n")
