# A rolled moon gate: where it stands, what opens it, and what lies beyond.
sheets:
  moon-gate:
    title: "{{ name }}"
    summary: A moon gate, the tales that are told of it, and all that there is to find out.
    look: zine
    style: roomy
    one_page: true
    fields:
      name: {roll: os-gate-name}
      site: {roll: os-gate-site}
      sign: {roll: os-gate-sign}
      tales: {roll: os-gate-tale, count: 3}
      key: {roll: os-gate-keys, audience: gm}
      key_detail: {text: "{{ [[os-key-detail]] if key.kind | default(0) and key.name in key else key }}", audience: gm}
      clue: {roll: os-gate-clue, audience: gm}
      rival: {roll: os-gate-rival, audience: gm}
      turns_open: {roll: 2d4+2, audience: gm}
      last_opened: {text: "{{ [[3d10*10]] }} years ago", audience: gm}
      crossing: {roll: os-gate-crossing, audience: gm}
      destination: {roll: os-realm, audience: gm}
      way_home: {roll: os-way-home, audience: gm}
    layout:
      - masthead: "{{ name }}"
        kicker: A moon gate
      - stats:
          Key: "{{ key.name | default('See below') }}"
          Stays open: "{{ turns_open }} turns"
          Last opened: "{{ last_opened }}"
      - read_aloud: "{{ site }} {{ sign }}"
      - heading: What the neighbours say
      - {each: tales, list: "{{ entry }}"}
      - audience: gm
        group:
          - columns:
              - - heading: The key
                - text: "{{ key_detail }}"
                - heading: Crossing
                - text: "{{ crossing }}"
              - - heading: Where to learn it
                - text: "{{ clue }}"
                - heading: Who else is looking
                - text: "{{ rival }}"
          - heading: "Beyond: {{ destination }}"
          - read_aloud: "{{ destination.sight | default('') }}"
          - facts:
              Met first: "{{ destination.native | default('') }}"
              Danger: "{{ destination.danger | default('') }}"
              Prize: "{{ destination.prize | default('') }}"
          - {secret: "{{ way_home }}", label: The way home}
          - heading: Turns open
          - track:
              - {from: 1, to: "{{ turns_open - 2 }}", name: Wide, text: Anything that fits the ring may cross.}
              - {from: "{{ turns_open - 1 }}", name: Narrowing, text: "One at a time, and no mules."}
              - {from: "{{ turns_open }}", name: Closing, text: "Dive. Fail a save, and lose your pack."}
      - audience: player
        group:
          - heading: What we know
          - table:
              - ["**What opens it**", ""]
              - ["**Who told us**", ""]
              - ["**What we have tried**", ""]
              - ["**Who else is asking**", ""]
              - ["**Where it leads**", ""]
              - ["**The way home**", ""]
            widths: [28, 0]
            style: write-in

tables:
  os-gate-name:
    title: Names for a Gate
    rows: [The Widow's Hoop, The Giant's Stirrup, Old Yawn, The Needle's Eye, The Parson's Collar, The Cold Halo,
      The Door to Nowhere Much, Nan's Looking-Glass, The Dry Moon, The King's Mistake, The Hollow Penny, The Long O,
      Goodbye Arch, The Drover's Loss, The Stone Garter, The Owl's Window, Saint Orrin's Quoit, The Unlucky Bracelet,
      The Empty Wheel, The Last Stile]

  # The first sentence read aloud.
  os-gate-site:
    title: Where the Gate Stands
    rows:
      - A ring of white stone, twice your height, stands in a barley field. The furrows swing wide to miss it.
      - A hoop of green metal rises from the millpond, and its reflection makes a figure of eight.
      - The round arch at the back of the wine cellar is older than the cellar, the town and the vine.
      - On the bare top of the pass stands a circle of black glass. No snow settles on it.
      - Two yews have grown round a ring of pale stone, and lifted it a yard clear of the ground.
      - Low tide uncovers a flight of steps, and at the bottom an upright ring without one barnacle on it.
      - The quarrymen dug down sixty feet through solid rock, and found this polished circle already there.
      - The market has been built round a great stone ring. There are stalls on both sides, and none in front.
      - A bridge runs halfway across the gorge and ends in a circle of blue tile.
      - The abbey's rose window has never been glazed. It stood here alone, and they built the abbey round it.
      - A ring of one seamless bone leans among the dunes, wide enough for a loaded camel.
      - In the barrow's last chamber, forty skeletons sit in rows, facing an empty circle of silver.

  # The second sentence read aloud.
  os-gate-sign:
    title: Signs of a Gate
    rows:
      - A steady draught blows out of it, smelling of a season that this is not.
      - A word spoken through it arrives a breath late.
      - Your shadow points at it, wherever the light is.
      - Seen through it, your companions look about a year older.
      - Moths of a kind that you have never seen lie dead along the sill.
      - Every buckle and blade that you carry has begun to hum.
      - A handprint is worn into the rim, with one finger too many.
      - Someone has left a pair of boots before it, neatly, side by side.
      - A rope is tied to a stake nearby. It runs taut to the middle of the ring, and stops.
      - The moon shows through it, full, whatever the hour.

  # Local talk, three to a sheet. Players may read it.
  os-gate-tale:
    title: Tales of a Gate
    rows:
      - A bride ran through it on her wedding day, and sends a present every year.
      - An army marched in, and its pay is still mounting up at the treasury.
      - A child came out of it once, grew up, kept bees, and never would discuss it.
      - A king had it pulled down with forty oxen, and it was back by morning, with one of the oxen.
      - It was built to let something out, and the something was us.
      - Anyone who sleeps beside it dreams of the same street.
      - A tax collector went through to assess the other side, and is expected back.
      - It was knocked on last winter, three times, from within.
      - The first apple pips came through it, in the pocket of a thief.
      - Nothing that is born within sight of it is ever afraid of the dark.
      - A ball thrown through it on midsummer night came back nine years later, chewed.
      - The old lord paid a man to sit and watch it. The man's grandson still draws the wage.
      - The swallows go through it every autumn, and come back fat.
      - Whoever measures it gets a different answer, and the answers are getting larger.
      - There were once two, and the other one left.

  os-key-detail:
    title: The Key in Detail
    audience: gm
    rows:
      - {text: "**{{ key.name }}.** [[os-key-alignment]]", when: key.kind == 1}
      - {text: "**{{ key.name }}.** [[os-key-artifact]]", when: key.kind == 2}
      - {text: "**{{ key.name }}.** [[os-key-ritual]]", when: key.kind == 3}
      - {text: "**{{ key.name }}.** [[os-key-runestone]]", when: key.kind == 4}
      - {text: "**{{ key.name }}.** [[os-key-rings]]", when: key.kind == 5}

  os-key-alignment:
    title: Alignments
    audience: gm
    rows:
      - Stand nine paces north of the gate when the full moon is overhead. The next chance is in [[2d10]] nights.
      - Be on the sill at the moment when the red planet passes behind the moon, [[3d6]] nights from now, an hour before dawn.
      - Stand in the ring at noon during an eclipse. The almanac promises one in [[4d6]] days, and is a day out.
      - Face the gate from the east as the sun sets and the moon rises together, [[2d8]] evenings from now.
      - Wait at the gate's left hand at midnight while the Beggar's Comet is up. It leaves in [[1d6+2]] nights, for seventy years.

  os-key-artifact:
    title: Artifacts
    audience: gm
    rows:
      - A tuning fork as long as a sword, struck on the rim. A bandit chief roasts meat on it.
      - A slab of black glass that wakes after a day in the sun and asks for a thumb. The right thumb is in a reliquary.
      - A lantern that casts moonlight, shone through the ring. It is the only lamp in a lighthouse, [[1d4+1]] days away.
      - A brass crank that fits a socket in the rim. It has worked the castle's portcullis for two centuries.
      - A clockwork nightingale that sings the gate open. It has [[1d4+1]] songs left in it, and belongs to a sick princess.

  os-key-ritual:
    title: Rituals
    audience: gm
    rows:
      - Walk round the gate backwards seven times, naming your dead. Then leave on the sill something that one of them gave you.
      - Lay a full supper before the gate, with one place too many. Put [[2d6*50]] gp of silver on the spare plate, and do not look at who eats.
      - Sing the local skipping rhyme, with the last verse that mothers leave out. Each traveller offers all the hair on their head.
      - Wash the whole rim in new milk between dusk and dawn, in silence. Then break a weapon that has saved your life.
      - Hold a funeral for each traveller, with real mourners. Each must give away the best thing that they own, as a bequest.

  os-key-runestone:
    title: Runestones
    audience: gm
    rows:
      - This is one of [[1d6+4]] waypoints, each woken by its own stone. This gate's is now the doorstep of a gaol.
      - The stone sits in its socket upside down. Turn it, and this gate opens, along with [[1d4+1]] others down the line.
      - Three waystones, a day apart, must be touched in order by the same bare hand. A farmer has moved the second to win a boundary suit.
      - The stone is the size of a loaf and grows heavier near any gate in its network. For the last mile it needs [[1d4+2]] bearers.
      - The stone was split between two feuding villages. Joined, the halves show a map of [[1d6+3]] gates, with one scratched out.

  os-key-rings:
    title: Rings and Medallions
    audience: gm
    rows:
      - Each traveller must wear one of seven moonstone rings. {{ [[1d3+2]] | words | cap }} are in a family vault, on the family.
      - Two wedding rings, worn by people who hold hands as they cross. Their present owners have not spoken in years.
      - The mayor's medallion of office. Its wearer may lead others through, and the election is in [[2d6]] days.
      - Any of the pewter medals given to a lost regiment. {{ [[1d4+2]] | words | cap }} veterans are living, and will not sell, but might come.
      - An iron ring that lets its wearer hold the gate for others. It is through the nose of a prize bull.

  os-gate-clue:
    title: Who Knows the Key
    audience: gm
    rows:
      - A disgraced scholar worked it out, and will tell anyone who promises to bring back proof. She keeps geese now.
      - The method is stitched round the border of a tapestry. The last yard was cut off to make a horse blanket.
      - A prisoner has it tattooed on his back and has never been able to read it. He hangs in [[1d6+1]] days.
      - A very old parrot recites the instructions, in a dead language, when it is given brandy.
      - The hereditary Keeper of the Gate learnt it at her father's knee and thinks it nonsense. Her price is [[2d6*10]] gp and no laughing.
      - The last person to open it is buried nearby, and answers one question a night for anyone who weeds the grave.
      - A monastery copies out the method every year as a handwriting exercise. Only the oldest copy has no mistakes.
      - A pedlar came through from the far side as a boy. He will explain everything if he can go home with the party.
      - It is painted on the ceiling of an inn, under a century of smoke. The landlord will not close for the cleaning.
      - A toll-bridge troll had it from a wizard in place of the fare, and will swap it for a better secret.

  os-gate-rival:
    title: Who Else Wants the Gate
    audience: gm
    rows:
      - A bankrupt baron has sold land on the far side to [[3d10]] families. They arrive this week, with carts.
      - A paladin is coming with [[2d4]] masons to wall it up. She has a good reason, and is sworn not to give it.
      - Another party is [[1d3+1]] days ahead in the search. They have the method slightly wrong.
      - A wizard is content to let the party do the work. His invisible servant is already in their baggage.
      - A mother has camped here for six years, waiting for a son who went through. She will cross, invited or not.
      - The thieves' guild wants somewhere to put people. It offers [[2d4*100]] gp for the key, once.
      - "{{ [[2d6]] | words | cap }} pilgrims believe that paradise lies beyond, and that the armed must be kept out of it."
      - A deposed queen needs to be out of the world by the end of the month. The assassins are a day behind her.
      - Something on the far side has been hiring agents through their dreams. One is the party's cook or guide.
      - The crown claims a fifth of all imports, and has sent a clerk and [[2d4]] halberdiers to wait by the gate.

  os-gate-crossing:
    title: The Crossing
    audience: gm
    rows:
      - It is like wading a cold stream. Every flame goes out, and every potion freezes for [[1d4+1]] turns.
      - Travellers arrive in reverse order, a round apart, so the rearguard is first to meet whatever is there.
      - Everyone comes out mirrored. The right-handed are left-handed, and scrolls must be read in a looking-glass.
      - Iron comes through too hot to hold. Anyone in metal armour takes 1d4 damage.
      - It takes one step, and everyone arrives as hungry as if it had taken three days.
      - Each traveller saves or swaps voices with the next in line, until they cross back.
      - Shadows arrive [[1d6+1]] hours after their owners, and out of breath.
      - Each caster must save, or lose one prepared spell and find a stranger's in its place.
      - There is a short corridor between the worlds, with a bench and a visitors' book. One of the party has already signed it.
      - Every coin comes through blank on both sides. The faces return on the way home, looking shaken.

  os-way-home:
    title: The Way Home
    audience: gm
    rows:
      - The same key works from the far side, but each day spent there is a week at home.
      - The gate opens from the far side at a touch, for exactly as many as came. It does not care whether they are the same ones.
      - This gate runs one way. Its twin is [[2d4]] days' travel off, and comes out in the bedroom of someone important.
      - Once shut, it opens only from the mortal side. Somebody must stay behind, and be trusted.
      - It reopens by itself every [[1d4+2]] days, for one turn. The natives know this, and some have packed.
      - Anyone may walk back who has eaten nothing on the far side. The rest must each leave a year of their life on the sill.
      - The far ring has fallen on its face. Raising it takes twelve strong backs, and the party will have to ask for help.
      - It lets travellers back only if they weigh what they did on arrival. For every pound of treasure, a pound stays.
      - It opens to the sound of something from home, such as a cock crowing. An imitation works on 2 in 6, once a day.
      - The way back is always open, and so it will stay. Each night there is a 1 in 6 chance that something follows.

  # The `sight` is read aloud. The rest are a line or two each.
  os-realm:
    title: Realms Beyond the Gate
    audience: gm
    rows:
      - text: the Orchard of Unborn Kings
        values:
          sight: Pear trees run in rows to the horizon. Each fruit has a small, sleeping face, and a few have begun to grow crowns.
          native: A gardener with a ladder and a list, who thinks that the party has come about the wasps.
          danger: "{{ [[2d4]] | words | cap }} wasps the size of hounds. Every pear that they spoil is a war of succession."
          prize: The next heir of the party's own kingdom, nearly ripe. Three factions at home would pay to have it picked, or guarded.
      - text: the Underside of the Sea
        values:
          sight: You stand on dry sand. The whole ocean hangs forty feet overhead, and the light comes down through it in green ropes.
          native: A salvager on stilts, who sells umbrellas and buys news of storms.
          danger: Whatever sinks above falls here. Each hour there is a 1 in 6 chance of anchors, ballast or a live shark.
          prize: A treasure ship that landed last week, with {{ [[2d6*500]] | commas }} gp aboard and her crew still arguing about it.
      - text: the Moon's Back Yard
        values:
          sight: Grey dust, a black sky, and heap upon heap of keys, gloves and single stockings. Everything ever lost is here, roughly sorted.
          native: A hare in an apron, who hands over anything that you can describe exactly.
          danger: Whoever strays from sight of the others counts as lost, and is carried off and shelved by [[2d6]] more hares.
          prize: A mad emperor's wits, in a labelled jar. His regent would prefer them to stay here.
      - text: the City of Tomorrow Morning
        values:
          sight: It is the town that you last slept in, with the paint still wet. Workmen are carrying in the puddles.
          native: A foreman with the plans for tomorrow, furious that the cast has come early.
          danger: At the whistle, in [[1d6+2]] hours, yesterday's town is broken up for parts, with anyone who is standing in it.
          prize: One look at the plans. They show a fire, and who is to start it.
      - text: the Long Stair
        values:
          sight: You are on a landing. Stairs a mile wide go up into cloud and down into cloud, and there are farms on the treads.
          native: A family that has been climbing for nine generations, and asks if it is much farther.
          danger: Something round and very large is coming down, a step at a time. It is [[2d6]] hours away.
          prize: A stair rod of solid gold, forty feet of which has worked loose. A village is built on the carpet that it holds.
      - text: the Giant's Sickroom
        values:
          sight: You come out of a ring lying on a table. A spoon the size of a barge rests beside you, and far off a mountain range coughs.
          native: A physician of your own size, roped for climbing, who needs an escort down the left ear.
          danger: The cat, which has 12 hit dice and plays with its catch for 1d4+1 rounds before it bites.
          prize: A single pill, as big as a barrel. A scraping cures any disease, and there are [[3d6]] doses before it is missed.
      - text: the Parliament of Beasts
        values:
          sight: Tiers of turf rise all round you, packed with every animal that you can name. A heron in a wig says, "At last. The defendants."
          native: A fox, appointed to defend mankind, who advises against mentioning the boots.
          danger: The vote is in [[1d4+1]] days. If it goes badly, no horse or dog will serve anyone again.
          prize: A safe-conduct signed by the wolves, good in any forest.
      - text: the Furnace Where Stars Are Made
        values:
          sight: Iron gantries cross a pit of white fire. Figures in wet leather swing a new star out on tongs, and someone shouts at you to mind your backs.
          native: An apprentice who has dropped one, and will do anything to have it found before the count.
          danger: Without wet leathers, take 1d6 damage each turn. The leathers are issued to staff, who sign for a thousand years.
          prize: A reject the size of a walnut. It gives daylight for ever, and sailors will steer by whoever carries it.
      - text: the Winter Store
        values:
          sight: Snowdrifts are stacked on shelves, each with a year chalked on it. Somewhere down the aisle, a gale is rattling its cage.
          native: A storekeeper in mittens, who is one winter short and suspects your world of having kept it.
          danger: The Great Winter, never yet issued, has picked its lock. It hunts by warmth, as a white bear of 10 hit dice.
          prize: "{{ [[1d4+1]] | words | cap }} blizzards in stone bottles. Each will bury a square mile."
      - text: the Library of Things Unsaid
        values:
          sight: Shelves climb out of sight. The books are all muttering, and one quite close to you has your mother's voice.
          native: A librarian who speaks only in writing, and hands each visitor a gag.
          danger: Anything said aloud erases a page, and brings [[1d4+1]] paper wardens who take the speaker's voice to mend it.
          prize: What the old king meant to say on his deathbed. It names a different child.
      - text: the Slow Battle
        values:
          sight: Two armies fill the valley, as still as statues. Arrows hang in the air. As you watch, one of them moves an inch.
          native: A village built in the shade of a cavalry charge, which must move house within the decade.
          danger: Touch a soldier and you drop into their time. A round there is a year to your friends.
          prize: The general's enchanted sword, which has just left her hand. It can be reached with a ladder.
      - text: the Whale Road
        values:
          sight: You are on a mossy back, half a mile long, swimming through open sky. Others rise and blow among the clouds.
          native: A herder with a very long pole, who wants a fare for each passenger.
          danger: This whale sounds in [[2d6]] turns, straight down through a thunderhead. The next is a rope's throw away.
          prize: Sky ambergris. A fist-sized lump lifts a grown man, and [[1d6+1]] lumps are lodged by the blowhole.
      - text: the House of the Retired Gods
        values:
          sight: Basket chairs line a long veranda, facing a sunset. Under each rug sits something with antlers, or six arms, or the head of a fish.
          native: A former lord of thunder, who asks whether anyone still mentions him.
          danger: Any prayer, even an oath, gives one of them a round of full power. The others will fight for the next.
          prize: A small miracle, in return for one shrine kept swept at home. The god will visit.
      - text: the Glass Fen
        values:
          sight: Reeds of clear glass stand in water as still as a floor. When the wind comes, the whole marsh rings.
          native: A fowler wrapped in felt, who talks in a murmur and has very few fingers.
          danger: Running costs 1d6 damage a round. A shout shatters every reed within sixty feet, for 3d6 damage.
          prize: The eggs of the glass heron, which are perfect lenses and show the invisible. A nest holds [[1d3+1]].
      - text: the Market of Years
        values:
          sight: Striped booths crowd a square with no clocks. Grey-eyed children sit behind the scales, and the customers are all in a hurry.
          native: A girl of six, who is four hundred, and offers 100 gp for any year that you are not using.
          danger: Pickpockets. Each success takes 1d10 years, and the victim's knees know it at once.
          prize: Twenty years of a hero's prime, unclaimed, to be auctioned tonight. A lich's agent is bidding.
      - text: the First Draft
        values:
          sight: The hills are bare outlines and the sky has not been coloured in. A thing like a horse goes by, on five legs, crossed out.
          native: An early attempt at a human being, who is gentle, and longs to know how it all turned out.
          danger: A blank whiteness is rubbing out the country at a mile a day. It is [[1d6+2]] miles from the gate.
          prize: A stub of the maker's charcoal. The next [[1d4+1]] things drawn with it become real, as well as they were drawn.
      - text: the Hive of the Brass Queen
        values:
          sight: Six-sided halls run off in every direction, ticking. Warm oil drips from the comb.
          native: A worker whose spring is running down, and who offers its key to the party, trembling.
          danger: "{{ [[2d6]] | words | cap }} soldiers repair intruders, starting with the joints. They ignore anyone who ticks."
          prize: Royal oil, [[1d4+1]] flasks. Any machine or lock anointed with it wakes up, and is grateful.
      - text: the Drowned Noon
        values:
          sight: A white town lies under ten feet of bright, warm water. You find that you can breathe it. Nobody here has finished lunch.
          native: A host who has set places for the party, and is hurt by any talk of afterwards.
          danger: After each course, save or forget one reason for leaving. There are [[1d6+4]] courses.
          prize: A famous explorer, missing for thirty years, at the next table. Her maps are in her coat.
      - text: the Root Cellar of the World
        values:
          sight: Roots as thick as towers come down through a roof of earth. Each has a label tied to it, and the nearest bears the name of a mountain you know.
          native: A mole in spectacles, with a pruning saw and an order that he is unhappy about.
          danger: "{{ [[1d4+1]] | words | cap }} white grubs as long as barges. Fighting near a root means an earthquake at home."
          prize: A cutting. Planted anywhere, it is a hill in a year, with a seam of silver in it.
      - text: the Country of Shadows
        values:
          sight: The ground is a sheet of warm light, and the people lie flat along it. Your own shadow stands up, stretches, and is greeted by its family.
          native: The shadow of one of the party, who is a person of rank here and has some complaints.
          danger: Visitors must copy their shadows' movements in public. Those who fail are arrested by [[2d4]] silhouettes.
          prize: A tyrant's shadow, living here in exile. It saw everything, and will testify.
      - text: the Last Inn
        values:
          sight: A low, lit house stands at the edge of a cliff. Beyond it there are no stars. Through the window you see a row of coat hooks, with your names on them.
          native: The landlady, who has the party's rooms ready, though she had them down for a later date.
          danger: At closing time, in [[1d4+2]] hours, everyone without a receipt leaves by the back door. Nobody returns from that.
          prize: Anyone who died this week is in the taproom, and can be taken home by whoever settles their bill.
      - text: the Egg
        values:
          sight: You stand on the inside of a smooth white sky. A golden sun floats in the middle, and something curled around it has just moved.
          native: A hermit who goes about with a bucket of plaster, mending cracks.
          danger: Any spell of 3rd level or higher makes it kick. All save or fall, and on the third kick it hatches.
          prize: Flakes of shell, light as card and hard as steel. There is enough lying loose for [[1d3+1]] suits of plate.
