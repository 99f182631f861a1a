world: high-roller

packs:
  high-roller:
    title: High Roller
    summary: Gambling houses, from the back alley to the astral vault, for fifth-edition fantasy.
    credit: Mechanics after "The High Roller's Handbook, Part 1". The venues and pit bosses are our own invention.
    look: casino
    cover: wheel
    helpers: hr-
    world:
      coins:
        - {name: gp, plural: gp, worth: 100, also: [gold, gold piece, gold pieces]}
        - {name: sp, plural: sp, worth: 10, also: [silver, silver piece, silver pieces]}
        - {name: cp, plural: cp, worth: 1, also: [copper, copper piece, copper pieces]}
      party: sample-party.yaml
      venue: venue
      boss: pit-boss
      tiers: venue-tiers
      heat: house-heat
      cheating: ways-to-cheat
      skills: hr-skills
      events: downtime-events
      trouble: cage-trouble
      night: hr-night
      labels: hr-night-words
      story: hr-night-story
      spared: hr-night-spared
      tracker: hr-site-heat
      key: hr-map-fields
      pages:
        since: hr-night-since
        first: hr-night-first
        strips: hr-night-strips
        crib: hr-night-crib
        table: hr-night-table
        target: hr-night-target
        wager: hr-night-wager
        bluff: hr-night-cups
        showdown: hr-night-showdown
        contest: hr-night-contest
        living: hr-night-living
        patrons-head: hr-night-patrons-head
        cast: hr-night-cast
        checks-head: hr-night-checks-head
        checks: hr-night-checks
        dice-head: hr-night-dice-head
        fight: hr-night-fight
        endings: hr-night-endings
        ledger: hr-night-ledger
        form: hr-night-form
        standing: hr-standing
        accounts: hr-night-accounts
        loose-ends: hr-night-loose-ends
        forecast: hr-night-forecast
        slip: hr-night-slip
        morning: hr-night-morning
        purses: hr-night-purses
        purse: hr-night-purse
        map-head: hr-map-head
        map-tonight: hr-map-tonight
        map-key: hr-map-key
        burglary: hr-map-burglary
        battle: hr-map-battle
      sentences:
        table: tell-table
        odds: tell-odds
        wager: tell-wager
        target: tell-target
        bluff: tell-bluff
        showdown: tell-showdown
        living: tell-living
        contest: tell-contest
        map: hr-map-words
      plans:
        plain:
          furniture:
            side: [nook, bench, chest]
            cage: [chest, shelves, coins]
            office: [desk, chest, shelves]
            back: [barrel, crates, shelves, barrels, crate]
            vault: [chest, coins, chest, shelves, coins]
            gallery: [bench, nook, bench]
            cellar: [barrels, crates, barrel, shelves, barrel]
        alley:
          like: plain
          footprints: [street-front, corner, shed, huddle]
          surround: street
          floor: earth
          front_door: single
          pillars: post
          tables: [planks, cask, planks]
          tables_stand: scattered
          furniture:
            hall: [barrels, stove, crates, bench, barrel]
            side: [cot, nook, barrel]
        hall:
          like: plain
          footprints: [street-front, corner, court, portico, cross]
          surround: street
          floor: planks
          pillars: pier
          furniture:
            hall: [hearth, bench, clock, bench]
            side: [nook, hearth, bench, chest]
            cage: [safe, chest, shelves]
            office: [desk, chest, shelves, clock, safe]
        casino:
          like: plain
          footprints: [wings, portico, rotunda, octagon, cross]
          surround: garden
          floor: tiles
          tables: [round]
          furniture:
            hall: [couch, statue, mirror, plant, plant]
            side: [nook, couch, statue, mirror, plant]
            cage: [safe, chest, coins]
            office: [desk, chest, mirror, shelves]
        vault:
          like: plain
          footprints: [rotunda, octagon, cave, star]
          surround: void
          tables: [octagon]
          furniture:
            hall: [statue, statue]
            side: [nook, statue, couch]
            cage: [safe, chest, coins]
            office: [desk, clock, chest, shelves]
    text: |
      > Touch the iron, leave your grudges with your cloak, and put your money where the dealer can see it.

      Sooner or later the party has more gold than plans, or needs a word with someone who only comes out for dice.
      This book is for that night. The games take a minute to teach and use the dice already on your table. The
      house is the real opponent: it watches, it remembers, and it dislikes a lucky stranger.

      To begin, you need only a [tier of house](item:venue-tiers), a [Heat track](item:house-heat) set to 0, and one game.
      [Chopping Copper](item:chopping-copper) is the quickest to learn. Somebody will ask about [cheating](item:ways-to-cheat) soon enough.
    contents:
      - chapter: The House
      - page: venue-tiers
      - page: [house-heat, ways-to-cheat]
      - chapter: The Games
      - liars-skull
      - dragons-eye
      - chopping-copper
      - ferrymans-fare
      - runts-luck
      - rob-the-moon
      - chapter: The Night
      - page: [gambling-slang, a-night-out]
      - page: [downtime-events, cage-trouble]
      - chapter: Ready to Play
      - page: pit-bosses
      - {sample: dorcas-tripe, seed: opening-night, edition: gm}
      - {sample: barnaby-strake, seed: opening-night, edition: gm}
      - {sample: honorine-delacaille, seed: opening-night, edition: gm}
      - {sample: osk-meanwhile, seed: opening-night, edition: gm}
      - {sample: venue, tier: 3, seed: gilt}
    index: [Astral or Arcane Vault, Back-Alley Ring, Big payout, "Blind Eye, the", Bluffing, Breathe, "Broken High-Roller, the",
      Busted, "Cage, the", Captain's Cabin, Cat's Supper, "Cheat, ways to", Clear, Cold Iron, Dark Moon, Dead heat, Edge, Exact Fare, Ferryman's mercy,
      "Float, the", "Friendly Challenge, the", Grand Gilded Casino, Greasing Palms, Greasing the Felt, Heavy Paper,
      High Chop, "House Cut, the", King Rat, Large win, Little Runt, Loaded dice, Loan Shark's Offer, Low Chop, "Mark, the",
      Marked Man, Merchant's Hall, Minor magic, Copper pieces, Muscle, Open Cups, Palming, Passive Insight, Pit Boss Favor,
      Pressured, Private wager, Push, Reading the bidder, Returns, Safe Crossing, Security DC, Slice,
      Sliver, Soft Plum, Split Bone, "Strategic Loss, the", Taking a Walk, Tells, "Trailing Shadow, the", Signature trick, "Verdict, the",
      Walking the Plank, Watched, "Whammy, the", Whole Moon]
    back_cover: |
      > The party has gold, the evening is free, and there is a door in the alley with a horseshoe over it.

      Behind it are people who would like that gold, and who have been doing this for a long time. Win a little, and
      they will buy you a drink. Win a lot, and they will want to know how.

      - **Six games of dice,** each taught in a minute and played with what is already on your table.
      - **House Heat,** which turns a run of luck into a problem, and three ways to cheat that make it worse.
      - **Four tiers of house,** from a chalk ring in a yard to a vault that takes souls.
      - **The walk home,** and ten things that can happen before you get there.

      For fifth-edition fantasy, and characters who ought to know better.
