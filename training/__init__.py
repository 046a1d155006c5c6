"""The recipe of the adapter that tunes Whisper base: `models/whisper/adapter.npz`.

    .venv/bin/pip install '.[natural,training]'
    .venv/bin/python -m training WORK_FOLDER

It needs the recordings that `benchmarks` describes, with their `training/` folder. It takes an hour on two
cores with bfloat16, and several without. A run that was stopped goes on from its checkpoint. Afterwards,
`python -m benchmarks.fit` gives the calibration of the new adapter.

Only 0.8 of the adapter is merged, which hears unknown speakers better than all of it. At a rate of 8e-4 it
forgets more of what Whisper knew. The texts in `texts/` are model-written.
"""
