# The worlds of the ladder game, stretch by stretch.
# "into", "along" and "rest" follow a player's name. "find" is in the accusative.

ladder-world-valley = Wir wandern durchs Blumental! Es geht über die Wiese, zum Bach und durch den Wald.
    .or1 = Im Blumental scheint die Sonne. Hinter Wiese, Bach und Wald steht ein bunter Turm.
    .or2 = Rucksack auf, es geht ins Blumental! Wir starten auf der Wiese.
    .short = Auf ins Blumental!
ladder-world-island = Ahoi, wir sind auf der Pirateninsel! Hinter Strand, Schiff und Schatzhöhle leuchtet ein Turm.
    .or1 = Land in Sicht, da ist die Pirateninsel! Wir starten am Strand.
    .short = Auf zur Pirateninsel!
ladder-world-mountain = Mütze auf, es geht auf den Sternenberg! Hinter Schnee, Eishöhle und Sternenbrücke funkelt ein Turm.
    .or1 = Auf dem Sternenberg hat es geschneit. Wir starten mitten im Schnee.
    .short = Auf zum Sternenberg!

## Flower Valley

ladder-into-meadow = läuft auf die Wiese
    .or1 = springt ins hohe Gras
ladder-along-meadow = hüpft über die Wiese
    .or1 = stapft durchs hohe Gras
    .or2 = springt über einen Maulwurfshügel
    .or3 = schlägt im Gras einen Purzelbaum
    .or4 = läuft einem Schmetterling nach
    .or5 = flitzt durch die Wiesenblumen
    .or6 = tanzt um die Gänseblümchen
    .or7 = kullert über die Wiese
    .or8 = hopst wie ein Grashüpfer
    .or9 = wirbelt durch die Pusteblumen
    .or10 = klettert über einen Heuhaufen
    .or11 = tapst durch den weichen Klee
    .or12 = rennt quer über die Wiese
ladder-rest-meadow = legt sich ins Gras und verschnauft
    .or1 = bleibt stehen und schnuppert an einer Blume
    .or2 = macht ein Picknick auf der Wiese
    .or3 = bleibt sitzen und zählt Gänseblümchen
ladder-find-meadow = { $which ->
       *[0] ein Kleeblatt
        [1] eine Pusteblume
        [2] ein leeres Schneckenhaus
        [3] ein Gänseblümchen
        [4] einen Strohhut
        [5] eine Erdbeere
        [6] einen Blumenkranz
        [7] einen Luftballon
        [8] ein Windrad
        [9] eine Sonnenblume
    }
ladder-scenery-meadow = Eine Hummel brummt vorbei.
    .or1 = Die Grashalme kitzeln am Bauch.
    .or2 = Es duftet nach Heu.
    .or3 = Ein Marienkäfer fliegt ein Stück mit.
    .or4 = Hatschi, so viel Blütenstaub!
    .or5 = Die Grillen machen Musik.
    .or6 = Ein Regenwurm sagt guten Tag.
    .or7 = Die Sonne wärmt den Rücken.

ladder-into-brook = kommt an den Bach
    .or1 = erreicht den plätschernden Bach
    .or2 = läuft hinunter zum Bach
    .or3 = hüpft an den Bach
    .or4 = steht nun am Bach
ladder-along-brook = springt über den Bach
    .or1 = platscht durchs Wasser
    .or2 = hüpft über die Bachsteine
    .or3 = balanciert über den Steg
    .or4 = watet durch den Bach
    .or5 = raschelt durchs Schilf
    .or6 = paddelt ein Stück bachabwärts
    .or7 = stapft durch den Ufermatsch
    .or8 = läuft am Bach entlang
    .or9 = schwimmt mit den Fischen
    .or10 = poltert über die Holzbrücke
    .or11 = flitzt einer Libelle hinterher
    .or12 = fährt auf einem Floß
ladder-rest-brook = bleibt am Bach und kühlt die Füße
    .or1 = macht Pause und trinkt einen Schluck
    .or2 = setzt sich ans Ufer
    .or3 = bleibt stehen und lässt ein Blatt schwimmen
ladder-find-brook = { $which ->
       *[0] einen glatten Kieselstein
        [1] ein Rindenboot
        [2] eine weiche Feder
        [3] eine Gummiente
        [4] ein Papierschiff
        [5] eine Seerose
        [6] einen Gummistiefel
        [7] eine kleine Angel
        [8] einen Schwimmring
        [9] einen Regenschirm
    }
ladder-scenery-brook = Brr, das Wasser ist kalt!
    .or1 = Blubb, macht ein Fisch.
    .or2 = Der Bach gluckert und gluckst.
    .or3 = Das spritzt bis an die Nase!
    .or4 = Ein Biber klatscht mit dem Schwanz.
    .or5 = Ein Mühlrad klappert.
    .or6 = Die Kaulquappen kitzeln an den Zehen.
    .or7 = Jetzt sind die Füße pitschnass.

ladder-into-forest = kommt in den Wald
    .or1 = schlüpft in den kühlen Wald
    .or2 = erreicht die ersten Bäume
    .or3 = läuft in den Wald
    .or4 = biegt in den Waldweg ein
ladder-along-forest = raschelt durchs Laub
    .or1 = klettert über einen Baumstamm
    .or2 = schleicht durch den Wald
    .or3 = hüpft über dicke Wurzeln
    .or4 = tapst übers weiche Moos
    .or5 = saust um die Tannen
    .or6 = folgt einem Eichhörnchen
    .or7 = springt über einen Pilz
    .or8 = kriecht durch einen hohlen Baum
    .or9 = schaukelt von Ast zu Ast
    .or10 = marschiert den Waldweg entlang
    .or11 = schlüpft durch den Farn
    .or12 = umrundet einen Ameisenhaufen
ladder-rest-forest = macht ein Nickerchen im Moos
    .or1 = bleibt stehen und lauscht dem Specht
    .or2 = ruht sich auf einem Baumstumpf aus
    .or3 = bleibt stehen und lauscht dem Wald
ladder-find-forest = { $which ->
       *[0] einen Tannenzapfen
        [1] eine Kastanie
        [2] einen Wanderstock
        [3] eine Eichel
        [4] ein buntes Blatt
        [5] eine Haselnuss
        [6] ein Körbchen
        [7] eine Zwergenmütze
        [8] weiches Moos
        [9] eine Holzflöte
    }
ladder-scenery-forest = Tock, tock, klopft der Specht.
    .or1 = Es riecht nach Tannennadeln.
    .or2 = Kuckuck, ruft es aus den Bäumen.
    .or3 = Knacks, macht ein Zweig.
    .or4 = Plopp, da fällt eine Eichel.
    .or5 = Pst, da schläft ein Reh.
    .or6 = Der Wind rauscht in den Blättern.
    .or7 = Ein Dachs schnarcht in seinem Bau.

## Pirate Island

ladder-into-beach = läuft an den Strand
    .or1 = springt in den warmen Sand
ladder-along-beach = rennt über den Strand
    .or1 = hüpft über eine Welle
    .or2 = stapft durch den warmen Sand
    .or3 = krabbelt wie ein Krebs
    .or4 = springt über eine Sandburg
    .or5 = flitzt um die Palmen
    .or6 = rollt eine Düne hinunter
    .or7 = kickt eine Kokosnuss weiter
    .or8 = planscht am Strand entlang
ladder-rest-beach = döst unter einer Palme
    .or1 = bleibt sitzen und buddelt im Sand
    .or2 = macht Pause und schlürft Kokosmilch
ladder-find-beach = { $which ->
       *[0] eine Muschel
        [1] eine Flaschenpost
        [2] einen Glitzerstein
        [3] eine Kokosnuss
        [4] einen Wasserball
        [5] eine Sonnenbrille
        [6] ein Palmenblatt
        [7] eine Taucherbrille
        [8] einen Sonnenhut
        [9] eine Banane
    }
ladder-scenery-beach = Die Möwen kreischen.
    .or1 = Der Sand kitzelt zwischen den Zehen.
    .or2 = Die Luft schmeckt nach Salz.
    .or3 = Plumps, da fällt eine Kokosnuss.
    .or4 = Eine Schildkröte gähnt.
    .or5 = Die Wellen rauschen.

ladder-into-ship = klettert aufs Piratenschiff
    .or1 = geht an Bord des Piratenschiffs
    .or2 = klettert aufs Piratenschiff
ladder-along-ship = poltert übers Deck
    .or1 = schwingt sich am Tau weiter
    .or2 = balanciert über die Planke
    .or3 = springt über den Anker
    .or4 = schlüpft unter dem Segel durch
    .or5 = rollt ein Fass übers Deck
    .or6 = schleicht am Kapitän vorbei
    .or7 = tanzt mit den Piraten
    .or8 = schwankt über das Schiff
ladder-rest-ship = schaukelt in der Hängematte
    .or1 = macht Pause und knabbert Schiffszwieback
    .or2 = bleibt stehen und angelt
ladder-find-ship = { $which ->
       *[0] einen Piratenhut
        [1] eine Schatzkarte
        [2] einen Kompass
        [3] ein Fernrohr
        [4] eine Augenklappe
        [5] eine Papageienfeder
        [6] einen kleinen Anker
        [7] ein Kopftuch
        [8] ein dickes Seil
        [9] eine Piratenflagge
    }
ladder-scenery-ship = Ahoi, krächzt der Papagei.
    .or1 = Die Planken knarren.
    .or2 = Der Kapitän schnarcht.
    .or3 = Ein Delfin springt aus dem Wasser.
    .or4 = Aus der Schiffsküche duftet es nach Pfannkuchen.
    .or5 = Das Segel knattert im Wind.

ladder-into-cave = schlüpft in die Schatzhöhle
    .or1 = erreicht die Schatzhöhle
    .or2 = kommt in die Schatzhöhle
ladder-along-cave = tastet sich durch die Höhle
    .or1 = klettert über eine Schatztruhe
    .or2 = watet durch lauter Goldmünzen
    .or3 = kriecht durch einen Geheimgang
    .or4 = folgt einer Fledermaus
    .or5 = springt über eine Höhlenpfütze
    .or6 = huscht um die Tropfsteine
    .or7 = schlittert über Perlen
    .or8 = trippelt tiefer in die Höhle
ladder-rest-cave = ruht sich auf einer Truhe aus
    .or1 = bleibt sitzen und zählt Goldmünzen
    .or2 = bleibt stehen und lauscht dem Echo
ladder-find-cave = { $which ->
       *[0] eine Perle
        [1] eine kleine Krone
        [2] einen Goldtaler
        [3] einen Ring
        [4] eine Halskette
        [5] einen Edelstein
        [6] einen goldenen Becher
        [7] eine Taschenlampe
        [8] ein Schatzkästchen
        [9] einen Silberlöffel
    }
ladder-scenery-cave = Plitsch, tropft es von der Decke.
    .or1 = Hallo, hallo, ruft das Echo.
    .or2 = Überall klimpert es.
    .or3 = Ein Glühwürmchen fliegt voraus.
    .or4 = Die Felswand ist glatt und kühl.
    .or5 = Eine Truhe quietscht.

## Star Mountain

ladder-into-snow = stapft in den Schnee
    .or1 = springt in den Schnee
ladder-along-snow = stapft durch den Schnee
    .or1 = saust auf dem Schlitten weiter
    .or2 = rollt eine Schneekugel bergauf
    .or3 = hüpft um einen Schneemann
    .or4 = purzelt durch den Pulverschnee
    .or5 = folgt einer Spur im Schnee
    .or6 = krabbelt durch ein Iglu
    .or7 = tanzt mit den Schneeflocken
    .or8 = gleitet auf Skiern dahin
ladder-rest-snow = bleibt stehen und baut einen Schneemann
    .or1 = macht Pause und trinkt warmen Kakao
    .or2 = bleibt stehen und fängt Schneeflocken
ladder-find-snow = { $which ->
       *[0] eine Bommelmütze
        [1] ein Glöckchen
        [2] einen warmen Schal
        [3] einen Handschuh
        [4] einen Schlitten
        [5] eine Karotte
        [6] einen Schneeball
        [7] einen Lebkuchen
        [8] eine Wollsocke
        [9] einen Tannenzweig
    }
ladder-scenery-snow = Der Schnee knirscht.
    .or1 = Eine Flocke landet auf der Nase.
    .or2 = Ein Murmeltier pfeift.
    .or3 = Brr, kalte Ohren!
    .or4 = In der Ferne klingeln Schlittenglocken.
    .or5 = Wumms, da fällt Schnee vom Baum.

ladder-into-ice = schlüpft in die Eishöhle
    .or1 = erreicht die Eishöhle
    .or2 = kommt in die Eishöhle
ladder-along-ice = schlittert übers Eis
    .or1 = duckt sich unter Eiszapfen durch
    .or2 = dreht sich auf dem Eis
    .or3 = hüpft von Scholle zu Scholle
    .or4 = kriecht durch einen Eistunnel
    .or5 = flitzt auf Schlittschuhen weiter
    .or6 = watschelt durch die Eishöhle
    .or7 = klettert über einen Eisblock
    .or8 = gleitet bäuchlings übers Eis
ladder-rest-ice = bleibt stehen und klopft an einen Eiszapfen
    .or1 = kuschelt sich in eine Decke
    .or2 = macht Pause und wärmt sich auf
ladder-find-ice = { $which ->
       *[0] einen Kristall
        [1] einen Eiszapfen
        [2] eine Glasmurmel
        [3] einen Schlittschuh
        [4] eine Eisblume
        [5] eine Wärmflasche
        [6] einen Eiswürfel
        [7] eine Schneekugel
        [8] einen Spiegel
        [9] eine Kuscheldecke
    }
ladder-scenery-ice = Die Eiszapfen klingen wie Glöckchen.
    .or1 = Huch, ist das glatt!
    .or2 = Das Eis knistert leise.
    .or3 = Eine Robbe klatscht Beifall.
    .or4 = Ein kleiner Eisdrache niest.
    .or5 = Jeder Schritt hallt.

ladder-into-stars = betritt die Sternenbrücke
    .or1 = kommt auf die Sternenbrücke
    .or2 = steigt hinauf zur Sternenbrücke
ladder-along-stars = hüpft von Stern zu Stern
    .or1 = schwebt über die Sternenbrücke
    .or2 = reitet auf einer Sternschnuppe
    .or3 = schleicht am Mond vorbei
    .or4 = wirbelt durch den Sternenstaub
    .or5 = federt über eine Wolke
    .or6 = tanzt über die Milchstraße
    .or7 = saust einer Rakete nach
    .or8 = balanciert auf einem Mondstrahl
ladder-rest-stars = träumt auf einer Wolke
    .or1 = bleibt sitzen und zählt Sterne
    .or2 = macht Pause beim Mann im Mond
ladder-find-stars = { $which ->
       *[0] eine Sternschnuppe
        [1] einen Mondstein
        [2] ein Säckchen Sternenstaub
        [3] eine kleine Rakete
        [4] einen Sternenkeks
        [5] ein Wolkenkissen
        [6] ein Nachtlicht
        [7] eine Schlafmütze
        [8] einen Zauberstab
        [9] eine Spieluhr
    }
ladder-scenery-stars = Der Mond summt ein Lied.
    .or1 = Sternenstaub kitzelt in der Nase.
    .or2 = Ein kleiner Stern kichert.
    .or3 = So hoch oben ist es ganz still.
    .or4 = Zisch, da fliegt ein Komet!
    .or5 = Die Brücke schaukelt sanft.

## The end of every world

ladder-into-steps = erreicht die Turmtreppe
    .or1 = läuft zur Turmtreppe
    .or2 = springt auf die Turmtreppe
    .or3 = kommt endlich zur Turmtreppe
    .or4 = nimmt die ersten Turmstufen
ladder-along-steps = steigt die Turmtreppe hinauf
    .or1 = hüpft von Stufe zu Stufe
    .or2 = schnauft die Treppe hoch
    .or3 = trippelt die Stufen hinauf
    .or4 = saust die Wendeltreppe hoch
    .or5 = zieht sich am Geländer hoch
    .or6 = stampft die Stufen hoch
    .or7 = klettert die Treppe hinauf
ladder-rest-steps = setzt sich auf eine Stufe
    .or1 = bleibt stehen und holt tief Luft
    .or2 = verschnauft am Turmfenster
ladder-find-steps = { $which ->
       *[0] einen alten Schlüssel
        [1] ein Fähnchen
        [2] einen Glitzerknopf
        [3] einen Kreisel
        [4] eine Taubenfeder
        [5] einen Ritterhelm
        [6] ein Bilderbuch
        [7] einen Pantoffel
        [8] eine Trompete
        [9] ein Holzpferdchen
    }
ladder-scenery-steps = Die Stufen knarren.
    .or1 = Oben flattert schon die Fahne.
    .or2 = Eine Taube gurrt.
    .or3 = Ding, dong, macht die Turmglocke.
    .or4 = Der Wind pfeift um den Turm.
