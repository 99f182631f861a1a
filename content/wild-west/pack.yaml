packs:
  wild-west:
    title: Wild West
    summary: Saloons, boomtown halls and riverboats, for Starfinder and for Go Fer Yer Guns!
    credit: >-
      After Owen K.C. Stephens's rules for Really Wild West; "Gambling In RPGs: Wild West"; and, for Heat,
      "The High Roller's Handbook, Part 1".
    look: saloon
    cover: star
    helpers: ww-
    world:
      like: high-roller
      coins:
        - {name: dollar, worth: 100, written: "$#", decimal: true}
        - {name: cent, worth: 1, written: "#¢", also: ["#c"]}
      party: sample-party.yaml
      plans:
        saloon:
          like: plain
          footprints: [street-front, corner, shed]
          surround: boardwalk
          floor: planks
          pillars: post
          tables: [round]
          tables_stand: scattered
          furniture:
            hall: [piano, stove, barrels, spittoon, spittoon]
            side: [nook, cot, spittoon]
            cage: [safe, shelves, chest]
            office: [desk, chest, stove, shelves]
            vault: [safe, coins, safe, chest]
        boomtown:
          like: saloon
          footprints: [street-front, wings, portico, cross]
          pillars: pier
          tables: [round, oblong]
          tables_stand: in-order
          furniture:
            hall: [piano, stove, couch, spittoon, spittoon]
            side: [nook, couch, hearth, spittoon]
        riverboat:
          like: saloon
          footprints: [side-wheeler, stern-wheeler]
          surround: water
          front_door: single
          tables_stand: in-order
          furniture:
            hall: [piano, couch, plant, spittoon]
            side: [nook, mirror, couch, plant]
            office: [desk, chest, shelves]
    text: |
      > There is a chair free, stranger. The last man to sit in it has no more use for it.

      Out here a card game may be a job, a showdown or a way to lose your boots, and each has its own rules.
      Dramatic and casual gambling were made for *Starfinder*, and saloon poker for *Go Fer Yer Guns!* The dice games will
      go with anything. The houses and their people are our own invention.

      Pick a [house](item:ww-tiers), set [Heat](item:ww-heat) to 0, and ask who is in.
    contents:
      - chapter: The House
      - page: ww-tiers
      - page: [ww-heat, ww-cheating]
      - chapter: The Games
      - saloon-poker
      - dramatic-gambling
      - chuck-a-luck
      - under-and-over
      - casual-gambling
      - chapter: The Sporting Life
      - page: [profession-gambler, ww-slang]
      - page: [ww-events, ww-cage-trouble]
      - chapter: Ready to Play
      - {sample: venue, tier: 1, seed: dust, edition: gm}
      - page: ww-pit-bosses
    index: [Ante, Big payout, Boomtown Gambling Hall, Boosts, Brace Game, Bucking the Tiger, Busted, Capper, Card Sharp,
      Cheating, Clear, Company Home, Earn a Living, Extra die, Fare Home, Final Round, First Deal, Folding,
      "Gambler's Week, a", Greasing Palms, Greasing the Felt, "Grubstake, the", Flushes, Jokers, Loaded dice,
      "Loser's Chart, the", Lucky Seven, Muscle, Normal pay, One for the Road, Paid in Kind, Palming, Pick Pocket,
      Pit boss, "Plant, the", Pressured, Private wager, Raise Round, Read, Returns, Riverboat or Palace Car,
      Security DC, Seeing the Elephant, Sharp Eye, "Show Closes, the", Square Game,
      Square Player, "Strategic Loss, the", "Subscription, the", Taking a Walk, Tells, Tomorrow's News, Trail-Town Saloon,
      "Verdict, the", Watched, "Winner's Chart, the"]
    back_cover: |
      > The stage does not leave until morning. There is one street, and only one door on it with a light behind.

      You can lose a month's wages in there, or win a ranch. You can leave by the door or by the window. It depends on
      the cards, and on how closely the man in the high chair has been watching your hands.

      - **A whole evening of poker** in one deal, with your boots at stake.
      - **The one hand that matters,** played with nerve and a hidden die.
      - **Two dice games of the day,** and a way to live by the tables.
      - **Three kinds of house,** and what each does to a lucky stranger.

      For *Starfinder*, *Go Fer Yer Guns!* and any town with a saloon.
