# The market.

market-part-coins = { $coins ->
        [0] no coins
        [1] one coin
       *[other] { $coins_word } coins
    }
market-part-price = { $price ->
        [1] one coin
       *[other] { $price_word } coins
    }
market-part-count = { $count ->
        [1] one coin
       *[other] { $count_word } coins
    }
market-part-steps = { $steps ->
        [1] one step
       *[other] { $steps_word } steps
    }
market-part-left = { $left ->
        [1] one more step
       *[other] { $left_word } more steps
    }
market-part-away = { $left ->
        [1] one step
       *[other] { $left_word } steps
    }
market-part-still = { $coins ->
        [0] no coins left
        [1] one coin left
       *[other] { $coins_word } coins left
    }
market-part-all = { $count ->
        [2] both
       *[other] everything
    }
market-part-costs = { $good_the } { $good_number ->
        [many] cost
       *[one] costs
    }
market-part-is = { $good_the } { $good_number ->
        [many] are
       *[one] is
    }
market-part-at = { $place_at }
market-part-to = { $place_at }
market-part-between = between { $far_the } and { $near_the }. That's { market-part-steps } { $near_from }

## The rules

market-goal = Buy everything and get home first to win.
market-lesson-way = You walk as far as you roll. You choose where to go.
market-rule-buy = At a stand you buy what is on your list. You may also stay there.
market-rule-turn = { market-lesson-way } { market-rule-buy }
market-lesson-prices = If you wait, some things get cheaper.
market-lesson-exchange = A stand can swap its things for new ones. You keep yours.
market-lesson-bank = The bank gives you as many coins as you roll. Your purse holds eight.
market-lesson-coins = At home, each turn brings one coin.
market-lesson-set-off = Set off when you have enough. You can ask me what your list will cost.
market-rule-saving = { market-lesson-coins } { market-lesson-set-off }
market-lesson-bank-later = The bank only gives you money after you buy something.
market-lesson-bus = A bus runs on the way home. Each step costs one coin.
market-rule-ages = Shopping suits children from four, the expert game from six. Try it at a real market, too!

## What happened

market-got-list = { $who } needs { $goods_some }.
    .or1 = { $who } has to buy { $goods_some }.
    .you = You need { $goods_some }.
    .short = { $who } needs { $goods_some }.
market-headed = { $later ->
        [yes] All right, after that you go { $place_to }.
       *[no] All right, you're going { $place_to }!
    }
    .or1 = { $later ->
        [yes] Got it: next you go { $place_to }.
       *[no] Let's go { $place_to }!
    }
market-unheaded = All right, you can pick a new place after your roll.
    .or1 = Okay, you can choose where in a moment.
market-purses = Everyone has { market-part-coins }.
market-empty-purses = The purses are empty. Everyone takes a first coin.
market-arrives = { $who } is { $place_at }.
    .or1 = { $who } arrives { $place_at }.
    .or2 = Now { $who } is { $place_at }.
    .or3 = { $who } gets { $place_to }.
    .you = You're { $place_at }.
    .you1 = You arrive { $place_at }.
    .you2 = Now you're { $place_at }.
    .short = { $who } is { $place_at }.
market-walks = { $who } has { market-part-left } { $place_until }.
    .or1 = { $who } is { market-part-steps } { $place_from }.
    .you = You're { market-part-steps } { $place_from }.
    .you1 = You have { market-part-left } { $place_until }.
    .you2 = You're still { market-part-steps } { $place_from }.
    .short = { $who } is { market-part-steps } { $place_from }.
market-walks-on = { $who } needs { market-part-left }.
    .or1 = { $who } is { market-part-steps } away.
    .or2 = Pitter-patter, { $who } needs { market-part-left }!
    .or3 = { $who } has { market-part-steps } left.
    .you = You're { market-part-steps } away.
    .you1 = You need { market-part-left }.
    .you2 = You have { market-part-steps } left.
    .short = { $who } needs { market-part-left }.
market-passes = { $who } gets as far as { $at_the }. { $place_the } is { market-part-away } away.
    .or1 = { $who } stops { $at_at }, { market-part-away } { $place_from }.
    .you = You reach { $at_the }. { $place_the } is { market-part-away } away.
    .you1 = You stop { $at_at }. You're { market-part-away } { $place_from }.
    .short = { $who } stops { $at_at }, { market-part-away } { $place_from }.
market-stays = { $who } stays { $place_at }.
    .or1 = { $who } stays a while.
    .you = You stay { $place_at }.
    .you1 = You're staying { $place_at }.
    .short = { $who } stays.
market-change = { $who } has { market-part-still }.
    .or1 = Now { $who } has { market-part-still }.
    .you = You have { market-part-still }.
    .you1 = Now you have { market-part-still }.
    .short = { $who } has { market-part-still }.
market-complete = Shopping done! { $who } has { market-part-still }. Time to go home!
    .or1 = The bag is full! { $who } heads home with { market-part-still }.
    .you = You have everything, and { market-part-still }. Well done!
    .you1 = Your bag is full! You have { market-part-still }.
    .short = { $who } has everything, and { market-part-still }.
market-exchanged = I'll swap them. Now I have { $goods_some }.
    .or1 = I've just fetched { $goods_some }!
    .short = Now I have { $goods_some }.
market-exchanged-real = Put the face-up cards under the pile.
market-buys-nothing = Until next time, { $who }!
    .or1 = Never mind, { $who }, come back soon!
    .you = Come back soon!
    .you1 = Never mind, visit me again!
    .short = Bye, { $who }!
market-cannot-pay = { market-part-costs } { market-part-price }, more than { $who } has.
    .or1 = { market-part-costs } { market-part-price }, too much for now.
    .you = { market-part-costs } { market-part-price }. You don't have that much.
    .you1 = { market-part-costs } { market-part-price }. That's more than you have.
    .short = { market-part-costs } { $price_word }, too much.
market-nothing-there = I have nothing for you just now.
    .or1 = I have nothing you need just now.
    .short = Sorry, I have nothing.
market-meets = Well, hello, { $other }!
    .or1 = { $other } is there too, and waves.
market-half-full = The bag is half full already.
    .or1 = That's half the list!
market-bargain = That's a bargain!
    .or1 = It doesn't get any cheaper!
market-glad = Wow, you have everything!
    .or1 = You did that well!

## The computer's turn: first the host, then the animal

market-mate-rolls = { $who } rolls { $face }.
    .or1 = { $who } skips along, humming.
    .or2 = { $who } hops over a puddle.
    .or3 = { $who } strolls on.
    .or4 = { $who } trots round the corner.
    .or5 = { $who } wanders through the market.
    .or6 = { $who } waves and walks on.
    .or7 = { $who } trots along.
    .short = { $who } walks on.
market-mate-arrives = { $who } { $swapped ->
        [yes] swaps { $place_at }
       *[no] gets { $place_to }
    }.
    .or1 = { $face } takes { $who } { $place_to }{ $swapped ->
        [yes] { "" } for a swap
       *[no] { "" }
    }.
    .or2 = { $who } walks { $place_to }{ $swapped ->
        [yes] { "" } and swaps
       *[no] { "" }
    }.
    .short = { $who } is { $place_at }.
market-mate-stays = { $who } stays { $place_at }{ $swapped ->
        [yes] { "" } and swaps
       *[no] { "" }
    }.
    .or1 = { $who } { $swapped ->
        [yes] swaps things
       *[no] is still
    } { $place_at }.
    .short = { $who } stays.
market-mate-rides = { $who } rolls { $face } and takes the bus for { market-part-price }.
    .or1 = { $who } gets { $face } and pays { market-part-price } on the bus.
    .short = { $who } takes the bus.
market-mate-takes-coin = { $who } takes a coin.
    .or1 = { $who } saves a coin.
    .short = { $who } saves.
market-mate-finishes = { $who } finishes the shopping and walks home.
    .or1 = { $who } comes along too, with a full bag.
    .short = { $who } is done.
market-mate-on-the-way = I'm off { $place_to }!
    .or1 = I'm on my way { $place_to }!
    .or2 = Next, I'm going { $place_to }!
    .or3 = Tippy-tap, { $place_to } I go!
    .or4 = I'm heading { $place_to }!
    .short = I'm off { $place_to }.
market-mate-buys = I'll take { $goods_some }. I have { market-part-still }.
    .or1 = I'm buying { $goods_some }. That leaves { market-part-coins }.
    .or2 = Yum, I'll have { $goods_some }! That leaves { market-part-coins }.
    .or3 = I'll take { $goods_some }.
    .short = I'll take { $goods_some }.
market-mate-has-all = I'll take { $goods_some } and go home! That leaves { market-part-coins }.
    .or1 = I'll buy { $goods_some }, and I'm done! That leaves { market-part-coins }.
    .short = I'll take { $goods_some } and go home.
market-mate-withdraws = Now I have { market-part-coins }.
    .or1 = Clink, I have { market-part-coins }!
    .short = I have { market-part-coins }.
market-mate-counts = Now I have { $coins_word }!
    .or1 = That makes { $coins_word }!
    .short = I have { market-part-coins }.
market-mate-gets-off = { $left ->
        [0] I'm home, with { market-part-still }!
       *[other] My money is gone. I'm { market-part-away } from home!
    }
    .short = { $left ->
        [0] I'm home!
       *[other] I'll walk now.
    }
market-mate-finds-nothing = Nothing for me this time.
    .or1 = I'll come back later.
    .short = I'm buying nothing.
market-cheaper = { market-part-costs } only { market-part-price } now.
    .or1 = { market-part-is } down to { market-part-price }.
    .short = { market-part-is } { market-part-price } now.
market-new-card = { $place_the } now has { $good_some } for { market-part-price }.
    .or1 = Now { $place_the } sells { $good_some } for { market-part-price }.
    .short = { market-part-is } { market-part-price }.
market-rolled-coins = It's { $face }!
    .or1 = That's { $face }.
    .short = { $face }!
market-took-coins = { $who } gets { market-part-count }{ $first ->
        [yes] .
       *[no] , and now has { $coins_word }.
    }
    .or1 = { $who } collects { market-part-count }{ $first ->
        [yes] .
       *[no] , which makes { $coins_word }.
    }
    .you = You get { market-part-count }{ $first ->
        [yes] .
       *[no] , so you have { $coins_word }.
    }
    .you1 = You collect { market-part-count }{ $first ->
        [yes] .
       *[no] , which makes { $coins_word }.
    }
    .short = { $who } now has { market-part-coins }.
market-took-coin = { $who } now has { market-part-coins }.
    .or1 = Clink, { $who } has { market-part-coins }!
    .you = Now you have { market-part-coins }.
    .you1 = Clink, you have { market-part-coins }!
    .short = { $who } has { market-part-coins }.
market-tills-emptied = The stands take their money to the bank.
market-rode-bus = { $who } rides the bus for { market-part-price }, with { market-part-still }. { $left ->
        [0] { "" }
       *[other] { market-part-left } to get home.
    }
    .you = You ride the bus for { market-part-price }. You have { market-part-still }. { $left ->
        [0] { "" }
       *[other] You're { market-part-away } from home.
    }
    .short = { $who } takes the bus, with { market-part-still }.
market-came-home = Welcome home, { $who }!
    .or1 = Welcome home, { $who }, put your bag down!
    .you = You're home, welcome back!
    .you1 = Welcome home, put your bag down!
market-praise = { $who } bought { $count ->
        [1] one thing
       *[other] { $count_word } things
    }.
    .or1 = { $who } shopped really well.
    .you = You bought { $count ->
        [1] one thing
       *[other] { $count_word } things
    }.
    .you1 = You shopped really well.
    .short = { $who } shopped well.
market-praise-first = { $who } fetched { $good_some } { $place_from }.
    .or1 = { $who } bought { $good_some } { $place_at }.
    .you = You fetched { $good_some } { $place_from }.
    .you1 = You bought { $good_some } { $place_at }.
    .short = { $who } fetched { $good_some }.
market-praise-walk = { $who } walked { market-part-steps }.
    .or1 = { $who } managed { market-part-steps }.
    .you = You walked { market-part-steps }.
    .you1 = You managed { market-part-steps }.
    .short = { $who } walked far.
market-praise-bargain = { $who } got { $good_some } for just one coin.
    .or1 = { $who } found a real bargain.
    .you = You got { $good_some } for just one coin.
    .you1 = You found a real bargain.
    .short = { $who } found bargains.

## The shopkeepers, and small stories

market-welcome-bakery = I'm Bruno the baker!
    .or1 = Hello, I'm Bruno!
market-welcome-butcher = Hi, I'm Maxi!
    .or1 = I'm Maxi the butcher!
market-welcome-supermarket = I'm Sami, grab a basket!
    .or1 = Welcome, I'm Sami!
market-welcome-fruit-stand = I'm Olga, everything's fresh!
    .or1 = Hello, I'm Olga!
market-welcome = Hello there!
    .or1 = How nice of you to come!
    .or2 = Hello, come on in!
market-welcome-back = There you are again!
    .or1 = I remember you!
market-welcome-company = Hello! { $other } has dropped in, too.
    .or1 = First { $other } came, and now you've come!
market-welcome-after = Hello! { $other } bought { $good_some } from me earlier.
    .or1 = Hi there! { $other } came by earlier, too.
market-welcome-far = That was a long walk!
    .or1 = You've come a long way!
market-sold = There you are, { $good_some }!
    .or1 = Enjoy { $good_the }!
    .or2 = Thank you! Pop { $good_the } in your bag.
    .or3 = I'll wrap { $good_the } for you.
    .short = Enjoy { $good_the }!

## What matters for a choice

market-you-have = you have { market-part-coins }.
    .or1 = your purse holds { market-part-coins }.
    .short = you have { market-part-coins }.
market-you-need = you { $goods_count ->
        [1] only need { $goods_some } now
        [2] still need { $goods_some }
       *[other] need { $goods_some }
    }.
    .or1 = you still need { $goods_some }.
    .short = you need { $goods_some }.
market-lost = { $stand ->
        [yes] { $place_the } has nothing for you after all.
       *[no] there's no need to go { $place_to } now.
    }
    .or1 = it's no longer worth going { $place_to }.
    .short = no need to go { $place_to }.
market-walking-on = you're on your way { $place_to }.
    .or1 = you're heading { $place_to }.
    .short = you're heading { $place_to }.
market-has-yours = { $place_the } has { $good_your } for { market-part-price }.
    .or1 = { market-part-costs } { market-part-price } { $place_at }.
    .short = { $place_the } has { $good_your } for { market-part-price }.
market-has-for-you = { $place_the } has { $goods_your }.
    .or1 = { $place_the } sells { $goods_your }.
    .short = { $place_the } has { $goods_your }.
market-can-exchange = { $place_the } has { $good_some } at the back.
    .or1 = { $place_the } can fetch { $good_some } for you.
market-money-at-bank = { $coins ->
        [0] your purse is empty. The bank has coins.
       *[other] you have { market-part-coins }. The bank has more.
    }
    .or1 = you can get more coins at the bank.
    .short = the bank has coins.
market-money-at-home = you have { market-part-coins }. There's more at home.
market-costs = { market-part-costs } { market-part-price }.
    .or1 = { market-part-is } { market-part-price }.
    .short = { market-part-is } { market-part-price }.
market-hidden = I still have { $goods_some } at the back.
    .or1 = { $goods_the } { $goods_number ->
        [many] are
       *[one] is
    } still at the back.
market-bus-offer = for { market-part-price } the bus takes you { $left ->
        [0] right home
       *[other] closer to home
    }.

## The choices

market-ask-options = { $options }?
market-ask-turn = would you like to { $options }?
    .or1 = do you want to { $options }?
    .or2 = will you { $options }?
    .short = will you { $options }?
market-ask-walk-on = keep going { $place_to }?
    .or1 = walk on { $place_to }?
    .or2 = shall we go on { $place_to }?
    .short = go { $place_to }?
market-offer-elsewhere = would you rather go somewhere else?
market-ask-roll = would you like to roll?
    .or1 = shall we roll?
    .short = shall we roll?
market-ask-home = shall we roll to get home?
    .or1 = shall we walk home?
    .or2 = ready to head home?
    .short = shall we go home?
market-option-walk = set off
market-offer-walk = would you like to set off?
market-offer-stay = would you like to stay?
market-option-coin = take a coin
market-offer-coin = do you want to take another coin?
market-option-money = get more money
market-offer-money = would you like more money?
market-ask-bank-roll = would you like to roll for coins?
    .or1 = shall we roll for coins?
    .short = roll?
market-ask-way = where will you go?
    .or1 = where are you going?
    .or2 = where shall we go?
    .or3 = where to?
market-offer-there = { $prospect } Shall we go?
    .or1 = { $prospect } Want to go there?
    .short = { $prospect } Shall we go?
market-option-way = { $place }
market-option-elsewhere = somewhere else
market-offer-way = shall we go { $place_to }?
    .or1 = do you want to go { $place_to }?
    .short = go { $place_to }?
market-ask-buy = { $options }?
market-ask-which = what would you like to buy?
    .or1 = which will it be?
market-option-all = { market-part-all }
market-offer-all = would you like { market-part-all }, for { market-part-price }?
    .or1 = will you take { market-part-all }, for { market-part-price }?
    .or2 = want { market-part-all }, for { market-part-price }?
    .short = { market-part-all } for { $price_word }?
market-option-buy-it = buy { $count ->
        [1] it
        [2] both
       *[other] everything
    }
market-option-buy = { $good_the }
market-offer-buy = would you like { $good_some } for { market-part-price }?
    .or1 = do you want { $good_the } for { market-part-price }?
    .or2 = will you take { $good_the } for { market-part-price }?
    .or3 = want { $good_the } for { market-part-price }?
    .short = { $good } for { market-part-price }?
market-option-nothing = nothing
market-offer-nothing = would you rather buy nothing?
market-offer-exchange = shall we ask for new things?
    .or1 = shall the stand swap its things?
    .short = shall we swap?
market-offer-no-exchange = would you rather not swap?
market-offer-bus = do you want to take the bus?
market-offer-no-bus = would you rather walk?
market-offer-play-on = Shall we play on until everyone is home?
    .short = Shall we play on?
market-offer-end = Shall the game end now?

## Why not

market-homeward = You have everything. Now it's time to go home.
market-already-there = You are already { $place_at }.
market-walked-already = You can keep walking on your next turn.
market-bought-already = You have already bought { $good_the }.
market-not-on-list = { market-part-is } not on your list.
market-too-dear = { market-part-costs } { market-part-price }, and you have { market-part-coins }.
market-should-have-stayed = You have already rolled. You can buy { $good_the } on your next visit.
market-sold-at = You can get { $good_the } { $place_at }.
market-rolled-already = You have already rolled, so now it's time to walk.
market-stay-later = You can stay on your next turn.
market-stay-at-stands = You can only stay at a stand or the bank.
market-exchange-after-buying = After buying, you can swap on your next turn.
market-exchange-shown = No need to swap, you can already buy { $goods_the }.
market-exchange-elsewhere = You can swap at a stand with your things in its pile.
market-name-it = Tell me which thing you would like.
market-not-for-all = You don't have enough money for all of it.
market-money-is-at-bank = You get money when you reach the bank.
market-purse-full = Your purse is already full.
market-no-bus = The bus only runs in the expert game.
market-bus-later = The bus comes on the way home, right after your roll.
market-bus-at-most = You can ride { market-part-steps } at most.
market-back-unclear = Tell me where you are going. To take something back, say: undo.

## Answers

market-stands = { $who } is { $spot }.
    .you = You are { $spot }.
market-coins = { $who } has { market-part-coins }.
    .you = You have { market-part-coins }.
market-has-bought = { $who } { $goods_count ->
        [0] hasn't bought anything yet
       *[other] has bought { $goods_some }
    }.
    .you = You { $goods_count ->
        [0] haven't bought anything yet
       *[other] have bought { $goods_some }
    }.
market-needs = { $who } { $goods_count ->
        [0] has bought everything
        [1] only needs { $goods_some } now
       *[other] still needs { $goods_some }
    }.
    .you = You { $goods_count ->
        [0] have bought everything
        [1] only need { $goods_some } now
       *[other] still need { $goods_some }
    }.
market-list-unknown = I don't know { $who }'s list yet.
    .you = I don't know your list yet.
market-list-cost = { $who }'s list will cost { $sure ->
        [yes] { market-part-price } at today's prices
       *[no] { $least_word } to { market-part-price }
    }.
    .you = Your list will cost { $sure ->
        [yes] { market-part-price } at today's prices
       *[no] { $least_word } to { market-part-price }
    }.
market-price-at = { market-part-costs } { market-part-price } { $place_at }.
market-hidden-at = { market-part-is } still in the pile { $place_at }.
market-sold-out = { market-part-is } sold out.
market-stock = { $place_the } has { $count ->
        [0] nothing right now
        [1] one thing left
       *[other] { $count_word } things
    }.
market-card-price = { market-part-costs } { market-part-price }.
market-distance = { $steps ->
        [0] { $who } is already { $place_at }.
       *[other] { $place_the } is { market-part-steps } away.
    }
    .you = { $steps ->
        [0] You are already { $place_at }.
       *[other] You are { market-part-steps } { $place_from }.
    }
market-tip-go = You could go { $place_to }.
market-tip-buy = You could buy { $good_the }.
market-tip-stay = It's worth staying.
market-tip-take-coin = You could take another coin.
market-tip-exchange = You could swap, and your things may turn up.
market-tip-done = Better get some money before you swap.
market-tip-bus = The bus gets you home sooner.
market-tip-play-on = Say yes, and everyone gets home.
market-tip-cards = Just tell me what is on the card.

## Real pieces and cards

market-put = Put { $who } { $spot }.
market-give-coins = Give { $who } { market-part-count }.
    .you = Take { market-part-count }.
market-take-coins = { $who } hands over { market-part-count }.
    .you = Please hand over { market-part-count }.
market-needs-again = { $who } gives back { $goods_the }.
    .you = You give back { $goods_the }.
market-ask-list = What is on { $owner }'s list?
market-ask-list-more = And what else?
    .or1 = What else is on it?
market-hint-list = I only know the goods of this market. When that's all, say: done.
market-list-first = First I need the list, then off we go.
market-card-first = First I need one more card.
market-card-in-order = Please name the cards from left to right.
market-once-a-list = My lists hold each thing only once.
market-card-too-many = There's no room for so many { $place_at }.
market-ask-guess = I know this list: { $goods }. Is that { $owner }'s list?
market-offer-own-list = Does it say something else?
market-offer-list = Does { $owner }'s list have { $good_the }?
market-offer-list-done = Is that all?
market-on-list = I have already noted { $good_the }.
market-no-card = This market has no card left for { $good_the }.
market-offer-other-good = Is it something else altogether?
market-unknown = My market doesn't have that.
market-unknown-good = My market has no { $good }.
market-unknown-cure = I can learn your goods. Say: new game, and then: dictate a market.
market-ask-card = Which card goes { $slot ->
       *[0] on the left
        [1] in the middle
        [2] on the right
    } { $place_at }?
market-ask-card-again = Which card is it?
market-offer-card = Is the new card { $place_at } { $good_the }?
market-turned-up = { market-part-costs } { market-part-price }.
market-take-card = Put { $good_the } on the list.
    .or1 = { $good_the } can go on the list.
market-shift-cards = Slide that stand's cards to the left.
market-card-elsewhere = { $place_the } doesn't sell { $good_the }.
market-card-gone = { $place_the } has no { $good } left in the pile.
market-card-lies-lower = { market-part-is } further down in that pile.

## Before the game

market-going-on = Back to the shopping!
market-about = In this game, buy everything on your list.
market-board-differs = This is my own board. To use yours, say: with our box.
market-ask-variant = Which game: { $options }?
market-offer-basic = Shall we play the normal game?
market-offer-six-coins = Shall we play with only six coins?
market-offer-expert = Shall we play the expert game?

## Paying, and for those who feel the board

market-pay = First { $who } pays { market-part-price }.
    .or1 = { $who } hands over { market-part-price } first.
    .you = First you pay { market-part-price }.
    .you1 = You hand over { market-part-price } first.
market-move = Move { $who } { market-part-steps } towards { $place_the }.
market-ahead-forward = Forwards, it's { market-part-steps } { $place_until }.
market-ahead-backward = Backwards, it's { market-part-steps } { $place_until }.
market-eyes-cards = { $eyes }, please be our eyes.
