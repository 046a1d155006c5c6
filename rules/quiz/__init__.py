"""The sorting quiz, about a list of things and their groups. `rules.market.quiz` adds the one about food."""
