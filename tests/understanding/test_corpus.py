"""The lines that the vocabulary was developed on. The benchmark reports on others."""

import pytest

from tests.dialogue.table import LANGUAGES
from tests.understanding.families import Outcome, lines, session_at
from voice.messages.listening import Verdict

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=LANGUAGES)
def hearings(request):
    return [(said, said.read()) for said in lines(request.param, "develop")]


def test_typed_lines_meet_the_targets(hearings):
    answers, talk = [], []
    for said, hearing in hearings:
        (talk if said.is_talk else answers).append(said.outcome([hearing]))
    assert len(answers) + len(talk) >= 600
    assert answers.count(Outcome.RIGHT) >= 0.9 * len(answers)
    assert answers.count(Outcome.WRONG) <= 0.02 * len(answers)
    assert talk.count(Outcome.WRONG) <= 0.03 * len(talk)
    assert talk.count(Outcome.IGNORED) >= 0.75 * len(talk)


def test_the_host_answers_whatever_was_understood(hearings):
    """Lines that mean the same at the same question are played once."""
    different = {
        (said.question, one.verdict, one.requests, one.corrects): (said, one) for said, one in hearings
    }
    for said, hearing in different.values():
        reply = session_at(said.language, said.question)[0].heard(hearing)
        assert reply.parts or hearing.verdict is not Verdict.ACT, said
