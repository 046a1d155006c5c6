# The tales of the sandbox.

tale-sandbox-1-open = The grasshopper wants a castle. Let's dig him one!
tale-sandbox-1-ask = where's the surprise: in the bush or behind the rock?
tale-sandbox-1-found-a = We find a feather in the bush. Ooh, it tickles!
tale-sandbox-1-found-b = Behind the rock lies a little stick, smooth and warm.
tale-sandbox-1-thing-a = a feather
tale-sandbox-1-thing-b = a little stick
tale-sandbox-1-trouble = Oh my, the castle gate is full of sand!
tale-sandbox-1-use-a = Swish, swish! Our feather sweeps the sandy castle gate clear.
tale-sandbox-1-use-b = Our little stick pokes the sand out of the castle gate.
tale-sandbox-1-end = The grasshopper hops into his castle and plays king.

tale-sandbox-2-open = Little Mole needs toys for his room. Let's dig some up!
tale-sandbox-2-ask = where's something hiding: in the hut or in the chest?
tale-sandbox-2-found-a = Something jingles in the hut. It's a tiny bell!
tale-sandbox-2-found-b = In the chest lies a pompom, as soft as fur.
tale-sandbox-2-thing-a = a tiny bell
tale-sandbox-2-thing-b = a soft pompom
tale-sandbox-2-trouble = Little Mole is snoring right where we're digging!
tale-sandbox-2-use-a = Tingaling! Our tiny bell wakes Little Mole from his snoring.
tale-sandbox-2-use-b = Our pompom tickles Little Mole. He's awake!
tale-sandbox-2-end = Little Mole rattles his new toys happily under the ground.

tale-sandbox-3-open = The ant needs a path to Grandma's. We'll dig through the sand!
tale-sandbox-3-ask = where's the treasure: in the tent or in the nest?
tale-sandbox-3-found-a = In the tent we feel a rough piece of bark.
tale-sandbox-3-found-b = Something's curled in the nest. It's a shoelace!
tale-sandbox-3-thing-a = a piece of bark
tale-sandbox-3-thing-b = a shoelace
tale-sandbox-3-trouble = A puddle! The ant doesn't like wet feet.
tale-sandbox-3-use-a = The ant floats across the puddle on our piece of bark.
tale-sandbox-3-use-b = The ant tiptoes over the puddle along our shoelace.
tale-sandbox-3-end = The path is ready. The ant hugs her grandma.

tale-sandbox-4-open = The toad wants a splash. Let's dig her a sandy bathtub!
tale-sandbox-4-ask = where's treasure hiding: in the barrel or by the well?
tale-sandbox-4-found-a = Something is rolling around in the barrel. A fat cork!
tale-sandbox-4-found-b = By the well lies a pebble, round and cool.
tale-sandbox-4-thing-a = a cork
tale-sandbox-4-thing-b = a pebble
tale-sandbox-4-trouble = Glug, glug! The toad's bathwater is running out.
tale-sandbox-4-use-a = Pop! With our cork for a plug, the bathwater stays in.
tale-sandbox-4-use-b = We hold our pebble over the hole. The bathwater stays in!
tale-sandbox-4-end = The toad splashes in her tub and sings a song.

tale-sandbox-5-open = The giant needs a pillow. Let's make him one from sand!
tale-sandbox-5-ask = where's the surprise: in the basket or in the cart?
tale-sandbox-5-found-a = In the basket lies a fir cone. It smells of trees!
tale-sandbox-5-found-b = A little comb with lots of teeth rattles in the cart.
tale-sandbox-5-thing-a = a fir cone
tale-sandbox-5-thing-b = a little comb
tale-sandbox-5-trouble = The giant wriggles. Sand makes his beard itch!
tale-sandbox-5-use-a = Our fir cone scratches the giant's itchy beard. Ah, that's better!
tale-sandbox-5-use-b = Our comb gets the itchy sand out of the giant's beard.
tale-sandbox-5-end = The giant snuggles into his sand pillow and snores.

tale-sandbox-6-open = Mama Dragon's egg needs a bed. We'll dig one in the warm sand.
tale-sandbox-6-ask = where's something hiding: in the sack or by the fence?
tale-sandbox-6-found-a = Deep in the sack we feel a soft little cushion.
tale-sandbox-6-found-b = A wooden ring dangles from the fence, going clack, clack.
tale-sandbox-6-thing-a = a soft cushion
tale-sandbox-6-thing-b = a wooden ring
tale-sandbox-6-trouble = Whoops, the dragon egg keeps rolling away!
tale-sandbox-6-use-a = We put the egg on our cushion. No more rolling!
tale-sandbox-6-use-b = We sit the rolling egg in our wooden ring. It fits!
tale-sandbox-6-end = Mama Dragon tucks her egg into its bed and hums.

tale-sandbox-7-open = The gnome needs toys for his shop. The sand is hiding plenty!
tale-sandbox-7-ask = where's the treasure: in the suitcase or in the cave?
tale-sandbox-7-found-a = A big button with two holes rattles in the suitcase.
tale-sandbox-7-found-b = In the cave grows a long, strong blade of grass.
tale-sandbox-7-thing-a = a big button
tale-sandbox-7-thing-b = a blade of grass
tale-sandbox-7-trouble = Whoops, the gnome's trousers slip down as he digs!
tale-sandbox-7-use-a = We lend the gnome our button. No more slipping trousers!
tale-sandbox-7-use-b = The gnome borrows our grass for a belt. Trousers stay up!
tale-sandbox-7-end = The gnome's shop is full. He tries out every toy.

tale-sandbox-8-open = The earthworm wants a tunnel. Let's dig right across the sandbox!
tale-sandbox-8-ask = where's treasure hiding: behind the tree or in the bush?
tale-sandbox-8-found-a = Behind the tree lies a chestnut, lovely and smooth.
tale-sandbox-8-found-b = In the bush hangs a long, fluffy strand of wool.
tale-sandbox-8-thing-a = a smooth chestnut
tale-sandbox-8-thing-b = a strand of wool
tale-sandbox-8-trouble = The earthworm keeps wriggling round in circles.
tale-sandbox-8-use-a = Our chestnut rolls ahead, and the earthworm follows. No more circles!
tale-sandbox-8-use-b = The earthworm follows our strand of wool. No more circles!
tale-sandbox-8-end = The earthworm slides through his tunnel, calling yoo-hoo.

tale-sandbox-9-open = A sleepy cloud needs a seat. Let's pile up a sand mountain!
tale-sandbox-9-ask = where's the surprise: behind the rock or in the hut?
tale-sandbox-9-found-a = Behind the rock lies a kite string, neatly wound up.
tale-sandbox-9-found-b = In the hut we find a clothes peg. Snip, snap!
tale-sandbox-9-thing-a = a kite string
tale-sandbox-9-thing-b = a clothes peg
tale-sandbox-9-trouble = Whoosh, the wind blows the cloud off the mountain!
tale-sandbox-9-use-a = Our kite string pulls the cloud back out of the wind.
tale-sandbox-9-use-b = Our clothes peg gently holds the cloud on the mountain.
tale-sandbox-9-end = The cloud sits on her sand mountain, drizzling with joy.

tale-sandbox-10-open = The cricket needs a stage for her concert. We'll build one from sand!
tale-sandbox-10-ask = where's something hiding: in the chest or in the tent?
tale-sandbox-10-found-a = In the chest lies a rubber band. Pluck it, boing!
tale-sandbox-10-found-b = In the tent, a dry seed pod shakes like a rattle.
tale-sandbox-10-thing-a = a rubber band
tale-sandbox-10-thing-b = a seed pod
tale-sandbox-10-trouble = The cricket's song has lost its beat.
tale-sandbox-10-use-a = Boing, boing! Our rubber band helps the cricket keep the beat.
tale-sandbox-10-use-b = We shake our seed pod, and the cricket finds the beat.
tale-sandbox-10-end = The cricket sings on her sandy stage, and everybody dances.

tale-sandbox-11-open = The crab wants a holiday. Let's dig her a beach in the sandbox!
tale-sandbox-11-ask = where's the treasure: in the nest or in the barrel?
tale-sandbox-11-found-a = In the nest lies a seashell. Listen, it whooshes!
tale-sandbox-11-found-b = Something crinkles in the barrel. A piece of tissue paper!
tale-sandbox-11-thing-a = a seashell
tale-sandbox-11-thing-b = a piece of tissue paper
tale-sandbox-11-trouble = The crab can't hear any waves at this beach.
tale-sandbox-11-use-a = The crab listens to our seashell. There are the waves!
tale-sandbox-11-use-b = We rustle our tissue paper. It sounds just like waves!
tale-sandbox-11-end = The crab lounges on her beach, happily clicking her claws.

tale-sandbox-12-open = The little robot wants to learn to play. Let's dig up some toys!
tale-sandbox-12-ask = where's treasure hiding: by the well or in the basket?
tale-sandbox-12-found-a = Something clinks by the well. A tiny key!
tale-sandbox-12-found-b = In the basket lies a paintbrush with soft bristles.
tale-sandbox-12-thing-a = a tiny key
tale-sandbox-12-thing-b = a paintbrush
tale-sandbox-12-trouble = Crunch! The robot has sand in his knee.
tale-sandbox-12-use-a = Our key opens a little flap. Out trickles the sand!
tale-sandbox-12-use-b = Our paintbrush dusts off the robot's sandy knee. Beep, thank you!
tale-sandbox-12-end = The robot plays with his toys and beeps with joy.

tale-sandbox-13-open = The beetle wants a playground. Let's dig him one in the sand!
tale-sandbox-13-ask = where's the surprise: in the cart or in the sack?
tale-sandbox-13-found-a = In the cart lies a lolly stick, clean and flat.
tale-sandbox-13-found-b = A big maple leaf rustles in the sack.
tale-sandbox-13-thing-a = a lolly stick
tale-sandbox-13-thing-b = a maple leaf
tale-sandbox-13-trouble = Plop! The beetle is on his back, legs waggling.
tale-sandbox-13-use-a = Our lolly stick tips the beetle back onto his feet.
tale-sandbox-13-use-b = The upside-down beetle pulls himself up by our maple leaf.
tale-sandbox-13-end = The beetle turns somersaults all over his new playground.

tale-sandbox-14-open = The fairy needs a sand cake for her doll. Let's get scooping!
tale-sandbox-14-ask = where's something hiding: by the fence or in the suitcase?
tale-sandbox-14-found-a = By the fence lies an acorn cap. It fits a fingertip!
tale-sandbox-14-found-b = An empty cotton reel rolls about in the suitcase.
tale-sandbox-14-thing-a = an acorn cap
tale-sandbox-14-thing-b = a cotton reel
tale-sandbox-14-trouble = Achoo! The fairy's sneeze makes holes in the cake.
tale-sandbox-14-use-a = With our acorn cap, we fill the holes in.
tale-sandbox-14-use-b = Our cotton reel rolls the sand cake smooth again.
tale-sandbox-14-end = The fairy serves her doll the sand cake. Crunch, crunch!

tale-sandbox-15-open = The lizard wants to sunbathe. Let's dig her a sand sofa!
tale-sandbox-15-ask = where's the treasure: in the cave or behind the tree?
tale-sandbox-15-found-a = In the cave we feel a cool, bumpy crystal.
tale-sandbox-15-found-b = Behind the tree, a fern leaf tickles our legs.
tale-sandbox-15-thing-a = a crystal
tale-sandbox-15-thing-b = a fern leaf
tale-sandbox-15-trouble = Hot sand! The lizard hops about on tiptoe.
tale-sandbox-15-use-a = The lizard cools her hot toes on our crystal.
tale-sandbox-15-use-b = Our fern leaf cools the lizard's hot toes.
tale-sandbox-15-end = The lizard stretches out on her sand sofa. How lovely!
