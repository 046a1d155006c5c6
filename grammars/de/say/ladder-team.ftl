# The ladder game as a team.

ladder-team-goal = Zusammen wollen wir vor dem Abend auf den Turm. { ladder-team-part-sinks }
    .or1 = Sind alle vor dem Abend auf dem Turm, gewinnen wir zusammen. { ladder-team-part-sinks }
ladder-team-part-sinks = Würfelt jemand { $face_one }, sinkt die Sonne.
ladder-team-lesson-gift = Manchmal darfst du deinen Wurf an einen Freund verschenken.
ladder-team-lesson-tower = Wer oben ist, würfelt für die anderen weiter.

ladder-team-outlook = { $whose ->
        [own] du kämst
       *[other] { $who_the } käme
    } { $meets ->
        [ladder] zur Leiter
        [slide] zur Rutsche, also zurück
        [tower] auf den Turm
       *[path] { $count ->
            [0] nicht weiter
           *[other] { ladder-part-fields } weit
        }
    }.
ladder-team-ask-hop = wer soll hüpfen: { $options }?
    .or1 = wer bekommt den Wurf: { $options }?
    .short = { $options }?
ladder-team-offer-hop = soll { $to_the } hüpfen?
ladder-team-not-now = Dieser Wurf ist für { $one_acc } oder { $other_acc }.
ladder-team-tip = { $to_the } kommt damit am weitesten.
ladder-team-gives = Ein Geschenk für { $to_acc }!
    .or1 = { $who_the } verschenkt den Wurf.
    .or2 = So hilft man sich!
    .short = Ein Geschenk!
ladder-mate-gives = Mein Wurf gehört dir, { $to }!
    .or1 = Nimm meinen Wurf, { $to }!
    .or2 = Für dich, { $to }!
    .short = Für dich!

ladder-team-sun-early = Die Sonne sinkt ein kleines Stück.
    .or1 = Die Sonne wandert weiter.
    .or2 = Die Sonne rückt tiefer.
    .short = Die Sonne sinkt.
ladder-team-sun-late = Die Sonne sinkt, die Schatten werden lang.
    .or1 = Die Sonne gähnt und sinkt tiefer.
    .or2 = Die Sonne sinkt, es wird schon kühler.
    .short = Die Sonne sinkt.
ladder-team-sun-brisk = Die Sonne sinkt.
    .or1 = Es wird später.
ladder-team-sun-last = Die Sonne ist fast weg, gleich ist es Abend!
    .or1 = Nur ein Sonnenstrahl ist noch übrig!
    .short = Gleich ist Abend.
ladder-team-sun = { $count ->
        [0] Die Sonne ist schon untergegangen.
       *[other] Wir spielen zusammen. Noch { ladder-part-times } { $face }, dann ist Abend.
    }
ladder-team-won = Alle sind oben, und die Sonne scheint noch. Wir gewinnen zusammen, hurra!
    .or1 = Geschafft, noch vor dem Abend! Das ganze Team gewinnt!
    .short = Wir gewinnen zusammen!
ladder-team-lost = Die Sonne geht schlafen. Diesmal war der Abend schneller.
    .or1 = Die Sonne geht unter, der Abend war zuerst da.
    .short = Es ist Abend.
ladder-team-offer-lanterns = Gehen wir mit Laternen weiter zum Turm?
    .or1 = Wollen wir mit Laternen weitergehen?
    .short = Geht's mit Laternen weiter?
ladder-team-lanterns = Laternen an, und los!
    .or1 = Jeder bekommt eine Laterne.
ladder-team-night = Alle bleiben stehen und lauschen den Grillen.
    .or1 = Kleine Pause im Mondschein.
    .short = Alle machen Pause.
ladder-team-all-up = Jetzt sind alle oben, und die Laternen leuchten. Geschafft!
    .or1 = Geschafft, alle sind oben! Der Mond freut sich mit.
