"""The recipe of the adapter that tunes Whisper base: `models/whisper/adapter.npz`.

    .venv/bin/pip install '.[natural,training]'
    .venv/bin/python -m training WORK_FOLDER

It needs the recordings that `benchmarks` describes, with their `training/` folder. A run that was stopped
goes on from its checkpoint. Afterwards, `python -m benchmarks.fit` gives the calibration of the new adapter.
The texts in `texts/` are model-written.
"""
