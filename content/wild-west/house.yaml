# The rules of a western house. Each stands in for one of High Roller's, and states only the values that differ.
rules:
  ww-tiers:
    replaces: venue-tiers
    title: Three Kinds of House
    ornament: doors
    summary: What a saloon, a hall and a riverboat play for, and who keeps order in each.
    credit: The western houses are House Edge's own invention.
    values:
      currency: dollars  # of the big hand
      1:
        name: Trail-Town Saloon
        look: saloon
        plan: saloon
        min_stake: 25¢
        max_stake: $5
        security_dc: 10
        passive_insight: 12
        security: a barkeep with a bung starter
        trade: who is hiring, who is wanted, and where there is water
        loses_bets: false
        damage: 2d6
        penalty: A beating, for {{ damage }} damage, and out through the window.
      2:
        name: Boomtown Gambling Hall
        look: boomtown
        plan: boomtown
        min_stake: $5
        max_stake: $100
        security_dc: 13
        passive_insight: 14
        security: a lookout in a high chair, with a shotgun
        trade: mining shares, assay reports and town lots
        seizes_winnings: true
        fine_percent: 20
        penalty: Winnings are seized. Then the marshal, or a fine of {{ fine_percent }}% of the money carried.
      3:
        name: Riverboat or Palace Car
        look: riverboat
        plan: riverboat
        min_stake: $100
        max_stake: $2,000
        security_dc: 16
        passive_insight: 16
        security: the line's detectives, dressed as passengers
        trade: cotton, rights of way and the votes of senators
        seizes_winnings: false
        bars: false
        marker_stakes: 2d6×5    # what is owed to the line, in minimum stakes
        penalty: Put off in the wilds, owing the line.
    text: |
      A town gets a saloon before it gets a well, and a gambling hall before it gets a school. The money that is made
      in both leaves by boat or by rail, and is played for again on the way. So there are three tiers of house. The
      **security DC** is the number to reach when you [cheat](item:ww-cheating), and **{{ ww_skills.passive }}** is
      how hard the help are to fool.

      | Tier | Stakes | Security DC | {{ ww_skills.passive | cap }} |
      |:-:|---|:-:|:-:|
      | {{ tier }} | {{ tier.stakes }} | {{ tier.security_dc }} | {{ tier.passive_insight }} | [each tier]

      ### Tier 1: {{ ww_tiers.1.name }}

      A plank, two barrels and three months' wages, all in the one room. The law is {{ ww_tiers.1.security }}.
      For the price of a drink you can learn {{ ww_tiers.1.trade }}. Anyone may come in who can stand up,
      and anyone may stay who cannot.

      ### Tier 2: {{ ww_tiers.2.name }}

      The mirror came round Cape Horn, and the customers came up a ladder. They are watched by
      {{ ww_tiers.2.security }}. Between hands they sell each other {{ ww_tiers.2.trade }}. The hall has not closed
      since the day it opened, and nobody knows where the key is. Gold dust is taken at the cage, on the house's scales.

      ### Tier 3: {{ ww_tiers.3.name }}

      Plush, oysters, and no way to leave before the next stop. Order is kept by {{ ww_tiers.3.security }}.
      The cards are a courtesy: what really changes hands is {{ ww_tiers.3.trade }}. To get a seat you need a first-class
      ticket, a clean shirt, and an introduction from someone who has already lost a good deal.

      ### Before you sit down

      Hang your gun where you are told to. Ask whether the game is square, and watch who laughs. Never sit with your
      back to the door, never count your money at the table, and never ask a man what his name was in the States.

      ### Counting the money

      A cowhand draws {{ $30 }} a month, and a miner {{ $4 }} a day. The house makes no change smaller than {{ 1¢ }},
      so every fee rounds down. What a bet **returns** includes the stake: a return of 2 is your own money and as much again.
    example: |
      Calico June gets down from the stage with {{ ww_tiers.2.min_stake * 12 }}. That is twelve bets at the minimum in a
      {{ ww_tiers.2.name }}, where she needs {{ ww_tiers.2.security_dc }} to palm a die. In a {{ ww_tiers.1.name }} she
      would need only {{ ww_tiers.1.security_dc }}, but nobody there could cover more than {{ ww_tiers.1.max_stake }}.
    gm: |
      Ask whom the party needs to meet, and choose the house to suit. Then see whether they can stand ten bets at its
      minimum. If they cannot, the first scene is finding someone to stake them.

  ww-heat:
    replaces: house-heat
    title: Heat, Out West
    ornament: flame
    summary: How much the house has noticed, from 0 to {{ busted_at }}.
    credit: Heat and cheating are after "The High Roller's Handbook, Part 1". The western penalties are our own.
    values:
      tip_minimum: $1
    text: |
      > Nobody has said a word. But the barkeep has taken down the mirror, and is putting it somewhere safe.

      A house can stand to see a stranger win for about as long as it can hold its breath. **Heat** is how far along it
      has got. It starts at 0 each time you come in, and runs to {{ busted_at }}.

      | Heat | The house |
      |:-:|---|
      | {{ 0 | to(watched_from - 1) }} | **Clear.** You are one more hat. |
      | {{ watched_from | to(pressured_from - 1) }} | **Watched.** A floorman pulls up a chair. Every cheating DC is {{ watched_dc }} higher. |
      | {{ pressured_from | to(busted_at - 1) }} | **Pressured.** A new deck and new dice are sent for. No bet may exceed the current pot. |
      | {{ busted_at }} | **Busted.** Play ends at once for everyone on the track, and it is too late to be sorry. The penalty falls on the {{ bust_falls_on | lower }}. |

      ### What raises it

      | When | Heat |
      |---|:-:|
      | A [cheating check](item:ww-cheating) misses by {{ 1 | to(bust_margin - 1) }} | +{{ miss_heat }} |
      | A cheating check misses by {{ bust_margin }} or more | to {{ busted_at }} |
      | You win {{ streak | times }} in a row, at any table | +{{ streak_heat }} |
      | A big payout: a win at that table's maximum, or a return of {{ big_return }} times the stake or more | +{{ payout_heat }} |
      | A scene: hard words, a table turned over or a gun drawn, by how bad it gets | +{{ scene_heat }} or +{{ bad_scene_heat }} |

      ### What cools it

      - **Taking a Walk** (−{{ walk_cools }}). Between rounds, go and see about your horse for {{ walk_minutes }} minutes or more.
      - **The Strategic Loss** (−{{ loss_cools }}). During a round, throw a bet of at least the table minimum, and take it hard.
      - **Greasing Palms** (−{{ tip_cools }}). Straight after a hand, tip {{ tip_percent }}% of your total winnings,
        {{ tip_minimum }} at least, and pass a DC {{ tip_dc }} {{ ww_skills.persuade }} check.

      ### When you are Busted

      - **{{ tier.name }}.** {{ tier.penalty }} [each tier]
    rulings:
      - Heat lasts for one visit, however many game sessions that takes.
      - "{{ 'Each player has a track of their own.' if per_player else 'The whole party shares one track.' }}"
      - Being Watched also adds {{ watched_dc }} to the {{ ww_skills.passive }} that you must reach. Both rises still apply when you are Pressured.
      - The current pot is that of your last round at this table. In a game with no pot, or at a new table, a Pressured player may bet no more than their own previous stake.
      - After {{ streak | words }} wins in a row the count starts again. A push neither counts as a win nor breaks the run.
      - A big payout raises Heat once a round at most.
      - A tip is spent even if the check fails. A thrown bet is a loss, so it ends a run of wins.
      - Your winnings are what you are up at the tables on this visit, after your losses.
      - >-
        {{ 'The whole party shares the penalty, whoever brought Heat to ' if (bust_falls_on | lower) == 'party'
        else 'The offender is the one whose act brought Heat to ' }}{{ busted_at }}. At a bust, live bets are handed back.
    example: |
      In a {{ ww_tiers.1.name }}, Lefty tries to palm a die against DC {{ ww_tiers.1.security_dc }} and gets
      {{ ww_tiers.1.security_dc - 1 }}. Heat goes to {{ miss_heat }}. He reforms, and wins {{ streak | times }} running,
      which makes it {{ miss_heat + streak_heat }}{{ ' and gets him a floorman for company' if miss_heat + streak_heat >= watched_from }}.
      He is {{ $12 }} up, so he leaves {{ max(tip_minimum, $12 * tip_percent / 100) }} under the dealer's glass and gets
      {{ tip_dc + 2 }} on his {{ ww_skills.persuade }} check. Heat falls to {{ max(0, miss_heat + streak_heat - tip_cools) }}.
    gm: |
      Keep the track in plain sight, and let the room tell them each step: the piano slows, a neighbour takes his drink
      elsewhere, somebody opens the window. If the party splits up to work the room, you may give them a track each.
      Someone put off a boat or a train owes the line {{ ww_tiers.3.marker_stakes | default("some") }} minimum stakes.

  ww-cheating:
    replaces: ways-to-cheat
    title: Helping Your Luck
    ornament: horseshoe
    summary: Quick fingers, a good eye, and the cost of being seen.
    credit: Heat and cheating are after "The High Roller's Handbook, Part 1". The western penalties are our own.
    values:
      ways: {magic: none}
    text: |
      There are two ways to improve on Providence, and the house calls both **cheating**. Say which you are trying, and roll
      against the [house's numbers](item:ww-tiers).

      - **Palming and loaded dice.** Roll {{ ww_skills.palm }} against the security DC. Succeed, and you set one rolled
        die to any face you like.
      - **Tells and bluffing.** Roll {{ ww_skills.lie }} or {{ ww_skills.read }} against {{ ww_skills.passive }}.
        Succeed, and you see one of an opponent's hidden dice or cards.

      A miss raises [Heat](item:ww-heat) by {{ ww_heat.miss_heat }}. Miss by {{ ww_heat.bust_margin }} or more and you
      are Busted where you sit. From Heat {{ ww_heat.watched_from }}, both numbers are {{ ww_heat.watched_dc }} higher.

      **Greasing the Felt.** Tip the dealer to study the ceiling, and take +{{ felt_bonus }} on one cheating check.

      **At cards it is personal.** [Saloon poker](item:saloon-poker) keeps its own check, against the player across
      the table, and so does [dramatic gambling](item:dramatic-gambling).
    rulings:
      - A check that equals the DC succeeds.
      - Greasing the Felt costs the table minimum.
    example: |
      Doc Pruitt wants one die to lie down differently. He is in a {{ ww_tiers.1.name }}, and Watched, so the DC is
      {{ ww_tiers.1.security_dc }} + {{ ww_heat.watched_dc }} = {{ ww_tiers.1.security_dc + ww_heat.watched_dc }}. He has
      greased the felt with {{ ww_tiers.1.min_stake }}. His {{ ww_skills.palm }} check comes to
      {{ ww_tiers.1.security_dc + ww_heat.watched_dc - felt_bonus }}, the dealer's interest in the ceiling adds
      {{ felt_bonus }}, and that will do. On a total of {{ ww_tiers.1.security_dc + ww_heat.watched_dc - ww_heat.bust_margin }}
      or less he would have been Busted.
    gm: |
      Ask how it is done before the die is rolled: a sleeve, a ring, a friend with a cough. On a miss, that is what
      somebody saw.

  ww-skills:
    replaces: hr-skills
    title: Any check
    text: What the western pages call each kind of check. Go Fer Yer Guns! rolls them on abilities.
    values:
      palm: Dexterity
      sneak: Dexterity
      lie: Charisma
      read: Wisdom
      persuade: Charisma
      threaten: Strength
      notice: Wisdom
      search: Intelligence
      force: Strength
      reckon: Intelligence
      endure: Constitution
      passive: Sharp Eye
      # A party file may go on giving abilities when a preset has renamed the checks.
      also:
        palm: [Dexterity]
        sneak: [Dexterity]
        lie: [Charisma]
        read: [Wisdom]
        persuade: [Charisma]
        threaten: [Strength]
        reckon: [Intelligence]

  ww-slang:
    replaces: gambling-slang
    title: How They Talk
    ornament: bottle
    summary: What the sporting crowd means by it.
    credit: The talk of the period, as House Edge tells it.
    values:
      terms:
        - term: A Square Game
          meaning: An honest one. Houses that have one put up a sign, and so do the others.
        - term: A Brace Game
          meaning: One in which everybody at the table is working together, except you.
        - term: A Capper
          meaning: Someone whom the house pays to be seen winning.
        - term: Greasing the Felt
          meaning: Tipping the dealer the table minimum to look elsewhere. It is worth +{{ ww_cheating.felt_bonus }} on one cheating check.
        - term: Bucking the Tiger
          meaning: Playing against the house. The tiger is seldom hurt.
        - term: Seeing the Elephant
          meaning: Getting all the experience that you came for, and going home without your money.
    text: |
      A greenhorn who knows these six will still be robbed, but will be able to follow the conversation.

      - **{{ terms.1.term }}.** {{ terms.1.meaning }}
      - **{{ terms.2.term }}.** {{ terms.2.meaning }}
      - **{{ terms.3.term }}.** {{ terms.3.meaning }}
      - **{{ terms.4.term }}.** {{ terms.4.meaning }}
      - **{{ terms.5.term }}.** {{ terms.5.meaning }}
      - **{{ terms.6.term }}.** {{ terms.6.meaning }}
    example: |
      "They told me it was a square game, and I saw a man win forty at it. Well, he was a capper. I bucked the tiger
      until two, greased the felt with my last coin, and I am here to tell you that I have seen the elephant."

  ww-pit-bosses:
    replaces: pit-bosses
    title: Who Runs the Floor
    ornament: key
    audience: gm
    summary: The western pit boss, and how to play one.
    credit: The pit bosses are House Edge's own invention.
    text: |
      The owner is in St. Louis, or in the cemetery. The **pit boss** is the one who looks up when the party comes in,
      keeps count of what they win, and says when it is enough. Each has a tell, a secret, a price, and one trick that
      bends the rules of [Heat](item:ww-heat) or [cheating](item:ww-cheating). Where the trick and those rules differ,
      the trick wins.

      > "I have been admiring your luck from across the room. I thought I would come and admire it from here."

      ### A night with the boss

      1. **The greeting.** Have the boss stand the party a drink while Heat is low. It is harder to rob someone you
         have met, and a good deal more interesting.
      2. **The tell.** Show it twice before it matters, and say nothing about it.
      3. **The warning.** When the party is Watched, the boss pulls up a chair and mentions the weather in some other
         town. This is the time to offer a private wager, on the boss's own terms.
      4. **The trick.** Play it in the open. Every trick can be beaten, and whoever sweeps up has seen it done.
      5. **The verdict,** if it comes to a bust. The boss says it once, quietly, and the hired help does the rest.

      ### Getting round the boss

      Nobody came West because things were going well at home. Every boss has a **secret**, and somewhere there is a
      letter, a handbill or a witness to prove it. Using it makes an enemy. The **price** is safer: something that the boss wants
      done and cannot be seen doing, which buys one large favour.

      ### If it comes to shooting

      The mirror cost more than the marshal earns in a year, and the boss knows it. They send in the **muscle**, try to
      move the quarrel into the street, and would sooner talk terms than bleed. The customers go under the tables, and
      take the stakes with them.

      ### The boss and the town

      In a trail town the boss is also the bank, the post office and the only person awake at three in the morning. A
      boomtown boss owns a piece of every claim that has been staked on a bad hand. On the river the boss is the law
      between landings. Whatever the party has come to town for, the boss has already heard about it.

      ### Giving the boss a house

      A house needs little more than its boss: three tables, a cage, a back way out, a few customers who want
      something, and one thing that will happen tonight whether the party comes or not. Give that thing an hour on the
      clock and three clues, and let the cards pass the time until it strikes.
    gm: |
      Let a boss outlive the evening. Towns out here last about three years, and whoever ran the floor in the last one
      will be running it in the next, with a long memory and a new name.

  ww-site-heat:
    replaces: hr-site-heat
    text: The bands of the western site's Heat tracker. Its buttons are High Roller's.
    values:
      bands:
        - {band: clear, name: Clear, text: You are one more hat.}
        - band: watched
          name: Watched
          text: A floorman pulls up a chair. Every cheating DC is {{ ww_heat.watched_dc }} higher.
        - band: pressured
          name: Pressured
          text: A new deck and new dice. DCs stay {{ ww_heat.watched_dc }} higher, and no bet may exceed the pot (or, with no pot, your last stake).
        - {band: busted, name: Busted, text: "Play ends at once for everyone on this track. The penalty falls on the {{ ww_heat.bust_falls_on | lower }}."}

presets:
  really-wild-west:
    title: Really Wild West
    summary: The same saloons in credits, with Starfinder's skills.
    text: >-
      A credit stands for a cent, so a dollar is a hundred credits. Where a western rule calls for a bare ability, roll
      the Starfinder skill or save that the table gives for the deed.
    world: wild-west
    coins: [{name: credit, worth: 1, also: [cr]}]
    exchange: 100
    settings:
      saloon-poker.currency: credits
      ww-tiers.currency: credits
      ww-fighters.game: starfinder
      ww-skills.palm: Sleight of Hand
      ww-skills.sneak: Stealth
      ww-skills.lie: Bluff
      ww-skills.read: Sense Motive
      ww-skills.persuade: Diplomacy
      ww-skills.threaten: Intimidate
      ww-skills.notice: Perception
      ww-skills.search: Perception
      ww-skills.reckon: Culture
      ww-skills.force: Athletics
      ww-skills.endure: Fortitude
