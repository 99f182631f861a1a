# The read-aloud description of a venue: the building, the feel of the room, and what is happening as the party walks in.
tables:
  # Opens the read-aloud; 135 characters at most. hall, side, back and front label the floor plan (14 characters, no word
  # over 10). back_way tells the GM where the back exit comes out (55). The rest say what to draw: see docs/plans.md.
  # Tier 3 is seven boats, then seven palace cars.
  ww-building:
    replaces: hr-building
    title: The Building
    rows:
      tier 1:
        - text: From the street it is two storeys of handsome white clapboard. Step through the door and it is a tent.
          values:
            hall: Big tent
            side: Side tent
            back: Cook tent
            front: Front Street
            back_way: It is a flap, and gives on a thicket of guy ropes.
            footprint: tent
            surround: boardwalk
            floor: earth
            landmark: false-front
            props: tent-poles barrels piano stove
        - text: The house is cut from prairie sod and dug into a bank. A cow grazes on the roof, and you can follow her by the sag.
          values:
            hall: Dugout
            side: Lean-to
            back: Root cellar
            front: Wagon road
            back_way: Dirt steps climb to the roof, beside the cow.
            footprint: cave
            surround: rock
            floor: earth
            landmark: cow
            props: stove piano
            yard: steps
        - text: The only tree in the county grows up through the middle of the barroom. One stout limb has been worn smooth by the law.
          values:
            hall: Tree room
            side: Jury room
            back: Woodshed
            front: The square
            back_way: It opens on the short path to the graveyard.
            footprint: street-front
            surround: boardwalk
            floor: planks
            landmark: tree
            yard: graves
            props: piano stove
        - text: Lumber being dear, the walls are empty bottles laid in mud. The regulars are at work on a new wing.
          values:
            hall: Bottle house
            side: New wing
            back: Empties
            front: Whiskey Row
            back_way: It gives on an acre of broken glass.
            footprint: corner
            surround: boardwalk
            floor: earth
            landmark: bottles
            yard: heap
            props: piano stove
        - text: Six freight wagons bogged here in a ring one spring. Somebody roofed the middle, and the town grew up around it.
          values:
            hall: The circle
            side: Lead wagon
            back: Cook wagon
            front: The ruts
            back_way: A tailgate drops into the old mudhole.
            footprint: wagons
            surround: plain
            floor: earth
            landmark: campfire
            props: barrels piano stove
            yard: pond
        - text: Every outfit to come up the trail has burned its brand into this room. The walls are full, and they have begun on the chairs.
          values:
            hall: Brand room
            side: Boss's corner
            back: Iron shed
            front: Texas Street
            back_way: It opens on a loading chute at the stock pens.
            footprint: street-front
            surround: boardwalk
            floor: planks
            landmark: brands
            props: piano stove
            yard: pen
        - text: The army built this blockhouse and then found nobody who wanted it. The cannon stayed, and the bar towels dry on it.
          values:
            hall: Blockhouse
            side: Guardroom
            back: Magazine
            front: Parade ground
            back_way: A gap in the stockade lets out on the creek.
            footprint: keep
            surround: plain
            floor: planks
            landmark: cannon
            gallery: Lookout
            props: piano stove
        - text: The county line is painted down the middle of the floor. One county is dry, so all the drinking is done on one side.
          values:
            hall: Barroom
            side: Judge's room
            back: Keg room
            front: Line Road
            back_way: It opens a yard inside the next county.
            footprint: shed
            surround: boardwalk
            floor: planks
            landmark: county-line
            props: piano barrels stove
        - text: A cyclone set this schoolhouse down here, bell and all, and no one has called for it. The day's sums are still on the board.
          values:
            hall: Schoolroom
            side: Cloakroom
            back: Coal shed
            front: School Street
            back_way: It opens four feet above the ground.
            footprint: corner
            surround: plain
            floor: planks
            landmark: blackboard
            props: school-bell school-benches piano stove
            yard: steps
        - text: The walls of this old adobe stage station are a yard thick. Strings of red chiles hang from the beams, down to hat level.
          values:
            hall: Sala
            side: Harness room
            back: Cocina
            front: Stage road
            back_way: It gives on a corral with six fresh mules.
            footprint: court
            surround: plain
            floor: earth
            landmark: chiles
            props: piano stove
            yard: pen
        - text: You enter under an arch of buffalo skulls. The bone buyer built the place from stock, and it whistles when the wind is north.
          values:
            hall: Bone hall
            side: Hide room
            back: Scale house
            front: Bone Road
            back_way: A path winds off between bone piles ten feet high.
            footprint: street-front
            surround: plain
            floor: earth
            landmark: skull-arch
            props: bones piano stove
            yard: heap
        - text: This saloon is built on log skids, and has followed the trade through three towns. The oxen are kept handy.
          values:
            hall: Barroom
            side: Annex
            back: Yoke room
            front: Main Street
            back_way: It opens among twelve sleeping oxen.
            footprint: skids
            surround: plain
            floor: planks
            landmark: oxen
            props: piano stove
        - text: The railroad left a water tank here and went another way. A door has been sawn in it, and the room is perfectly round.
          values:
            hall: The tank
            side: Pump house
            back: Valve room
            front: Tank Street
            back_way: The old outlet pipe ends over a horse trough.
            footprint: round
            surround: rails
            floor: planks
            landmark: standpipe
            yard: drain
            props: piano stove
        - text: A ferry sits on dry sand, a mile from where the river moved to. Drinks are served across the rail, under the table of fares.
          values:
            hall: Wagon deck
            side: Ferry hut
            back: Rope locker
            front: The ramp
            back_way: It drops to the old riverbed, where tracks show.
            footprint: raft
            surround: plain
            floor: planks
            landmark: ferry-rail
            props: capstan piano stove
      tier 2:
        - text: The hall is blasted into the mountain. A vein of silver as wide as your hand runs behind the bar, under a wire screen.
          values:
            hall: Main stope
            side: Crosscut
            back: Powder room
            front: The portal
            back_way: An ore track runs down to the waste dump.
            footprint: tunnel
            surround: rock
            floor: earth
            landmark: silver-vein
            props: ore-cart
            yard: cart
        - text: A mucker who struck it rich ordered this mansion from a picture. The marble staircase rises grandly to no upstairs at all.
          values:
            hall: Ballroom
            side: Music room
            back: Pantry
            front: Nabob Hill
            back_way: It opens on the shack where the mucker still sleeps.
            footprint: wings
            surround: plain
            floor: tiles
            landmark: staircase
            props: piano
        - text: The town built an opera house before it had a drain. The tables stand on the stage, before a painted Bay of Naples.
          values:
            hall: Auditorium
            side: Stage box
            back: Wardrobe
            front: Opera Street
            back_way: The stage door gives on an open ditch.
            footprint: theatre
            surround: boardwalk
            floor: planks
            landmark: opera-stage
            props: plush-chairs
            yard: drain
            gallery: Dress circle
        - text: The hall hangs out over the gulch on sixty-foot stilts. Through the cracks in the floor you can see the lights of the lower town.
          values:
            hall: Long room
            side: The overhang
            back: Hoist room
            front: High Street
            back_way: Ninety steps go down the stilts to the creek.
            footprint: stilts
            surround: gulch
            floor: planks
            landmark: floor-cracks
            props: piano
            yard: steps
        - text: Ten iron stamps stand idle down one wall of this old quartz mill. When somebody wins big, the house lets one drop.
          values:
            hall: Stamp floor
            side: Pan room
            back: Retort room
            front: Mill Road
            back_way: A dry flume slopes down to the tailings pond.
            footprint: mill
            surround: plain
            floor: planks
            landmark: stamps
            yard: drain
        - text: The place has burned down four times, and is now sheet iron throughout. Red fire buckets hang over every chair.
          values:
            hall: Iron hall
            side: Hose room
            back: Cistern room
            front: Phoenix Street
            back_way: An iron shutter opens on the ashes of the last one.
            footprint: street-front
            surround: boardwalk
            floor: flags
            landmark: fire-buckets
            props: piano
            yard: heap
        - text: The mines have dug so much from under this hotel that it has sunk a storey. You come in by the bridal suite's balcony.
          values:
            hall: Upper parlour
            side: Bridal suite
            back: Linen room
            front: The balcony
            back_way: Stairs go down through the buried lobby to a drain.
            footprint: street-front
            surround: street
            floor: planks
            landmark: balcony
            props: four-poster piano
            cellar: Buried lobby
        - text: A mirror forty feet long came over the pass on twenty mules. The hall was built around it, and nobody will sit with his back to it.
          values:
            hall: Mirror hall
            side: Ladies' side
            back: Crate room
            front: Grand Avenue
            back_way: It opens on the mule yard.
            footprint: shed
            surround: boardwalk
            floor: planks
            landmark: long-mirror
            props: piano
            yard: pen
        - text: This is the mining exchange, papered floor to ceiling in the shares of failed companies. The engraving is very fine.
          values:
            hall: The exchange
            side: Board room
            back: Wire room
            front: Wall Street
            back_way: It gives on the alley behind the print shop.
            footprint: portico
            surround: street
            floor: planks
            landmark: shares
            props: ticker
        - text: They were boring for silver and struck hot water. The tables ring a steaming pool, where a few bankers sit up to their chins.
          values:
            hall: Plunge room
            side: Steam room
            back: Towel room
            front: Spring Street
            back_way: A warm ditch leads off under cover of its own fog.
            footprint: octagon
            surround: plain
            floor: tiles
            landmark: hot-pool
            yard: drain
        - text: The town raised this domed capitol on the strength of a promise, and the capital went elsewhere. Each table has a senator's desk.
          values:
            hall: Senate
            side: Lobby
            back: Archives
            front: Capitol steps
            back_way: It opens on an avenue of surveyor's stakes.
            footprint: wings
            surround: plain
            floor: tiles
            landmark: dome
            props: senate-desks
        - text: The first electric lamp in the Territory hangs here, hissing. It is too bright to look at, and the dealers wear smoked glasses.
          values:
            hall: Arc hall
            side: Shady side
            back: Dynamo room
            front: Union Street
            back_way: It opens on the engine yard, which seems pitch black.
            footprint: cross
            surround: boardwalk
            floor: planks
            landmark: arc-lamp
            props: piano
        - text: A ship's cabin, brass and all, was hauled up to nine thousand feet by a captain who struck ore. Her figurehead faces the bar.
          values:
            hall: Main cabin
            side: Chart room
            back: Galley
            front: Gangway
            back_way: A rope ladder hangs over a snowbank.
            footprint: ship
            surround: plain
            floor: planks
            landmark: ship-figurehead
            props: helm
            yard: ladder
        - text: A brewer dug these vaults to keep his lager cold. Casks as tall as houses line the hall, and a band sits on top of one.
          values:
            hall: Great vault
            side: Tap room
            back: Ice cellar
            front: Brewery Gulch
            back_way: A barrel ramp climbs to the dray yard.
            footprint: nave
            surround: rock
            floor: flags
            landmark: great-casks
            props: band-on-cask
            yard: cart
      tier 3:
        - text: The steamer's grand saloon runs most of her length, all white fretwork and gilt, like the inside of a wedding cake under way.
          values:
            hall: Grand saloon
            side: Ladies' cabin
            back: Pantry
            front: Main stairs
            back_way: It opens on the stern, where a yawl is towed.
            footprint: side-wheeler
            surround: water
            floor: bare
            landmark: fretwork
            props: chandeliers piano
            yard: boat
        - text: This packet is so loaded with cotton that only her smokestacks show. You reach the chandeliers by a tunnel through the bales.
          values:
            hall: Main cabin
            side: Bale room
            back: Cookhouse
            front: Bale tunnel
            back_way: A crawlway through the cotton ends at the rail.
            footprint: side-wheeler
            surround: water
            floor: planks
            landmark: smokestacks
            props: bales chandeliers piano
        - text: This was an ironclad in the war. The gunports have lace curtains now, and each dent in the armour has a small brass label.
          values:
            hall: Gun deck
            side: Wardroom
            back: Shell room
            front: Iron hatch
            back_way: A gunport lets out a foot above the river.
            footprint: ironclad
            surround: water
            floor: planks
            landmark: gunports
            props: piano
        - text: The fastest boat on the river wears gilt antlers between her stacks. Half her panelling is gone, burned to win them.
          values:
            hall: Racing saloon
            side: Trophy room
            back: Wood room
            front: Boiler deck
            back_way: It comes out on a skiff that is towed alongside.
            footprint: side-wheeler
            surround: water
            floor: planks
            landmark: gilt-antlers
            props: piano
            yard: boat
        - text: The stern wall of this steamer is plate glass. The great red wheel turns just behind it, throwing lamplit water at the room.
          values:
            hall: Wheel saloon
            side: Smoking room
            back: Crank room
            front: Promenade
            back_way: A wet catwalk runs past the wheel to a skiff.
            footprint: stern-wheeler
            surround: water
            floor: planks
            landmark: plate-glass
            props: piano
            yard: boat
        - text: This showboat carries a steam calliope, whose brass pipes rise through the room. The tables stand where the audience used to.
          values:
            hall: Auditorium
            side: Green room
            back: Scene dock
            front: Stage plank
            back_way: A plank crosses to the towboat behind.
            footprint: scow
            surround: water
            floor: planks
            landmark: calliope
            props: piano
            yard: catwalk
            gallery: Balcony
        - text: Two wrecked steamers were joined to make this one. The front half is walnut and the back is pink, and there is a step.
          values:
            hall: Long saloon
            side: Pink parlour
            back: Engine room
            front: Foredeck
            back_way: It opens on the paddle box, above a hanging boat.
            footprint: side-wheeler
            surround: water
            floor: planks
            landmark: step
            props: piano
            yard: boat
        - text: The palace car was built for a grand duke's buffalo hunt. His one buffalo looks down the length of it, swaying with the rails.
          values:
            hall: Hunting saloon
            side: Gun room
            back: Game larder
            front: Vestibule
            back_way: It leads to the horse car, where two stand saddled.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: buffalo
            props: piano
        - text: This railroad car is roofed in glass and planted with orange trees. Smoke and stars stream by above the fruit.
          values:
            hall: Glass car
            side: Fernery
            back: Stove room
            front: Vestibule
            back_way: An iron ladder climbs to the next car's roof.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: orange-trees
            props: piano
            yard: ladder
        - text: A railroad king had this car built for his own funeral, and then got better. It is all ebony and plumes, and the bier is the bar.
          values:
            hall: State car
            side: Mourners' end
            back: Ice room
            front: Black steps
            back_way: It leads to the baggage car, past the empty casket.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: bier
            props: plumes piano
        - text: Two palace cars run side by side on double track, with one ballroom laid across them. The seam in the carpet opens on curves.
          values:
            hall: Ballroom
            side: Left-hand car
            back: Coupling room
            front: Double doors
            back_way: It opens on a step between the two tracks.
            footprint: twin-cars
            surround: rails
            floor: bare
            landmark: seam
            props: piano
        - text: Every fitting in this railroad car is solid silver, down to the spittoons. It takes a second engine to get it over a hill.
          values:
            hall: Silver saloon
            side: Drawing room
            back: Polish room
            front: Vestibule
            back_way: It leads to the tender of the pushing engine.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: silver-spittoons
            props: piano
        - text: A bishop sent this chapel car west to save the railroad camps, and lost it on three jacks. The stained glass rattles at every joint.
          values:
            hall: Nave
            side: Choir
            back: Vestry
            front: Porch
            back_way: It opens on the rear platform, under the bell.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: altar
            props: stained-glass piano
        - text: The last car of the express ends in a great bow window. Past the red plush and the players, the track pours away into the dark.
          values:
            hall: Parlour car
            side: Bow window
            back: Galley
            front: Vestibule
            back_way: A side step hangs over a handcar, towed behind.
            footprint: carriage
            surround: rails
            floor: bare
            landmark: plush-chairs
            props: piano

  # The second sentence of the read-aloud, true in any building; 90 characters at most.
  ww-atmosphere:
    replaces: hr-atmosphere
    title: The Feel of the Room
    rows:
      tier 1:
        - It smells of cattle, bay rum and more cattle.
        - Every hand in the place has had a haircut today, and shows a white stripe at the neck.
        - The piano came west by wagon and has not got over it.
        - Dust lies on everything, and a fresh beer has a skin on it by the second swallow.
        - Spurs ring under the tables whenever somebody likes his chances.
        - Two thousand steers are bawling down at the pens, and all talk is pitched over them.
        - The spittoon stands in the middle of a wide record of near misses.
        - Three months' wages are going here at about a week to the minute.
        - A vaquero is singing something slow, and men with no Spanish are crying at it.
        - The flies have the free lunch, and the customers do not dispute it.
        - Half the room is wearing new shirts, with the shelf creases still in them.
        - A yellow dog lies in the main thoroughfare, and traffic goes around.
        - The wind gets in everywhere, and the stakes are held down with cartridges.
        - Four cowhands are dancing a quadrille, two with a bandanna on the arm to show who follows.
        - The stove burns cow chips, and the cook handles both.
        - Moths as big as biscuits are knocking at the lamps.
        - Nobody has taken off a hat, and the light stops at the brims.
        - One newspaper is going round, five weeks old and soft as flannel.
        - Saddles are piled by the door, and their owners walk as if still on them.
        - The talk is of rain, by people who have seen it.
        - Coffee, wet wool and coal oil are fighting it out, and the coffee is ahead.
        - The Texans keep to one end and the Kansans to the other, being polite.
        - A mouth organ is working through the only tune it knows.
        - The sawdust was changed for the Fourth of July, though nobody recalls what year.
      tier 2:
        - A blast goes off far below, and every player steadies a glass without looking.
        - Everyone has a rock in one pocket and would like you to see it.
        - Men in clay-stiff overalls are drinking champagne out of lunch pails.
        - It smells of cigars, fresh paint and burnt powder.
        - A table of Cornish miners is singing a hymn in four parts, and betting between verses.
        - The bartender weighs out gold dust, and keeps his fingernails long.
        - Mine prices are chalked over the bar, and each change gets a cheer and a groan.
        - A brass band is playing, and appears to be paid by the ton.
        - The diamonds are all new, and are worn wherever there was room.
        - One shift is going to work and one is coming off, and the chairs never cool.
        - You hear five languages on the way to the bar, all saying "thousand".
        - Carpenters are still at work on one end, and the customers have worn out the other.
        - Oyster tins crunch underfoot, a thousand miles from any tide.
        - The air is so thin up here that the losers have to rest between oaths.
        - Deeds and share certificates lie among the stakes, some still wet.
        - Nobody here is poor, though a good many are between fortunes.
        - The smelter has turned every watch chain in the room the same shade of black.
        - A boy sweeps under the tables with great care, having paid for the privilege.
        - Silk hats and candle-spotted felt ones hang together, and often go home switched.
        - Every third man is a colonel, and the rest are judges.
        - The ore wagons grind past all night, and the lamps shiver in time.
        - A soprano from San Francisco is losing a fight with the room.
        - Mud comes in on every boot, and is looked at closely before it is thrown out.
        - People shake hands constantly, and each time something has been sold.
      tier 3:
        - The chandeliers all lean a little together, and then think better of it.
        - It smells of Havana leaf, gardenias and, faintly, hot engine oil.
        - Stewards in white jackets carry full glasses through every lurch without a ripple.
        - The whistle sounds for some small place, and nobody looks up to see which.
        - Fortunes are changing hands in the tone used for passing the salt.
        - Cotton sits on one side and railroads on the other, each pitying the other's manners.
        - Ice is chiming in forty silver cups.
        - A Creole trio plays waltzes, keeping time with the engine.
        - The carpet is so deep that a dropped chip is considered gone.
        - Now and then a cabin light slides by outside, where someone has gone to bed honest.
        - Old enemies from the war are calling each other "General" and counting the change.
        - The stacks of chips tremble with the engine, which is a mercy to some hands.
        - Telegrams come aboard at every stop, and are used to light cigars.
        - Sparks stream past in the dark outside, and the diamonds answer them.
        - Everybody has been introduced, and several under their own names.
        - Palm-leaf fans keep the same warm air going round among the best people.
        - The professionals are the ones dressed like clergymen.
        - Silk rustles on every side, and here and there it clicks against a derringer.
        - A cinder has got in, and two stewards are seeing to it.
        - Supper has nine courses, and follows the players about on little tables.
        - The talk is of Saratoga, Paris and the price of a legislature.
        - A mockingbird in a gilt cage has learned the sound of money being raked in.
        - The clock is reset for each town, so nobody has been up late.
        - Even the fire axe has been gilded.

  # The last sentence of the read-aloud, which invites the party to act; 105 characters at most.
  ww-arrival:
    replaces: hr-arrival
    title: As You Walk In
    rows:
      tier 1:
        - A cowhand asks you to hold his wages, and not to give them back whatever he says later.
        - A horse has followed you in. The bartender wants to know who is paying for it.
        - A boy of sixteen holds out a letter from his mother and asks if any of you can read.
        - Two drovers have bet on which of you will speak first, and are watching your mouths.
        - A trail cook offers a dried-apple pie to anyone who will tell his outfit that it is good.
        - A barber with a razor asks if you saw a man go by with half a beard. You can see him under a table.
        - A woman in a sunbonnet is raffling a plough, and has one ticket left.
        - "\"Stand still,\" says a voice, and a loop settles over your shoulders. \"Sorry. I was after him.\""
        - The undertaker looks you up and down, writes a figure on his cuff and offers you a drink.
        - A shoebox is going round with a horned toad in it. The owner will race it against anything you have.
        - A man has pulled on new boots and cannot get them off. He asks for your two strongest.
        - A trooper slides a bottle down the bar, and it will go off the end unless one of you moves.
        - An old-timer breaks off a story about a blizzard and starts it over for your benefit.
        - The bartender holds up a hat with a hole through it and asks if you would say it was ruined.
        - A freighter wants to know how the river was when you crossed, and the room hushes to hear.
        - A homesteader asks you to settle whether the thing in his jar is a tooth.
        - A sleeping cowhand tips slowly off his chair in your direction, holding a full glass.
        - The fiddler calls that the set is one couple short, and points the bow at you.
        - A girl selling tamales from a lard can says the last six go cheap, as she wants to go home.
        - A rancher asks, without preamble, whether you are for wire or against it.
        - A dog lays a chewed glove at your feet and backs off, ready.
        - Somebody shouts that strangers buy the first round. Somebody else shouts that strangers drink free.
        - A drummer opens his case across your path and asks which of you suffers most from the liver.
        - A long-jawed woman kicks out a chair for you. "It's unlucky," she says, "but it's a chair."
      tier 2:
        - A prospector puts a rock in your hand and tells you to lick it.
        - A man who was washing dishes on Monday is buying wine for the house, and asks why you have none.
        - A broker offers you ten feet of a mine, and has come down to half price before you can answer.
        - A photographer begs you to fill out the back row and keep still for eight seconds.
        - A miner hands you a warm parcel while he ties his boot, and asks you not to drop it or smoke.
        - The newspaper's editor wants your names, your business and your opinion of the town's future.
        - Two partners are dividing a claim, a tent and one mule. They ask you who should get the mule.
        - A woman in Paris silk and miner's boots asks if you know which fork is for oysters.
        - A driller offers a round to anyone who will hold the steel while she swings.
        - A poke of gold dust splits at your feet, and its owner asks you all not to breathe.
        - A committee is one short of founding a fire company, and has a helmet about your size.
        - A lawyer gives each of you a card, saying that you have no trouble now but it is early.
        - A man offers to buy your boots, off your feet, at three times what they cost.
        - A laundryman with a long bill asks you to point out the tallest colonel. The colonel is stooping.
        - A new millionaire needs a name for his mine by morning, and asks what your mother was called.
        - A Cornishwoman with a basket says you look starved, and has a pasty in your hand before the price.
        - A candidate for mayor shakes your hands and says that ten minutes' residence is plenty.
        - A burro is being auctioned as the discoverer of a famous lode, and it has taken to you.
        - A surveyor asks you to hold the end of his tape, as he believes that the bar is on his lot.
        - A waiter with a tray of oysters has lost the man who paid for them, and looks at you hopefully.
        - A young man just off the stage asks you where one goes to pick up the silver.
        - A rope comes down from the rafters, and the acrobat on it asks you to take up the slack.
        - A landlady offers you the last bed in town, from two until six, and needs an answer.
        - An assayer and a dowser have fallen out, and each wants you to hide a ring for the other to find.
      tier 3:
        - The purser cannot find you on the list, and asks pleasantly how you would like to be spelled.
        - A lurch sends a tall stack of chips into your hands. Its owner says, "Well, play them."
        - A senator shakes your hand, thanks you for your support and asks which state this is.
        - A widow in very becoming black drops her fan, and when you are slow, drops the other one.
        - An English lord with a notebook asks if you are desperadoes, and hopes so much that you are.
        - Two cotton brokers have a bet on the next stop's name, and want you to hold the stakes.
        - A steward offers a julep that was ordered by a gentleman who has since been put off.
        - A small girl in velvet says that her father owns all this, and asks what you are for.
        - A colonel asks if you were at Shiloh. He has been looking all evening for someone who was not.
        - A prima donna hands you her lapdog, her wrap and her glass, and walks on.
        - A magnate with a map and a pencil asks you to name a town, as he has one left over.
        - A man in a plain grey suit advises you not to play with strangers, and introduces himself.
        - A bride asks you to sit between her and the tables until her husband has lost enough to learn.
        - An inventor has a model bridge across two chairs, and invites the heaviest of you to stand on it.
        - A ranchera in silver buttons asks if you will translate an insult for a banker. She has it ready.
        - A judge is taking a vote on whether to open a window, and it stands at eleven all.
        - A novelist looks you over, strikes out a page and asks how you came by that scar.
        - A gentleman offers you his chair, his cigar and his luck, saying that he is done with all three.
        - A hatbox slides the length of the room and stops at your feet. Two ladies start for it.
        - The chef has come out to learn who sent back the terrapin, and begins with you.
        - A boy in buttons is paging a name very like yours, with a basket of champagne.
        - An old lady asks you to explain the game to her. She is shuffling one-handed as she says it.
        - A cattle king wants to know what you paid for your hat, and then what you would take.
        - Somebody proposes the health of the President, and half the room waits to see if you drink.
