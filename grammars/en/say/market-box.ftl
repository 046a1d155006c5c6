# Shopping on a bought board.

market-box-lesson-walk = You may walk either way, and stop early at any stand.
market-box-rule-turn = You walk as far as you roll. { market-box-lesson-walk } There you buy what is on your list.
market-box-lesson-stay = At a stand, you may also stay instead of rolling.
market-box-lesson-restock = Slide the stand's cards left, and fill the gaps from its pile.
market-box-lesson-exchange = If no stand has anything for you, swap three cards. They go under the pile, and three new ones come out.
market-box-lesson-bus = Each coin that is left buys one more step home. Say, for example: bus for two coins.

## Setting up

market-set-up-board = Find the four biggest flat pieces. Push them together to make the board.
market-set-up-stands = Its edge has four gaps, one for each stand. Whoever can see matches their colours.
market-set-up-cards = Sort the goods cards into four piles, by colour. Each pile goes face down, beside the stand of its colour.
market-set-up-display = Turn up three cards from each pile. Lay them side by side on their stand.
market-set-up-lists = Everyone takes a shopping list and a flat purse. { $coins ->
        [0] All the round coins stay in the box.
       *[other] Count { $coins_word } round coins onto each purse. The rest stay in the box.
    }
market-set-up-figures = Press each figure into a little stand, and put it on the house. Keep the die within reach.

## The way

market-box-ask-arrival = roll and walk. Where did you land?
    .or1 = your turn. Where does your roll take you?
    .or2 = roll, and off you go. Where are you now?
    .short = where did you land?
market-box-ask-home = roll and head for home. Are you there?
    .or1 = your turn to roll. Are you home yet?
    .short = are you home?
market-box-ask-walked = where have you got to?
market-box-ask-coin = { $options }?
market-box-hint-arrival = Name the stand, the bank or home. Or say: on the way.
market-box-offer-place = are you { $place_at }?
market-box-offer-way = are you still on the way?
market-box-offer-coin = will you take a coin?
market-box-needs = you { $goods_count ->
        [0] have everything
       *[other] still need { $goods_some }
    }.
market-box-on-the-way = { $who } is on the way.
    .or1 = { $who } strolls along.
    .or2 = { $who } is still on the way.
    .you = You're on the way.
    .you1 = You stroll along.
    .you2 = You're still on the way.
market-box-stays = { $who } stays { $place_at }.
    .you = You stay { $place_at }.
market-box-bank-roll = one more roll, for the coins.
market-box-story = It smells of fresh bread.
    .or1 = A pigeon pecks at some crumbs.
    .or2 = The market is busy today.
    .or3 = A bicycle rings its bell.
market-box-purse-full = That purse is full already.
market-box-to-the-bank = There's more money at the bank.
market-box-bus = { $who } pays { market-part-count }, and rides that far by bus.
    .you = You pay { market-part-count }, and ride that far by bus.
market-box-ask-all = I still have { $goods_some } on the list. Has { $who } bought everything?
    .you = I still have { $goods_some } on the list. Have you bought everything?
market-box-welcome = Take a list and { market-part-coins }, and start at the house.

## The list

market-box-ask-list = what is on your shopping list?
market-box-ask-list-more = { $goods }. Anything else?
market-box-name-it = Then just tell me what it is.
market-box-hint-list = Name the things on the list. At the end, say: done.
market-box-offer-listed = is { $good_some } on the list?
market-box-ask-new = { $goods }, is that right?
market-box-list-full = I can't remember a longer list.

## At a stand

market-box-ask-purchase = what are you buying, and what does it cost?
    .or1 = what would you like, and for how much?
    .short = what do you buy?
market-box-ask-more = do you need anything else?
    .or1 = would you like anything else?
    .short = anything else?
market-box-hint-purchase = Say, for example: { $good } for two. Or say: nothing.
market-box-offer-good = are you buying { $good_the }?
market-box-offer-nothing = are you buying nothing?
market-box-which-good = First tell me what you are buying.
market-box-ask-unlisted = I don't have { $good_the } on your list. Shall I add it?
market-box-ask-again = I thought you had { $good_the } already. Are you buying it now?
market-box-ask-price = how much { $good_number ->
        [many] are
       *[one] is
    } { $good_the }?
market-box-hint-price = The coins above the card show its price.
market-box-offer-price = is it { market-part-price }?
market-box-offer-put-back = will you leave it?
market-box-ask-dear = { market-part-price } is a lot. Is that really the price?
market-box-ask-enough = I count { market-part-coins } in your purse. Do you have enough all the same?
market-box-too-dear = Then it stays at the stand.
market-box-pay = First put { market-part-price } in the slot. Then take { $good_the }.
    .or1 = Pay { market-part-price }, then lay { $good_the } by your list.
    .or2 = Drop { market-part-price } into the slot, then take { $good_the }.
    .short = Pay { market-part-price }, take { $good_the }.
market-box-left = { $who } buys nothing this time.
    .you = You buy nothing this time.

## What only the table knows

market-box-last-place = { $who } was last { $place_at }.
    .you = You were last { $place_at }.
market-box-last-stand = { $who } was last at a stand.
    .you = You were last at a stand.
market-box-last-way = { $who } was last between two places.
    .you = You were last between two places.
market-box-eyes-arrival = { $eyes }, help { $owner } roll and walk. Where did you land?
    .or1 = { $eyes }, you two walk together. Where is { $owner } now?
market-box-eyes-list = what is on { $owner }'s shopping list?
market-box-eyes-stand = { $eyes }, tell us what this stand has, and the prices.
market-box-eyes-ahead = { $eyes }, please tell { $who } which stands are near.
