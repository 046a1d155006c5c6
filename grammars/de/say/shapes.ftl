# Colours, or their shapes.

set-shapes = Gut, ich sage die Formen: Herz, Dreieck, Stern, Viereck und Kreis.
set-colours = Gut, ich sage wieder die Farben.
part-colour = { $marks ->
        [shapes] Form
       *[colours] Farbe
    }
part-colours = { $marks ->
        [shapes] Formen
       *[colours] Farben
    }
part-white = { $marks ->
        [shapes] die leere Seite
       *[colours] Weiß
    }
part-on-white = { $marks ->
        [shapes] Bei der leeren Seite
       *[colours] Bei Weiß
    }
