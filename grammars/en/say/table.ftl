# Who plays and with what, and corrections.

## Names

part-figure = { $who_figure }
name-ask = Your name is { $name }, is that right?
name-ask-of = { $who_figure } is called { $name }, is that right?
name-hello = Hello, { $name }! I'll remember that.
name-long = That name is too long for me. I can keep { $words_word } words and { $letters_word } letters.
name-unspeakable = A name needs letters that I can say.
name-word = { $name } is a word of the game already. Please take a nickname.
name-taken = Somebody is called { $name } already. Please take a nickname.
name-none = I know no name for you. To delete all names, say: { $forget }.
name-ask-forget = Shall I forget the name { $name }?
name-ask-forget-all = Shall I forget every name?
name-ask-forget-player = Shall I forget what I know about you?
name-ask-all = { $seats }. Is that right?
name-hello-all = Hello, { $who }! I'll remember that.
name-blind-later = All right. I'll ask who that is when everyone has an animal.
name-part-seat = { $name } is { $who_figure }
name-ask-blind = Shall I remember that you are blind?
name-ask-who-is-blind = Shall I remember that { $who } is blind?
name-blind = Good, I'll tell you what the others can see. You can always ask me: what is ahead.
name-blind-guessed = I take it that { $who } is blind. If not, say for example: { $other } is blind.
name-ask-sighted = Shall I remember that you can see?
name-ask-who-can-see = Shall I remember that { $who } can see?
name-sighted = All right, I'll tell things the usual way.
name-forgotten = All right, forgotten.
name-stays-in-settings = A name may still be in the settings file. Please delete it there yourself.
name-stays-in-copy = A name may still be in a copy of the settings file. Please delete that copy yourself.
name-stays-in-speech = A name may still be in my stored speech. Please delete my cache folder yourself.
name-stays-in-recording = Names stay in the recording of this game. Please delete that file yourself.

## Seats

table-ask-leave = Shall I play on for { $who }?
table-leave = All right, I'm playing for { $who } now.
table-last-person = I can't play all by myself. You can say pause or quit.
table-ask-join = Is one of you playing { $who } from now on?
table-join = Lovely to have you! You're { $who_figure }.
table-seat-taken = One of you is { $who_figure } already.
table-no-seat = All the seats are taken. You can join the next game.
table-ask-add-seat = Is somebody joining as { $who }?
table-ask-drop-seat = Shall we play on without { $who }?
table-drop-seat = Bye-bye, { $who }, thank you for playing!
table-ask-instead = { $who_figure } instead of { $other_figure }, is that right?

## Real things

table-use-dice = All right, you roll a real die.
table-use-pieces = All right, we're playing with real pieces.
table-put-away-dice = All right, I'll roll from now on.
table-put-away-pieces = All right, we're playing without pieces.
table-ask-cards-anew = I can only change the cards at the start. Shall we start again?
table-ask-other-game = Shall we leave this game and play { $game }?
table-so-already = That's how we're playing already.

## Corrections

table-fell-over = Never mind, I remember it all.
table-one-fell = Never mind, that happens.
table-lay-again = First, everything goes back to its place.
table-laid = Lovely, everything is in its place.
table-say-how = Tell me how it really is. For example: { $phrase }.
table-objection = Oh, it may be different on your table.
table-ask-reopen = { $statement } Then I'll take the last move back. Is that right?
table-ask-mend = { $statement } Is that right?
table-mended = All right, I'll remember that. { $statement }
table-ask-hand-to = I thought { $other } was next. Is { $who } next instead?
table-hand-to = All right, { $who } is next.
table-finished = { $other } has already finished.
table-agreed = Yes, that's what I have too.
table-mid-turn = I can't change that in the middle of a turn. Tell me afterwards, or say: oops.
table-no-field = The board has no such space.
table-decides = The goal is only reached by playing. Say oops to take moves back.
table-taken = I have { $other } on that space. First tell me where { $other } is.
table-purse = That many coins don't fit in the purse.

sandbox-mend-has = { $who } has { $colour_some }.
sandbox-mend-lacks = { $who } has no { $colour }.
sandbox-lay = { $colours_count ->
        [0] { $who } has no toys yet.
       *[other] { $who }'s toys are { $colours_some }.
    }
market-lay-stand = Lay these { $place_at }, from left to right. { $goods }.

## A bought box, and a circle of children

box-offer-set-up = For help with the box, say: { $phrase }.
box-ask-anew = With your box we begin afresh. Shall we do that?
box-needs-pieces = On your own board, you move the pieces yourselves.
box-nothing-to-set-up = There is nothing to set up. If you have the game, say: { $phrase }.
circle-hello = We're all playing together! Anyone may answer.
circle-next = Now it's { $who }'s turn.
    .or1 = The next child helps { $who }.
    .or2 = Now let's help { $who }.
    .short = { $who } is next.
box-unseen = I can't see your board.
box-eyes-tell = { $eyes }, please tell { $who }.
