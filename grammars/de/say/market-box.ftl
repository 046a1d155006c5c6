# Shopping on a bought board.

market-box-lesson-walk = Du darfst in beide Richtungen gehen und an jedem Stand anhalten.
market-box-rule-turn = Du gehst so weit, wie du würfelst. { market-box-lesson-walk } Dort kaufst du, was auf deinem Zettel steht.
market-box-lesson-stay = Am Stand darf man auch bleiben, statt zu würfeln.
market-box-lesson-restock = Schiebt die Karten am Stand nach links. Füllt die Lücken vom Stapel auf.
market-box-lesson-exchange = Hat kein Stand etwas für dich, darfst du tauschen. Leg drei Karten unter den Stapel und deck drei neue auf.
market-box-lesson-bus = Für jede übrige Münze fährst du ein Feld weiter. Sag zum Beispiel: Bus für zwei Münzen.

## Setting up

market-set-up-board = Sucht die vier größten flachen Teile. Schiebt sie zum Spielbrett zusammen.
market-set-up-stands = Am Rand fühlt ihr vier Lücken, für jeden Stand eine. Wer sehen kann, achtet auf die gleiche Farbe.
market-set-up-cards = Sortiert die Warenkarten nach Farben in vier Stapel. Jeder liegt verdeckt neben dem Stand mit seiner Farbe.
market-set-up-display = Deckt von jedem Stapel drei Karten auf. Legt sie nebeneinander auf ihren Stand.
market-set-up-lists = Alle nehmen einen Einkaufszettel und einen flachen Geldbeutel. { $coins ->
        [0] Die runden Münzen bleiben alle in der Schachtel.
       *[other] Zählt { $coins_word } runde Münzen auf jeden Geldbeutel. Der Rest bleibt in der Schachtel.
    }
market-set-up-figures = Steckt jede Figur in einen kleinen Fuß. Stellt sie auf das Haus, und legt den Würfel bereit.

## The way

market-box-ask-arrival = würfle und geh los. Wo kommst du an?
    .or1 = du bist dran mit Würfeln. Wo landest du?
    .or2 = würfle und lauf. Wo bist du gelandet?
    .short = wo kommst du an?
market-box-ask-home = würfle und geh heim. Bist du schon zu Hause?
    .or1 = du bist dran. Schaffst du es nach Hause?
    .short = bist du zu Hause?
market-box-ask-walked = wo bist du angekommen?
market-box-ask-coin = { $options }?
market-box-hint-arrival = Sag zum Beispiel: beim Bäcker, zu Hause oder unterwegs.
market-box-offer-place = bist du { $place_at }?
market-box-offer-way = bist du noch unterwegs?
market-box-offer-coin = nimmst du eine Münze?
market-box-needs = du { $goods_count ->
        [0] hast alles
       *[other] brauchst noch { $goods }
    }.
market-box-on-the-way = { $who_the } ist unterwegs.
    .or1 = { $who_the } bummelt über den Markt.
    .or2 = { $who_the } ist noch auf dem Weg.
    .you = Du bist unterwegs.
    .you1 = Du bummelst über den Markt.
    .you2 = Du bist noch auf dem Weg.
market-box-stays = { $who_the } bleibt { $place_at }.
    .you = Du bleibst { $place_at }.
market-box-bank-roll = jetzt wird noch einmal gewürfelt, für die Münzen.
market-box-story = Es duftet nach frischem Brot.
    .or1 = Eine Taube pickt Krümel auf.
    .or2 = Heute ist viel los auf dem Markt.
    .or3 = Ein Fahrrad klingelt.
market-box-purse-full = Der Geldbeutel ist schon voll.
market-box-to-the-bank = Neues Geld gibt es bei der Bank.
market-box-bus = { $who_the } zahlt { market-part-count } und fährt so weit mit dem Bus.
    .you = Du zahlst { market-part-count } und fährst so weit mit dem Bus.
market-box-ask-all = Auf meinem Zettel steht noch: { $goods }. Hat { $who_the } alles eingekauft?
    .you = Auf meinem Zettel steht noch: { $goods }. Hast du alles eingekauft?
market-box-welcome = Nimm einen Zettel und { market-part-coins }, und fang zu Hause an.

## The list

market-box-ask-list = was steht auf deinem Einkaufszettel?
market-box-ask-list-more = { $goods }. Noch etwas?
market-box-name-it = Dann sag mir einfach, was noch fehlt.
market-box-hint-list = Nenn mir die Sachen auf dem Zettel. Am Ende sag: fertig.
market-box-offer-listed = brauchst du { $good_acc }?
market-box-ask-new = { $goods }, stimmt das?
market-box-list-full = Einen längeren Zettel kann ich mir nicht merken.

## At a stand

market-box-ask-purchase = was kaufst du, und was kostet es?
    .or1 = was möchtest du, und wie teuer ist es?
    .short = was kaufst du?
market-box-ask-more = möchtest du noch etwas?
    .or1 = darf es noch etwas sein?
    .short = noch etwas?
market-box-hint-purchase = Sag zum Beispiel: { $good } für zwei. Oder sag: nichts.
market-box-offer-good = kaufst du { $good_acc }?
market-box-offer-nothing = kaufst du nichts?
market-box-which-good = Sag mir zuerst, was du kaufst.
market-box-ask-unlisted = { $good_acc } habe ich nicht auf deinem Zettel. Soll ich das ergänzen?
market-box-ask-again = Ich dachte, { $good_acc } hast du schon. Kaufst du das jetzt?
market-box-ask-price = was { $good_number ->
        [many] kosten
       *[one] kostet
    } { $good_the }?
market-box-hint-price = Die Münzen über der Karte zeigen den Preis.
market-box-offer-price = macht das { market-part-price }?
market-box-offer-put-back = lässt du es liegen?
market-box-ask-dear = { market-part-price }, das ist viel. Stimmt der Preis?
market-box-ask-enough = Ich zähle { market-part-coins } in deinem Geldbeutel. Reicht dein Geld trotzdem?
market-box-too-dear = Dann bleibt es am Stand.
market-box-pay = Wirf erst { market-part-price } in den Schlitz. Dann nimm { $good_acc }.
    .or1 = Bezahl { market-part-price }, dann leg { $good_acc } zu deinem Zettel.
    .or2 = Steck { market-part-price } in den Schlitz, dann nimm { $good_acc }.
    .short = Bezahl { market-part-price }, nimm { $good_acc }.
market-box-left = { $who_the } kauft diesmal nichts.
    .you = Du kaufst diesmal nichts.

## What only the table knows

market-box-last-place = { $who_the } war zuletzt { $place_at }.
    .you = Du warst zuletzt { $place_at }.
market-box-last-stand = { $who_the } war zuletzt an einem Stand.
    .you = Du warst zuletzt an einem Stand.
market-box-last-way = { $who_the } war zuletzt unterwegs.
    .you = Du warst zuletzt unterwegs.
market-box-eyes-arrival = { $eyes }, hilf beim Würfeln und Gehen. Wo kommt { $owner_the } an?
    .or1 = { $eyes }, begleite { $owner_acc }. Wo kommt ihr an?
market-box-eyes-list = was steht auf dem Einkaufszettel { $owner_from }?
market-box-eyes-stand = { $eyes }, erzähl, was am Stand liegt und was es kostet.
market-box-eyes-ahead = { $eyes }, sag { $who_dat } bitte, welche Stände in der Nähe sind.
