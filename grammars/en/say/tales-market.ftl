# The tales of the market.

tale-market-1-open = It's the little dragon's birthday. Let's go shopping for his party!
tale-market-1-ask = where's a surprise waiting: in the bush or behind the rock?
tale-market-1-found-a = In the bush hangs a long, silky ribbon.
tale-market-1-found-b = Behind the rock lies a bendy willow twig.
tale-market-1-thing-a = a silky ribbon
tale-market-1-thing-b = a willow twig
tale-market-1-trouble = Rip! The handle comes off the birthday bag.
tale-market-1-use-a = No handle! We carry the birthday bag by our ribbon!
tale-market-1-use-b = We bend our willow twig into a handle for the bag.
tale-market-1-end = Back home, the birthday dragon lights his candles. Puff.

tale-market-2-open = A friendly giant is coming to dinner. Let's go shopping!
tale-market-2-ask = where is something hiding: in the hut or in the chest?
tale-market-2-found-a = In the hut we find a magnet. Click, it sticks!
tale-market-2-found-b = A big paper clip clinks in the chest.
tale-market-2-thing-a = a magnet
tale-market-2-thing-b = a paper clip
tale-market-2-trouble = The giant sneezes, and our shopping list flutters off!
tale-market-2-use-a = Click! Our magnet holds the fluttering list on the trolley.
tale-market-2-use-b = Our paper clip fastens the fluttering list to the bag.
tale-market-2-end = Back home, the giant eats and pats her round tummy.

tale-market-3-open = The hedgehog has slept all winter. Let's go and buy his breakfast!
tale-market-3-ask = where might treasure be: in the tent or in the nest?
tale-market-3-found-a = In the tent lies an old bicycle bell. Ring, ring!
tale-market-3-found-b = In the nest is a dandelion clock, soft and fluffy.
tale-market-3-thing-a = a bicycle bell
tale-market-3-thing-b = a dandelion clock
tale-market-3-trouble = The hedgehog dozes off in our shopping bag.
tale-market-3-use-a = Ring, ring! Our bicycle bell wakes the hedgehog in the bag.
tale-market-3-use-b = Our dandelion clock tickles the dozing hedgehog. He wakes up giggling.
tale-market-3-end = Back home, the hedgehog munches his great big breakfast.

tale-market-4-open = The snail is moving in with us. Let's shop for her welcome dinner!
tale-market-4-ask = where is treasure hiding: in the barrel or by the well?
tale-market-4-found-a = A round tin lid clatters in the barrel.
tale-market-4-found-b = By the well we find a lily pad, cool and smooth.
tale-market-4-thing-a = a tin lid
tale-market-4-thing-b = a lily pad
tale-market-4-trouble = The snail comes too, but the pavement tickles her.
tale-market-4-use-a = The snail sledges over the tickly pavement on our tin lid.
tale-market-4-use-b = Our lily pad carries the snail over the tickly pavement.
tale-market-4-end = Back home, the snail enjoys her dinner, very, very slowly.

tale-market-5-open = The cook's pots are all empty. Let's go shopping for him!
tale-market-5-ask = where's a surprise waiting: in the basket or in the cart?
tale-market-5-found-a = In the basket lies a piece of chalk, dry and dusty.
tale-market-5-found-b = A little pencil rolls in the cart. It smells of wood!
tale-market-5-thing-a = a piece of chalk
tale-market-5-thing-b = a little pencil
tale-market-5-trouble = Splat! The cook spills soup on our shopping list.
tale-market-5-use-a = With our chalk, we write the list on the bag.
tale-market-5-use-b = With our pencil we write the splattered list out again.
tale-market-5-end = Back home, the cook stirs his full pots. Bubble, bubble!

tale-market-6-open = The scarecrow wants a picnic in our garden. Let's go shopping!
tale-market-6-ask = where is something hiding: in the sack or by the fence?
tale-market-6-found-a = In the sack we feel a stretchy hair band.
tale-market-6-found-b = On the fence hangs some tape. It sticks to everything!
tale-market-6-thing-a = a hair band
tale-market-6-thing-b = some sticky tape
tale-market-6-trouble = The scarecrow's hat keeps sliding off her head.
tale-market-6-use-a = We lend the scarecrow our hair band. No more sliding hat!
tale-market-6-use-b = The scarecrow borrows our tape. Now her hat stays on!
tale-market-6-end = Home in our garden, the scarecrow picnics, rustling with joy.

tale-market-7-open = The captain needs food for her trip. Let's go and buy it!
tale-market-7-ask = where might treasure be: in the suitcase or in the cave?
tale-market-7-found-a = In the suitcase lies a little whistle. Peep, it's loud!
tale-market-7-found-b = In the cave lie two clacking stones. Click, clack!
tale-market-7-thing-a = a little whistle
tale-market-7-thing-b = a pair of clacking stones
tale-market-7-trouble = A cheeky seagull sits down on our shopping bag.
tale-market-7-use-a = We blow our whistle, and the seagull flies off the bag.
tale-market-7-use-b = Our stones go clack, and the seagull dances off the bag.
tale-market-7-end = Back home, the captain packs her food and calls ahoy.

tale-market-8-open = The squirrel needs food for the winter. Let's go shopping!
tale-market-8-ask = where is treasure hiding: behind the tree or in the bush?
tale-market-8-found-a = Behind the tree lies a stick, long and strong.
tale-market-8-found-b = Something smells lovely in the bush. It's a flower!
tale-market-8-thing-a = a long stick
tale-market-8-thing-b = a sweet-smelling flower
tale-market-8-trouble = The squirrel hangs our bag up in a tree!
tale-market-8-use-a = Our long stick hooks the bag down from the tree.
tale-market-8-use-b = The squirrel smells our flower and brings the bag down.
tale-market-8-end = Back home, the squirrel hides his food under the sofa.

tale-market-9-open = The troll has the sniffles. Let's buy him something good to eat!
tale-market-9-ask = where's a surprise waiting: behind the rock or in the hut?
tale-market-9-found-a = Behind the rock lies a flat stone, warm from the sun.
tale-market-9-found-b = In the hut we find a cosy mitten.
tale-market-9-thing-a = a flat stone
tale-market-9-thing-b = a cosy mitten
tale-market-9-trouble = Brrr, the troll has a very cold nose!
tale-market-9-use-a = The troll warms his cold nose on our flat stone.
tale-market-9-use-b = We rub the troll's cold nose warm with our mitten.
tale-market-9-end = Back home, the troll eats in bed. No more sniffles!

tale-market-10-open = The queen is coming to visit. Let's shop for a feast!
tale-market-10-ask = where is something hiding: in the chest or in the tent?
tale-market-10-found-a = A smooth marble rolls around in the chest.
tale-market-10-found-b = In the tent lies a daisy chain. It smells of summer!
tale-market-10-thing-a = a marble
tale-market-10-thing-b = a daisy chain
tale-market-10-trouble = The queen's crown has rolled under a shelf.
tale-market-10-use-a = Ping! Our marble knocks the crown out from under the shelf.
tale-market-10-use-b = Our daisy chain hooks the crown from under the shelf.
tale-market-10-end = Back home, the queen feasts and licks her royal fingers.

tale-market-11-open = The storks have hungry new chicks. Let's shop for the whole family!
tale-market-11-ask = where might treasure be: in the nest or in the barrel?
tale-market-11-found-a = In the nest lies a tuft of wool, warm and soft.
tale-market-11-found-b = In the barrel stands a drinking straw. It toots softly.
tale-market-11-thing-a = a tuft of wool
tale-market-11-thing-b = a drinking straw
tale-market-11-trouble = The tired stork chicks keep chattering instead of napping.
tale-market-11-use-a = The chattering chicks snuggle against our wool and fall asleep.
tale-market-11-use-b = Our straw toots a lullaby, and the chattering chicks fall asleep.
tale-market-11-end = Back home, the storks feed their chicks. Gobble, gobble!

tale-market-12-open = The hungry wizard can't magic up any lunch. So we'll go shopping!
tale-market-12-ask = where is treasure hiding: by the well or in the basket?
tale-market-12-found-a = By the well lies a stone with a finger-sized hole.
tale-market-12-found-b = In the basket lies a magic twig, straight as a wand.
tale-market-12-thing-a = a stone with a hole
tale-market-12-thing-b = a magic twig
tale-market-12-trouble = Hocus pocus, whoops! Our shopping bag starts to float.
tale-market-12-use-a = Our stone with a hole weighs the floating bag down.
tale-market-12-use-b = We wave our magic twig. Abracadabra, the floating bag lands!
tale-market-12-end = Back home, the wizard makes lunch disappear. Into his tummy!

tale-market-13-open = The postwoman is stopping by for lunch. Let's go shopping!
tale-market-13-ask = where's a surprise waiting: in the cart or in the sack?
tale-market-13-found-a = In the cart lies a little wheel. Whirr, it spins!
tale-market-13-found-b = In the sack is a piece of rope, thick and scratchy.
tale-market-13-thing-a = a little wheel
tale-market-13-thing-b = a piece of rope
tale-market-13-trouble = A great big parcel is blocking the shop door.
tale-market-13-use-a = On our wheel, the parcel rolls away from the shop door.
tale-market-13-use-b = Heave ho! Our rope pulls the parcel away from the door.
tale-market-13-end = Back home, the postwoman eats and puts her feet up.

tale-market-14-open = The caterpillar needs food to grow her wings. Let's go shopping!
tale-market-14-ask = where is something hiding: by the fence or in the suitcase?
tale-market-14-found-a = By the fence we find a helicopter seed. It twirls!
tale-market-14-found-b = An old postcard with wavy edges rustles in the suitcase.
tale-market-14-thing-a = a helicopter seed
tale-market-14-thing-b = a postcard
tale-market-14-trouble = The caterpillar can't get off the pavement.
tale-market-14-use-a = The caterpillar twirls down gently on our helicopter seed.
tale-market-14-use-b = Whee! The caterpillar slides down gently on our postcard.
tale-market-14-end = Back home, the caterpillar nibbles away and dreams of flying.

tale-market-15-open = The firefly is coming for a sleepover. Let's shop for bedtime snacks!
tale-market-15-ask = where might treasure be: in the cave or behind the tree?
tale-market-15-found-a = In the cave lies an empty snail shell with tiny ridges.
tale-market-15-found-b = Behind the tree we find a round wooden bead.
tale-market-15-thing-a = a snail shell
tale-market-15-thing-b = a wooden bead
tale-market-15-trouble = Hic! The firefly is so excited, she has hiccups.
tale-market-15-use-a = The firefly sips water from our snail shell. No more hiccups!
tale-market-15-use-b = The firefly watches our wooden bead roll, and forgets her hiccups.
tale-market-15-end = Back home, the firefly snacks in her pyjamas and hums.
