"""What the host keeps on disk: saves, settings, boards, quiz lists and learnt voices.

To add a file format for quiz lists, make `read_table` in `voice/system/table_files.py` turn it into rows, and
enter its suffix in `registry.py`. `quiz/` then finds the things and groups in those rows. A format for
another game's board needs only its reader and its suffix in `registry.py`.
"""
