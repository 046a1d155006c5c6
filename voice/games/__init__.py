"""Each game's guide: it knows what to ask and what to tell, so that the dialogue knows no game.

`guide` has the interface, `question` the data that a guide returns, and `registry` lists the guides.
"""
