# Boards to print: their labels, and the description of each page. The host does not speak these.

print-title-sandbox = Der Sandkasten
print-title-ladder = Der Weg zum Turm
print-title-market = Der Markt
print-title-quiz = Wo kaufen wir das?

print-shape = { $shape ->
    [heart] { $colour } hat ein Herz.
    [triangle] { $colour } hat ein Dreieck.
    [star] { $colour } hat einen Stern.
    [square] { $colour } hat ein Viereck.
   *[circle] { $colour } hat einen Kreis.
}
print-and = { $first } und { $last }

print-sandbox = Es gibt vier Sandplätze: { $animals }. Auf jedem liegen fünf Murmeln, von jeder Farbe eine. Darunter sind zwanzig Spielsachen zum Ausschneiden, vier von jeder Farbe.

print-start = Start
print-ladder = Leiter
print-slide = Rutsche
print-path = Ein Weg mit { $count } Feldern führt vom Start zum Turm. Er beginnt unten links und schlängelt sich nach oben. Eine volle Reihe hat { $columns } Plätze.
print-fields = { $first } bis { $last }: { $colours }.
print-field = { $first }: { $colours }.
print-ladder-from = Eine Leiter führt von Feld { $start } hinauf zu Feld { $end }.
print-slide-from = Eine Rutsche führt von Feld { $start } hinunter zu Feld { $end }.

print-ring = Der Weg ist ein Kreis mit { $count } Feldern. Das Zuhause liegt oben, und vorwärts heißt im Uhrzeigersinn.
print-leg = { $count ->
    [one] { $start } { $end } ist es ein Schritt.
   *[other] { $start } { $end } sind es { $count } Schritte.
}
print-stand = { $stand } hat die Farbe { $colour }. Die Preise dort sind { $prices }. Es gibt { $goods }.
print-list = Einkaufszettel { $number }: { $goods }.

print-quiz = Es gibt drei Kisten zum Sortieren. Darunter sind neun Karten zum Ausschneiden: { $goods }.
print-box = Eine Kiste heißt { $stand } und ist für { $group }. Sie hat die Farbe { $colour }.
