"""How long the program takes, and how much memory, measured from outside it. Linux only.

    .venv/bin/spielkiste models fetch whisper piper-en
    .venv/bin/python -m benchmarks.speed [--part PART] [--against PROGRAM]

PROGRAM is another `spielkiste`, such as an earlier release's, whose figures then stand beside ours. The live
parts play people's recordings into `tests/virtual-room` in real time, so all parts take two hours a program.
"""
