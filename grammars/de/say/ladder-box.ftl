# The race on a bought board. No line says where a figure is.

ladder-box-tell-me = Ruft, wenn jemand zur Leiter, zur Rutsche oder zum Turm kommt.
ladder-box-team-goal = Wir sind ein Team: Alle wollen vor dem Abend auf den Turm. Bei Weiß oder beim Kreuz sinkt die Sonne. Euren Wurf dürft ihr auch verschenken.
ladder-box-lesson-climb = Steht oben schon jemand, geht es ein Feld weiter.
ladder-box-lesson-slide = Steht unten schon jemand, geht es auf das Feld dahinter.
ladder-box-lesson-tower-colours = Kommt deine { part-colour } nicht mehr, darfst du auf den Turm.
ladder-box-lesson-tower-points = Auf den Turm darfst du auch, wenn Punkte übrig bleiben.

## Setting up

ladder-set-up-board = Sucht die vier größten Pappteile. Sie passen zusammen wie ein Puzzle.
ladder-set-up-side = Die Seite mit dem Weg kommt nach oben. Wer sehen kann, prüft das.
ladder-set-up-figures = Steckt jedes Tier in einen kleinen Fuß. Stellt sie zum Pfeil, wo der Weg anfängt. Alle dürfen einmal Start und Turm anfassen.
ladder-set-up-die = Nehmt einen der beiden Würfel: mit Farben oder mit Punkten. Die kleinen Spielsachen bleiben in der Schachtel.

## Moves

ladder-box-move-colours = Stell { $who_acc } auf { ladder-part-next }.
    .or1 = Zieh { $who_acc } vor auf { ladder-part-next }.
    .or2 = Lass { $who_acc } auf { ladder-part-next } hüpfen.
ladder-box-move-points = Geh mit { $who_dat } { ladder-part-fields } vor.
    .or1 = Zieh { $who_acc } { ladder-part-fields } vor.
ladder-box-hops-colours = { $who_the } hüpft auf { ladder-part-next }.
    .or1 = { $who_the } springt auf { ladder-part-next }.
    .or2 = Schon saust { $who_the } auf { ladder-part-next }.
    .or3 = { $who_the } flitzt auf { ladder-part-next }.
    .short = { $who_the } hüpft auf { ladder-part-next }.
ladder-box-hops-points = { $who_the } hüpft { ladder-part-fields } vor.
    .or1 = { $who_the } springt { ladder-part-fields } weiter.
    .or2 = Schon saust { $who_the } { ladder-part-fields } vor.
    .short = { $who_the } hüpft { ladder-part-fields }.
ladder-box-climb = { $who_the } klettert die Leiter hinauf!
    .or1 = Sprosse für Sprosse steigt { $who_the } nach oben!
    .or2 = Eine Abkürzung! { $who_the } klettert hoch.
    .short = { $who_the } klettert.
ladder-box-slide = Hui! { $who_the } saust die Rutsche hinunter.
    .or1 = { $who_the } rutscht und rutscht. Plumps!
    .or2 = Gut festhalten, { $who }, es geht abwärts!
    .short = { $who_the } rutscht.
ladder-box-back = Mach da weiter, wo du aufgehört hast.
ladder-box-put-back = Habt ihr dafür eine Figur gezogen, stellt sie zurück.

## Stories

ladder-box-story-rest = Am Himmel ziehen die Wolken vorbei.
    .or1 = Ein Käfer krabbelt vorbei.
    .or2 = Horch, da singt ein Vogel.
    .or3 = Das Gras kitzelt.
ladder-box-story-hop = Auf dem Turm flattert die Fahne.
    .or1 = Ein Schmetterling fliegt mit.
    .or2 = { $who_the } summt ein kleines Lied.
    .or3 = Der Wind schiebt ein bisschen.
    .or4 = Bim, bam, macht die Turmglocke.
    .or5 = Ein Eichhörnchen winkt vom Baum.
ladder-box-story-climb = Was für eine Aussicht!
    .or1 = Da staunen die Vögel.
    .or2 = So starke Beine!
ladder-box-story-slide = Das kribbelt im Bauch!
    .or1 = Weich gelandet.
    .or2 = Abklopfen, und weiter geht's!

## What only the table knows

ladder-box-ask-climb = Steht { $who_the } an einer Leiter?
ladder-box-ask-slide = Steht { $who_the } an einer Rutsche?
ladder-box-ask-tower = Ist { $who_the } auf dem Turm?
ladder-box-ask-really = Oh, vielleicht habe ich einen Wurf verpasst. { $ask }
ladder-box-only-colours = Wir spielen mit dem Farbwürfel.
ladder-box-only-points = Wir spielen mit dem Punktewürfel.
ladder-box-not-rolled = { $who_the } hat noch nicht gewürfelt.
ladder-box-last-roll = { $who_the } hatte zuletzt { $face_one }.
ladder-box-last-rest = { $who_the } hat sich zuletzt ausgeruht.
ladder-box-lay = Wo die Figuren standen, weiß ich nicht. Stellt sie so hin, wie ihr euch erinnert.
ladder-box-praise = { $who_the } ist { ladder-part-times } gehüpft.
ladder-box-eyes-colours = { $eyes }, führ { $who_acc } auf { ladder-part-next }.
    .or1 = { $eyes }, hüpf mit { $who_dat } auf { ladder-part-next }.
ladder-box-eyes-points = { $eyes }, geh mit { $who_dat } { ladder-part-fields } weiter.
    .or1 = { $eyes }, zähl mit { $who_dat } { ladder-part-fields } ab.
ladder-box-eyes-tell = Sag uns, ob dort eine Leiter oder Rutsche ist.
    .or1 = Ist dort eine Leiter oder Rutsche, sag es uns.
ladder-box-eyes-ahead = { $eyes }, erzähl { $who_dat } bitte, was auf dem Weg kommt.
