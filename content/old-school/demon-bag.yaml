# A rolled Six Demon Bag: its owner, its contents and its price.
sheets:
  demon-bag:
    title: "{{ owner | possessive }} Bag"
    summary: A Six Demon Bag with its contents and its price, on one page.
    look: zine
    style: roomy
    one_page: true
    fields:
      # Pin either or both. One that is left as `any` follows the other, as it would for a magic-user.
      caster_level: any
      spell_level: any
      level: >-
        {{ max(1, caster_level) if caster_level != 'any' else [[2d6]] if spell_level == 'any'
        else max(1, spell_level * 2 - (1 if spell_level < 6 else 0)) }}
      highest_spell: >-
        {{ min(9, max(1, spell_level if spell_level != 'any' else (level + 1) // 2 if level < 11 else level // 2)) }}
      cost: "{{ six_demon_bag.cost * level * highest_spell }}"
      # Every usual die divides 120, so this rolls whichever one the rule names.
      size: "{{ [[1d120]] % six_demon_bag.item_die + 1 + highest_spell }}"
      owner: {roll: os-caster}
      bag: {roll: os-bag}
      habit: {roll: os-bag-habit}
      quests: {sheet: os-quest-item, count: "{{ 1 if highest_spell < 4 else 2 }}"}
      reagents: {sheet: os-bought-item, count: "{{ size - (quests | length) }}"}
      old_bag: {roll: os-old-bag, audience: gm}
      thief: {roll: os-bag-thief, audience: gm}
    layout:
      - masthead: "{{ owner | possessive }} Bag"
        kicker: Six Demon Bag
      - stats:
          Character level: "{{ level }}"
          Casts as level: "{{ level + six_demon_bag.level_bonus }}"
          Highest spell: "{{ highest_spell | ordinal }}"
          Items: "{{ size }}"
          Cost: "{{ cost }}"
      - read_aloud: "{{ bag }} {{ habit }}"
      - heading: To be bought
      - each: reagents
        table: [["{{ item }}", "{{ seller }}"]]
        headers: [Item, Where to get it]
        widths: [50, 50]
      - heading: Not for sale
      - each: quests
        list: "**{{ item }}.** {{ quest }}"
        marker: tick
      - columns:
          - - heading: While you have it
            - text: >-
                Spells count as {{ six_demon_bag.level_bonus | words }} caster {{ 'level' | plural(six_demon_bag.level_bonus) }}
                higher for duration, range and effect. The bag opens no higher spell level. On reaching a new spell
                level, make it again at full cost.
          - - heading: If you lose it
            - text: >-
                You save at −{{ six_demon_bag.save_penalty }} against the spells of whoever holds it. That goes for
                every bag that you have ever made, so destroy the old ones.
      - {secret: "{{ thief }}", label: Who wants it}
      - {secret: "{{ old_bag }}", label: The last bag, when: highest_spell > 1}
      # A short list leaves room to write.
      - {heading: Keeping track, when: size < 11}
      - {table: [["**Where it is kept**", ""]], widths: [28, 0], style: write-in, when: size < 11}
      - {table: [["**Who has seen it**", ""]], widths: [28, 0], style: write-in, when: size < 8}
      - {table: [["**Spent so far**", ""]], widths: [28, 0], style: write-in, when: size < 5}

  os-bought-item:
    title: "{{ item }}"
    fields:
      item: {roll: os-reagent}
      seller: "{{ item.seller }}"

  os-quest-item:
    title: "{{ item }}"
    fields:
      item: {roll: os-talisman}
      quest: "{{ item.quest }}"

tables:
  # The bag's owner, and the title of the sheet.
  os-caster:
    title: Spell Casters
    rows: [Ysolde the Damp, Magister Orrery, Old Mother Quill, Hob Ninefingers, Zenobia Crake, Brother Umbel,
      Ambrose Tarn, Pell the Unlicensed, Goody Marrable, Ildefonso, Wat of the Weir, Sabeth Moth, Doctor Fenugreek,
      Kasimir the Late, Nan Tolliver, Oswin Longsleeve, Tamsin Rook, Uncle Ephemeris, Maud the Lesser, Jerrold Smoke]

  # The first sentence read aloud.
  os-bag:
    title: The Bag Itself
    rows:
      - The bag is a whole badger, tanned with the face on, and it opens at the mouth.
      - The bag is cut from a bishop's glove, and each finger is a separate pocket.
      - The bag is a square of black sailcloth, knotted at the corners with red hair.
      - The bag is a child's stocking, darned so often that none of the stocking is left.
      - The bag is made of mail so fine that it pours from hand to hand.
      - The bag is a pelican's pouch on a loop of harp string.
      - The bag is sewn from six scraps of six different flags, all of them on the losing side.
      - The bag is woven from nettles, and stings everyone but its maker.
      - The bag is an old bagpipe with the holes corked.
      - The bag is a page of vellum folded into a purse, with the writing on the inside.
      - The bag is grey moleskin, rubbed bald on one side by a worried thumb.
      - The bag is a hangman's hood with the eyeholes stitched shut.

  # The second sentence read aloud.
  os-bag-habit:
    title: What the Bag Does
    rows:
      - It swings towards its maker like a compass needle.
      - When a spell is cast, something inside turns over and settles again.
      - Frost forms on it a moment before the casting.
      - Dogs sit down and watch it.
      - It is always as warm as a chair that someone has just left.
      - Shaken, it makes the sound of rain a long way off.
      - Candle flames lean away from it.
      - After each spell it lets out a thread of blue smoke, and a sigh.
      - It throws the shadow of a much larger bag.
      - The drawstring ties itself, in a different knot each time.
      - It smells of whatever you last refused to eat.
      - At noon it weighs nothing, and at midnight as much as a brick.

  # What money can buy. The item and its `seller` each fit one line: 46 characters.
  os-reagent:
    title: Reagents and Talismans
    rows:
      - {text: A pearl from a freshwater well, values: {seller: "The well-digger's widow, who has three"}}
      - {text: Saffron picked by moonlight, values: {seller: "A convent that charges for the lost sleep"}}
      - {text: A nail from a ship that never sank, values: {seller: "The breaker's yard, with a sworn history"}}
      - {text: Quicksilver sealed in a wren's egg, values: {seller: "An alchemist, who bills for the failures too"}}
      - {text: A gold coin of a king who reigned one day, values: {seller: "A collector with gambling debts"}}
      - {text: Amber with a bee in it, values: {seller: "Northern traders, at the spring fair only"}}
      - {text: A thimble of glass made by lightning, values: {seller: "Dune shepherds, after a storm"}}
      - {text: The stub of a coronation candle, values: {seller: "A verger, round the back, after dark"}}
      - {text: A cockatrice's tail feather, values: {seller: "A poulterer with one stone thumb"}}
      - {text: The key of a house that burnt down, values: {seller: "Its owner, who wants the price of the house"}}
      - {text: A lodestone that points south, values: {seller: "The pilot whose career it ended"}}
      - {text: Salt from a sea that has dried up, values: {seller: "A caravan master, by the grain"}}
      - {text: A bezoar from a white goat, values: {seller: "The duke's food taster, who has a spare"}}
      - {text: An ell of silk dyed with sea snails, values: {seller: "A smuggler, since only royalty may own it"}}
      - {text: A die carved from a saint's knuckle, values: {seller: "A pardoner; one of his twelve is real"}}
      - {text: Iron from a fallen star, values: {seller: "A smith who was saving it for a sword"}}
      - {text: A mandrake root in a knitted coat, values: {seller: "A deaf gardener, who has grown fond of it"}}
      - {text: A mirror that has never shown a face, values: {seller: "A glassmaker who works blindfold, to order"}}
      - {text: Ambergris the size of a plum, values: {seller: "A perfumer, who must be outbid for it"}}
      - {text: A hand's length of bell rope cut at midnight, values: {seller: "A sexton, for the cost of a whole new rope"}}
      - {text: An owl pellet with a ruby in it, values: {seller: "A falconer, who asks you to bring the ruby"}}
      - {text: The wax seal from a royal pardon, values: {seller: "A retired highwayman, very reluctantly"}}
      - {text: A salamander's cast skin, values: {seller: "The foundry, when the furnace is let out"}}
      - {text: A shaving of unicorn horn, values: {seller: "An apothecary, who will try narwhal first"}}
      - {text: Last winter's first snow in a stoppered jar, values: {seller: "The keeper of the royal ice house"}}
      - {text: A wedding ring worn through, values: {seller: "Five heirs, who must each be paid"}}
      - {text: Frankincense from a sealed tomb, values: {seller: "Other adventurers, at their usual rates"}}
      - {text: A black opal with a flaw like an eye, values: {seller: "A jeweller who keeps it facing the wall"}}
      - {text: The tongue of a silver flute, values: {seller: "A court musician; you buy the whole flute"}}
      - {text: A four-leaved clover cast in gold, values: {seller: "Any goldsmith, if you find the clover"}}
      - {text: Ink from a kraken, values: {seller: "The whalers' hall, by sealed bid"}}
      - {text: A chess queen that won a city, values: {seller: "The city, which is short of money"}}
      - {text: A ball of spider silk wound by hand, values: {seller: "Elves, who take a season over it"}}
      - {text: Honey from a hive in a lion's ribs, values: {seller: "A menagerie keeper, who arranged it"}}
      - {text: An arrowhead drawn from a living heart, values: {seller: "The surgeon, who dines out on it"}}
      - {text: A jade cicada from a dead prince's mouth, values: {seller: "An ambassador's light-fingered valet"}}

  # What must be fetched. The `quest` is two or three short sentences.
  os-talisman:
    title: Talismans Worth a Quest
    rows:
      - text: A troll's milk tooth
        values: {quest: "The only troll child in the district lives under Scaur Bridge, [[1d4+1]] days off. The tooth is already loose. The mother never sleeps."}
      - text: A scale given freely by a dragon
        values: {quest: "The green dragon of the alder carr has an itch between her wings that she has not reached in forty years. Bring a rake."}
      - text: A ghost's last word, in a bottle
        values: {quest: "The drowned toll-keeper says it every night at the ford, under [[1d6+6]] feet of water. Someone must be down there with the cork."}
      - text: A hair from a medusa
        values: {quest: "It must be alive. She sheds one each spring, and [[2d4]] earlier collectors are standing in her garden."}
      - text: The stone from a giant's shoe
        values: {quest: "He has limped for a year and blames a curse. He will sit still for a famous healer, and eats impostors."}
      - text: Soil from a vampire's bed
        values: {quest: "The countess travels with [[1d4+2]] boxes of it and weighs them nightly. Her coach stops at the inn on the next new moon."}
      - text: An acorn from a walking oak
        values: {quest: "The tree will part with one if its last acorn is brought home. That is now the mainmast of a warship."}
      - text: A candle lit in the underworld
        values: {quest: "The lowest gallery of the old tin mine is just over the border. The flame must reach daylight, past [[2d6]] ghouls who miss the warmth."}
      - text: A griffon's eggshell
        values: {quest: "It is good only on the day of hatching, which is {{ [[1d6+2]] | words }} days away and four hundred feet up. Both parents attend."}
      - text: A hag's reflection
        values: {quest: "She left it in a pail of water eighty years ago, when it was lovely. The pail is under her bed and must not be spilt."}
      - text: The thread from a minotaur's maze
        values: {quest: "The last hero left it tied to the door. The far end is the part that you need, and the minotaur has been knitting with it."}
      - text: A riddle that a sphinx could not answer
        values: {quest: "She must write it out and sign it herself. She allows a party {{ [[1d3+1]] | words }} tries, and keeps a member for each that fails."}

  # For a caster who has outgrown at least one bag.
  os-old-bag:
    title: Where the Old Bag Went
    audience: gm
    rows:
      - The apprentice who was told to burn it kept it, and now has a practice in the next town.
      - It is in a pawnshop window, marked [[3d6*10]] gp. The ticket runs out in [[1d6+1]] days.
      - It was buried under a pear tree. The new tenant is digging a well there this week.
      - A former lover has it in a drawer, and is about to marry a necromancer.
      - It went into the river with a stone in it. The nixies have it now, and have learnt whose it is.
      - The wizards' college holds it against unpaid fees. Any fellow may sign it out.
      - Goblins took it with the rest of the baggage. Their shaman wears it as a hat.
      - It was left at an inn, and the honest landlord has sent it on by a carrier who asks everyone the way.

  os-bag-thief:
    title: Who Wants the Bag
    audience: gm
    rows:
      - A rival has challenged the owner to a duel of spells in [[1d6+2]] days, and has paid the laundress to fetch the bag first.
      - The party's newest torchbearer has been promised [[2d6*50]] gp for it, and has already sewn a copy.
      - A witch-finder wants it as evidence. The magistrate who will hold it is secretly a sorcerer.
      - One of the items was stolen before it was sold. Its true owner has a warrant for the whole bag.
      - A wizard's jackdaw has followed the party for [[1d4+1]] days, and has learnt to undo buckles.
      - The baron's chaplain requires all casters to lodge their bags with him while they are under the baron's roof.
      - A doppelganger means to take the owner's place, and thinks that the bag will work for it too.
      - The owner's old teacher asks to look it over, for old times' sake, with a *charm person* ready.
