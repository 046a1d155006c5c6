"""From typed or heard text to requests: `reader.Reader` looks for what the open question needs.

A whole listed phrase keeps its meaning. Otherwise `mentions` finds the nouns and `findings` the requests;
`mood` drops what is only spoken of, `settling` what is denied or corrected, and `address` what was meant for
somebody else. The learnt `gist` helps with that, and finds a general request that no cue has. If nothing was
found, `mishearing` tries like-sounding words.

Where requests share a phrase, an answer goes before a general request and that before an illegal move, but
"undo" always undoes.

The words are data in each language's `cues` folder, which `grammars/en/cues/words.toml` explains.
Develop on the corpus in `tests/understanding/corpus`, whose README says which half you may look at.
"""
