# Boards to print: their labels, and the description of each page. The host does not speak these.

print-title-sandbox = The sandbox
print-title-ladder = The way to the tower
print-title-market = The market
print-title-quiz = Where do we buy it?

print-shape = { $shape ->
    [heart] { $colour } has a heart.
    [triangle] { $colour } has a triangle.
    [star] { $colour } has a star.
    [square] { $colour } has a square.
   *[circle] { $colour } has a circle.
}
print-and = { $first } and { $last }

print-sandbox = There are four patches: { $animals }. Each has five marbles, one of each colour. Below them are twenty toys to cut out, four of each colour.

print-start = Start
print-ladder = Ladder
print-slide = Slide
print-path = A path of { $count } fields leads from the start to the tower. It begins at the bottom left and winds upwards. A full row has { $columns } places.
print-fields = { $first } to { $last }: { $colours }.
print-field = { $first }: { $colours }.
print-ladder-from = A ladder leads from field { $start } up to field { $end }.
print-slide-from = A slide leads from field { $start } down to field { $end }.

print-ring = The path is a ring of { $count } spaces. Home is at the top, and forwards is clockwise.
print-leg = { $count ->
    [one] It is one step { $start } { $end }.
   *[other] It is { $count } steps { $start } { $end }.
}
print-stand = { $stand } is marked { $colour }. The prices there are { $prices }. The goods are { $goods }.
print-list = Shopping list { $number }: { $goods }.

print-quiz = There are three boxes to sort into. Below them are nine cards to cut out: { $goods }.
print-box = One box is called { $stand }, and is for { $group }. It is marked { $colour }.
