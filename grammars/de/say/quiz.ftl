# The sorting quiz.

quiz-rule-tries = Du hast immer zwei Versuche. Danach verrate ich die Lösung.

## The market's food

quiz-goal = Wir finden heraus, wo man was kauft.
    .or1 = Auf zum Markt! Wir finden heraus, wo es was gibt.
    .or2 = Wir kaufen ein und suchen immer den passenden Stand.
quiz-rule-rounds = Zuerst suchst du den passenden Stand. Danach sortieren wir im Supermarkt.
quiz-ask-1 = du suchst { $good_acc }. Kaufst du { $good_him } { $options }?
    .or1 = du brauchst { $good_acc }. Bekommst du { $good_him } { $options }?
    .or2 = nun kaufen wir { $good_acc }. Finden wir { $good_him } { $options }?
    .or3 = auf deinem Zettel steht: { $good }. Suchst du { $options }?
    .short = { $good }. { $options }?
quiz-ask-1-again = Wo gibt es { $good_acc }?
quiz-option-1 = { $stand_at }
quiz-offer-1 = gibt es { $good_acc } { $stand_at }?
quiz-part-fact-1 = { $good_acc } gibt es { $stand_at }
    .or1 = { $good_acc } bekommst du { $stand_at }
    .or2 = { $good_acc } kauft man { $stand_at }
quiz-second-round = Im Supermarkt oder Bioladen gibt es alles zusammen. Räumen wir ein!

quiz-part-belongs = { $good_number ->
        [many] gehören
       *[one] gehört
    }
quiz-ask-2 = jetzt { $good_the }. { quiz-part-belongs } { $good_it } { $options }?
    .or1 = du hast { $good_acc }. { quiz-part-belongs } { $good_it } { $options }?
    .or2 = wir räumen { $good_acc } ein. { $options }?
    .short = { $good }. { $options }?
quiz-ask-2-again = Wohin { quiz-part-belongs } { $good_the }?
quiz-option-2 = { $group_to }
quiz-offer-2 = { quiz-part-belongs } { $good_the } { $group_to }?
quiz-part-fact-2 = { $good_the } { quiz-part-belongs } { $group_to }
    .or1 = ab { $group_to }
    .or2 = { $good_acc } legen wir { $group_to }
quiz-also-true = Stimmt, der Supermarkt hat fast alles. Jetzt suchen wir es genauer.
    .or1 = Ja, im Supermarkt auch. Eine andere Antwort passt noch besser.
quiz-no-shop = Dort kann man nichts zu essen kaufen.
quiz-tip-baked = Das kommt aus dem Backofen.
quiz-tip-meat = Das wird aus Fleisch gemacht.
quiz-tip-produce = Das wächst an einer Pflanze.

## A list. Its texts stand as they were written, so each takes the place of a name or of a whole answer.

quiz-text = { $de }
quiz-list-goal = Wir finden heraus, was zusammengehört.
    .or1 = Jetzt wird gerätselt! Wir suchen, was zusammenpasst.
    .or2 = Ich frage, und wir finden heraus, was passt.
quiz-list-contents = { $things_word } Dinge, { $groups_word } Gruppen: { $names }.
quiz-list-contents-some = { $things_word } Dinge, { $groups_word } Gruppen, darunter: { $names }.
quiz-list-rule = Ich nenne dir etwas. Du sagst mir, was dazu passt.
quiz-list-ask = für dich: { $thing }. Was passt dazu: { $options }?
    .or1 = jetzt du: { $thing }. Was gehört dazu: { $options }?
    .or2 = hör mal: { $thing }. Was passt am besten: { $options }?
    .or3 = dein Rätsel heißt: { $thing }. Was meinst du: { $options }?
    .short = { $thing }. { $options }?
quiz-list-again = { $thing }. Was passt dazu?
quiz-list-offer = { $thing } und { $group }: Passt das zusammen?
quiz-question-ask = { $question }: { $options }?
quiz-question-again = { $question }?
quiz-question-offer = { $question }: vielleicht { $group }?
quiz-list-truth = gesucht war { $group }
quiz-list-tip = Eins hast du schon probiert. Nimm etwas anderes, danach verrate ich es.

## Answers

quiz-right = Genau, { $fact }!
    .or1 = Richtig, { $fact }.
    .or2 = Ja, { $fact }!
    .or3 = Stimmt, { $fact }.
    .or4 = Prima, { $fact }!
    .or5 = Sehr gut, { $fact }.
    .or6 = Ganz genau, { $fact }.
    .short = Richtig!
quiz-right-at-last = Jetzt hast du es: { $fact }!
    .or1 = Gut weitergesucht: { $fact }.
    .or2 = Ja, jetzt passt es: { $fact }!
    .or3 = Gefunden: { $fact }!
    .short = Jetzt stimmt es!
quiz-try-again = Hm, das passt noch nicht. Versuch es noch einmal.
    .or1 = Noch nicht ganz. Du darfst noch einmal.
    .or2 = Das ist es noch nicht. Wir suchen weiter!
    .or3 = Ich denke an etwas anderes. Probier es noch mal.
    .short = Noch ein Versuch.
quiz-solved = Ich verrate es dir: { $fact }.
    .or1 = Das war knifflig! Ich helfe dir: { $fact }.
    .or2 = Macht nichts! Ich sage es dir: { $fact }.
    .short = Ich helfe dir: { $fact }.
quiz-tip-guess = Du darfst einfach raten. Du hast zwei Versuche, und ich helfe dir.
    .or1 = Trau dich und rate! Wenn es nicht passt, helfe ich dir.
quiz-half-way = Die Hälfte ist geschafft!
    .or1 = Schon Halbzeit!
quiz-one-to-go = Eine Frage noch!
    .or1 = Jetzt kommt die letzte Frage.

## The end

quiz-ended = Geschafft, alles ist sortiert!
    .or1 = Fertig, alle Rätsel sind gelöst!
    .or2 = Hurra, alles hat seinen Platz!
quiz-part-you-have = { $table ->
        [many] habt ihr
       *[one] hast du
    }
quiz-ended-all = Alle { $asked_word } Antworten { quiz-part-you-have } sofort gefunden.
quiz-ended-some = { $right ->
        [1] Eine
       *[other] { $right_word }
    } von { $asked_word } Antworten { quiz-part-you-have } sofort gefunden.
quiz-ended-none = Bei allen { $asked_word } Fragen { quiz-part-you-have } mitgeraten, bis zum Schluss.
quiz-part-has = { $who_number ->
        [many] haben
       *[one] hat
    }
quiz-you-kept-trying = Und du hast weitergesucht, als es knifflig war.
    .or1 = Und beim zweiten Versuch hast du noch mehr gefunden.
quiz-kept-trying = { $who_the } { quiz-part-has } geduldig weitergesucht.
    .or1 = { $who_the } { quiz-part-has } nicht aufgegeben.
quiz-knew = { $who_the } { quiz-part-has } gut nachgedacht.
    .or1 = { $who_the } { quiz-part-has } gute Ideen gehabt.
quiz-took-part = { $who_the } { quiz-part-has } bis zum Schluss mitgemacht.
quiz-score = { $asked ->
        [0] Wir sind bei der ersten Frage.
        [1] Eine Frage ist geschafft.
       *[other] { $asked_word } Fragen sind geschafft.
    } { $right ->
        [0] { "" }
        [1] Eine Antwort war sofort richtig.
       *[other] { $right_word } Antworten waren sofort richtig.
    }
quiz-to-go = { $count ->
        [0] Alle Fragen sind geschafft.
        [1] Es kommt noch eine Frage.
       *[other] Es kommen noch { $count_word } Fragen.
    }
quiz-tip-baked = Das kommt aus dem Backofen.
quiz-tip-meat = Das wird aus Fleisch gemacht.
quiz-tip-produce = Das wächst an einer Pflanze.

## Before the game

quiz-going-on = Weiter geht's mit dem Rätsel!
quiz-about = Im Rätsel findest du heraus, was zusammengehört.
