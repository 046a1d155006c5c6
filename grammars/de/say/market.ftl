# The market.

market-part-coins = { $coins ->
        [0] keine Münze
        [1] eine Münze
       *[other] { $coins_word } Münzen
    }
market-part-price = { $price ->
        [1] eine Münze
       *[other] { $price_word } Münzen
    }
market-part-count = { $count ->
        [1] eine Münze
       *[other] { $count_word } Münzen
    }
market-part-steps = { $steps ->
        [1] einen Schritt
       *[other] { $steps_word } Schritte
    }
market-part-left = { $left ->
        [1] ein Schritt
       *[other] { $left_word } Schritte
    }
market-part-lack = { $left ->
        [1] fehlt
       *[other] fehlen
    }
market-part-it-is = { $left ->
        [1] ist es
       *[other] sind es
    }
market-part-still = { $coins ->
        [0] kein Geld mehr
        [1] noch eine Münze
       *[other] noch { $coins_word } Münzen
    }
market-part-few = { $left ->
        [1] ein Schritt
       *[other] { $left_word }
    }
market-part-rest = { $coins ->
        [0] mein Geld ist alle
        [1] eine Münze bleibt mir
       *[other] { $coins_word } Münzen bleiben mir
    }
market-part-all = { $count ->
        [2] beides
       *[other] alles
    }
market-part-costs = { $good_the } { $good_number ->
        [many] kosten
       *[one] kostet
    }
market-part-lies = { $good_the } { $good_number ->
        [many] liegen
       *[one] liegt
    }
market-part-at = { $place_at }
market-part-to = { $place_to }
market-part-between = zwischen { $far } und { $near }. Bis { $near_to } { $steps ->
        [1] ist es ein Schritt
       *[other] sind es { $steps_word } Schritte
    }

## The rules

market-goal = Wer zuerst alles einkauft und heimkommt, gewinnt.
market-lesson-way = Du gehst so weit, wie du würfelst. Das Ziel bestimmst du.
market-rule-buy = Am Stand kaufst du, was auf deinem Zettel steht. Du darfst auch dort bleiben.
market-rule-turn = { market-lesson-way } { market-rule-buy }
market-lesson-prices = Wer wartet, bekommt manches billiger.
market-lesson-exchange = Ein Stand kann seine Waren gegen neue tauschen. Deine behältst du.
market-lesson-bank = Die Bank gibt dir so viele Münzen, wie du würfelst. Acht passen in deinen Geldbeutel.
market-lesson-coins = Daheim gibt es jede Runde eine Münze.
market-lesson-set-off = Geh los, wenn du genug hast. Du kannst mich fragen, was alles kostet.
market-rule-saving = { market-lesson-coins } { market-lesson-set-off }
market-lesson-bank-later = Die Bank gibt dir erst nach deinem ersten Einkauf Geld.
market-lesson-bus = Auf dem Heimweg fährt ein Bus. Jeder Schritt kostet eine Münze.
market-rule-ages = Einkaufen geht ab vier Jahren, für Profis ab sechs. Probiert es auch auf einem echten Wochenmarkt!

## What happened

market-got-list = { $who_the } braucht { $goods_some }.
    .or1 = { $who_the } soll { $goods_some } kaufen.
    .you = Du brauchst { $goods_some }.
    .short = { $who_the } braucht { $goods_some }.
market-headed = { $later ->
        [yes] Gut, danach geht es { $place_to }.
       *[no] Gut, es geht { $place_to }!
    }
    .or1 = { $later ->
        [yes] Gemerkt: Als Nächstes geht es { $place_to }.
       *[no] Dann geht es { $place_to }!
    }
market-unheaded = Gut, nach dem Würfeln suchst du dir ein neues Ziel aus.
    .or1 = In Ordnung, ich frage dich gleich nach dem Weg.
market-purses = Jeder hat { market-part-coins }.
market-empty-purses = Die Geldbeutel sind leer. Jeder nimmt die erste Münze.
market-arrives = { $who_the } ist { $place_at }.
    .or1 = { $who_the } kommt { $place_at } an.
    .or2 = Schon ist { $who_the } { $place_at }.
    .or3 = Jetzt ist { $who_the } { $place_at }.
    .you = Du bist { $place_at }.
    .you1 = Du kommst { $place_at } an.
    .you2 = Jetzt bist du { $place_at }.
    .short = { $who_the } ist { $place_at }.
market-walks = { $who_the } braucht noch { market-part-steps } { $place_to }.
    .or1 = { $who_dat } { market-part-lack } { market-part-left } { $place_to }.
    .or2 = { $who_the } muss noch { market-part-steps } { $place_to }.
    .you = Du gehst { $place_to }. Es { market-part-lack } noch { market-part-left }.
    .you1 = Dir { market-part-lack } { market-part-left } { $place_to }.
    .you2 = Du brauchst noch { market-part-steps } { $place_to }.
    .short = { $who_dat } { market-part-lack } { market-part-left } { $place_to }.
market-walks-on = { $who_dat } { market-part-lack } { market-part-left }.
    .or1 = { $who_the } braucht noch { market-part-steps }.
    .or2 = Trippel, trappel, { $who_dat } { market-part-lack } noch { market-part-left }!
    .or3 = { $who }, dir { market-part-lack } { market-part-left }!
    .you = Dir { market-part-lack } noch { market-part-left }.
    .you1 = Du brauchst noch { market-part-steps }.
    .you2 = Dir { market-part-lack } { market-part-left }.
    .short = { $who_dat } { market-part-lack } { market-part-left }.
market-passes = { $who_the } kommt erst mal { $at_to }. { $place_to } { market-part-it-is } noch { market-part-left }.
    .or1 = { $who_the } hält { $at_at }. { $place_to } { market-part-lack } { market-part-left }.
    .you = Du kommst { $at_to }. { $place_to } { market-part-it-is } noch { market-part-left }.
    .you1 = Du bist erst mal { $at_at }. Dir { market-part-lack } { market-part-left } { $place_to }.
    .short = { $who_the } hält { $at_at }, noch { market-part-few } { $place_to }.
market-stays = { $who_the } bleibt { $place_at }.
    .or1 = { $who_the } bleibt noch.
    .you = Du bleibst { $place_at }.
    .you1 = Du bleibst noch { $place_at }.
    .short = { $who_the } bleibt.
market-change = { $who_the } hat { market-part-still }.
    .or1 = Jetzt hat { $who_the } { market-part-still }.
    .you = Du hast { market-part-still }.
    .you1 = Jetzt hast du { market-part-still }.
    .short = { $who_the } hat { market-part-still }.
market-complete = Alles eingekauft! { $who_the } hat { market-part-still }. Ab nach Hause!
    .or1 = Die Tasche ist voll! { $who_the } geht heim und hat { market-part-still }.
    .you = Alles eingekauft, toll! Du hast { market-part-still }.
    .you1 = Deine Tasche ist voll! Du hast { market-part-still }.
    .short = { $who_the } ist fertig und hat { market-part-still }.
market-exchanged = Ich räume um. Jetzt habe ich { $goods_some }.
    .or1 = Moment, ich hole { $goods_some }!
    .short = Jetzt habe ich { $goods_some }.
market-exchanged-real = Legt die offenen Karten unter den Stapel.
market-buys-nothing = Dann bis zum nächsten Mal, { $who }!
    .or1 = Macht nichts, { $who }, komm bald wieder!
    .you = Komm bald wieder!
    .you1 = Das macht nichts, besuch mich wieder!
    .short = Tschüss, { $who }!
market-cannot-pay = { market-part-costs } { market-part-price }. So viel hat { $who_the } nicht.
    .or1 = { market-part-costs } { market-part-price }, das ist noch zu teuer.
    .you = { market-part-costs } { market-part-price }. So viel hast du nicht.
    .you1 = { market-part-costs } { market-part-price }. Dafür reicht dein Geld nicht.
    .short = { market-part-costs } { market-part-price }, zu viel.
market-nothing-there = Für dich habe ich gerade nichts.
    .or1 = Von deinem Zettel ist gerade nichts da.
    .short = Ich habe gerade nichts.
market-meets = Da steht ja { $other_the }!
    .or1 = { $other_the } ist auch da und winkt.
market-half-full = Die Tasche ist schon halb voll.
    .or1 = Die Hälfte ist geschafft!
market-bargain = Das kostet aber wenig!
    .or1 = Billiger geht es nicht!
market-glad = Toll, du hast schon alles!
    .or1 = Das hast du gut gemacht!

## The computer's turn: first the host, then the animal

market-mate-rolls = { $who_the } würfelt { $face }.
    .or1 = { $who_the } bummelt pfeifend weiter.
    .or2 = { $who_the } hüpft über eine Pfütze.
    .or3 = { $who_the } trippelt summend weiter.
    .or4 = { $who_the } flitzt um die Ecke.
    .or5 = { $who_the } schlendert über den Markt.
    .or6 = { $who_the } läuft und winkt.
    .or7 = { $who_the } geht weiter.
    .short = { $who_the } läuft weiter.
market-mate-arrives = { $who_the } { $swapped ->
        [yes] tauscht { $place_at }
       *[no] kommt { $place_to }
    }.
    .or1 = { $face } bringt { $who_acc } { $place_to }{ $swapped ->
        [yes] , zum Tauschen
       *[no] { "" }
    }.
    .or2 = { $who_the } läuft { $place_to }{ $swapped ->
        [yes] { "" } und tauscht
       *[no] { "" }
    }.
    .short = { $who_the } ist { $place_at }.
market-mate-stays = { $who_the } bleibt { $place_at }{ $swapped ->
        [yes] { "" } und tauscht
       *[no] { "" }
    }.
    .or1 = { $who_the } { $swapped ->
        [yes] tauscht
       *[no] ist noch
    } { $place_at }.
    .short = { $who_the } bleibt.
market-mate-rides = { $who_the } würfelt { $face } und fährt für { market-part-price } Bus.
    .or1 = { $who_the } hat { $face } und zahlt { market-part-price } im Bus.
    .short = { $who_the } fährt Bus.
market-mate-takes-coin = { $who_the } nimmt eine Münze.
    .or1 = { $who_the } spart eine Münze.
    .short = { $who_the } spart.
market-mate-finishes = { $who_the } kauft in Ruhe fertig ein und läuft heim.
    .or1 = Mit voller Tasche kommt auch { $who_the } an.
    .short = { $who_the } ist fertig.
market-mate-on-the-way = Ich will { $place_to }!
    .or1 = Ich gehe { $place_to }!
    .or2 = Ich bin unterwegs { $place_to }!
    .or3 = Tipp, tapp, auf { $place_to }!
    .or4 = Jetzt geht es { $place_to }!
    .short = Ich will { $place_to }.
market-mate-buys = Ich kaufe { $goods_some }. { market-part-rest }.
    .or1 = Mmh, ich nehme { $goods_some }! { market-part-rest }.
    .or2 = Ich nehme { $goods_some }. Ich habe { market-part-still }.
    .or3 = Ich kaufe { $goods_some }.
    .short = Ich kaufe { $goods_some }.
market-mate-has-all = Ich kaufe { $goods_some } und gehe heim! { market-part-rest }.
    .or1 = Ich nehme { $goods_some } und bin fertig! { market-part-rest }.
    .short = Ich kaufe { $goods_some } und gehe heim.
market-mate-withdraws = Jetzt habe ich { market-part-coins }.
    .or1 = Kling, ich habe { market-part-coins }!
    .short = Ich habe { market-part-coins }.
market-mate-counts = Jetzt habe ich { $coins_word }!
    .or1 = Das sind schon { $coins_word }!
    .short = Ich habe { market-part-coins }.
market-mate-gets-off = { $left ->
        [0] Ich bin zu Hause und habe { market-part-still }!
       *[other] Mein Geld ist alle. Mir { market-part-lack } { market-part-left } nach Hause!
    }
    .short = { $left ->
        [0] Ich bin daheim!
       *[other] Ich laufe weiter.
    }
market-mate-finds-nothing = Diesmal kaufe ich nichts.
    .or1 = Ich komme später wieder.
    .short = Ich kaufe nichts.
market-cheaper = { market-part-costs } jetzt nur noch { market-part-price }.
    .or1 = { $good_acc } gibt es jetzt schon für { market-part-price }.
    .short = { market-part-costs } jetzt { market-part-price }.
market-new-card = { $place_the } hat jetzt { $good_some } für { market-part-price }.
    .or1 = { $place_at } gibt es jetzt { $good_some } für { market-part-price }.
    .short = { market-part-costs } { market-part-price }.
market-rolled-coins = Das ist { $face }!
    .or1 = Der Würfel zeigt { $face }.
    .short = { $face }!
market-took-coins = { $who_the } bekommt { market-part-count }{ $first ->
        [yes] .
       *[no] { "" } und hat jetzt { $coins_word }.
    }
    .or1 = { $who_the } steckt { market-part-count } ein{ $first ->
        [yes] .
       *[no] { "" } und hat jetzt { $coins_word }.
    }
    .you = Du bekommst { market-part-count }{ $first ->
        [yes] .
       *[no] { "" } und hast jetzt { $coins_word }.
    }
    .you1 = Du steckst { market-part-count } ein{ $first ->
        [yes] .
       *[no] { "" } und hast jetzt { $coins_word }.
    }
    .short = { $who_the } hat jetzt { market-part-coins }.
market-took-coin = { $who_the } hat jetzt { market-part-coins }.
    .or1 = Kling, { $who_the } hat { market-part-coins }!
    .you = Du hast jetzt { market-part-coins }.
    .you1 = Kling, du hast { market-part-coins }!
    .short = { $who_the } hat { market-part-coins }.
market-tills-emptied = Die Stände bringen ihr Geld zur Bank.
market-rode-bus = { $who_the } fährt für { market-part-price } Bus und hat { market-part-still }. { $left ->
        [0] { "" }
       *[other] Noch { market-part-left } bis nach Hause.
    }
    .you = Du fährst für { market-part-price } Bus und hast { market-part-still }. { $left ->
        [0] { "" }
       *[other] Dir { market-part-lack } { market-part-left } nach Hause.
    }
    .short = { $who_the } fährt Bus und hat { market-part-still }.
market-came-home = Willkommen daheim, { $who }!
    .or1 = Willkommen daheim, { $who }, stell die Tasche ab!
    .you = Schön, dass du daheim bist!
    .you1 = Willkommen daheim, stell deine Tasche ab!
market-praise = { $who_the } hat { $count ->
        [1] eine Sache
       *[other] { $count_word } Sachen
    } eingekauft.
    .or1 = { $who_the } hat fleißig eingekauft.
    .you = Du hast { $count ->
        [1] eine Sache
       *[other] { $count_word } Sachen
    } eingekauft.
    .you1 = Du hast fleißig eingekauft.
    .short = { $who_the } hat eingekauft.
market-praise-first = { $who_the } hat { $place_at } { $good_some } geholt.
    .or1 = { $who_the } war { $place_at } einkaufen.
    .you = Du hast { $place_at } { $good_some } geholt.
    .you1 = Du warst { $place_at } einkaufen.
    .short = { $who_the } war { $place_at }.
market-praise-walk = { $who_the } ist { market-part-steps } gelaufen.
    .or1 = { $who_the } hat { market-part-steps } geschafft.
    .you = Du bist { market-part-steps } gelaufen.
    .you1 = Du hast { market-part-steps } geschafft.
    .short = { $who_the } ist weit gelaufen.
market-praise-bargain = { $who_the } hat { $good_acc } ganz billig bekommen.
    .or1 = { $who_the } hat schlau eingekauft.
    .you = Du hast { $good_acc } ganz billig bekommen.
    .you1 = Du hast schlau eingekauft.
    .short = { $who_the } hat gespart.

## The shopkeepers, and small stories

market-welcome-bakery = Ich bin Bruno, alles ist frisch!
    .or1 = Grüß dich, ich bin Bäcker Bruno!
market-welcome-butcher = Nur herein, ich bin Maxi!
    .or1 = Guten Tag, ich bin Metzger Maxi!
market-welcome-supermarket = Hallo, ich bin Sami!
    .or1 = Willkommen, ich bin Sami!
market-welcome-fruit-stand = Ich bin Olga, alles ist frisch!
    .or1 = Hallo, ich bin Olga!
market-welcome = Guten Tag!
    .or1 = Schön, dass du kommst!
    .or2 = Hallo, nur herein!
market-welcome-back = Da bist du ja wieder!
    .or1 = Dich kenne ich doch!
market-welcome-company = Hallo! { $other_the } ist auch gerade da.
    .or1 = Erst kommt { $other_the }, jetzt kommst du!
market-welcome-after = Hallo! Vorhin hat { $other_the } bei mir { $good_some } gekauft.
    .or1 = Guten Tag! { $other_the } war auch schon da.
market-welcome-far = Das war ein weiter Weg!
    .or1 = Du bist aber weit gelaufen!
market-sold = Bitte sehr, du bekommst { $good_acc }!
    .or1 = Bitte schön, { $good_the }!
    .or2 = Danke! Steck { $good_acc } gut ein.
    .or3 = Ich packe dir { $good_acc } ein.
    .short = Bitte schön, { $good_the }!

## What matters for a choice

market-you-have = du hast { market-part-coins }.
    .or1 = in deinem Geldbeutel { $coins ->
        [0] ist nichts mehr
        [1] ist eine Münze
       *[other] sind { $coins_word } Münzen
    }.
    .short = du hast { market-part-coins }.
market-you-need = du brauchst { $goods_count ->
        [1] nur noch { $goods_some }
        [2] noch { $goods_some }
       *[other] { $goods_some }
    }.
    .or1 = { $goods_number ->
        [many] es fehlen noch
       *[one] es fehlt nur noch
    } { $goods_the }.
    .short = du brauchst { $goods_some }.
market-lost = { $stand ->
        [yes] { $place_at } bekommst du jetzt doch nichts.
       *[no] { $place_to } musst du nicht mehr.
    }
    .or1 = der Weg { $place_to } lohnt sich nicht mehr.
    .short = { $place_to } musst du nicht mehr.
market-walking-on = dein Weg führt { $place_to }.
    .or1 = du willst { $place_to }.
    .short = du willst { $place_to }.
market-has-yours = { $place_the } hat { $good_your } für { market-part-price }.
    .or1 = { $good_acc } gibt es { $place_at } für { market-part-price }.
    .short = { $place_the } hat { $good_your } für { market-part-price }.
market-has-for-you = { $place_the } hat { $goods_your }.
    .or1 = { $place_at } bekommst du { $goods_your }.
    .short = { $place_the } hat { $goods_your }.
market-can-exchange = { $place_the } hat hinten noch { $good_acc }.
    .or1 = { $place_the } kann dir { $good_acc } holen.
market-money-at-bank = { $coins ->
        [0] dein Geld ist alle, die Bank hat neues.
       *[other] du hast { market-part-coins }, die Bank hat mehr.
    }
    .or1 = bei der Bank gibt es neue Münzen.
    .short = die Bank hat Geld.
market-money-at-home = du hast { market-part-coins }, daheim gibt es mehr.
market-costs = { market-part-costs } { market-part-price }.
    .or1 = { $good_acc } bekommst du für { market-part-price }.
    .short = { market-part-costs } { market-part-price }.
market-hidden = { $goods_acc } habe ich noch hinten.
    .or1 = { $goods_the } { $goods_number ->
        [many] liegen
       *[one] liegt
    } noch hinten.
market-bus-offer = für { market-part-price } bringt dich der Bus { $left ->
        [0] bis nach Hause
       *[other] ein Stück weiter
    }.

## The choices

market-ask-options = { $options }?
market-ask-turn = willst du { $options }?
    .or1 = möchtest du { $options }?
    .short = willst du { $options }?
market-ask-walk-on = weiter { $place_to }?
    .or1 = geht's weiter { $place_to }?
    .or2 = laufen wir weiter { $place_to }?
    .short = weiter { $place_to }?
market-offer-elsewhere = willst du lieber woandershin?
market-ask-roll = willst du würfeln?
    .or1 = würfeln wir?
    .short = würfeln wir?
market-ask-home = würfeln wir für den Heimweg?
    .or1 = gehen wir nach Hause?
    .or2 = laufen wir heim?
    .short = gehen wir heim?
market-option-walk = losgehen
market-offer-walk = willst du losgehen?
market-offer-stay = willst du bleiben?
market-option-coin = eine Münze nehmen
market-offer-coin = nimmst du noch eine Münze?
market-option-money = mehr Geld holen
market-offer-money = willst du mehr Geld holen?
market-ask-bank-roll = willst du würfeln und Münzen holen?
    .or1 = holen wir uns Münzen?
    .short = würfeln?
market-ask-way = wohin gehst du?
    .or1 = wohin möchtest du?
    .or2 = wohin soll's gehen?
    .short = wohin?
market-offer-there = { $prospect } Gehst du hin?
    .or1 = { $prospect } Willst du dorthin?
    .short = { $prospect } Gehst du hin?
market-option-way = { $place_to }
market-option-elsewhere = woandershin
market-offer-way = willst du { $place_to }?
    .or1 = gehst du { $place_to }?
    .short = { $place_to }?
market-ask-buy = { $options }?
market-ask-which = was möchtest du kaufen?
    .or1 = was darf es sein?
market-option-all = { market-part-all }
market-offer-all = möchtest du { market-part-all }, für { market-part-price }?
    .or1 = darf es { market-part-all } sein, für { market-part-price }?
    .short = { market-part-all } für { market-part-price }?
market-option-buy-it = { $count ->
        [1] kaufen
        [2] beides kaufen
       *[other] alles kaufen
    }
market-option-buy = { $good_acc }
market-offer-buy = möchtest du { $good_some } für { market-part-price }?
    .or1 = kaufst du { $good_acc } für { market-part-price }?
    .or2 = nimmst du { $good_acc } für { market-part-price }?
    .short = { $good } für { market-part-price }?
market-option-nothing = nichts
market-offer-nothing = kaufst du lieber nichts?
market-offer-exchange = fragen wir nach neuen Waren?
    .or1 = soll der Stand seine Waren tauschen?
    .short = fragen wir nach Neuem?
market-offer-no-exchange = willst du lieber nicht tauschen?
market-offer-bus = nimmst du den Bus?
market-offer-no-bus = gehst du lieber zu Fuß?
market-offer-play-on = Spielen wir weiter, bis alle zu Hause sind?
    .short = Spielen wir noch weiter?
market-offer-end = Soll das Spiel zu Ende sein?

## Why not

market-homeward = Du hast schon alles. Jetzt geht es nach Hause.
market-already-there = Du bist schon { $place_at }.
market-walked-already = Weitergehen kannst du in der nächsten Runde.
market-bought-already = { $good_acc } hast du schon gekauft.
market-not-on-list = { $good_the } { $good_number ->
        [many] stehen
       *[one] steht
    } nicht auf deinem Zettel.
market-too-dear = { market-part-costs } { market-part-price }, und du hast { market-part-coins }.
market-should-have-stayed = Du hast schon gewürfelt. { $good_acc } kannst du beim nächsten Besuch kaufen.
market-sold-at = { $good_acc } gibt es { $place_at }.
market-rolled-already = Du hast schon gewürfelt, jetzt wird gelaufen.
market-stay-later = Bleiben kannst du in der nächsten Runde.
market-stay-at-stands = Bleiben geht nur an einem Stand oder bei der Bank.
market-exchange-after-buying = Nach dem Kaufen geht Tauschen erst in der nächsten Runde.
market-exchange-shown = Tauschen musst du nicht, { $goods_acc } gibt es schon zu kaufen.
market-exchange-elsewhere = Tauschen geht an einem Stand, der deine Ware im Stapel hat.
market-name-it = Sag mir, welche Ware du möchtest.
market-not-for-all = Für alles zusammen reicht dein Geld nicht.
market-money-is-at-bank = Geld gibt es, wenn du zur Bank kommst.
market-purse-full = Dein Geldbeutel ist schon voll.
market-no-bus = Der Bus fährt nur im Spiel für Profis.
market-bus-later = Der Bus kommt auf dem Heimweg, gleich nach dem Würfeln.
market-bus-at-most = Du kannst höchstens { market-part-steps } fahren.
market-back-unclear = Sag mir, wohin du gehst. Zum Zurücknehmen sag: rückgängig.

## Answers

market-stands = { $who_the } ist { $spot }.
    .you = Du bist { $spot }.
market-coins = { $who_the } hat { market-part-coins }.
    .you = Du hast { market-part-coins }.
market-has-bought = { $who_the } hat { $goods_count ->
        [0] noch nichts gekauft
       *[other] schon { $goods_some }
    }.
    .you = Du hast { $goods_count ->
        [0] noch nichts gekauft
       *[other] schon { $goods_some }
    }.
market-needs = { $who_the } { $goods_count ->
        [0] hat alles eingekauft
        [1] braucht nur noch { $goods_some }
       *[other] braucht noch { $goods_some }
    }.
    .you = Du { $goods_count ->
        [0] hast alles eingekauft
        [1] brauchst nur noch { $goods_some }
       *[other] brauchst noch { $goods_some }
    }.
market-list-unknown = Den Zettel für { $who_acc } kenne ich noch nicht.
    .you = Deinen Zettel kenne ich noch nicht.
market-list-cost = Für den ganzen Zettel braucht { $who_the } { $sure ->
        [yes] gerade
       *[no] { $least ->
            [1] eine
           *[other] { $least_word }
        } bis
    } { market-part-price }.
    .you = Für deinen ganzen Zettel brauchst du { $sure ->
        [yes] gerade
       *[no] { $least ->
            [1] eine
           *[other] { $least_word }
        } bis
    } { market-part-price }.
market-price-at = { market-part-costs } { $place_at } { market-part-price }.
market-hidden-at = { market-part-lies } { $place_at } noch im Stapel.
market-sold-out = { $good_the } { $good_number ->
        [many] sind
       *[one] ist
    } ausverkauft.
market-stock = { $place_the } hat { $count ->
        [0] gerade nichts
        [1] noch eine Sache
       *[other] { $count_word } Sachen
    }.
market-card-price = { market-part-costs } { market-part-price }.
market-distance = { $steps ->
        [0] { $who_the } ist schon { $place_at }.
        [1] Bis { $place_to } ist es ein Schritt.
       *[other] Bis { $place_to } sind es { $steps_word } Schritte.
    }
    .you = { $steps ->
        [0] Du bist schon { $place_at }.
       *[other] Bis { $place_to } brauchst du { market-part-steps }.
    }
market-tip-go = Geh doch { $place_to }.
market-tip-buy = Kauf doch { $good_acc }.
market-tip-stay = Bleiben lohnt sich.
market-tip-take-coin = Nimm doch noch eine Münze.
market-tip-exchange = Tausch doch, vielleicht kommt deine Ware.
market-tip-done = Hol lieber erst Geld, bevor du tauschst.
market-tip-bus = Mit dem Bus bist du schneller zu Hause.
market-tip-play-on = Sag ja, dann kommen alle nach Hause.
market-tip-cards = Sag mir einfach, welche Ware auf der Karte ist.

## Real pieces and cards

market-put = Stell { $who_acc } { $spot }.
market-give-coins = Gib { $who_dat } { market-part-count }.
    .you = Nimm dir { market-part-count }.
market-take-coins = { $who_the } muss { market-part-count } abgeben.
    .you = Gib bitte { market-part-count } ab.
market-needs-again = { $who_the } gibt { $goods_acc } zurück.
    .you = Du gibst { $goods_acc } zurück.
market-ask-list = Was steht auf dem Zettel für { $owner_acc }?
market-ask-list-more = Und was noch?
    .or1 = Was steht noch darauf?
market-hint-list = Ich kenne nur die Waren von diesem Markt. Ist alles genannt, sag: fertig.
market-list-first = Erst brauche ich den Zettel, dann geht es los.
market-card-first = Mir fehlt noch eine Karte.
market-card-in-order = Nenn mir die Karten bitte von links nach rechts.
market-once-a-list = Bei mir steht jede Ware nur einmal auf dem Zettel.
market-card-too-many = So viele passen { $place_at } gerade nicht hin.
market-ask-guess = Ich kenne einen Zettel: { $goods }. Ist das der Zettel für { $owner_acc }?
market-offer-own-list = Steht etwas anderes darauf?
market-offer-list = Steht { $good } auf dem Zettel für { $owner_acc }?
market-offer-list-done = Ist das schon alles?
market-on-list = { $good_acc } habe ich schon aufgeschrieben.
market-no-card = Für { $good_acc } hat dieser Markt keine Karte mehr.
market-offer-other-good = Ist es eine ganz andere Ware?
market-unknown = Diese Ware gibt es auf meinem Markt nicht.
market-unknown-good = { $good } gibt es auf meinem Markt nicht.
market-unknown-cure = Ich kann eure Waren lernen. Sag: neues Spiel, und dann: Markt diktieren.
market-ask-card = Welche Karte kommt { $place_at } { $slot ->
       *[0] nach links
        [1] in die Mitte
        [2] nach rechts
    }?
market-ask-card-again = Welche Karte ist es?
market-offer-card = Ist die neue Karte { $place_at } { $good_the }?
market-turned-up = { market-part-costs } { market-part-price }.
market-take-card = Leg { $good_acc } auf den Zettel.
    .or1 = { $good_acc } legst du auf den Zettel.
market-shift-cards = Schiebt die Karten am Stand nach links.
market-card-elsewhere = { $good_acc } gibt es { $place_at } nicht.
market-card-gone = { $good_acc } gibt es { $place_at } nicht mehr im Stapel.
market-card-lies-lower = { market-part-lies } { $place_at } weiter unten im Stapel.

## Before the game

market-going-on = Weiter geht's mit dem Einkaufen!
market-about = Beim Einkaufen holst du alles, was auf deinem Zettel steht.
market-board-differs = Das ist mein eigenes Brett. Für euer gekauftes sagt: mit unserer Schachtel.
market-ask-variant = Wie spielen wir: { $options }?
market-offer-basic = Spielen wir ganz normal?
market-offer-six-coins = Spielen wir mit nur sechs Münzen?
market-offer-expert = Spielen wir wie die Profis?

## Paying, and for those who feel the board

market-pay = Zuerst bezahlt { $who_the } { market-part-price }.
    .or1 = { $who_the } gibt erst { market-part-price } ab.
    .you = Zuerst bezahlst du { market-part-price }.
    .you1 = Du gibst erst { market-part-price } ab.
market-move = Geh mit { $who_dat } { market-part-steps } in Richtung { $place }.
market-ahead-forward = Vorwärts gehst du { market-part-steps } bis { $place_to }.
market-ahead-backward = Rückwärts gehst du { market-part-steps } bis { $place_to }.
market-eyes-cards = { $eyes }, leih uns bitte deine Augen.
