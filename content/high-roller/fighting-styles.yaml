# How each of the staff fights: an attack, and a move that calls for a save. The numbers are in stat-blocks.yaml.
# `reach` is 5 ft. unless given, and so is `near`, the reach of the move. `fail` follows "a foe makes a save or".
tables:
  hr-boss-weapon:
    title: What the Boss Fights With
    audience: gm
    rows:
      tier 1:
        - text: Coin Sock
          values: {harm: bludgeoning, move: Spill the Float, near: 15, save: Dexterity, fail: "goes down under the scramble for it, and is prone"}
        - text: Dice Rake
          values: {harm: bludgeoning, reach: reach 10 ft., move: Rake In, near: 10, save: Strength, fail: "is hooked by the ankle, pulled close and left prone"}
        - text: Tally Knife
          values: {harm: slashing, move: Faceful of Chalk, near: 10, save: Constitution, fail: is blinded until the end of its next turn}
        - text: Broken Bottle
          values: {harm: slashing, move: I Know Your Mother, near: 30, save: Wisdom, fail: cannot attack the boss until the end of its next turn}
        - text: Lead Dice
          values: {harm: bludgeoning, reach: range 20/60 ft., move: Underfoot, near: 20, save: Dexterity, fail: falls prone the next time it moves}
      tier 2:
        - text: Bill Spike
          values: {harm: piercing, move: Read the Account, near: 30, save: Wisdom, fail: "hears what it will owe, and has disadvantage on its next attack"}
        - text: Brass Scales
          values: {harm: bludgeoning, reach: reach 10 ft., move: Found Wanting, near: 10, save: Strength, fail: has its weapon tangled in the chains and pulled away}
        - text: Desk Crossbow
          values: {harm: piercing, reach: range 30/120 ft., move: Red Ink, near: 20, save: Dexterity, fail: "is blinded until the end of its next turn, and stained for a week"}
        - text: Ring of Keys
          values: {harm: bludgeoning, move: Lock Up, save: Dexterity, fail: is cuffed to the furniture until it breaks free (same DC)}
        - text: Loaded Cane
          values: {harm: bludgeoning, move: Name a Figure, near: 30, save: Wisdom, fail: "stops to think about it, and cannot move until the end of its next turn"}
      tier 3:
        - text: Sword Cane
          values: {harm: piercing, move: Cut Dead, near: 30, save: Charisma, fail: is so snubbed that it has disadvantage on attacks until the end of its next turn}
        - text: Steel-Edged Cards
          values: {harm: slashing, reach: range 30/60 ft., move: The Whole Pack, near: 15, save: Dexterity, fail: is blinded by a storm of them until the end of its next turn}
        - text: Poison Ring
          values: {harm: poison, move: On the House, save: Constitution, fail: is poisoned until the end of its next turn}
        - text: Razor Fan
          values: {harm: slashing, move: "May I Have This Dance?", save: Wisdom, fail: "is led 15 ft., and stands between the boss and the next attack"}
        - text: Watch and Chain
          values: {harm: bludgeoning, reach: reach 10 ft., move: You Are Very Tired, near: 15, save: Wisdom, fail: "can move or act on its next turn, but not both"}
      tier 4:
        - text: Called Debt
          values: {harm: necrotic, reach: range 60 ft., move: Compound Interest, near: 60, save: Charisma, fail: "ages ten years, and has half its speed, until the end of its next turn"}
        - text: Die of Black Glass
          values: {harm: force, reach: range 60 ft., move: Roll That Again, near: 60, save: Charisma, fail: must reroll the next d20 that goes its way}
        - text: Thread of Fate
          values: {harm: slashing, reach: reach 15 ft., move: Change Places, near: 60, save: Charisma, fail: swaps places with the boss}
        - text: The Unturned Card
          values: {harm: psychic, reach: range 60 ft., move: Face Down, near: 30, save: Wisdom, fail: "is a playing card, lying safe on the floor, until the end of its next turn"}
        - text: Falling Star
          values: {harm: radiant, reach: range 90 ft., move: Table Limit, near: 60, save: Intelligence, fail: deals the least that its dice allow until the end of its next turn}

rules:
  hr-muscle:
    title: Kinds of Muscle
    audience: gm
    text: A way of fighting for each name that a row of muscle gives as its `stats`. Any other name fights as a brute.
    values:
      kinds:
        thug:
          {name: Heavy Blow, build: brute, harm: bludgeoning,
           move: Bowl Over, save: Strength, fail: falls prone}
        ogre:
          {name: Fist, build: brute, harm: bludgeoning, kind: Large giant, hit_die: 10, speed: 40 ft.,
           move: Sit Down, save: Strength, fail: is prone and pinned until it breaks free (same DC)}
        guard:
          {name: Short Pike, build: soldier, harm: piercing, reach: reach 10 ft.,
           move: Drive Back, near: 10, save: Strength, fail: is pushed 10 feet}
        goblin:
          {name: Nasty Knife, build: quick, harm: piercing, kind: Small humanoid, hit_die: 6, speed: "30 ft., climb 20 ft.", senses: darkvision 60 ft.,
           move: From Above, near: 15, save: Dexterity, fail: "has its eyes covered, and is blinded until the end of its next turn"}
        mastiff:
          {name: Bite, build: beast, harm: piercing, kind: Medium beast, speed: 40 ft.,
           move: Hang On, save: Strength, fail: cannot use its weapon arm until it breaks free (same DC)}
        acolyte:
          {name: Blessed Ladle, build: caster, harm: radiant,
           move: For Shame, near: 30, save: Wisdom, fail: has disadvantage on its next attack}
        bandit:
          {name: Dirty Blow, build: quick, harm: piercing,
           move: Low Trick, near: 10, save: Dexterity, fail: "falls prone, eyes streaming"}
        bugbear:
          {name: Cosh, build: brute, harm: bludgeoning, reach: reach 10 ft., senses: darkvision 60 ft.,
           move: The Sack, save: Dexterity, fail: is blinded until it spends an action getting out}
        spy:
          {name: Hidden Blade, build: quick, harm: piercing,
           move: Light Fingers, save: Dexterity, fail: loses one sheathed weapon or pouch}
        berserker:
          {name: Head and Fists, build: brute, harm: bludgeoning,
           move: Heave, save: Strength, fail: is thrown 10 ft. and lands prone}
        scout:
          {name: Sure Shot, build: quick, harm: piercing, reach: range 30/120 ft.,
           move: Snare, near: 30, save: Dexterity, fail: is held fast until it spends an action getting loose}
        kobold:
          {name: Sling of Tacks, build: quick, harm: piercing, kind: Small humanoid, hit_die: 6, reach: range 30/120 ft., senses: darkvision 60 ft.,
           move: Soap, near: 30, save: Dexterity, fail: slides 10 ft. and falls prone}
        orc:
          {name: Thrown Stool, build: brute, harm: bludgeoning, reach: reach 5 ft. or range 20/60 ft., senses: darkvision 60 ft.,
           move: The Whole Table, near: 15, save: Strength, fail: is knocked prone under it}
        bandit captain:
          {name: Quick Steel, build: quick, harm: slashing, reach: reach 5 ft. or range 20/60 ft.,
           move: Show Off, near: 20, save: Dexterity, fail: "is caught by the cuff, and cannot use that hand until the end of its next turn"}
        veteran:
          {name: Service Arms, build: soldier, harm: piercing, reach: reach 5 ft. or range 80/320 ft.,
           move: Disarm, save: Strength, fail: "drops its weapon, which is kicked 10 ft. away"}
        hobgoblin:
          {name: Drill Bow, build: soldier, harm: piercing, reach: range 80/320 ft., senses: darkvision 60 ft.,
           move: Mark That One, near: 60, save: Wisdom, fail: gives the next guard who attacks it advantage}
        animated armor:
          {name: Gauntlet, build: thing, harm: bludgeoning, kind: Medium construct, speed: 25 ft.,
           move: Quick March, save: Strength, fail: is marched 15 ft. towards the door}
        knight:
          {name: Long Sword, build: soldier, harm: slashing,
           move: "Do You Yield?", near: 30, save: Wisdom, fail: has disadvantage against anyone else until the end of its next turn}
        priest:
          {name: Rebuke, build: caster, harm: radiant, reach: range 60 ft.,
           move: Be Still, near: 60, save: Wisdom, fail: can neither move nor speak until the end of its next turn}
        gargoyle:
          {name: Stone Claws, build: brute, harm: slashing, kind: Medium elemental, speed: "30 ft., fly 50 ft.", senses: darkvision 60 ft.,
           move: Drop, near: 20, save: Dexterity, fail: is prone and pinned until it breaks free (same DC)}
        minotaur:
          {name: Horns, build: brute, harm: piercing, kind: Large monstrosity, hit_die: 10, speed: 40 ft., senses: darkvision 60 ft.,
           move: Toss, save: Strength, fail: is thrown 15 ft. and lands prone}
        wererat:
          {name: Yellow Teeth, build: quick, harm: piercing, kind: Medium shapechanger, senses: darkvision 60 ft.,
           move: Up the Trouser Leg, near: 15, save: Wisdom, fail: "drops what it holds, to beat off the rats"}
        lizardfolk:
          {name: Jaws, build: brute, harm: piercing, speed: "30 ft., swim 30 ft.",
           move: Hold and Wait, save: Strength, fail: is grappled (same DC to escape)}
        gladiator:
          {name: Flourish, build: soldier, harm: slashing,
           move: Play to the Room, near: 30, save: Wisdom, fail: is jeered into disadvantage on its next attack}
        assassin:
          {name: Discreet Point, build: quick, harm: poison,
           move: A Little Something, save: Constitution, fail: is poisoned until the end of its next turn}
        mage:
          {name: Cold Spark, build: caster, harm: lightning, reach: range 90 ft.,
           move: Time You Went Home, near: 30, save: Wisdom, fail: spends its next turn walking to the door}
        medusa:
          {name: Hairdo, build: quick, harm: poison, kind: Medium monstrosity, senses: darkvision 60 ft.,
           move: Lift the Veil, near: 30, save: Constitution, fail: "is stone from the knees down, and restrained until the end of its next turn"}
        doppelganger:
          {name: Your Own Weapon, build: quick, harm: slashing, kind: Medium shapechanger, senses: darkvision 60 ft.,
           move: "Which Is Which?", save: Charisma, fail: "is copied, and its friends' next attack has an even chance of hitting the wrong one"}
        weretiger:
          {name: Manicured Claws, build: quick, harm: slashing, kind: Medium shapechanger, speed: 40 ft., senses: darkvision 60 ft.,
           move: Pounce, near: 20, save: Strength, fail: is sprung on and knocked prone}
        shield guardian:
          {name: Gilded Fist, build: thing, harm: bludgeoning, kind: Large construct, hit_die: 10,
           move: Interpose, near: 10, save: Strength, fail: is shoved 15 ft. away from the boss}
        oni:
          {name: Gloved Hand, build: mighty, harm: bludgeoning, kind: Large giant, hit_die: 10, reach: reach 10 ft., speed: "30 ft., fly 30 ft.", senses: darkvision 60 ft.,
           move: "This Way, Please", near: 10, save: Strength, fail: is put out through the nearest wall or window}
        vampire spawn:
          {name: Kiss, build: quick, harm: necrotic, kind: Medium undead, speed: "30 ft., climb 30 ft.", senses: darkvision 60 ft.,
           move: Take Your Arm, save: Strength, fail: "is grappled (same DC to escape), and cannot heal while held"}
        rug of smothering:
          {name: Tassels, build: thing, harm: bludgeoning, kind: Large construct, hit_die: 10, speed: 15 ft., senses: blindsight 60 ft.,
           move: Roll Up, save: Dexterity, fail: is blinded and restrained until it breaks free (same DC)}
        winter wolf:
          {name: Frosted Bite, build: beast, harm: cold, kind: Large monstrosity, hit_die: 10, speed: 50 ft.,
           move: Cold Breath, near: 15, save: Constitution, fail: is frozen to the floor until the end of its next turn}
        stone giant:
          {name: Marble Fist, build: brute, harm: bludgeoning, kind: Huge giant, hit_die: 12, reach: reach 15 ft., speed: 40 ft.,
           move: Close the Hand, near: 15, save: Dexterity, fail: is restrained until it breaks free (same DC)}
        stone golem:
          {name: Slab, build: thing, harm: bludgeoning, kind: Large construct, hit_die: 10,
           move: Keep Walking, save: Strength, fail: "is pushed 20 ft., and has half its speed until the end of its next turn"}
        erinyes:
          {name: Barbed Lash, build: mighty, harm: slashing, kind: Medium fiend, reach: reach 15 ft., speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: Rope the Guilty, near: 30, save: Charisma, fail: is restrained until it confesses to something}
        deva:
          {name: Mace of Pardon, build: mighty, harm: radiant, kind: Medium celestial, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: Forgive, near: 30, save: Wisdom, fail: cannot bring itself to attack until the end of its next turn}
        invisible stalker:
          {name: Buffet, build: quick, harm: bludgeoning, kind: Medium elemental, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: By the Ankle, save: Dexterity, fail: "hangs upside down until the end of its next turn, and its pockets empty"}
        gynosphinx:
          {name: Paw, build: mighty, harm: slashing, kind: Large monstrosity, hit_die: 10, speed: "30 ft., fly 60 ft.", senses: truesight 60 ft.,
           move: Ask Later, near: 30, save: Charisma, fail: is gone from the world until the end of its next turn}
        marilith:
          {name: Pair of Swords, build: mighty, harm: slashing, kind: Large fiend, hit_die: 10, speed: 40 ft., senses: truesight 60 ft.,
           move: Six Pockets, near: 10, save: Dexterity, fail: loses everything that it holds}
        efreeti:
          {name: Burning Sabre, build: mighty, harm: fire, kind: Large elemental, hit_die: 10, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: Private Table, near: 60, save: Dexterity, fail: is ringed by fire that it can neither see through nor cross until the end of its next turn}
        chain devil:
          {name: Velvet Chain, build: brute, harm: slashing, kind: Medium fiend, reach: reach 15 ft., senses: darkvision 60 ft.,
           move: Not on the List, near: 30, save: Strength, fail: is dragged 20 ft. towards the door}
        iron golem:
          {name: Forfeited Blades, build: thing, harm: slashing, kind: Large construct, hit_die: 10, reach: reach 10 ft.,
           move: Lodestone, near: 20, save: Strength, fail: "loses a metal weapon, which sticks fast to the golem"}
        archmage:
          {name: Unkind Word, build: caster, harm: force, reach: range 120 ft.,
           move: One Moment, near: 60, save: Intelligence, fail: "misses its next turn, and finds that it has been searched"}
        storm giant:
          {name: Thunderclap, build: mighty, harm: thunder, kind: Huge giant, hit_die: 12, reach: reach 15 ft., speed: 50 ft.,
           move: Unfold, near: 20, save: Strength, fail: is swept to the nearest wall and falls prone}
        night hag:
          {name: Bad Dream, build: caster, harm: psychic, kind: Medium fiend, reach: range 30 ft., senses: darkvision 60 ft.,
           move: See You Tonight, near: 30, save: Wisdom, fail: "is frightened until the end of its next turn, and gets no good of its next sleep"}
        young silver dragon:
          {name: Bite, build: mighty, harm: cold, kind: Large dragon, hit_die: 10, reach: reach 10 ft., speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: Freeze the Stakes, near: 30, save: Constitution, fail: is restrained by ice until the end of its next turn}
        mummy lord:
          {name: Royal Displeasure, build: caster, harm: necrotic, kind: Medium undead, reach: range 30 ft., speed: 20 ft., senses: darkvision 60 ft.,
           move: Kneel, near: 60, save: Wisdom, fail: "falls prone, and cannot rise until the end of its next turn"}
        guardian naga:
          {name: Spit, build: caster, harm: poison, kind: Large monstrosity, hit_die: 10, reach: range 30 ft., speed: 40 ft., senses: darkvision 60 ft.,
           move: Coil, near: 10, save: Strength, fail: is restrained until it breaks free (same DC)}
        bone devil:
          {name: Sting, build: brute, harm: poison, kind: Large fiend, hit_die: 10, reach: reach 10 ft., speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: The Small Print, near: 30, save: Intelligence, fail: "must listen, and takes no bonus action or reaction until the end of its next turn"}
        water elemental:
          {name: Breaker, build: brute, harm: bludgeoning, kind: Large elemental, hit_die: 10, speed: "30 ft., swim 90 ft.",
           move: High Tide, near: 10, save: Strength, fail: "is under water, restrained and speechless, until it breaks free (same DC)"}
        djinni:
          {name: Gust, build: mighty, harm: thunder, kind: Large elemental, hit_die: 10, reach: reach 10 ft., speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
           move: Show You Out, near: 30, save: Strength, fail: is whirled 40 ft. towards the door}
        ghost:
          {name: Cold Hand, build: caster, harm: necrotic, kind: Medium undead, speed: "fly 40 ft., through walls", senses: darkvision 60 ft.,
           move: Borrow Your Legs, save: Charisma, fail: spends its next turn walking to the cage and paying up}
        planetar:
          {name: Flat of the Sword, build: mighty, harm: radiant, kind: Large celestial, hit_die: 10, reach: reach 10 ft., speed: "30 ft., fly 60 ft.", senses: truesight 60 ft.,
           move: "The Truth, Now", near: 30, save: Charisma, fail: "says aloud what it means to do, and has disadvantage on its next attack"}
