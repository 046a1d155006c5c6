import re
import tomllib

from models.catalogue import MODELS
from tests.support import ROOT

ROWS = re.findall(r"(?m)^\| (`.*?) \|.*\| (.*) \|$", (ROOT / "docs" / "licences.md").read_text("utf-8"))
LISTED = {name.strip("` "): licence for names, licence in ROWS for name in names.split(",")}


def test_the_page_lists_what_a_player_installs_and_no_more():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    required = project["dependencies"] + project["optional-dependencies"]["natural"]
    assert set(LISTED) == {re.match(r"[\w.-]+", line)[0] for line in required} | set(MODELS)


def test_the_page_and_the_catalogue_agree_on_the_models():
    assert {name: LISTED[name] for name in MODELS} == {name: model.licence for name, model in MODELS.items()}
