# The worlds of the ladder game, stretch by stretch.
# "into", "along" and "rest" follow a player's name.

ladder-world-valley = We're off to Flower Valley! Our path crosses a meadow, a brook and a forest.
    .or1 = The sun is shining on Flower Valley. Past meadow, brook and forest stands a tall tower.
    .or2 = Boots on, we're going to Flower Valley! We start in the meadow.
    .short = Off to Flower Valley!
ladder-world-island = Ahoy, this is Pirate Island! Past beach, ship and treasure cave stands a tall tower.
    .or1 = Land ho, it's Pirate Island! We start on the beach.
    .short = Off to Pirate Island!
ladder-world-mountain = Hats on, we're climbing Star Mountain! Past snow, ice cave and star bridge stands a tall tower.
    .or1 = It has been snowing on Star Mountain. We start deep in the snow.
    .short = Off to Star Mountain!

## Flower Valley

ladder-into-meadow = runs into the meadow
    .or1 = jumps into the long grass
ladder-along-meadow = hops across the meadow
    .or1 = swishes through the long grass
    .or2 = jumps over a molehill
    .or3 = somersaults through the grass
    .or4 = chases a butterfly
    .or5 = dashes through the buttercups
    .or6 = dances round the daisies
    .or7 = tumbles across the meadow
    .or8 = bounces like a grasshopper
    .or9 = twirls through the dandelions
    .or10 = clambers over a haystack
    .or11 = pads through the soft clover
    .or12 = races across the meadow
ladder-rest-meadow = lies down in the grass
    .or1 = stops to sniff a flower
    .or2 = stops for a picnic in the meadow
    .or3 = sits and makes a daisy chain
ladder-find-meadow = { $which ->
       *[0] a lucky clover
        [1] a dandelion clock
        [2] an empty snail shell
        [3] a daisy
        [4] a straw hat
        [5] a strawberry
        [6] a flower crown
        [7] a balloon
        [8] a toy windmill
        [9] a sunflower
    }
ladder-scenery-meadow = A bumblebee buzzes by.
    .or1 = Ooh, that grass is tickly.
    .or2 = It smells of hay.
    .or3 = A ladybird comes along for the ride.
    .or4 = Atishoo, so much pollen!
    .or5 = The crickets are making music.
    .or6 = A worm says good morning.
    .or7 = The sun is lovely and warm.

ladder-into-brook = comes to the brook
    .or1 = reaches the babbling brook
    .or2 = runs down to the brook
    .or3 = arrives at the brook
    .or4 = skips to the brook
ladder-along-brook = leaps over the brook
    .or1 = splashes through the water
    .or2 = hops along the stepping stones
    .or3 = wobbles across the footbridge
    .or4 = wades through the brook
    .or5 = rustles through the reeds
    .or6 = paddles down the brook
    .or7 = squelches along the muddy bank
    .or8 = trots along the brook
    .or9 = swims with the fish
    .or10 = clatters over the wooden bridge
    .or11 = darts after a dragonfly
    .or12 = floats along on a raft
ladder-rest-brook = stops for a paddle in the brook
    .or1 = stops for a sip of water
    .or2 = sits down on the bank
    .or3 = stops to float a leaf
ladder-find-brook = { $which ->
       *[0] a smooth pebble
        [1] a little bark boat
        [2] a soft feather
        [3] a rubber duck
        [4] a paper boat
        [5] a water lily
        [6] a welly boot
        [7] a fishing rod
        [8] a swimming ring
        [9] an umbrella
    }
ladder-scenery-brook = Brr, that water is cold!
    .or1 = Blub, says a fish.
    .or2 = The brook gurgles and giggles.
    .or3 = Splish, splash, splosh!
    .or4 = A beaver slaps its tail.
    .or5 = A mill wheel goes clickety-clack.
    .or6 = The tadpoles are tickling everyone's toes.
    .or7 = What soggy feet!

ladder-into-forest = comes to the forest
    .or1 = slips into the cool forest
    .or2 = reaches the first trees
    .or3 = steps into the forest
    .or4 = turns onto the forest path
ladder-along-forest = crunches through the leaves
    .or1 = scrambles over a log
    .or2 = tiptoes through the forest
    .or3 = hops over knobbly roots
    .or4 = pads over the soft moss
    .or5 = zooms round the fir trees
    .or6 = follows a squirrel
    .or7 = jumps over a toadstool
    .or8 = crawls through a hollow tree
    .or9 = swings from branch to branch
    .or10 = marches down the forest path
    .or11 = wriggles through the ferns
    .or12 = creeps round an anthill
ladder-rest-forest = has a nap in the moss
    .or1 = stops to hear a woodpecker
    .or2 = rests on a tree stump
    .or3 = stops and listens to the forest
ladder-find-forest = { $which ->
       *[0] a pine cone
        [1] a shiny conker
        [2] a walking stick
        [3] an acorn
        [4] a crunchy leaf
        [5] a hazelnut
        [6] a little basket
        [7] a gnome's hat
        [8] some soft moss
        [9] a wooden flute
    }
ladder-scenery-forest = Tap, tap, goes the woodpecker.
    .or1 = It smells of pine needles.
    .or2 = Cuckoo, calls someone in the trees.
    .or3 = Snap, goes a twig.
    .or4 = Plop, down comes an acorn.
    .or5 = Hush, a deer is sleeping.
    .or6 = The wind whispers in the leaves.
    .or7 = A badger is snoring in its den.

## Pirate Island

ladder-into-beach = runs onto the beach
    .or1 = jumps into the warm sand
ladder-along-beach = races along the beach
    .or1 = hops over a wave
    .or2 = plods through the warm sand
    .or3 = scuttles like a crab
    .or4 = leaps over a sandcastle
    .or5 = dashes round the palm trees
    .or6 = rolls down a sand dune
    .or7 = kicks a coconut along
    .or8 = splashes along the beach
ladder-rest-beach = dozes under a palm tree
    .or1 = sits and digs in the sand
    .or2 = stops to slurp coconut milk
ladder-find-beach = { $which ->
       *[0] a seashell
        [1] a message in a bottle
        [2] a shiny stone
        [3] a coconut
        [4] a beach ball
        [5] some sunglasses
        [6] a palm leaf
        [7] some swimming goggles
        [8] a sun hat
        [9] a banana
    }
ladder-scenery-beach = The seagulls are squawking.
    .or1 = Sand gets between everyone's toes.
    .or2 = The air tastes of salt.
    .or3 = Thud, down comes a coconut.
    .or4 = A turtle yawns.
    .or5 = Whoosh, go the waves.

ladder-into-ship = climbs onto the pirate ship
    .or1 = boards the pirate ship
    .or2 = swings aboard the pirate ship
ladder-along-ship = clatters across the deck
    .or1 = swings along on a rope
    .or2 = wobbles along the plank
    .or3 = jumps over the anchor
    .or4 = ducks under the sail
    .or5 = rolls a barrel along
    .or6 = sneaks past the captain
    .or7 = jigs along with the pirates
    .or8 = sways across the ship
ladder-rest-ship = has a swing in the hammock
    .or1 = stops for a ship's biscuit
    .or2 = stops to do some fishing
ladder-find-ship = { $which ->
       *[0] a pirate hat
        [1] a treasure map
        [2] a compass
        [3] a telescope
        [4] an eye patch
        [5] a parrot's feather
        [6] a little anchor
        [7] a headscarf
        [8] a thick rope
        [9] a pirate flag
    }
ladder-scenery-ship = Ahoy, squawks the parrot.
    .or1 = The planks creak.
    .or2 = The captain is snoring.
    .or3 = A dolphin leaps out of the sea.
    .or4 = The ship's cook is making pancakes.
    .or5 = The sail flaps in the wind.

ladder-into-cave = slips into the treasure cave
    .or1 = reaches the treasure cave
    .or2 = comes to the treasure cave
ladder-along-cave = creeps through the cave
    .or1 = climbs over a treasure chest
    .or2 = wades through gold coins
    .or3 = crawls along a secret tunnel
    .or4 = follows a bat
    .or5 = jumps over a cave puddle
    .or6 = scurries round the dripping rocks
    .or7 = skids over heaps of pearls
    .or8 = patters deeper into the cave
ladder-rest-cave = rests on a treasure chest
    .or1 = sits and counts gold coins
    .or2 = stops to hear the echo
ladder-find-cave = { $which ->
       *[0] a pearl
        [1] a tiny crown
        [2] a gold coin
        [3] a ring
        [4] a necklace
        [5] a jewel
        [6] a golden cup
        [7] a torch
        [8] a treasure box
        [9] a silver spoon
    }
ladder-scenery-cave = Drip, drop, goes the roof.
    .or1 = Hello, hello, calls the echo.
    .or2 = Everything jingles and jangles.
    .or3 = A firefly leads the way.
    .or4 = The walls feel smooth and cool.
    .or5 = A chest creaks open.

## Star Mountain

ladder-into-snow = stomps into the snow
    .or1 = jumps into the snow
ladder-along-snow = stomps through the snow
    .or1 = whizzes along on a sledge
    .or2 = rolls a snowball uphill
    .or3 = hops round a snowman
    .or4 = tumbles through a snowdrift
    .or5 = follows footprints in the snow
    .or6 = crawls through an igloo
    .or7 = dances with the snowflakes
    .or8 = glides along on skis
ladder-rest-snow = stops to build a snowman
    .or1 = stops for some hot chocolate
    .or2 = stands still and catches snowflakes
ladder-find-snow = { $which ->
       *[0] a bobble hat
        [1] a sleigh bell
        [2] a woolly scarf
        [3] a mitten
        [4] a sledge
        [5] a carrot
        [6] a snowball
        [7] some gingerbread
        [8] a woolly sock
        [9] a pine twig
    }
ladder-scenery-snow = Crunch, crunch, goes the snow.
    .or1 = A snowflake lands on someone's nose.
    .or2 = The wind whistles.
    .or3 = Brr, cold ears!
    .or4 = Sleigh bells jingle far away.
    .or5 = Flump, snow drops from a tree.

ladder-into-ice = slips into the ice cave
    .or1 = reaches the ice cave
    .or2 = comes to the ice cave
ladder-along-ice = slithers over the ice
    .or1 = ducks under the icicles
    .or2 = spins across the ice
    .or3 = hops over a frozen pool
    .or4 = crawls through an icy tunnel
    .or5 = zips along on skates
    .or6 = waddles through the ice cave
    .or7 = climbs over an ice block
    .or8 = glides over the ice
ladder-rest-ice = stops to tap an icicle
    .or1 = snuggles up in a blanket
    .or2 = stops to warm up
ladder-find-ice = { $which ->
       *[0] a crystal
        [1] an icicle
        [2] a glass marble
        [3] an ice skate
        [4] a frozen flower
        [5] a hot water bottle
        [6] an ice cube
        [7] a snow globe
        [8] a mirror
        [9] a cosy blanket
    }
ladder-scenery-ice = The icicles tinkle like bells.
    .or1 = Whoa, that's slippery!
    .or2 = The ice crackles softly.
    .or3 = A seal claps its flippers.
    .or4 = A little ice dragon sneezes.
    .or5 = Every footstep echoes.

ladder-into-stars = steps onto the star bridge
    .or1 = comes to the star bridge
    .or2 = climbs up to the star bridge
ladder-along-stars = hops from star to star
    .or1 = floats along the star bridge
    .or2 = rides a shooting star
    .or3 = tiptoes past the moon
    .or4 = whirls through the stardust
    .or5 = bounces over a cloud
    .or6 = dances down the Milky Way
    .or7 = zooms after a rocket
    .or8 = balances along a moonbeam
ladder-rest-stars = dreams on a cloud
    .or1 = sits and counts the stars
    .or2 = stops for tea with the moon
ladder-find-stars = { $which ->
       *[0] a fallen star
        [1] a moonstone
        [2] a bag of stardust
        [3] a little rocket
        [4] a star biscuit
        [5] a cloud pillow
        [6] a night light
        [7] a nightcap
        [8] a magic wand
        [9] a music box
    }
ladder-scenery-stars = The moon is humming a tune.
    .or1 = Stardust is ever so tickly.
    .or2 = A little star giggles.
    .or3 = It's very quiet so high up.
    .or4 = Whoosh, there goes a comet!
    .or5 = The bridge sways gently.

## The end of every world

ladder-into-steps = reaches the tower steps
    .or1 = arrives at the tower steps
    .or2 = jumps onto the tower steps
    .or3 = finds the tower steps
    .or4 = starts up the tower steps
ladder-along-steps = climbs the tower steps
    .or1 = hops from step to step
    .or2 = huffs and puffs upstairs
    .or3 = patters up the steps
    .or4 = whizzes up the winding stairs
    .or5 = clambers along the banister
    .or6 = stomps up the steps
    .or7 = bounds up the stairs
ladder-rest-steps = sits down on a step
    .or1 = stops for a big breath
    .or2 = rests by the tower window
ladder-find-steps = { $which ->
       *[0] an old key
        [1] a little flag
        [2] a sparkly button
        [3] a spinning top
        [4] a pigeon's feather
        [5] a knight's helmet
        [6] a picture book
        [7] a slipper
        [8] a trumpet
        [9] a wooden horse
    }
ladder-scenery-steps = The stairs creak.
    .or1 = A flag is flapping at the top.
    .or2 = A pigeon coos.
    .or3 = Ding, dong, goes the tower bell.
    .or4 = The wind whistles round the tower.
