# Answers to what a child says beside the game.

remark-hello = Hallo! Schön, dass du da bist.
    .or1 = Hallo, hallo!
remark-thanks = Gern geschehen!
    .or1 = Bitte schön!
    .or2 = Das mache ich gern.
remark-who = Ich bin die Spielkiste, die Stimme dieses Spiels. Ich bin kein Mensch, nur ein Computer.
remark-joy = Juhu!
    .or1 = Hurra!
    .or2 = Wie schön!
remark-unfair = Das ist blöd. Da darf man sich ärgern.
    .or1 = Du ärgerst dich, und das ist in Ordnung.
    .or2 = Ja, das fühlt sich gemein an.
remark-afraid = Jeder hat mal Angst. Geh zu einem Erwachsenen, den du lieb hast. Ich mache die Geräusche aus. Willst du sie wieder, sag: { $back }.
remark-hurt = Oh je. Geh gleich zu einem Erwachsenen, oder ruf ganz laut. Ich kann keine Hilfe holen. Das Spiel wartet.
remark-bored = Oh, dir ist langweilig.
remark-bored-shorter = Sag { $shorter }, dann geht es schneller.
remark-bored-else = Für etwas anderes sag: { $other }.
remark-bored-choose = Dann such dir ein Spiel aus, das du magst.
remark-meaning = { $text }
remark-means = Ganz einfach: Du bist dran.
remark-cannot = Das kann ich leider nicht, ich kann nur Spiele spielen.
remark-later = { $saved ->
        [yes] Das Spiel ist gespeichert. Wir können ein andermal weiterspielen.
       *[no] Gut, wir können ein andermal spielen.
    }
remark-objection = Vielleicht ist dein Spiel anders als meins. Für dein eigenes sag: { $phrase }.
remark-your-box-counts = Dann gilt, was bei euch steht. Spielt so, wie ihr es kennt.
remark-set-up = Gerade müssen wir nichts aufbauen. Für ein gekauftes Spiel sag: { $phrase }.
unknown-words = Das kenne ich leider nicht.
    .or1 = Das kann ich leider nicht.
unknown-again = Das geht in diesem Spiel auch nicht.

## Reasons for joy and hope

good-to-play = Wir spielen zusammen!
ladder-good-climb = { $who_the } ist die Leiter hochgeklettert!
hope-new-game = In jedem neuen Spiel beginnen alle von vorn.
ladder-hope = Jeder Wurf kann dich näher zum Turm bringen.
ladder-hope-ladder = Vor dir steht noch eine Leiter.
ladder-hope-no-slide = Bis zum Turm kommt keine Rutsche mehr.
sandbox-hope = Bei Weiß darfst du dir eine Farbe aussuchen.
market-hope = Jeder darf einkaufen, bis die Tasche voll ist.
quiz-hope = Beim Raten kann niemand verlieren.

## Tales and treasures

ladder-off-to = Heute geht es { $world_to }!
    .or1 = Los geht's { $world_to }!
    .or2 = Wir reisen { $world_to }!
tale-offer = suchen wir { $spot_at } einen Schatz?
tale-found = { $spot_at } finden wir { $thing }!
tale-kept = Wir nehmen { $thing } mit.
tale-helped = Ein Vogel bringt alles hinauf.
mate-remembers = { $cry }, { $who }! Du hast schon { $thing } gefunden.
    .or1 = Weißt du noch? Du hast { $thing } gefunden.
collection = Du hast { $things } gesammelt.
collection-more = Frag noch mal, dann erzähle ich weiter.
collection-empty = Noch nichts. Was du unterwegs findest, hebe ich für dich auf.
