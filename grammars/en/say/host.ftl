# What the host says in every game.
# A line that may follow a player's name ("Dog, would you like to roll?") starts in lower case.

prompt-for = { $who }, { $line }
part-and = { $most } and { $last }
part-or = { $most } or { $last }
ask-options = { $options }?
option-other = something else

## Coming and going

hello = Hello!
hello-first = Hello, I am your game box! After the ping, it's your turn.
    .short = Hello!
you-are = { $who_named ->
        [yes] { $who }, you play { $who_figure }.
       *[no] You play { $who_figure }.
    }
joins-in-as = { $who_named ->
        [yes] { $who } is { $who_figure }.
       *[no] { $unnamed }
    }
players-are = { $who } are playing.
joins-in = { $who } is playing.
    .or1 = { $who } joins in.
    .or2 = Along comes { $who }.
    .or3 = Welcome, { $who }!
    .short = { $who } joins in.
begins = This time { $who } goes first.
    .or1 = Now it's { $who }'s turn to start.
    .short = { $who } starts.
host-plays = I play for { $who }.
own-board = We are playing { $own_yours }.
as-before = Just like last time.
going-on = On we go!
goodbye = { $saved ->
        [yes] Everything is saved and the microphone is off, goodbye!
       *[no] Thanks for playing, the microphone is off now, goodbye!
    }
paused = Pause! { part-saved } { $by ->
        [switch] { part-wake-by-switch }
       *[voice] When you are ready, say: carry on.
    }
dozing = I'll take a little break. { part-saved } { $by ->
        [switch] { part-wake-by-switch }
       *[voice] Say hello, and we'll go on.
    }
part-saved = { $saved ->
        [yes] Everything is saved.
       *[no] { "" }
    }
part-wake-by-switch = Give me your signal, and we'll go on.
ask-go-on = Shall we carry on?
offer-rest = Rest a bit longer?
offer-go-on = Carry on playing?
confirm-quit = Shall we really stop?
confirm-undo = Shall I really take the last answer back?
restart-consequence = Then we leave this game unfinished.
confirm-restart = Shall we really start again?
restarted = All right, a new game!
all-right = All right.

## The die

ask-roll = want to roll?
    .or1 = ready to roll?
    .or2 = shall we roll?
    .or3 = will you roll now?
    .or4 = roll now?
    .or5 = time to roll?
    .or6 = will you roll?
    .or7 = shall we roll together?
    .or8 = feel like rolling?
    .or9 = roll the dice?
    .or10 = how about rolling?
    .or11 = ready for your roll?
    .or12 = your roll now?
    .or13 = happy to roll?
    .or14 = would you like to roll?
    .or15 = can we roll?
    .or16 = up for rolling?
ask-roll-again = Shall we roll?
hint-roll = Just say: roll.
rolled = { $face }!
    .or1 = Ooh, { $face_some }!
    .or2 = That's { $face_some }.
    .or3 = Aha, { $face_some }!
    .or4 = { $face_some }!
    .or5 = Rattle, rattle, { $face_some }!
    .or6 = It's { $face_some }!
    .short = { $face }!
rolled-by = { $who } rolls { $face_some }.
    .or1 = { $who } gets { $face_some }.
    .or2 = It's { $face_some } for { $who }.
    .short = { $who } rolls { $face_some }.
part-cross = a cross
part-points = a { $points_word }
ask-die = what does the die show?
    .or1 = it's your turn. What did you roll?
    .or2 = your roll. What does the die show?
    .short = what did you roll?
ask-die-again = Which { part-face-kind }?
hint-die = Tell me the { part-face-kind } on the die. { part-roll-for-me }
part-face-kind = { $kind ->
        [number] number
        [any] { part-colour } or number
       *[colour] { part-colour }
    }
ask-die-for = what does { $owner }'s die show?
    .or1 = what has { $owner } rolled?
part-roll-for-me = Or say: roll for me.
offer-face = does the die show { $face_some }?
offer-roll-for-you = shall I roll for you?
take-the-die = Good, then pick up the die.
you-roll = Use your real die. { part-roll-for-me }
host-rolls = In this game I roll for you. To use your own, say: real dice.
no-die-needed = You don't need a die, I have one for you.
no-die-so-ask = Never mind. Just say: roll for me.
die-ends-at-six = A die only goes up to six.
roll-first = First we roll.
roll-later = There's no rolling just now.

## Real pieces

ask-ready = Say done when you're ready.
    .or1 = Afterwards, say: done.
    .short = Say done.
offer-ready = Done?
hint-ready = Take your time to put everything in its place.

## The end

wins = { $who } wins! Hooray!
    .or1 = Yippee, { $who } wins!
    .or2 = Ta-da, { $who } wins!
    .short = { $who } wins!
wins-quietly = { $who } wins this round.
    .or1 = { $who } wins this time.
    .short = { $who } wins.
team-has-won = We have won together.
offer-stop-here = Shall the game end now?
hint-team = We can all win together, too. Just say: team game.
    .short = { "" }
hint-world = We can play somewhere new, too. Just say: { $world }.
    .short = { "" }
praise-took-part = { $who } played right to the end.
ask-rematch = Play again?
offer-enough = Enough for today?

## Misses and silence

missed-once = That didn't reach me.
    .or1 = Oh, I missed that.
    .or2 = My ears didn't catch that.
    .short = I missed that.
missed-twice = My ears are slow today.
missed-often = { $again ->
       *[0] I'll ask one by one. Say yes or no, or press Enter.
        [1] I missed it again. The Enter key means yes, too.
        [2] We have time. A yes or the Enter key will do.
    }
say-these = Say { $options }{ $more ->
        [yes] , for example.
       *[no] .
    }
ask-choice = What do you think?
say-yes-or-no = Just say yes or no.
take-your-time = Take your time.
waiting-for = All right, I'll wait. When you are ready, say: { $phrase }.
ask-back = Do you mean { $phrase }?
ask-move-back = One moment! I heard { $phrase }. Is that right?
heard-two = I heard { $phrases }.
offer-not-that = Do you mean something else?
cannot-hear = I'm sorry, I can't hear the word { $thing }.
cannot-hear-cure = I'll ask one by one, and you say yes or no.

## Help and questions

help-1 = You can always say again, oops or pause. { part-more-help }
help-2 = Ask me: where am I, what do I need, who's winning. { part-more-help }
help-3 = You can also say tip, rules or recap. { part-more-help }
help-4 = Say louder or slower if you like. To finish, say: quit.
part-more-help = For more, say help again.
rules-first = { $aim } { $turn }
ask-more-rules = Would you like to hear more?
ask-menu = { $options }?
scan-status = Status?
scan-undo = Undo?
scan-menu = Settings?
scan-to-more = Something else?
scan-to-general = Menu?
scan-to-first = Back?
scan-quit = Quit?
tip-say = You could say: { $phrase }.
no-game-yet = The game hasn't started yet.
game-has-ended = The game is over.
turn-of = It's { $who }'s turn.
turn-of-all = Anyone may answer.
has-won = { $who } has won.
no-race = This time there is no race.
all-level = It's neck and neck.
leads = { $who } { $who_number ->
        [many] are
       *[one] is
    } in the lead.
nothing-happened = Nothing has happened yet.
undone = I've taken that back.
undone-roll = I've taken back { $who }'s roll.
undone-answer = I've taken back { $who }'s answer.
nothing-to-undo = There is nothing to take back yet.

## Settings

set-slower = All right, I'll speak more slowly.
set-faster = All right, I'll speak faster.
set-louder = All right, I'll speak louder.
set-quieter = All right, I'll speak more softly.
set-more-time = All right, I'll wait longer.
set-less-time = All right, I won't wait so long.
set-no-further = That's as far as it goes.
set-shorter = All right, I'll keep it short.
set-longer = All right, I'll tell you more.
set-sounds-off = The sounds are off.
set-sounds-on = The sounds are on.
set-mono = All sounds now come from the middle.
set-stereo = Each animal now sounds from its own place.
set-nudges-off = All right, I'll wait quietly.
set-nudges-on = All right, I'll remind you again.
set-language = All right, I'll speak English.

## The disk

cannot-save = I can't save: please check whether the disk is full or locked. We can still play.
cannot-record = I can't write the transcript: please check the disk.
cannot-read = There is a saved file that I can't read. I'll leave it as it is.
