# The sorting quiz.

quiz-rule-tries = You always have two tries. Then I tell you the answer.

## The market's food

quiz-goal = Let's find out where to buy what.
    .or1 = Off to the market! Let's find out who sells what.
    .or2 = We're going shopping, and we need the right stand each time.
quiz-rule-rounds = First you find the right stand. Then we sort things in the supermarket.
quiz-ask-1 = you want { $good_some }. Do you buy { $good_it } at the { $options }?
    .or1 = you need { $good_some }. Do you go to the { $options }?
    .or2 = let's buy { $good_some }. Who has { $good_it }: the { $options }?
    .or3 = your list says: { $good }. Shall we try the { $options }?
    .short = { $good }. { $options }?
quiz-ask-1-again = Where do you buy { $good_some }?
quiz-option-1 = { $stand }
quiz-offer-1 = do you buy { $good_some } { $stand_at }?
quiz-part-fact-1 = you get { $good_some } { $stand_from }
    .or1 = { $stand_the } has { $good_some } for you
    .or2 = you buy { $good_some } { $stand_at }
quiz-second-round = Supermarkets and farm shops sell it all. Let's fill the shelves!

quiz-ask-2 = now { $good_the }. Which shelf: { $options }?
    .or1 = you're holding { $good_the }. Which shelf: { $options }?
    .or2 = let's put { $good_the } away. { $options }?
    .short = { $good }. { $options }?
quiz-ask-2-again = Which shelf for { $good_the }?
quiz-option-2 = { $group }
quiz-offer-2 = shall we put { $good_the } with the { $group }?
quiz-part-fact-2 = { $good_the } { $good_number ->
        [many] go
       *[one] goes
    } with the { $group }
    .or1 = in with the { $group }
    .or2 = we put { $good_it } with the { $group }
quiz-also-true = True, the supermarket has nearly everything. Now pick one of the others.
    .or1 = Yes, the supermarket too. Another answer fits even better.
quiz-no-shop = You can't buy food there.
quiz-tip-baked = It comes out of an oven.
quiz-tip-meat = It is made of meat.
quiz-tip-produce = It grows on a plant.

## A list. Its texts stand as they were written, so each takes the place of a name or of a whole answer.

quiz-text = { $en }
quiz-list-goal = Let's find out what belongs together.
    .or1 = Quiz time! We're finding things that go together.
    .or2 = I ask, and we find out what fits.
quiz-list-contents = { $things_word } things, { $groups_word } groups: { $names }.
quiz-list-contents-some = { $things_word } things, { $groups_word } groups, including { $names }.
quiz-list-rule = I name something. You tell me what goes with it.
quiz-list-ask = one for you: { $thing }. What goes with that: { $options }?
    .or1 = your turn: { $thing }. What fits: { $options }?
    .or2 = listen: { $thing }. What fits best: { $options }?
    .or3 = your puzzle is: { $thing }. What do you think: { $options }?
    .short = { $thing }. { $options }?
quiz-list-again = { $thing }. What goes with that?
quiz-list-offer = { $thing } and { $group }: do they go together?
quiz-question-ask = { $question }: { $options }?
quiz-question-again = { $question }?
quiz-question-offer = { $question }: maybe { $group }?
quiz-list-truth = we were looking for { $group }
quiz-list-tip = You've tried one already. Pick another, and then I'll tell you.

## Answers

quiz-right = Exactly, { $fact }!
    .or1 = That's right, { $fact }.
    .or2 = Yes, { $fact }!
    .or3 = Spot on, { $fact }.
    .or4 = Well done, { $fact }!
    .or5 = Very good, { $fact }.
    .or6 = You've got it, { $fact }.
    .short = Right!
quiz-right-at-last = Now you have it! { $fact }!
    .or1 = You kept going! Yes, { $fact }.
    .or2 = Yes, now it fits! { $fact }!
    .or3 = Found it: { $fact }!
    .short = Now it's right!
quiz-try-again = Hmm, that doesn't fit yet. Have another try.
    .or1 = Not quite. You can try again.
    .or2 = That's not it yet. Let's keep going!
    .or3 = I'm thinking of something else. Have another go.
    .short = One more try.
quiz-solved = I'll tell you: { $fact }.
    .or1 = That was tricky! Let me help: { $fact }.
    .or2 = Never mind! I'll say it: { $fact }.
    .short = I'll help: { $fact }.
quiz-tip-guess = You can just guess. You have two tries, and I'll help.
    .or1 = Go on, have a guess! If it doesn't fit, I'll help you.
quiz-half-way = We're halfway there!
    .or1 = Half of them are done!
quiz-one-to-go = One more to go!
    .or1 = Now for the last question.

## The end

quiz-ended = Well done, everything is sorted!
    .or1 = Finished, every puzzle is solved!
    .or2 = Hooray, everything has its place!
quiz-part-you = { $table ->
        [many] Together you
       *[one] You
    }
quiz-ended-all = { quiz-part-you } got { $asked ->
        [2] both
       *[other] all { $asked_word }
    } at the first try.
quiz-ended-some = { quiz-part-you } got { $right_word } of { $asked_word } at the first try.
quiz-ended-none = { quiz-part-you } had a go at all { $asked_word } questions.
quiz-you-kept-trying = And you kept going when it was tricky.
    .or1 = And you found even more at the second try.
quiz-kept-trying = { $who } kept going when it was tricky.
    .or1 = { $who } tried again, and it worked.
quiz-knew = { $who } did some good thinking.
    .or1 = { $who } had good ideas.
quiz-took-part = { $who } stayed right to the end.
quiz-score = { $asked ->
        [0] We are on the first question.
        [1] One question is done.
       *[other] { $asked_word } questions are done.
    } { $right ->
        [0] { "" }
       *[other] You got { $right_word } at the first try.
    }
quiz-to-go = { $count ->
        [0] All the questions are done.
        [1] There is one question to go.
       *[other] There are { $count_word } questions to go.
    }
quiz-tip-baked = It comes out of an oven.
quiz-tip-meat = It is made of meat.
quiz-tip-produce = It grows on a plant.

## Before the game

quiz-going-on = Back to the quiz!
quiz-about = In the quiz you find out what belongs together.
