# The tales of the market.

tale-market-1-open = Der kleine Drache hat Geburtstag. Wir kaufen für sein Fest ein!
tale-market-1-ask = wo wartet eine Überraschung: im Busch oder hinter dem Felsen?
tale-market-1-found-a = Im Busch hängt ein langes, glattes Geschenkband.
tale-market-1-found-b = Hinter dem Felsen liegt ein biegsamer Zweig.
tale-market-1-thing-a = ein Geschenkband
tale-market-1-thing-b = einen Zweig
tale-market-1-trouble = Ratsch! An der Geburtstagstasche reißt der Henkel.
tale-market-1-use-a = Henkel ab! Wir tragen die Tasche an unserem Geschenkband!
tale-market-1-use-b = Wir biegen unseren Zweig zum neuen Henkel für die Tasche.
tale-market-1-end = Zu Hause feiert der Drache und pustet die Kerzen an.

tale-market-2-open = Die liebe Riesin kommt zu Besuch. Wir kaufen Abendessen ein!
tale-market-2-ask = wo ist etwas versteckt: in der Hütte oder in der Truhe?
tale-market-2-found-a = In der Hütte finden wir einen Magneten. Klack, der hält!
tale-market-2-found-b = In der Truhe klimpert eine große Büroklammer.
tale-market-2-thing-a = einen Magneten
tale-market-2-thing-b = eine Büroklammer
tale-market-2-trouble = Die Riesin niest, und unser Einkaufszettel flattert davon!
tale-market-2-use-a = Klack! Unser Magnet hält den flatternden Zettel am Einkaufswagen fest.
tale-market-2-use-b = Unsere Büroklammer klemmt den flatternden Zettel an die Tasche.
tale-market-2-end = Daheim isst die Riesin mit uns. Mmh, das schmeckt!

tale-market-3-open = Der Igel erwacht hungrig aus dem Winterschlaf. Wir kaufen sein Frühstück ein.
tale-market-3-ask = wo suchen wir Schätze: im Zelt oder im Nest?
tale-market-3-found-a = Im Zelt liegt eine alte Fahrradklingel. Ring, ring!
tale-market-3-found-b = Im Nest steckt eine Pusteblume, ganz weich und flaumig.
tale-market-3-thing-a = eine Fahrradklingel
tale-market-3-thing-b = eine Pusteblume
tale-market-3-trouble = Der Igel schläft in unserer Einkaufstasche wieder ein.
tale-market-3-use-a = Ring, ring! Unsere Fahrradklingel weckt den Igel in der Tasche.
tale-market-3-use-b = Unsere Pusteblume kitzelt den schlafenden Igel. Kichernd wacht er auf.
tale-market-3-end = Zu Hause futtert der Igel sein großes Frühstück.

tale-market-4-open = Die Schnecke zieht bei uns ein. Wir kaufen für ihr Willkommensessen ein.
tale-market-4-ask = wo steckt ein Schatz: im Fass oder am Brunnen?
tale-market-4-found-a = Im Fass scheppert ein runder Blechdeckel.
tale-market-4-found-b = Am Brunnen finden wir ein Seerosenblatt, kühl und glatt.
tale-market-4-thing-a = einen Blechdeckel
tale-market-4-thing-b = ein Seerosenblatt
tale-market-4-trouble = Die Schnecke will mit, aber der Gehweg kitzelt.
tale-market-4-use-a = Auf unserem Blechdeckel rodelt die Schnecke über den Gehweg.
tale-market-4-use-b = Auf unserem Seerosenblatt tragen wir die Schnecke über den Gehweg.
tale-market-4-end = Daheim genießt die Schnecke ihr Willkommensessen, ganz, ganz langsam.

tale-market-5-open = Der Koch hat nur leere Töpfe. Wir kaufen für ihn ein!
tale-market-5-ask = wo wartet eine Überraschung: im Korb oder im Wagen?
tale-market-5-found-a = Im Korb liegt ein Stück Kreide, trocken und staubig.
tale-market-5-found-b = Im Wagen rollt ein kleiner Bleistift. Der riecht nach Holz!
tale-market-5-thing-a = ein Stück Kreide
tale-market-5-thing-b = einen kleinen Bleistift
tale-market-5-trouble = Klecks! Der Koch hat auf unseren Einkaufszettel gekleckert.
tale-market-5-use-a = Mit unserer Kreide schreiben wir alles auf die Tasche.
tale-market-5-use-b = Mit unserem Bleistift schreiben wir den bekleckerten Zettel neu.
tale-market-5-end = Zu Hause rührt der Koch in vollen Töpfen. Blubb, blubb!

tale-market-6-open = Die Vogelscheuche wünscht sich ein Picknick in unserem Garten. Wir kaufen ein!
tale-market-6-ask = wo ist etwas versteckt: im Sack oder am Zaun?
tale-market-6-found-a = Im Sack fühlen wir ein dehnbares Haargummi.
tale-market-6-found-b = Am Zaun hängt ein Klebestreifen. Der hält alles fest!
tale-market-6-thing-a = ein Haargummi
tale-market-6-thing-b = einen Klebestreifen
tale-market-6-trouble = Der Vogelscheuche rutscht ständig der Hut vom Kopf.
tale-market-6-use-a = Wir leihen der Vogelscheuche unser Haargummi. Kein Hut rutscht mehr!
tale-market-6-use-b = Die Vogelscheuche leiht sich unseren Klebestreifen. Schon hält der Hut!
tale-market-6-end = Daheim im Garten picknickt die Vogelscheuche und raschelt vor Freude.

tale-market-7-open = Die Kapitänin braucht Essen für ihre Reise. Wir kaufen es ein!
tale-market-7-ask = wo suchen wir Schätze: im Koffer oder in der Höhle?
tale-market-7-found-a = Im Koffer liegt eine kleine Trillerpfeife. Trrr, ist die laut!
tale-market-7-found-b = In der Höhle liegen zwei Klappersteine. Klick, klack!
tale-market-7-thing-a = eine Trillerpfeife
tale-market-7-thing-b = ein Paar Klappersteine
tale-market-7-trouble = Eine freche Möwe setzt sich auf unsere Einkaufstasche.
tale-market-7-use-a = Unsere Trillerpfeife trillert, und die Möwe fliegt von der Tasche.
tale-market-7-use-b = Unsere Klappersteine klacken, und die Möwe tanzt von der Tasche.
tale-market-7-end = Daheim packt die Kapitänin ihr Essen ein und ruft ahoi.

tale-market-8-open = Das Eichhörnchen braucht Vorräte für den Winter. Wir gehen einkaufen!
tale-market-8-ask = wo steckt ein Schatz: hinter dem Baum oder im Busch?
tale-market-8-found-a = Hinter dem Baum liegt ein Stock, lang und fest.
tale-market-8-found-b = Im Busch duftet es. Da blüht eine Blume!
tale-market-8-thing-a = einen langen Stock
tale-market-8-thing-b = eine duftende Blume
tale-market-8-trouble = Das Eichhörnchen hängt unsere Tasche in einen Baum!
tale-market-8-use-a = Mit unserem Stock angeln wir die Tasche vom Baum.
tale-market-8-use-b = Das Eichhörnchen riecht unsere Blume und bringt die Tasche herunter.
tale-market-8-end = Zu Hause versteckt das Eichhörnchen seine Vorräte unterm Sofa.

tale-market-9-open = Der Troll hat Schnupfen. Wir kaufen ihm etwas Gutes zu essen.
tale-market-9-ask = wo wartet eine Überraschung: hinter dem Felsen oder in der Hütte?
tale-market-9-found-a = Hinter dem Felsen liegt ein flacher Stein, von der Sonne gewärmt.
tale-market-9-found-b = In der Hütte finden wir einen kuscheligen Handschuh.
tale-market-9-thing-a = einen flachen Stein
tale-market-9-thing-b = einen Handschuh
tale-market-9-trouble = Brrr, der Troll hat eine ganz kalte Nase!
tale-market-9-use-a = Der Troll wärmt seine kalte Nase an unserem Stein.
tale-market-9-use-b = Mit unserem Handschuh rubbeln wir die kalte Trollnase warm.
tale-market-9-end = Daheim futtert der Troll im Bett. Weg ist der Schnupfen!

tale-market-10-open = Die Königin kommt uns besuchen. Wir kaufen für ein Festessen ein!
tale-market-10-ask = wo ist etwas versteckt: in der Truhe oder im Zelt?
tale-market-10-found-a = In der Truhe kullert eine glatte Murmel herum.
tale-market-10-found-b = Im Zelt liegt ein Kranz aus Gänseblümchen. Der duftet!
tale-market-10-thing-a = eine Murmel
tale-market-10-thing-b = einen Gänseblümchenkranz
tale-market-10-trouble = Die Krone der Königin ist unters Regal gerollt.
tale-market-10-use-a = Kling! Unsere Murmel schubst die Krone unterm Regal hervor.
tale-market-10-use-b = Mit unserem Gänseblümchenkranz angeln wir die Krone unterm Regal hervor.
tale-market-10-end = Daheim futtert die Königin und leckt sich die Finger ab.

tale-market-11-open = Bei Familie Storch sind Küken geschlüpft. Wir kaufen für alle ein!
tale-market-11-ask = wo suchen wir Schätze: im Nest oder im Fass?
tale-market-11-found-a = Im Nest liegt ein Büschel Schafwolle, warm und weich.
tale-market-11-found-b = Im Fass steckt ein Strohhalm. Er flötet ganz leise.
tale-market-11-thing-a = ein Büschel Schafwolle
tale-market-11-thing-b = einen Strohhalm
tale-market-11-trouble = Die müden Storchenküken klappern, statt zu schlafen.
tale-market-11-use-a = Die klappernden Küken kuscheln mit unserer Schafwolle und schlafen ein.
tale-market-11-use-b = Unser Strohhalm flötet die klappernden Küken in den Schlaf.
tale-market-11-end = Zu Hause füttert Familie Storch ihre Küken. Alle werden satt!

tale-market-12-open = Der Zauberer hat Hunger. Zaubern klappt nicht, also kaufen wir ein!
tale-market-12-ask = wo steckt ein Schatz: am Brunnen oder im Korb?
tale-market-12-found-a = Am Brunnen liegt ein Stein mit Loch. Ein Finger passt hindurch!
tale-market-12-found-b = Im Korb liegt ein Zauberzweig. Der knistert leise.
tale-market-12-thing-a = einen Stein mit Loch
tale-market-12-thing-b = einen Zauberzweig
tale-market-12-trouble = Hokuspokus, hoppla! Unsere Einkaufstasche schwebt in die Luft.
tale-market-12-use-a = Unser Stein mit Loch macht die schwebende Tasche wieder schwer.
tale-market-12-use-b = Wir schwingen unseren Zauberzweig. Simsalabim, die schwebende Tasche landet!
tale-market-12-end = Daheim lässt der Zauberer sein Essen verschwinden. Im Bauch!

tale-market-13-open = Die Briefträgerin macht bei uns Pause. Wir kaufen ihr Mittagessen ein.
tale-market-13-ask = wo wartet eine Überraschung: im Wagen oder im Sack?
tale-market-13-found-a = Im Wagen liegt ein kleines Rad. Surr, es dreht sich!
tale-market-13-found-b = Im Sack steckt ein Stück Seil, dick und kratzig.
tale-market-13-thing-a = ein kleines Rad
tale-market-13-thing-b = ein Stück Seil
tale-market-13-trouble = Ein dickes Paket steht mitten vor der Ladentür.
tale-market-13-use-a = Auf unserem Rad rollt das Paket von der Ladentür weg.
tale-market-13-use-b = Hau ruck! Mit unserem Seil ziehen wir das Paket weg.
tale-market-13-end = Bei uns daheim isst die Briefträgerin und streckt die Beine.

tale-market-14-open = Die Raupe braucht viel Futter, sie will fliegen. Wir kaufen ein!
tale-market-14-ask = wo ist etwas versteckt: am Zaun oder im Koffer?
tale-market-14-found-a = Am Zaun finden wir ein Windrädchen. Hui, das wirbelt!
tale-market-14-found-b = Im Koffer raschelt eine alte Postkarte mit gezacktem Rand.
tale-market-14-thing-a = ein Windrädchen
tale-market-14-thing-b = eine Postkarte
tale-market-14-trouble = Die Raupe kommt den Bordstein nicht hinunter.
tale-market-14-use-a = An unserem Windrädchen segelt die Raupe den Bordstein hinunter.
tale-market-14-use-b = Auf unserer Postkarte rutscht die Raupe den Bordstein hinunter. Hui!
tale-market-14-end = Daheim knabbert die Raupe ihr Futter und träumt vom Fliegen.

tale-market-15-open = Das Glühwürmchen übernachtet bei uns. Wir kaufen fürs Abendessen ein!
tale-market-15-ask = wo suchen wir Schätze: in der Höhle oder hinter dem Baum?
tale-market-15-found-a = In der Höhle liegt ein leeres Schneckenhaus, ganz leicht.
tale-market-15-found-b = Hinter dem Baum finden wir eine Holzperle mit Loch.
tale-market-15-thing-a = ein Schneckenhaus
tale-market-15-thing-b = eine Holzperle
tale-market-15-trouble = Hicks! Das Glühwürmchen hat vor lauter Vorfreude Schluckauf.
tale-market-15-use-a = Das Glühwürmchen pustet in unser leeres Schneckenhaus. Schluckauf weg!
tale-market-15-use-b = Das Glühwürmchen kullert unsere Holzperle herum und vergisst den Schluckauf.
tale-market-15-end = Zu Hause nascht das Glühwürmchen im Schlafanzug und summt.
