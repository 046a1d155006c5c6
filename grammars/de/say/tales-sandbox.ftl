# The tales of the sandbox.

tale-sandbox-1-open = Der Sandfloh wünscht sich eine Burg. Wir bauen ihm eine!
tale-sandbox-1-ask = wo wartet eine Überraschung: im Busch oder hinter dem Felsen?
tale-sandbox-1-found-a = Wir finden im Busch eine Feder. Hihi, die kitzelt!
tale-sandbox-1-found-b = Hinter dem Felsen liegt ein Stöckchen, ganz glatt und warm.
tale-sandbox-1-thing-a = eine Feder
tale-sandbox-1-thing-b = ein Stöckchen
tale-sandbox-1-trouble = Nanu, das Burgtor ist voller Sand!
tale-sandbox-1-use-a = Wisch, wisch! Unsere Feder fegt den Sand aus dem Burgtor.
tale-sandbox-1-use-b = Mit unserem Stöckchen stochern wir den Sand aus dem Burgtor.
tale-sandbox-1-end = Der Sandfloh hüpft in seine Burg und spielt König.

tale-sandbox-2-open = Das Maulwurfkind braucht Spielzeug für sein Zimmer. Wir buddeln welches aus!
tale-sandbox-2-ask = wo ist etwas versteckt: in der Hütte oder in der Truhe?
tale-sandbox-2-found-a = In der Hütte klingelt es leise. Da hängt ein Glöckchen!
tale-sandbox-2-found-b = In der Truhe liegt ein Wollbommel, so weich wie Fell.
tale-sandbox-2-thing-a = ein Glöckchen
tale-sandbox-2-thing-b = einen Wollbommel
tale-sandbox-2-trouble = Das Maulwurfkind schnarcht mitten in unserem Buddelloch!
tale-sandbox-2-use-a = Klingeling! Unser Glöckchen weckt das schnarchende Maulwurfkind.
tale-sandbox-2-use-b = Wir kitzeln das schnarchende Maulwurfkind mit unserem Wollbommel wach.
tale-sandbox-2-end = Das Maulwurfkind spielt fröhlich in seinem Zimmer unter der Erde.

tale-sandbox-3-open = Die Ameise will ihre Oma besuchen. Wir graben einen Weg durch den Sand.
tale-sandbox-3-ask = wo suchen wir Schätze: im Zelt oder im Nest?
tale-sandbox-3-found-a = Im Zelt finden wir ein Stück Rinde, ganz rau.
tale-sandbox-3-found-b = Im Nest ringelt sich etwas. Es ist ein Schnürsenkel!
tale-sandbox-3-thing-a = ein Stück Rinde
tale-sandbox-3-thing-b = einen Schnürsenkel
tale-sandbox-3-trouble = Eine Pfütze! Die Ameise mag keine nassen Füße.
tale-sandbox-3-use-a = Auf unserem Stück Rinde schippert die Ameise über die Pfütze.
tale-sandbox-3-use-b = Die Ameise balanciert auf unserem Schnürsenkel über die Pfütze.
tale-sandbox-3-end = Der Weg ist fertig. Die Ameise drückt ihre Oma.

tale-sandbox-4-open = Die Kröte möchte planschen. Wir graben ihr eine Badewanne in den Sand.
tale-sandbox-4-ask = wo steckt ein Schatz: im Fass oder am Brunnen?
tale-sandbox-4-found-a = Im Fass kullert etwas herum. Ein dicker Korken!
tale-sandbox-4-found-b = Am Brunnen liegt ein Kieselstein, rund und kühl.
tale-sandbox-4-thing-a = einen Korken
tale-sandbox-4-thing-b = einen Kieselstein
tale-sandbox-4-trouble = Gluck, gluck! Das Badewasser der Kröte läuft weg.
tale-sandbox-4-use-a = Plopp! Mit unserem Korken als Stöpsel bleibt das Badewasser drin.
tale-sandbox-4-use-b = Wir halten unseren Kieselstein aufs Loch. Das Badewasser bleibt drin!
tale-sandbox-4-end = Die Kröte planscht in ihrer Wanne und singt dazu.

tale-sandbox-5-open = Der Riese braucht ein Kopfkissen. Wir schaufeln ihm eins aus Sand.
tale-sandbox-5-ask = wo wartet eine Überraschung: im Korb oder im Wagen?
tale-sandbox-5-found-a = Im Korb liegt ein Tannenzapfen. Der duftet nach Wald!
tale-sandbox-5-found-b = Im Wagen klappert ein kleiner Kamm mit vielen Zinken.
tale-sandbox-5-thing-a = einen Tannenzapfen
tale-sandbox-5-thing-b = einen kleinen Kamm
tale-sandbox-5-trouble = Der Riese zappelt. Sand juckt in seinem Bart!
tale-sandbox-5-use-a = Unser Tannenzapfen krault den juckenden Bart. Der Riese brummt zufrieden.
tale-sandbox-5-use-b = Unser Kamm holt den juckenden Sand aus dem Riesenbart.
tale-sandbox-5-end = Der Riese kuschelt sich auf sein Sandkissen und schnarcht.

tale-sandbox-6-open = Die Drachenmama braucht eine Kuhle für ihr Ei. Wir graben im warmen Sand.
tale-sandbox-6-ask = wo ist etwas versteckt: im Sack oder am Zaun?
tale-sandbox-6-found-a = Tief im Sack fühlen wir ein weiches Mooskissen.
tale-sandbox-6-found-b = Am Zaun baumelt ein Holzring und macht klack, klack.
tale-sandbox-6-thing-a = ein Mooskissen
tale-sandbox-6-thing-b = einen Holzring
tale-sandbox-6-trouble = Hoppla, das Drachenei kullert immer wieder davon!
tale-sandbox-6-use-a = Auf unserem Mooskissen kullert das Drachenei nicht mehr davon.
tale-sandbox-6-use-b = Wir setzen das kullernde Drachenei in unseren Holzring. Passt!
tale-sandbox-6-end = Die Drachenmama legt ihr Ei in die Kuhle und summt.

tale-sandbox-7-open = Der Wichtel braucht Spielzeug für seinen Laden. Im Sand steckt genug!
tale-sandbox-7-ask = wo suchen wir Schätze: im Koffer oder in der Höhle?
tale-sandbox-7-found-a = Im Koffer klappert ein großer Knopf mit zwei Löchern.
tale-sandbox-7-found-b = In der Höhle wächst ein langer, fester Grashalm.
tale-sandbox-7-thing-a = einen großen Knopf
tale-sandbox-7-thing-b = einen Grashalm
tale-sandbox-7-trouble = Beim Buddeln rutscht dem Wichtel die Hose runter!
tale-sandbox-7-use-a = Wir leihen dem Wichtel unseren Knopf. Keine Hose rutscht mehr!
tale-sandbox-7-use-b = Der Wichtel borgt unseren Grashalm als Gürtel. Die Hose hält!
tale-sandbox-7-end = Der Laden ist voller Spielzeug. Der Wichtel probiert alles aus.

tale-sandbox-8-open = Der Regenwurm wünscht sich einen Tunnel. Wir graben quer durch den Sandkasten.
tale-sandbox-8-ask = wo steckt ein Schatz: hinter dem Baum oder im Busch?
tale-sandbox-8-found-a = Hinter dem Baum liegt eine Kastanie, herrlich glatt.
tale-sandbox-8-found-b = Im Busch hängt ein Wollfaden, lang und flauschig.
tale-sandbox-8-thing-a = eine Kastanie
tale-sandbox-8-thing-b = einen Wollfaden
tale-sandbox-8-trouble = Der Regenwurm kriecht im Tunnel immer im Kreis.
tale-sandbox-8-use-a = Unsere Kastanie rollt voraus. Der Regenwurm kriecht geradeaus hinterher!
tale-sandbox-8-use-b = An unserem Wollfaden entlang kriecht der Regenwurm geradeaus statt rundherum.
tale-sandbox-8-end = Der Regenwurm flutscht durch seinen Tunnel und ruft huhu.

tale-sandbox-9-open = Eine müde Wolke braucht einen Sitzplatz. Wir schaufeln ihr einen Sandberg.
tale-sandbox-9-ask = wo wartet eine Überraschung: hinter dem Felsen oder in der Hütte?
tale-sandbox-9-found-a = Hinter dem Felsen liegt eine Drachenschnur, ordentlich aufgewickelt.
tale-sandbox-9-found-b = In der Hütte finden wir eine Wäscheklammer. Schnipp, schnapp!
tale-sandbox-9-thing-a = eine Drachenschnur
tale-sandbox-9-thing-b = eine Wäscheklammer
tale-sandbox-9-trouble = Huiii, der Wind pustet die Wolke vom Sandberg!
tale-sandbox-9-use-a = An unserer Drachenschnur ziehen wir die weggepustete Wolke zurück.
tale-sandbox-9-use-b = Puste nur, Wind! Unsere Wäscheklammer hält die Wolke sanft fest.
tale-sandbox-9-end = Die Wolke sitzt auf ihrem Sandberg und tröpfelt vor Glück.

tale-sandbox-10-open = Die Grille möchte ein Konzert geben. Wir bauen eine Bühne aus Sand.
tale-sandbox-10-ask = wo ist etwas versteckt: in der Truhe oder im Zelt?
tale-sandbox-10-found-a = In der Truhe liegt ein Gummiband. Zupf, es macht boing!
tale-sandbox-10-found-b = Im Zelt raschelt etwas. Das ist eine kleine Rassel.
tale-sandbox-10-thing-a = ein Gummiband
tale-sandbox-10-thing-b = eine kleine Rassel
tale-sandbox-10-trouble = Die Grille kommt beim Üben aus dem Takt.
tale-sandbox-10-use-a = Boing, boing! Mit unserem Gummiband findet die Grille den Takt.
tale-sandbox-10-use-b = Mit unserer Rassel findet die Grille wieder den Takt.
tale-sandbox-10-end = Die Grille geigt auf ihrer Sandbühne, und alle tanzen.

tale-sandbox-11-open = Die Krabbe möchte Urlaub machen. Wir buddeln ihr einen Strand im Sandkasten.
tale-sandbox-11-ask = wo suchen wir Schätze: im Nest oder im Fass?
tale-sandbox-11-found-a = Im Nest liegt eine Muschel. Horch, sie rauscht!
tale-sandbox-11-found-b = Im Fass knistert etwas. Ein Stück Knisterpapier!
tale-sandbox-11-thing-a = eine Muschel
tale-sandbox-11-thing-b = ein Stück Knisterpapier
tale-sandbox-11-trouble = Der Krabbe fehlt noch das Meeresrauschen.
tale-sandbox-11-use-a = Die Krabbe horcht an unserer Muschel. Da rauscht das Meer!
tale-sandbox-11-use-b = Wir rascheln mit unserem Knisterpapier. Das rauscht wie das Meer!
tale-sandbox-11-end = Die Krabbe liegt an ihrem Strand und klappert vergnügt.

tale-sandbox-12-open = Der kleine Roboter will spielen lernen. Wir graben Spielzeug für ihn aus.
tale-sandbox-12-ask = wo steckt ein Schatz: am Brunnen oder im Korb?
tale-sandbox-12-found-a = Am Brunnen klimpert etwas. Ein winziger Schlüssel!
tale-sandbox-12-found-b = Im Korb liegt ein Pinsel mit weichen Borsten.
tale-sandbox-12-thing-a = einen winzigen Schlüssel
tale-sandbox-12-thing-b = einen Pinsel
tale-sandbox-12-trouble = Knirsch! Der Roboter hat Sand im Knie.
tale-sandbox-12-use-a = Unser Schlüssel öffnet eine Klappe. Der Sand rieselt heraus.
tale-sandbox-12-use-b = Unser Pinsel wischt den Sand aus dem Roboterknie. Piep, danke!
tale-sandbox-12-end = Der Roboter spielt mit seinem Spielzeug und piepst vor Freude.

tale-sandbox-13-open = Der Käfer wünscht sich einen Spielplatz. Wir bauen ihm einen im Sand.
tale-sandbox-13-ask = wo wartet eine Überraschung: im Wagen oder im Sack?
tale-sandbox-13-found-a = Im Wagen liegt ein Eisstiel, sauber und ganz flach.
tale-sandbox-13-found-b = Im Sack raschelt ein großes Ahornblatt.
tale-sandbox-13-thing-a = einen Eisstiel
tale-sandbox-13-thing-b = ein Ahornblatt
tale-sandbox-13-trouble = Plumps! Der Käfer liegt strampelnd auf dem Rücken.
tale-sandbox-13-use-a = Mit unserem Eisstiel helfen wir dem Käfer auf die Füße.
tale-sandbox-13-use-b = Der strampelnde Käfer zieht sich an unserem Ahornblatt hoch.
tale-sandbox-13-end = Der Käfer schlägt Purzelbäume auf seinem neuen Spielplatz.

tale-sandbox-14-open = Die Fee braucht einen Sandkuchen für ihre Puppe. Wir schaufeln los!
tale-sandbox-14-ask = wo ist etwas versteckt: am Zaun oder im Koffer?
tale-sandbox-14-found-a = Am Zaun liegt ein Eichelhütchen. Es passt auf einen Finger!
tale-sandbox-14-found-b = Im Koffer rollt eine leere Garnrolle hin und her.
tale-sandbox-14-thing-a = ein Eichelhütchen
tale-sandbox-14-thing-b = eine Garnrolle
tale-sandbox-14-trouble = Hatschi! Die Fee niest Dellen in den Sandkuchen.
tale-sandbox-14-use-a = Mit unserem Eichelhütchen löffeln wir Sand in die Kuchendellen.
tale-sandbox-14-use-b = Unsere Garnrolle rollt die Dellen im Sandkuchen wieder glatt.
tale-sandbox-14-end = Die Fee serviert ihrer Puppe den Sandkuchen. Wie hübsch!

tale-sandbox-15-open = Die Eidechse möchte sich sonnen. Wir bauen ihr einen Liegestuhl aus Sand.
tale-sandbox-15-ask = wo suchen wir Schätze: in der Höhle oder hinter dem Baum?
tale-sandbox-15-found-a = In der Höhle finden wir einen kühlen Kristall.
tale-sandbox-15-found-b = Hinter dem Baum kitzelt uns ein Farnwedel am Bein.
tale-sandbox-15-thing-a = einen Kristall
tale-sandbox-15-thing-b = einen Farnwedel
tale-sandbox-15-trouble = Heißer Sand! Die Eidechse hüpft auf den Zehenspitzen.
tale-sandbox-15-use-a = Die Eidechse kühlt ihre heißen Zehen an unserem Kristall.
tale-sandbox-15-use-b = Unser Farnwedel fächelt der Eidechse die heißen Zehen kühl.
tale-sandbox-15-end = Die Eidechse räkelt sich in ihrem Liegestuhl. Herrlich warm!
