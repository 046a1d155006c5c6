"""The recipes of the weights that we ship.

    .venv/bin/pip install '.[natural,training]'
    .venv/bin/python -m training WORK_FOLDER    # the adapter that tunes Whisper: models/whisper/adapter.npz
    .venv/bin/python -m training.gist           # the reader's gist and wishes, in a minute or two

The adapter needs `flite`, and the recordings that `benchmarks` describes, with their `training/` folder. It
takes 100 minutes and 8 GB on two cores with bfloat16, and several times as long without. A run that was
stopped goes on from its checkpoint. Afterwards, `python -m benchmarks.fit` gives its calibration.

Only 0.8 of an adapter is merged, which hears unknown speakers better than all of it. At a rate of 8e-4 it
forgets more of what Whisper knew. The mean of two trainings hears a little better than either, so the shipped
adapter is made with `--blend FILE`, from `git show 53236d6:models/whisper/adapter.npz > FILE`. That commit's
recipe favoured German.
The texts in `texts/` are model-written.
"""
