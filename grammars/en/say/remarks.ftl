# Answers to what a child says beside the game.

remark-hello = Hello! It's nice to hear you.
    .or1 = Hello, hello!
remark-thanks = You're welcome!
    .or1 = My pleasure!
    .or2 = You're very welcome.
remark-who = I'm the game box, the voice of this game. I'm not a person, just a computer.
remark-joy = Hooray!
    .or1 = Yippee!
    .or2 = How lovely!
remark-unfair = That feels unfair, and it's all right to be upset.
    .or1 = You're upset, and that's all right.
    .or2 = Yes, that feels unfair.
remark-afraid = Everybody gets scared sometimes. Go to a grown-up you trust. I'm turning the sounds off. To have them back, say: { $back }.
remark-hurt = Oh dear. Go to a grown-up right now, or call out loudly. I can't get help. The game will wait.
remark-bored = Oh, you're bored.
remark-bored-shorter = Say { $shorter }, and it goes faster.
remark-bored-else = For something else, say: { $other }.
remark-bored-choose = Then pick a game that you like.
remark-meaning = { $text }
remark-means = It just means that it's your turn.
remark-cannot = I'm sorry, I can't do that. I can only play games.
remark-later = { $saved ->
        [yes] The game is saved. We can carry on another time.
       *[no] All right, we can play another time.
    }
remark-objection = Your game may be different. To play your own, say: { $phrase }.
remark-your-box-counts = Then follow your own rules. Play it the way you know.
remark-set-up = There's nothing to set up just now. For your own game, say: { $phrase }.
unknown-words = Sorry, I don't know that one.
    .or1 = Sorry, I can't do that.
unknown-again = That doesn't work in this game either.

## Reasons for joy and hope

good-to-play = We're playing together!
ladder-good-climb = { $who } has climbed the ladder!
hope-new-game = Every new game is a fresh start.
ladder-hope = Any roll can take you nearer the tower.
ladder-hope-ladder = There's still a ladder ahead of you.
ladder-hope-no-slide = There are no more slides before the tower.
sandbox-hope = With white, you may choose a colour.
market-hope = Everybody may shop until their bag is full.
quiz-hope = Nobody can lose at guessing.

## Tales and treasures

ladder-off-to = Today we're off to { $world }!
    .or1 = Off we go to { $world }!
    .or2 = We're travelling to { $world }!
tale-offer = shall we hunt for treasure { $spot_at }?
tale-found = We find { $thing } { $spot_at }!
tale-kept = We keep { $thing }.
tale-helped = A bird carries it all up.
mate-remembers = { $cry }, { $who }! Remember, you found { $thing }!
    .or1 = Hello again! I remember that you found { $thing }.
collection = You have collected { $things }.
collection-more = Ask again, and I'll tell you more.
collection-empty = Nothing yet. Whatever you find on the way, I'll keep for you.
