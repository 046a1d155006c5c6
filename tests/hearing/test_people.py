"""Whisper on a sample of the held-out speakers. The bounds catch a fault; the benchmark gives the figures."""

import pytest

from benchmarks import people, words


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(("room", "least_right"), [("quiet", 17), ("noisy", 13)])
def test_commands_are_heard_and_other_speech_is_not(speech, whisper_models, language, room, least_right):
    held_out = [clip for clip in people.clips(language) if clip.held_out]
    held_out.sort(key=lambda clip: clip.seed)
    commands, others = (
        [clip for clip in held_out if clip.role == role][:20] for role in ("command", "other")
    )
    heard = [people.bare(result.phrase) for result in words.listen("whisper", commands + others, room)]
    pairs = [(phrase, people.bare(clip.text)) for phrase, clip in zip(heard, commands, strict=False)]
    assert sum(phrase == said for phrase, said in pairs) >= least_right
    assert sum(phrase not in (said, "") for phrase, said in pairs) <= 1
    assert sum(map(bool, heard[20:])) <= 2
