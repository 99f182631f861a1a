# The read-aloud description of a venue: the building, the feel of the room, and what is happening as the party walks in.
tables:
  # Opens the read-aloud; 135 characters at most. hall, side, back and front label the floor plan (14 characters, no word
  # over 10). back_way tells the GM where the back exit comes out (55). The rest say what to draw: see docs/plans.md.
  hr-building:
    title: The Building
    dealt: true
    rows:
      tier 1:
        - text: The drinks come round on a meat rail, one jug to a hook, for this was a slaughterhouse until last spring.
          values:
            hall: Killing floor
            side: Salt room
            back: Offal room
            front: The Shambles
            back_way: It opens on a pen of bad-tempered pigs.
            footprint: street-front
            surround: street
            floor: flags
            landmark: meat-rail
            yard: pen
        - text: You duck through row upon row of other people's wet shirts to find the tables at the back of a laundry.
          values:
            hall: Drying room
            side: Mangle room
            back: Boiler room
            front: Suds Lane
            back_way: It gives on a drain, knee-deep in warm suds.
            footprint: shed
            surround: street
            floor: flags
            landmark: washing
            props: tubs
            yard: drain
        - text: A coal barge stuck in the mud here and never left. The deck tilts so far that every table has a lip on one side.
          values:
            hall: The hold
            side: Fore cabin
            back: Galley
            front: Gangplank
            back_way: A line of planks crosses the mud to the towpath.
            footprint: hull
            surround: mud
            floor: planks
            landmark: coal
            yard: catwalk
        - text: The coffin maker lets out the shop at night. The benches are unsold stock, and one has a name on it already.
          values:
            hall: Workshop
            side: Showroom
            back: Wood store
            front: Sexton's Row
            back_way: It comes out behind the hearse, in the yard.
            footprint: corner
            surround: street
            floor: planks
            landmark: coffins
            yard: cart
        - text: The watch gave up this lock-up and the regulars moved back in. Most can show you their names cut in the wall.
          values:
            hall: Common cell
            side: Drunk cell
            back: Guardroom
            front: Stocks Corner
            back_way: It opens under the old gallows steps.
            footprint: keep
            surround: street
            floor: flags
            landmark: cells
            yard: steps
        - text: You are under the last arch of a bridge. Each cart that crosses shakes a pinch of mortar into the beer.
          values:
            hall: The arch
            side: Toll room
            back: Pier store
            front: Towpath
            back_way: Slimy steps go down to a moored skiff.
            footprint: arch
            surround: quay
            floor: earth
            landmark: carts-overhead
            yard: boat
        - text: Coats hang from the outstretched arms of a stone god, in a chapel that nobody has prayed in for years.
          values:
            hall: Nave
            side: Side chapel
            back: Vestry
            front: Pauper's Walk
            back_way: It comes out among the paupers' graves.
            footprint: nave
            surround: garden
            floor: flags
            landmark: stone-god
            props: pews
            yard: graves
        - text: Half this bakery burnt down. The great oven survived, and six drinkers are sitting inside it for the warmth.
          values:
            hall: Bakehouse
            side: Shop
            back: Flour store
            front: Crust Alley
            back_way: It leads through the burnt half to the next street.
            footprint: ruin
            surround: street
            floor: flags
            landmark: oven
            props: sacks
        - text: Blue footprints lead you between the vats of a dye works, to where the regulars stand on a floor that never dries.
          values:
            hall: Vat room
            side: Cloth room
            back: Mordant store
            front: Dyers' Ditch
            back_way: Blue footprints lead from it to the canal.
            footprint: shed
            surround: street
            floor: flags
            landmark: vats
            props: footprints
            yard: drain
        - text: A giant's helmet, left from some old war, has been bricked up into rooms. You go in by the visor.
          values:
            hall: The crown
            side: Left cheek
            back: The nape
            front: Scrap yard
            back_way: An axe hole lets out into a nettle patch.
            footprint: helmet
            surround: plain
            floor: earth
            landmark: visor
            yard: heap
        - text: The bear pit closed when the bear got old. She sleeps against the bar, and the tables stand where she used to work.
          values:
            hall: The pit
            side: Penny seats
            back: Feed room
            front: Baiters' Yard
            back_way: The beast run comes up behind a butcher's.
            footprint: round
            surround: street
            floor: earth
            landmark: bear
        - text: Three hovels have been knocked into one and propped up with a ship's mast, which everybody is careful not to lean on.
          values:
            hall: Big room
            side: Next door
            back: Scullery
            front: Rotten Row
            back_way: It opens into a neighbour's kitchen.
            footprint: huddle
            surround: street
            floor: earth
            landmark: prop-mast
        - text: The rag merchant's store is packed to the roof. The rooms are dug out of old clothes, with sleeves hanging from the walls.
          values:
            hall: Rag hole
            side: Boot room
            back: Picking room
            front: Tatter Lane
            back_way: A chute drops into a cart of rags.
            footprint: cave
            surround: street
            floor: earth
            landmark: rags
            yard: cart
        - text: The stage of this penny theatre fell in years ago. Play goes on under a painted sea and a tin moon on a rope.
          values:
            hall: The stalls
            side: Green room
            back: Prop room
            front: Mummers' Court
            back_way: The stage door gives on a fried-fish stall.
            footprint: theatre
            surround: street
            floor: planks
            landmark: painted-sea
            yard: stall
            gallery: The gods
        - text: Thousands of herring hang from the rafters of this smokehouse, dripping now and then on the stakes.
          values:
            hall: Smoke room
            side: Gutting shed
            back: Brine store
            front: Fish Stairs
            back_way: It opens on the quay, among forty cats.
            footprint: shed
            surround: quay
            floor: planks
            landmark: herring
            props: barrels
        - text: This mill has been condemned twice. The stone still turns in the middle of the room, and drunks ride round on it.
          values:
            hall: Mill floor
            side: Meal room
            back: Sack store
            front: Mill Lane
            back_way: A wet plank crosses the millrace.
            footprint: mill
            surround: quay
            floor: planks
            landmark: millstone
            props: sacks
            yard: catwalk
            gallery: Sack loft
        - text: Mind the straw. This is the carters' stable, and one old horse has stayed on to watch the play over your shoulder.
          values:
            hall: Stable
            side: Tack room
            back: Hay store
            front: Carters' Yard
            back_way: It comes out behind the dung heap.
            footprint: court
            surround: street
            floor: earth
            landmark: horse
            props: stalls
            yard: heap
            gallery: Hayloft
        - text: You are in a dry cistern under the street. A bucket still comes down the well shaft, and goes up with somebody's beer.
          values:
            hall: The tank
            side: Overflow
            back: Sluice room
            front: Well steps
            back_way: A culvert ends at a loose grate in the market.
            footprint: round
            surround: rock
            floor: flags
            landmark: well
            yard: drain
        - text: The sappers who dug this hole lost their siege. Their battering ram, too big to get out again, is now the bar.
          values:
            hall: The sap
            side: Dugout
            back: Pick store
            front: Wall Ditch
            back_way: It surfaces in a cabbage plot outside the walls.
            footprint: tunnel
            surround: rock
            floor: earth
            landmark: ram
            yard: beds
        - text: A failed waxworks pads out the crowd here. One patron in four is a famous murderer, gone a little soft.
          values:
            hall: Gallery
            side: Horrors
            back: Melting room
            front: Gawpers' Lane
            back_way: It opens behind a heap of spare wax legs.
            footprint: cross
            surround: street
            floor: planks
            landmark: waxworks
            yard: heap
        - text: Grown cut-throats sit with their knees round their ears on the tiny benches of a dame school.
          values:
            hall: Schoolroom
            side: Cloakroom
            back: Coal hole
            front: Birch Court
            back_way: It gives on a yard with a low wall and a swing.
            footprint: corner
            surround: street
            floor: planks
            landmark: school-benches
            props: blackboard
      tier 2:
        - text: The old customs house still has its cargo scales. One table stands on each pan, and they sway as the money moves.
          values:
            hall: Long room
            side: Search room
            back: Seized goods
            front: The quay
            back_way: It opens on the revenue cutter's mooring.
            footprint: portico
            surround: quay
            floor: flags
            landmark: scales
            props: crates
            yard: boat
        - text: The door slams behind you, a century of pepper sifts from the beams of the spice warehouse, and the whole room sneezes.
          values:
            hall: Bond floor
            side: Sample room
            back: Packing room
            front: Pepper Wharf
            back_way: A loading hatch gives on a lighter full of sacks.
            footprint: shed
            surround: quay
            floor: planks
            landmark: spice-sacks
            yard: boat
            gallery: Pepper loft
        - text: Drinks are served across a vault door two feet thick, in the marble hall of a bank that failed in an afternoon.
          values:
            hall: Banking hall
            side: Parlour
            back: Copying room
            front: Bullion Street
            back_way: It leads to the lane that the directors fled by.
            footprint: portico
            surround: street
            floor: tiles
            landmark: vault-door
            cellar: Old vaults
        - text: A merchantman was seized for debt and roofed over in dry dock. The bailiff's writ is still nailed to the mainmast.
          values:
            hall: Main deck
            side: Great cabin
            back: Bread room
            front: Gangway
            back_way: A ladder drops to the floor of the dry dock.
            footprint: ship
            surround: street
            floor: planks
            landmark: mainmast
            props: barrels
            yard: ladder
            cellar: Hold
        - text: Three hundred unsold clocks line the clockmakers' hall, and all play stops whenever they strike.
          values:
            hall: Showroom
            side: Watch room
            back: Workshop
            front: Dial Street
            back_way: It comes out through a tall clock in the next shop.
            footprint: cross
            surround: street
            floor: planks
            landmark: clocks
        - text: The members of the wool exchange play perched on woolsacks, the richest so high that their bets are handed down.
          values:
            hall: Exchange
            side: Fleece room
            back: Baling room
            front: Staple Square
            back_way: It opens on the sheep pens.
            footprint: court
            surround: street
            floor: planks
            landmark: woolsacks
            yard: pen
        - text: You walk in across a sea chart that covers the publisher's whole floor, studded with a brass nail for every ship lost.
          values:
            hall: Chart room
            side: Globe room
            back: Press room
            front: Pilots' Walk
            back_way: It gives on a yard hung with drying maps.
            footprint: street-front
            surround: street
            floor: bare
            landmark: sea-chart
            props: globe
        - text: This auction house never clears its lots. Everything has a ticket on it, including your chair, and may be sold from under you.
          values:
            hall: Saleroom
            side: Viewing room
            back: Unsold lots
            front: Gavel Court
            back_way: It opens on the dock where the wagons load.
            footprint: corner
            surround: street
            floor: planks
            landmark: rostrum
            props: lots
            yard: cart
        - text: The vintners built this hall inside a single wine tun, made for a coronation. The curved walls are still purple.
          values:
            hall: Great tun
            side: Tasting room
            back: Bottle store
            front: Vine Street
            back_way: The bunghole lets out into a cooper's yard.
            footprint: tun
            surround: street
            floor: bare
            landmark: great-casks
            yard: heap
        - text: The toll house straddles the high road. Wagons pass beneath a grating in the floor, and patrons price the loads aloud.
          values:
            hall: Toll hall
            side: Waiting room
            back: Ticket store
            front: Gate stairs
            back_way: Steps come down on the untaxed side of the gate.
            footprint: gate
            surround: plain
            floor: planks
            landmark: grating
            yard: steps
        - text: So much silver has been trodden into the floor of the old mint that a porter brushes your soles on the way out.
          values:
            hall: Coining hall
            side: Assay room
            back: Sweepings
            front: Mint Street
            back_way: It passes the cold furnace to a walled lane.
            footprint: keep
            surround: street
            floor: flags
            landmark: coin-press
            props: silver-dust
        - text: The underwriters meet here, under the figureheads of forty wrecks they paid for. Each has the sum painted on her brow.
          values:
            hall: The Room
            side: Claims room
            back: Salvage store
            front: Change Alley
            back_way: It opens into the back of a coffee stall.
            footprint: wings
            surround: street
            floor: planks
            landmark: figureheads
            yard: stall
        - text: An ice merchant lets the front of the store. One wall is clear lake ice, with a ten-foot pike frozen in mid-turn.
          values:
            hall: Ice hall
            side: Warm room
            back: Sawdust store
            front: Frost Wharf
            back_way: An ice slide runs down to the fish market.
            footprint: shed
            surround: quay
            floor: flags
            landmark: ice-wall
            props: crates
            yard: catwalk
            cellar: Ice pit
        - text: The caravan inn has roofed its courtyard with carpets. All are for sale, so the ceiling changes as the night goes on.
          values:
            hall: Courtyard
            side: Tea room
            back: Saddle store
            front: Caravan Gate
            back_way: It comes out among the kneeling camels.
            footprint: court
            surround: plain
            floor: flags
            landmark: carpets
            yard: pen
            gallery: Sleeping loft
        - text: The locksmiths' hall is panelled in ten thousand keys. One opens the city treasury, and the guild will not say which.
          values:
            hall: Livery hall
            side: Pattern room
            back: Filing room
            front: Ward Lane
            back_way: It has five locks and opens on a public square.
            footprint: street-front
            surround: street
            floor: tiles
            landmark: keys
        - text: This is the sail loft of a thriving yard. The walls are canvas, and all private business is done in silhouette.
          values:
            hall: Sail loft
            side: Flag room
            back: Twine store
            front: Yard stairs
            back_way: A hoist rope hangs down to the slipway.
            footprint: shed
            surround: quay
            floor: planks
            landmark: sail
            yard: ladder
        - text: The corn market clears its floor at six. A glass column of wheat runs up the middle, sinking as the city eats.
          values:
            hall: Corn hall
            side: Factors' room
            back: Sack room
            front: Cornmarket
            back_way: A grain chute ends in a waiting barge.
            footprint: rotunda
            surround: quay
            floor: flags
            landmark: wheat-column
            props: sacks
            yard: boat
        - text: The carriers' sorting office takes bets after the last post. Undelivered parcels line the walls, and one of them ticks.
          values:
            hall: Sorting hall
            side: Writing room
            back: Dead letters
            front: Post Yard
            back_way: It opens where the night coach stands ready.
            footprint: street-front
            surround: street
            floor: planks
            landmark: parcels
            yard: cart
        - text: Ribs meet high overhead, each stamped with a year's dividend, for a whaling company built this hall inside its best catch.
          values:
            hall: Rib hall
            side: The jaw
            back: Oil store
            front: Whalers' Quay
            back_way: It comes out under the tail, by the boiling pots.
            footprint: whale
            surround: quay
            floor: planks
            landmark: ribs
            props: barrels
        - text: The city's one true pound sits under glass in the Office of Weights, and the players nod to it as they pass.
          values:
            hall: Standards hall
            side: Measures room
            back: False weights
            front: Troy Place
            back_way: It gives on the yard where the pillory stands.
            footprint: portico
            surround: street
            floor: tiles
            landmark: glass-case
        - text: The silk weavers' hall holds a loom forty feet long. It has been weaving the guild's history for years, and has reached last week.
          values:
            hall: Loom hall
            side: Swatch room
            back: Spool store
            front: Mercers' Row
            back_way: It leads into a walled mulberry garden.
            footprint: street-front
            surround: garden
            floor: planks
            landmark: loom
            yard: beds
      tier 3:
        - text: This opera house lost its audience to the dice in the foyer. Now the tables have the stage, and the boxes watch through glasses.
          values:
            hall: Auditorium
            side: Royal box
            back: Wardrobe
            front: Opera Square
            back_way: The stage door opens on a crowd of admirers.
            footprint: theatre
            surround: street
            floor: tiles
            landmark: opera-stage
            props: plush-chairs
            gallery: The boxes
        - text: Every fruit has been gilded on the bough in this orangery, which a duke built for a bride who never came.
          values:
            hall: Orangery
            side: Fern house
            back: Potting room
            front: The terrace
            back_way: It lets out into a yew maze; keep turning left.
            footprint: shed
            surround: garden
            floor: tiles
            landmark: orange-trees
            yard: maze
        - text: The late queen's pleasure barge lies at a marble quay. Sixty oarsmen in livery still row, gently, against the mooring ropes.
          values:
            hall: State saloon
            side: Queen's cabin
            back: Pantry
            front: Marble quay
            back_way: A rope ladder hangs over a swan-shaped boat.
            footprint: galley
            surround: water
            floor: planks
            landmark: canopy
            props: rowers
            yard: boat
        - text: This is the embassy of a country that no longer exists. Its last acre of soil lies under the glass floor, mown weekly.
          values:
            hall: Audience hall
            side: Treaty room
            back: Cipher room
            front: Legation Row
            back_way: It opens into the garden of a rival embassy.
            footprint: portico
            surround: garden
            floor: bare
            landmark: lawn
            yard: beds
        - text: A varnished wedding cake, twenty feet high, still stands in the ballroom where a royal match was called off.
          values:
            hall: Ballroom
            side: Supper room
            back: Still room
            front: Carriage sweep
            back_way: It comes out in the mews, by the bridal coach.
            footprint: wings
            surround: garden
            floor: planks
            landmark: cake
            yard: cart
            gallery: Musicians
        - text: A vain marquise lined this gallery with mirrors. Each takes off ten years, and some guests have not gone home in days.
          values:
            hall: Mirror gallery
            side: Boudoir
            back: Wig room
            front: Grand Parade
            back_way: It opens on a lane where the sedan chairs wait.
            footprint: nave
            surround: street
            floor: tiles
            landmark: mirrors
            yard: cart
        - text: Tigers stroll past on the other side of the golden bars, for in the royal menagerie it is the guests who are caged.
          values:
            hall: Great aviary
            side: Ape house
            back: Keepers' room
            front: Barred walk
            back_way: It crosses the tiger walk to a gate in the park.
            footprint: octagon
            surround: garden
            floor: flags
            landmark: tigers
            props: golden-bars
        - text: Marble ancestors recline along the walls of a great family's mausoleum, each holding out a dish of nuts.
          values:
            hall: Rotunda
            side: Widows' aisle
            back: Urn room
            front: Cypress Walk
            back_way: It comes out through a lesser cousin's tomb.
            footprint: rotunda
            surround: garden
            floor: flags
            landmark: effigies
            yard: graves
            cellar: Crypt
        - text: This hunting lodge is roofed entirely in antlers. Ruined guests toss up their empty purses, and hundreds hang there.
          values:
            hall: Trophy hall
            side: Map room
            back: Game larder
            front: The avenue
            back_way: It passes the kennels, and the hounds sleep lightly.
            footprint: cross
            surround: garden
            floor: planks
            landmark: antlers
            props: hearth
            yard: pen
        - text: Lower your voices. The whole pavilion is porcelain, from the floor to the roof, and it rings when anyone shouts.
          values:
            hall: Blue hall
            side: Tea room
            back: Menders' room
            front: Willow bridge
            back_way: Stepping stones cross a carp pond to the park.
            footprint: octagon
            surround: water
            floor: tiles
            landmark: willow-plate
            props: vases
            yard: pond
        - text: A prince's library was bought whole and never read. The books are shelved by colour to make a vast portrait of the prince.
          values:
            hall: Great library
            side: Poetry room
            back: Bindery
            front: College Green
            back_way: It opens on a cloister full of sleeping scholars.
            footprint: nave
            surround: garden
            floor: planks
            landmark: bookcases
            gallery: Upper stacks
        - text: The hall is built round a single chandelier that proved too heavy to raise. You walk to the tables through its crystals.
          values:
            hall: Lustre hall
            side: Prism room
            back: Candle store
            front: The Crescent
            back_way: It gives on the yard where the wax is delivered.
            footprint: rotunda
            surround: street
            floor: tiles
            landmark: chandelier
            yard: cart
        - text: Whoever has lost most tonight is sitting, by custom, on the throne of the last dynasty, with the tables spread below.
          values:
            hall: Throne room
            side: Robing room
            back: Pages' room
            front: Palace Yard
            back_way: It leads to the postern where the last king was caught.
            footprint: wings
            surround: street
            floor: tiles
            landmark: throne
        - text: Carp in little gold collars drift over the glass dome of a shell grotto, dug beneath the palace lake.
          values:
            hall: Grotto
            side: Pearl room
            back: Pump room
            front: Lake stairs
            back_way: A wet stair climbs to the boathouse.
            footprint: cave
            surround: sea
            floor: bare
            landmark: carp
            props: shells
            yard: steps
        - text: The court painter took this mansion in lieu of fees. The ceiling shows all society as gods, and is retouched after each scandal.
          values:
            hall: Painted hall
            side: Sitting room
            back: Pigment room
            front: Belvedere
            back_way: It opens on the stair that the models use.
            footprint: wings
            surround: garden
            floor: planks
            landmark: painted-ceiling
            props: scaffold
            yard: steps
        - text: A white stallion dances between the tables, across the rosewood floor of what was the cavalry's riding school.
          values:
            hall: Riding hall
            side: Officers' mess
            back: Harness room
            front: Parade ground
            back_way: It comes out by a row of saddled horses.
            footprint: court
            surround: street
            floor: planks
            landmark: stallion
            yard: pen
            gallery: Royal gallery
        - text: A perfumer's palace surrounds a fountain of pure attar. A guest who fell in last year can still be found in the dark.
          values:
            hall: Fountain court
            side: Musk room
            back: Still room
            front: Rose Parade
            back_way: It gives on an acre of thorny rose beds.
            footprint: court
            surround: garden
            floor: tiles
            landmark: fountain
            yard: beds
        - text: These rooms crown the triumphal arch. The hooves of the bronze horses come through the ceiling, and are hung with lamps.
          values:
            hall: Victory hall
            side: Laurel room
            back: Banner store
            front: Grand stair
            back_way: Two hundred steps wind down inside the north leg.
            footprint: gate
            surround: street
            floor: flags
            landmark: hooves
            yard: steps
        - text: The abbess sold her convent and kept the choir. Thirty nuns behind a gold screen sing the result of every large wager.
          values:
            hall: Chapter house
            side: Parlour
            back: Sacristy
            front: Cloister
            back_way: It opens into a herb garden with a low wall.
            footprint: nave
            surround: garden
            floor: flags
            landmark: choir
            yard: beds
        - text: A countess had the whole city modelled in silver, waist high, to fill this hall. She dents the houses of those she has ruined.
          values:
            hall: Model room
            side: Silver salon
            back: Plate room
            front: Prospect Place
            back_way: It comes out in a silversmith's back shop.
            footprint: portico
            surround: street
            floor: tiles
            landmark: silver-city
      tier 4:
        - text: The tail of a comet streams past the terrace of this hall, which is built on its back and chipped at for the drinks.
          values:
            hall: The nucleus
            side: Tail gallery
            back: Ice room
            front: Landing stage
            back_way: It opens on whichever world is passing.
            footprint: comet
            surround: void
            floor: bare
            landmark: ice-spires
        - text: A last slow thought flickers across the dome above you, for this hall is the inside of a dead god's skull.
          values:
            hall: Cranium
            side: Left orbit
            back: Inner ear
            front: The jaw
            back_way: A stair of vertebrae goes down into silver mist.
            footprint: skull
            surround: mist
            floor: bare
            landmark: last-thought
            yard: steps
        - text: Falling stones hang in the air, some fitted with shelves, in a house that occupies one second of a palace's collapse.
          values:
            hall: Falling hall
            side: Split wing
            back: Scullery
            front: Split gate
            back_way: It opens on the next second, and the roof falling.
            footprint: ruin
            surround: mist
            floor: tiles
            landmark: falling-stones
        - text: These rooms fill the lower bulb of an hourglass. The sand comes down in a column by the bar, and each grain is someone's day.
          values:
            hall: Lower bulb
            side: The dune
            back: Sifting room
            front: Brass plinth
            back_way: A crack in the glass lets out on a desert at dawn.
            footprint: hourglass
            surround: plain
            floor: earth
            landmark: sand-column
        - text: The house rides the fifth arm of the orrery that drives the real sky. Every so often the moon goes by, close enough to touch.
          values:
            hall: Fifth sphere
            side: Epicycle
            back: Oil room
            front: Brass arm
            back_way: A catwalk leads to the back of the sunrise.
            footprint: cog
            surround: void
            floor: bare
            landmark: orrery
            props: moon
            yard: catwalk
        - text: This is the reflection of a palace that was pulled down. It stayed on in the lake, and all the writing here runs backwards.
          values:
            hall: Mirror hall
            side: The shallows
            back: Reed room
            front: The surface
            back_way: You come up in the lake, perfectly dry.
            footprint: wings
            surround: sea
            floor: bare
            landmark: ripples
            props: lily-pads
        - text: A sleeping dragon is dreaming this place. The walls are gold, the doors are far too wide, and you all look faintly delicious.
          values:
            hall: The hoard
            side: Old grudge
            back: Light doze
            front: Edge of sleep
            back_way: It comes out in the lair, beside the dragon's nose.
            footprint: cave
            surround: mist
            floor: bare
            landmark: dragon
            props: coins
        - text: The house is a model in a corked bottle, and you were made to fit. The enormous eye outside belongs to the cat.
          values:
            hall: Main cabin
            side: Stern gallery
            back: Glue store
            front: The neck
            back_way: It drops you, full size, on a wizard's mantelpiece.
            footprint: bottle
            surround: none
            floor: planks
            landmark: eye
            props: helm barrels
        - text: Shapes breathe under dust sheets all along the walls of the storehouse where the gods put the animals they never used.
          values:
            hall: Great store
            side: Winged things
            back: Spare parts
            front: Loading stair
            back_way: It opens on an island with nothing living on it yet.
            footprint: court
            surround: mist
            floor: planks
            landmark: dust-sheets
        - text: The walls still glow a dull red, and tick as they cool, for you are standing inside a hollowed star.
          values:
            hall: The core
            side: Corona
            back: Cinder room
            front: Light's end
            back_way: A beam of light slides down to a ship at sea.
            footprint: star
            surround: void
            floor: bare
            landmark: star-core
            props: embers
        - text: This is the waiting room of an afterlife whose religion died out. One last soul sits by the wall, holding a numbered ticket.
          values:
            hall: Waiting room
            side: Appeals
            back: Lost property
            front: Far bank
            back_way: It comes out of a forgotten barrow on a moor.
            footprint: portico
            surround: quay
            floor: tiles
            landmark: last-soul
            props: waiting-benches
        - text: The hall is a knot in the thread of fate. The walls are wound from living strands, and one twitches whenever you move.
          values:
            hall: The knot
            side: Loose end
            back: Shears room
            front: The loom
            back_way: It opens on a crossroads from a PC's past.
            footprint: knot
            surround: void
            floor: bare
            landmark: threads
        - text: The house was built on a day dropped from the calendar. Its noon has never been used, and the light is remarkably clean.
          values:
            hall: Noon
            side: Forenoon
            back: Small hours
            front: The eve
            back_way: It lets out on the following morning.
            footprint: octagon
            surround: mist
            floor: bare
            landmark: sundial
        - text: Whales come to look in at the walls of this air bubble, which has been rising through an endless sea for nine centuries.
          values:
            hall: Great bubble
            side: Lesser bubble
            back: Bilge
            front: Diving stage
            back_way: It comes up in a village well.
            footprint: bubbles
            surround: sea
            floor: bare
            landmark: whales
            props: bubble-stream
        - text: Look down, and the floor is glass over stars. Look up, and roots come through the ceiling from the underside of the world.
          values:
            hall: Root hall
            side: Overhang
            back: Chain locker
            front: Last ladder
            back_way: A long climb ends in a turnip field.
            footprint: rotunda
            surround: void
            floor: bare
            landmark: glass-floor
            props: roots
            yard: ladder
        - text: The house is a footnote in an archmage's spellbook. The main text passes overhead in letters forty feet high.
          values:
            hall: The footnote
            side: Margin
            back: Errata
            front: The asterisk
            back_way: It opens on a locked library, at page 412.
            footprint: page
            surround: none
            floor: bare
            landmark: asterisk
        - text: A war engine built to storm heaven was never fired. The tables stand in the barrel, with the shot at one end, humming.
          values:
            hall: The barrel
            side: Sighting room
            back: Fuse room
            front: The muzzle
            back_way: The touchhole opens on a battlefield gone to grass.
            footprint: cannon
            surround: plain
            floor: bare
            landmark: shot
        - text: This is an egg, and what is in it will be a world. The unfinished continents drift across the ceiling, trying out coasts.
          values:
            hall: The yolk
            side: Air cell
            back: The white
            front: The crack
            back_way: It opens on a nest the size of a kingdom.
            footprint: egg
            surround: none
            floor: bare
            landmark: continents
        - text: The hall is carved in a bolt of lightning that has yet to land. Far below, through the floor, a king is raising his sword.
          values:
            hall: Main stroke
            side: The fork
            back: Thunder room
            front: Cloud stair
            back_way: It comes out on the hilltop, ten feet from the king.
            footprint: bolt
            surround: mist
            floor: bare
            landmark: king-below
        - text: You can feel a pulse in the pillars, which are the fingers of the titan who carries this house in cupped hands.
          values:
            hall: The palm
            side: Ring finger
            back: Little finger
            front: The wrist
            back_way: A rope runs down the sleeve to a mountain pass.
            footprint: hand
            surround: mist
            floor: bare
            landmark: finger-pillars
            yard: ladder
        - text: The moon's far side is bare scaffolding, and the house is built into it. The maker's chalk marks are still on the beams.
          values:
            hall: Great crater
            side: Dark quarter
            back: Paint store
            front: Gantry
            back_way: It comes out of the moon's reflection in a pond.
            footprint: moon
            surround: void
            floor: earth
            landmark: scaffold
            props: craters

  # The second sentence of the read-aloud, true in any building; 90 characters at most.
  hr-atmosphere:
    title: The Feel of the Room
    dealt: true
    rows:
      tier 1:
        - The air is fried onion, wet dog and cheap tallow.
        - Every coin gets bitten twice, once by each side.
        - Somebody is playing a fiddle with two strings and no shame.
        - Losers get a slow handclap all the way to the bar.
        - The pipe smoke hangs so low that the short have the best view.
        - A baby sleeps in a crate on the bar, and all the swearing is done very softly.
        - The mugs are chained to the tables, and the chains have been stolen twice.
        - At each big throw the whole room holds its breath, which is a mercy.
        - The floor sticks at every step and lets go with a kiss.
        - Children work the crowd, selling lucky pebbles from the road outside.
        - One cough goes round the room all night, like a borrowed hat.
        - Everyone here is called Friend, and it is never meant kindly.
        - The candles are stuck in turnips, and the turnips have been nibbled.
        - Winners stuff the coin straight down their boots and walk out clinking.
        - A hen walks the tables, and it is bad luck to move her.
        - The regulars spit for luck, and it has been a hard week.
        - It stinks of vinegar, which is used here on cuts, stains and supper.
        - Debts are chalked on the debtor's back, where they can't be rubbed out.
        - A pot of something grey has been on the boil since before the barman's time.
        - Each time the door opens, half the room hides its face.
        - Wet stockings steam on a line overhead, and drip on the lucky and unlucky alike.
        - No two stools are the same height, and the tall ones are fought over.
        - The stakes include a kettle, a set of teeth and somebody's turn in a bed.
        - Everyone is eating winkles, and the shells crackle underfoot like frost.
        - A flea has been going round since Tuesday, and you can watch its progress.
        - The dice are so worn that each throw is followed by a discussion.
        - Tanners sit at one end, and everybody else at the other.
        - It is as cold as a well, and the losers are kept on for their warmth.
        - A song with forty verses is going on, and each is about the same magistrate.
        - The beer is served in jam pots, some of which have been rinsed.
        - A row of wives stands along the wall, arms folded, keeping their own score.
        - Whenever a coin drops, eleven boots come down on it.
        - The rushlights spit, and everyone is freckled with old fat.
        - Someone is having a haircut in the corner, without leaving the game.
        - Half the noses in the room have been broken by the other half.
        - An old man predicts each throw aloud, and has not been right yet.
      tier 2:
        - The room smells of sealing wax, coffee and good damp wool.
        - Every wager ends in a handshake, and every handshake has a witness.
        - Abacus beads click on all sides like a hedge full of insects.
        - Clerks stand behind their employers, wincing on their behalf.
        - A win is greeted with a nod, and a squaring of the stack.
        - A boy calls out the price of tin every quarter hour, to groans.
        - Oaths are sworn in six languages and sums are done in one.
        - The coins are washed nightly, and the whole place smells of lemon and metal.
        - Runners slip in and out with notes, and no one reads them face up.
        - "The guilds sit apart, and you can tell them by nose: tar, malt, leather, cloves."
        - A string trio, paid by the note, is playing something slow.
        - Each player has a little pair of scales, and uses it on the change.
        - Losses are written down at once, under "Entertaining".
        - Pens scratch so steadily that it takes a moment to hear the dice.
        - Everyone is just leaving, and has been since seven.
        - Pipe smoke rises in two grades, partners' and employees'.
        - Chains of office have been tucked into shirts, where they clink.
        - The lamps are trimmed to the exact light needed to read small print.
        - Winners ask for a receipt, and losers ask for two.
        - A grey parrot on the bar repeats last year's prices in a wistful voice.
        - Umbrellas stand in a numbered rack, and are counted on the way out.
        - Every waistcoat is let out to the last stitch, and creaks when its owner bets.
        - Samples of grain pass from hand to hand, and are thoughtfully chewed.
        - Watches come out all together on the hour, and each owner pities the rest.
        - Nobody says "lose". The word here is "adjust".
        - Sons sit beside their fathers, learning how to look as though it is nothing.
        - The sandwiches have been cut so thin that the pattern of the plate shows through.
        - A gull has followed the fish merchants in, and is treated as a member.
        - People ask after each other's health in the tone of a valuation.
        - The chairs are horsehair, so that no one stays longer than is profitable.
        - Somebody has laughed, and his creditors are looking at him.
        - Blotting sand has got into everything, including the mutton.
        - Two rival bakers are wishing each other luck through their teeth.
        - There is a rustle of banknotes being counted twice, from both ends.
        - A charity box stands by the door, and people are careful to be seen near it.
        - Gouty feet lie out on stools in every gangway, like moored barges.
      tier 3:
        - Fans flutter all round the room, and every one is saying something unkind.
        - The air is tuberose, hot wax and fright.
        - A ruinous loss is met with a light patter of gloved applause.
        - Nobody touches money here; each guest has a page to do it.
        - The quartet plays a little louder whenever someone begins to cry.
        - Hair powder drifts in the candlelight and settles on the wine.
        - Everyone is bowing to someone, and measuring the reply to the inch.
        - The baize is so deep that the dice land like cats.
        - Lapdogs in better jewels than yours watch from every other knee.
        - A poet goes from table to table, paid to leave people out of a satire.
        - Footmen carry smelling salts on trays, like sweets.
        - Laughter starts with the highest rank present and works its way down.
        - Each glass is used once, and a soft, steady smashing comes from behind the bar.
        - It is the fashion this season to look bored, and some are sweating with the effort.
        - Folded notes cross the room on silver dishes, read by everyone on the way.
        - Rose petals are strewn hourly and swept up with the dropped earrings.
        - Winners yawn, losers smile, and the valets do the trembling.
        - A hundred eyeglasses rise, price your shoes, and fall.
        - A little fountain plays at each table, to cover what is said there.
        - The scent of peeled peaches hangs over the room, months out of season.
        - The skirts are so wide this year that the ladies are steered in by pilots.
        - Beauty spots are worn by faction, Government on the left cheek.
        - A swan carved from ice is weeping slowly into the caviare.
        - Everybody is a cousin, and the same nose goes by again and again.
        - Dress swords tangle at every turn, and a boy goes round unhooking them.
        - The wigs are so tall that a servant follows each with a wet sponge, for the candles.
        - A name is dropped somewhere, and a better one is dropped on top of it.
        - Chocolate is served in cups so thin that it seems to stand by itself.
        - Medals chime softly whenever the old gentlemen lean in to see the dice.
        - The chaperones have a game of their own going, for much higher stakes.
        - Everyone is masked, and would be deeply hurt not to be recognised.
        - A white peacock drags its tail through the room, and takes precedence of barons.
        - Nobody has arrived on time, and several have gone round again to be later.
        - The compliments are so finely made that some will not hurt until morning.
        - Stays creak on all sides, like a fleet at anchor.
        - Supper has been laid for two hundred, and it would be vulgar to notice.
      tier 4:
        - The dice are heard to land a moment before they are thrown.
        - Shadows wait along the wall for their owners, chatting.
        - The air smells of rain on a world that you have never visited.
        - Everyone is speaking your first language, in your mother's accent.
        - Spilt wine falls slowly enough for the staff to fetch a fresh glass.
        - Staked souls hum in their jars, a little flat.
        - The candles grow taller as they burn, and are trimmed from below.
        - Loose change drifts in slow orbit round the heavier purses.
        - Words spoken here hang in the air a moment, in silver, before they fade.
        - The music is a single note, begun long ago and said to be nearly over.
        - Your heartbeat falls into step with everyone else's, where they have one.
        - Prayers meant for some of the guests pile up unopened at the end of the bar.
        - There is a smell of hot tin whenever the future changes, and it is constant.
        - Footprints appear just ahead of you, and are usually right.
        - The larger guests have left most of themselves outside.
        - Talk is low, and the older words sink to the floor and are swept up.
        - Moths circle the luckiest person present, and keep changing their minds.
        - Whenever a stake is lost, a constellation on the dealers' sleeves goes out.
        - Echoes come back with the grammar corrected.
        - It is so quiet that the immortals can hear you ageing, and a few look round.
        - It is a different season at each table, and the waiters dress for the average.
        - Haloes and horns are left at the door, and everyone looks a little bald.
        - Small civilisations rise in the ashtrays, and are emptied hourly.
        - The corners of the room add up to more than they should.
        - Someone's laugh is going round without them.
        - Shoals of silver fish pass through at head height, on their way to somewhere else.
        - You remember this evening fondly, although it has only begun.
        - Every oath sworn at the tables brings somebody's head round, asking "Yes?"
        - The smoke from the pipes forms the thing that each smoker is trying not to think of.
        - Feathers, scales and small sparks are swept into one heap by the door.
        - Down is a matter of opinion, and some parties are seated on the wall.
        - The nuts on the bar are unhatched worlds, lightly salted.
        - Each time the dice are shaken, there is distant thunder in your home town.
        - A few guests are only rumoured, but their chairs are warm.
        - The light comes from no lamp, and falls only on what is worth something.
        - Old wounds ache pleasantly here, and one or two that you have yet to get.

  # The last sentence of the read-aloud, which invites the party to act; 105 characters at most.
  hr-arrival:
    title: As You Walk In
    dealt: true
    rows:
      tier 1:
        - A man in his shirt hurries up and offers you the shirt for a stake.
        - A girl asks you to mind her purse while she fights her brother, and starts rolling up her sleeves.
        - A die skitters across the floor and stops under your foot. "Don't move!" yell six people.
        - Two sisters are pulling a ham in opposite directions, and both appeal to you.
        - A drunk hails you as the one who owes him money, then looks less sure.
        - An old woman pats the stool beside her. "You've a lucky face. Sit there and don't use it."
        - Someone is carried past you by belt and collar, begging you to grab his hat.
        - A boy offers to point out the worst cheat in the room for {{ 1 cp }}.
        - The barman looks you over and asks if any of you can set a finger.
        - A carter slams down her elbow and offers a jug to anyone who can bend her arm.
        - A ferret shoots up your trouser leg, and its owner wants it back unharmed.
        - A bridegroom, due at the temple by dawn, asks you to stop him betting the ring.
        - A winner too scared to leave offers you a tenth of his pile to walk him home.
        - A woman with a rolling pin asks if you've seen a small bald man. He is behind you, shaking his head.
        - The room goes quiet, and a voice asks if you're the ones who have come about the wasps.
        - A hat comes round for a funeral, carried by the man it's for.
        - A sailor wants a stranger to blow on her dice, and has picked the ugliest of you.
        - A pedlar opens his coat and offers you something that was in your pack this morning.
        - Two players have been glaring at one coin for an hour. They ask you to say whose it is.
        - A child tugs your sleeve and asks you to fetch her dad out, the one who's crying.
        - A woman hands you one end of a wet sheet and tells you to twist.
        - A man with his head stuck in a pewter pot asks, hollowly, whether he won.
        - A small girl bars the way and demands the password. She is open to suggestions.
        - A tattooist has an hour free and half a mermaid to use up, and looks at your arms.
        - A piglet bolts between your legs, and someone shouts that it's the stake and must not leave.
        - A grandmother wants her chair carried nearer the dice, with her in it.
        - Two porters are arguing over what you weigh, and ask if they may pick you up.
        - A cobbler looks at your boots, tells you where you've been, and offers to mend them while you stand.
        - A man with a string round his tooth asks you to go out again and slam the door.
        - The cook holds out a spoon and asks if you think it has turned.
        - A lad who is going courting asks for the loan of any clean thing that you have on.
        - You are told to shut the door, wipe your feet and pick a side, as there's a tug of war at the bar.
        - A fortune teller grabs your palm, whistles, and offers to do the other one for half.
        - A coalman has learned one card trick, and everybody else has seen it.
        - A woman selling hot chestnuts tips six into your hand, and then names the price of the bag.
        - Three men on a bench ask you to sit on the far end, so that the fourth can get up.
      tier 2:
        - A clerk hurries up with a contract for nine tons of lard, and needs two witnesses before it dries.
        - Word comes that a ship is overdue, and a pale man offers you his share in her at half price.
        - Two partners are dividing their firm on a napkin and need a stranger to toss the coin.
        - A porter asks you to sign for a crate of live lobsters. Nobody else will, and the lid is lifting.
        - A glover takes you for the auditors and starts to explain why his horse is down as a clerk.
        - A purse bursts, gold rolls round your feet, and its owner begins counting aloud.
        - A broker offers to insure you against tonight's losses, and has the form filled in.
        - An alderman ducks behind you and asks you to stay just that wide until his wife has gone.
        - A widow wants an opinion on two samples of cinnamon, and will marry the importer of the better.
        - A captain bangs on the bar and calls for hands who can sail by morning and do not mind bees.
        - An apprentice begs you to hold his master's seat while he gets his master out from under it.
        - A bankrupt is auctioning his coat, and the auctioneer takes your nod for a bid.
        - A carrier pigeon lands on your shoulder, and three merchants start towards you.
        - An umpire is wanted who is unrelated to everyone here, and all heads turn to you.
        - A thief-taker is holding up a bad sketch of a sheep stealer beside each of your faces.
        - A vintner who has missed her niece's recital is standing drinks to all who will say that she was ill.
        - A foreign trader holds out a fistful of square coins and asks you what they should buy.
        - A guild vote is tied, and someone proposes enrolling you on the spot.
        - A man leaving in a hurry takes your cloak and leaves you his, which has his supper in it.
        - A jeweller offers {{ 5 gp }} to anyone who can tell her real ring from the copy.
        - A hatter asks to measure your heads, as he has a theory and a bet on it.
        - An inventor begs you to tread on his unbreakable spectacles.
        - A grocer wants to know what adventurers would pay for a biscuit that lasts ten years. He has one here.
        - A mother steers her son into your path and asks if your line of work has an opening.
        - A man with a subscription list asks how much he may put you down for, towards a drinking fountain.
        - A banker's wig has caught on your buckle, and he is walking on without it.
        - A saddler mistakes you for a rival's best customers, and starts undercutting him.
        - A waiter has one chop left and two aldermen, and asks you to carry it in.
        - A retiring corn factor is making a speech to nobody, and brightens as you come in range.
        - A locksmith sets a box before you and offers dinner to anyone who can open it. His keys are inside.
        - A girl of ten, minding her father's stake, asks if you would care to borrow at six per cent.
        - A dyer, blue to the elbows, holds out a hand and waits to see if you will shake it.
        - A shipwright needs someone to stand for a figurehead, and asks you to lean forward and look brave.
        - The oldest member says that you are standing where he likes to look.
        - A clerk who has been adding since noon asks you, with tears in his eyes, what seven and eight make.
        - A furrier asks what the thing on your collar was, and whether there are more where you killed it.
      tier 3:
        - A glove meant for someone else lands at your feet, and the room waits to see who picks it up.
        - A dowager takes your arm. "You are my nephew's friends. He has none, and it is his birthday."
        - The usher asks by what titles you wish to be announced, and draws a deep breath.
        - A string of pearls breaks, and its owner watches to see which of you will stoop.
        - A young lord asks you to be his second at dawn. He has asked everyone else.
        - A footman brings you wine from a masked lady, who is bored and would like to hear about your scars.
        - A countess faints towards you, having first checked the distance.
        - A page hands you a proposal of marriage, sees that you are not the marquis, and begs for it back.
        - Two marquises have a bet on what you do for a living, and beg you to settle it.
        - A baron who has just lost his estate is giving away its keys, and offers you the boathouse.
        - A marmoset drops a signet ring in your hand. An earl is under a table, looking for it.
        - A sculptor begs you to hold still, since she needs some villains for a frieze.
        - An heiress announces that she will marry the next person through the door. That was you.
        - A general is refighting a battle with sugared almonds and needs someone to be the enemy.
        - A stranger takes you for his gamekeepers, and wants to know at once how the pheasants are.
        - The whole room has turned its back on a girl in last year's sleeves, who looks straight at you.
        - A valet quietly offers {{ 10 gp }} if you will lose an argument to his master.
        - A duchess declares your coat the coming fashion and demands the name of your tailor.
        - An old prince has fallen asleep on a winning throw, and nobody of rank dares wake him.
        - A gentleman asks you to hold his wig and strides off, sleeves rolled, towards a bishop.
        - A lady's train is still coming through the door, and you are asked to step over it or help.
        - A baroness needs one more for a charade. You would be the back half of Envy.
        - A viscount has never opened a door, and asks if he might watch you do it again.
        - A small duke, aged six, commands you to be a horse.
        - A philosopher kept by a countess asks you to say something natural, so that he can take it down.
        - A lady is standing on an ambassador's foot. They have not been introduced, so he appeals to you.
        - An earl asks what bread costs. He has a speech to make, and has guessed a horse.
        - A debutante asks you to be seen whispering to her, as she needs a past by the end of the season.
        - Two sedan chairs have met in the doorway behind you, and you are asked to judge which must reverse.
        - An ancient marshal takes you for the relief column, and asks what kept you.
        - A collector offers to buy the dent in your shield, if it comes with a story.
        - A lord holds out his snuffbox, and the whole table turns to see how you take it.
        - A widow of one week asks you frankly whether it is too soon for yellow.
        - A composer asks you to hum anything at all, as he has an opera due on Friday.
        - A margravine drops her cloak on your arm without looking, and a tip on top of it.
        - A young man has been practising a witticism all week, and begs you to mention herons.
      tier 4:
        - You pass yourselves on the way out, and one of you asks to borrow the fare home.
        - A cherub asks if you could lend it something small to lose, such as a birthday.
        - An attendant returns a thing that you lost as a child, and waits for a tip.
        - A runaway soul darts into your pocket and begs you to say you haven't seen it.
        - A devil wants a mortal to read over a clause and say honestly whether it seems fair.
        - Death, off duty, moves a coat from the next seat and nods you towards it.
        - A giant has dropped a die the size of a cottage, and asks you to climb up and read it.
        - A talking flame offers you its seat, if you will carry it to the bar.
        - A courier brings your aunt's reply to a letter that you have not yet written. She says no.
        - A woman has just won an ocean and asks if you know anywhere to put it.
        - A saint is patting her robes and asking if anyone has handed in her head.
        - A wizard's name has got loose, and settles on you. He creeps up with a net, begging you to keep still.
        - Two Fates are arguing over your thread, and ask if you would rather it were long or interesting.
        - An elderly stranger embraces you, weeping, and claims to be your grandchild.
        - A volcano, in its best clothes, asks you to hold its temper while it places a bet.
        - A waiter asks whether you are still alive, as it affects the seating.
        - A river has lost everything down to its bed, and asks if you are going near the sea.
        - A child in a crown offers you a war, hardly started, for the price of one throw.
        - A very old tortoise asks you to hold the world for a moment while it scratches.
        - Your reflection has arrived before you and run up a bill, which is now presented.
        - A cloud asks what you think it looks like, and seems to have a great deal riding on the answer.
        - A three-headed guest has fallen out two to one, and the one would like you to sit on that side.
        - A young god shows you a sketch of an animal, and asks if that is too many legs.
        - The doormat asks you a riddle, and adds that it is only making conversation.
        - An immortal asks you to describe being in a hurry.
        - A dryad in a tub asks to be wheeled to table B, and turned to the light.
        - A demon, summoned in the middle of a bet, thrusts his dice at you as he fades.
        - A wizard has been turned into a hat, and asks to be worn as far as the bar.
        - The man in the moon, much smaller in person, asks if you have been getting his light all right.
        - An attendant asks you to leave your ages at the door, and offers a tray of others.
        - A prophet shakes your hand, says that it was an honour, and asks you to sign the chapter.
        - An egg as tall as you is rocking by the door, and its mother asks you to sit on it for one throw.
        - A spirit of the wastes has brought a mirage, and asks you to admire it from further off.
        - A valkyrie pinches your arm, gives you her card and asks if you have any battles coming up.
        - Next Thursday is at the bar, and asks if you would mind very much if it were wet.
        - A unicorn looks at each of you in turn, sighs, and asks if you know anyone else.
