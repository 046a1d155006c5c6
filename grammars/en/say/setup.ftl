# The questions before a game.

setup-unfinished = Our { $game } game isn't finished. We had { $who }.
setup-ask-resume = Shall we carry on with it?
setup-last-time = Last time it was { $game }, with { $who }.
setup-ask-as-before = Same as last time?
setup-offer-other-game = A different game?

setup-ask-game = Shall we play { $options }?
setup-ask-game-again = { $options }?
setup-offer-game = Shall we play { $game }?
setup-offer-old-game = Carry on with an old game?
setup-chosen = { $choice }!
setup-fine = Good.
setup-not-all = Some of that doesn't go with { $game }.
setup-unfinished-in-a-circle = Our group's { $game } game isn't finished.
setup-last-time-in-a-circle = Last time our group played { $game }.

## Who plays

setup-ask-alone = Are you playing alone?
setup-offer-together = Are you playing together?
setup-last-people = Last time we had { $who }.
setup-ask-same-people = The same players again?
setup-no-same-people = Different players today?
setup-ask-count = How many of you are there: { $options }?
setup-ask-count-again = { $options }?
setup-offer-count = { $count ->
        [1] Are you playing alone?
       *[other] Are there { $count_word } of you?
    }
setup-too-many = { $count ->
        [1] There is only one free seat.
       *[other] There are only { $count_word } seats.
    } You can share an animal.
setup-first-seat = The youngest goes first.
setup-next-seat = Now the next player.
setup-ask-seat = Are you { $options }?
setup-ask-seat-again = { $options }?
setup-other-animal = another animal
setup-offer-seat = Are you { $who }?
setup-seat-taken = { $who } is playing already.
setup-ask-computer = Shall I play too?
setup-no-computer = Will you play without me?

## With what

setup-ask-table = Are you playing { $options }?
setup-option-box = with your box
setup-offer-box = Have you got the game's own box?
setup-offer-printed = Have you printed my board?
setup-no-pieces = Are you playing without pieces?
setup-ask-dice = Are you rolling a real die?
setup-no-dice = Shall I roll for you?

## The shelf

setup-offer-board = Shall we play { $board }?
setup-ask-own-board = Shall we play { $own_yours }?
shelf-numbered = { $own } { $number_word }
shelf-usual = the usual { $own }
shelf-broken = I can't read { $name }. There is a mistake in its file.
shelf-broken-so-usual = { shelf-broken } So we'll take the usual { $own }.
shelf-ask-name = What shall we call your { $own }?
shelf-hint-name = Say a name. Or say carry on, and the name is { $name }.
shelf-offer-no-name = Shall I choose a name?
shelf-ask-right = { $name }, is that right?
shelf-name-taken = The name { $name } is taken.
shelf-named = From now on, just say: { $name }.
shelf-ask-play = Shall we play { $own_yours } now?

## Files

cannot-read-settings = There is a mistake in the settings file. I'll use what I can read, and won't remember changes until it is mended.
