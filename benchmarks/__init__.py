"""Benchmarks of hearing, speech and speed. docs/performance.md has their current figures.

    .venv/bin/pip install '.[benchmark]'
    .venv/bin/spielkiste models fetch whisper
    .venv/bin/python -m benchmarks                              # all parts, about 20 minutes of one core
    .venv/bin/python -m benchmarks.fit                          # the calibration of Whisper
    .venv/bin/python -m benchmarks.speed                        # times and memory

`SPIELKISTE_SPEECH` names the recordings of people, by default `../shared/speech`: a folder with
`words-de.txt`, `words-en.txt`, `repeats/` and a `manifest.tsv` of path, lang, role, text, speaker, child and
source. `SPIELKISTE_ROOMS`, by default `rooms` beside it, holds impulse `responses/` and household `sounds/`.
Sentences are spoken by the voices that `untrained_voices` names.

Speakers and sounds are split into a tuning half and a reported half. Training takes part of the first, and
no recorded room. The calibration takes the rest of it, with all rooms and the 17 noise clips.
The Wilson intervals take clips as independent, so they are too narrow where one speaker gave many. Other
processors round differently, and may differ by a clip or two.
"""
