"""Benchmarks of hearing, speech and speed. docs/performance.md has their current figures.

    .venv/bin/pip install '.[benchmark]'
    .venv/bin/spielkiste models fetch whisper whisper-small
    .venv/bin/python -m benchmarks                              # all parts, about 20 minutes of one core
    .venv/bin/python -m benchmarks.fit --keep opinions.pickle   # the weights of Whisper's scores

`SPIELKISTE_SPEECH` names the recordings of people, by default `../shared/speech`: a folder with
`words-de.txt`, `words-en.txt`, `repeats/` and a `manifest.tsv` of path, lang, role, text, speaker, child and
source. `SPIELKISTE_ROOMS`, by default `rooms` beside it, holds impulse `responses/` and household `sounds/`.

Speakers, rooms and sounds are split into a tuning half and a reported half; only 17 noise clips are in both.
The Wilson intervals take clips as independent, so they are too narrow where one speaker gave many. Other
processors round differently, and may differ by a clip or two.
"""
