"""Makes quizzes of the lists that teachers and parents write, whose layout has to be worked out.

`list_file.read_list` is the entry point. It uses:
- `table_files` to get rows of cells, whatever the file's format;
- `layouts` to choose among three layouts: `pairs` (a row for each thing), `group_columns` (a column for each
  group) and `group_lines` (a line for each group);
- `margins` and `headings` to set titles, remarks and headings apart from the things;
- `columns` and `cells` to judge what a column and a cell hold.
These are heuristics. Where the evidence is mixed, the file is refused with its line and a cure.
`tests/boards/lists.txt` has the lists that they must read.
"""
