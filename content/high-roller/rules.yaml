# The rules of the house. Each number stands once, under `values`; the prose, the sheets and the games read it.
rules:
  venue-tiers:
    title: The Four Tiers
    ornament: coins
    summary: What each kind of house plays for, who guards it, and what can be learnt there.
    values:
      1:
        name: Back-Alley Ring
        look: alley
        min_stake: 1 sp
        max_stake: 2 gp
        big_stake: "{{ max_stake }}"
        stakes: "{{ min_stake | to(max_stake) if max_stake | default(0) else min_stake ~ ' and up' }}"
        security_dc: 10
        passive_insight: 12
        security: thugs with clubs
        trade: street talk, and a fence for loot
        loses_bets: true
        damage: 2d6
        penalty: Live bets lost, {{ damage }} bludgeoning damage, and thrown out.
      2:
        name: Merchant's Hall
        look: hall
        min_stake: 5 gp
        max_stake: 50 gp
        big_stake: "{{ max_stake }}"
        stakes: "{{ min_stake | to(max_stake) if max_stake | default(0) else min_stake ~ ' and up' }}"
        security_dc: 13
        passive_insight: 14
        security: bouncers with crossbows
        trade: trade speculation and cargo manifests
        seizes_winnings: true
        fine_percent: 20
        penalty: Winnings are seized. Then a fine of {{ fine_percent }}% of the coin carried, or the town watch.
      3:
        name: Grand Gilded Casino
        look: casino
        vault: Vault
        min_stake: 50 gp
        max_stake: 500 gp
        big_stake: "{{ max_stake }}"
        stakes: "{{ min_stake | to(max_stake) if max_stake | default(0) else min_stake ~ ' and up' }}"
        security_dc: 16
        passive_insight: 16
        security: lanterns of *detect magic*
        trade: bribes at court, and holds on indebted nobles
        seizes_winnings: true
        bars: true
        marker_stakes: 2d6*5    # the marker's size in minimum stakes, which the original leaves open
        penalty: Barred for good, tonight's earnings seized, and a high-interest debt marker held by a noble house.
      4:
        name: Astral or Arcane Vault
        look: vault
        vault: Vault
        min_stake: 500 gp
        big_stake: 5,000 gp
        stakes: "{{ min_stake }} and up"
        security_dc: 19
        passive_insight: 18
        security: "*true seeing* and anti-magic"
        trade: planar contracts, and artifacts of the gods
        binds: true
        penalty: Planar binding or an extradimensional cell, until a rescue, a contract or a ransom in relics.
    text: |
      You can tell a house by what it does to a cheat, but it is cheaper to go by the stakes. Every house belongs to
      one of four tiers. Its **security DC** is the number to reach when you [cheat](item:ways-to-cheat), and its
      **passive Insight** is how hard the staff are to fool.

      | Tier | Stakes | Security DC | Passive Insight |
      |:-:|---|:-:|:-:|
      | 1 | {{ venue_tiers.1.stakes }} | {{ venue_tiers.1.security_dc }} | {{ venue_tiers.1.passive_insight }} |
      | 2 | {{ venue_tiers.2.stakes }} | {{ venue_tiers.2.security_dc }} | {{ venue_tiers.2.passive_insight }} |
      | 3 | {{ venue_tiers.3.stakes }} | {{ venue_tiers.3.security_dc }} | {{ venue_tiers.3.passive_insight }} |
      | 4 | {{ venue_tiers.4.stakes }} | {{ venue_tiers.4.security_dc }} | {{ venue_tiers.4.passive_insight }} |

      ### Tier 1: {{ venue_tiers.1.name }}

      A chalk circle, a lookout and somebody's rent on the floor. Order is kept by {{ venue_tiers.1.security }}.
      Between throws you can pick up {{ venue_tiers.1.trade }}. To get in, know somebody, or look as if you have just
      robbed somebody.

      ### Tier 2: {{ venue_tiers.2.name }}

      Honest scales, good brandy, and a receipt for everything you lose.
      The door has {{ venue_tiers.2.security }}, and the real business of the evening is {{ venue_tiers.2.trade }}.
      To get in, bring a clean collar and a member who will admit to knowing you.

      ### Tier 3: {{ venue_tiers.3.name }}

      Estates change hands between the soup and the fish, and it is bad form to notice.
      Under {{ venue_tiers.3.security }}, the real prizes are {{ venue_tiers.3.trade }}. To get in, have an invitation,
      a title, or a very good copy of either.

      ### Tier 4: {{ venue_tiers.4.name }}

      The house sets no maximum, though a table may post its own, and the cashier takes souls and relics as readily as coin.
      Expect {{ venue_tiers.4.security }}. Those who can afford to lose come for {{ venue_tiers.4.trade }}.
      Nobody finds the door. When you have something that the house wants, it finds you.

      ### Counting the money

      Ten copper pieces make a silver, and ten silver a gold. Nothing is smaller than a copper, so every fee rounds
      down. What a bet **returns** includes the stake: a return of 2 hands you back your own coin and one more.
    example: |
      Nessa walks into a {{ venue_tiers.2.name }} with {{ venue_tiers.2.min_stake * 12 }}, enough for twelve bets at the
      minimum. To palm a die there she needs {{ venue_tiers.2.security_dc }} on her check. In the
      {{ venue_tiers.1.name }} she needed only {{ venue_tiers.1.security_dc }}, but nobody there would cover more than
      {{ venue_tiers.1.max_stake }}.
    gm: |
      Choose the tier by what the party wants to learn, then check that they can afford ten bets at its minimum. If
      they cannot, finding a backer is the first scene.

  house-heat:
    title: House Heat
    ornament: flame
    summary: How closely the house is watching, from 0 to {{ busted_at }}.
    values:
      watched_from: 2
      pressured_from: 4
      busted_at: 5
      watched_dc: 3
      check_die: 20
      bust_margin: 5
      miss_heat: 1
      streak: 3
      streak_heat: 1
      big_return: 10
      payout_heat: 1
      scene_heat: 1
      bad_scene_heat: 2
      walk_minutes: 30
      walk_cools: 1
      loss_cools: 1
      tip_percent: 10
      tip_minimum: 5 gp
      tip_dc: 12
      tip_cools: 1
      per_player: false
      bust_falls_on: offender  # or party
    text: |
      > The dealer is still smiling. But the man by the far wall is now by the near one.

      The house does not mind a winner, so long as it can see how the winning is done. **Heat** measures its doubts.
      It starts at 0 each time you visit, and runs to {{ busted_at }}.

      | Heat | The house |
      |:-:|---|
      | {{ 0 | to(watched_from - 1) }} | **Clear.** Nobody is looking at you. |
      | {{ watched_from | to(pressured_from - 1) }} | **Watched.** A floorman stands by. Every cheating DC is {{ watched_dc }} higher. |
      | {{ pressured_from | to(busted_at - 1) }} | **Pressured.** Decks and dice are swapped for fresh ones. No bet may exceed the current pot. |
      | {{ busted_at }} | **Busted.** Play ends at once for everyone on the track, and it is too late to cool off. The penalty falls on the {{ bust_falls_on | lower }}. |

      ### What raises it

      | When | Heat |
      |---|:-:|
      | A [cheating check](item:ways-to-cheat) misses by {{ 1 | to(bust_margin - 1) }} | +{{ miss_heat }} |
      | A cheating check misses by {{ bust_margin }} or more | to {{ busted_at }} |
      | You win {{ streak | times }} in a row, at any table | +{{ streak_heat }} |
      | A big payout: a win at that table's maximum, or at a high multiple | +{{ payout_heat }} |
      | A scene: shouting, open threats or drawn weapons, by how bad it gets | +{{ scene_heat }} or +{{ bad_scene_heat }} |

      ### What cools it

      - **Taking a Walk** (−{{ walk_cools }}). Between rounds, stay away from the tables for {{ walk_minutes }} minutes or more.
      - **The Strategic Loss** (−{{ loss_cools }}). During a round, throw a bet of at least the table minimum. Groan if you can.
      - **Greasing Palms** (−{{ tip_cools }}). Straight after a hand, tip {{ tip_percent }}% of your total winnings,
        {{ tip_minimum }} at least, and pass a DC {{ tip_dc }} {{ hr_skills.persuade }} check.

      ### When you are Busted

      - **{{ tier.name }}.** {{ tier.penalty }} [each tier]
    rulings:
      - Heat lasts for one visit, however many game sessions that takes.
      - "{{ 'Each player has a track of their own.' if per_player else 'The whole party shares one track.' }}"
      - Being Watched also adds {{ watched_dc }} to the {{ hr_skills.passive }} that you must reach. Both rises still apply when you are Pressured.
      - The current pot is that of your last round at this table. In a game with no pot, or at a new table, a Pressured player may bet no more than their own previous stake.
      - After {{ streak | words }} wins in a row the count starts again. A push neither counts as a win nor breaks the run.
      - A high multiple is a return of {{ big_return }} or more. A big payout raises Heat once a round at most.
      - >-
        {{ 'At a table with no maximum, as in tier ' ~ tier ~ ', a win on a stake of ' ~ tier.big_stake ~ ' or more is a big payout.'
        if not tier.max_stake | default(0) }} [each tier]
      - A tip is spent even if the {{ hr_skills.persuade }} check fails. A thrown bet is a loss, so it ends a run of wins.
      - Your winnings are what you are up at the tables on this visit, after your losses.
      - >-
        {{ 'The whole party shares the penalty, whoever brought Heat to ' if (bust_falls_on | lower) == 'party'
        else 'The offender is the one whose act brought Heat to ' }}{{ busted_at }}.
        Live bets that the penalty does not take are handed back.
    example: |
      In a {{ venue_tiers.2.name | default(venue_tiers.1.name) }}, Fitch tries to palm a die against DC {{ venue_tiers.2.security_dc | default(venue_tiers.1.security_dc) }} and gets
      {{ (venue_tiers.2.security_dc | default(venue_tiers.1.security_dc)) - 1 }}. Heat goes to {{ miss_heat }}. Chastened, he plays fair and wins
      {{ streak | times }} running, which makes it {{ miss_heat + streak_heat }}{{ ' and brings a floorman to his elbow' if miss_heat + streak_heat >= watched_from }}.
      He is {{ 30 gp }} up, so he slides the dealer {{ max(tip_minimum, 30 gp * tip_percent / 100) }} and gets
      {{ tip_dc + 2 }} on his {{ hr_skills.persuade }} check. Heat falls to {{ max(0, miss_heat + streak_heat - tip_cools) }}.
    gm: |
      Keep the track where the players can see it, and give each step a face: a new dealer, a drink nobody ordered,
      a door quietly shut. They should always know that one more hand is a bad idea.
      {{ 'If the party stays together, you may give them one track to share.' if per_player else 'If the party splits up to work the room, you may give them a track each.' }}
      {{ 'A kinder house punishes only the offender.' if (bust_falls_on | lower) == 'party' else 'A harder house makes them all pay for a bust.' }}

  ways-to-cheat:
    title: Three Ways to Cheat
    ornament: cards
    summary: Quick fingers, a good eye, or a quiet cantrip.
    values:
      felt_bonus: 1
      # `skills` are keys of `hr-skills`. The first way also serves at cards. Another world drops one with `magic: none`.
      ways:
        palm: {effect: set-die, against: security_dc, skills: [palm]}
        tell: {effect: peek, against: passive_insight, skills: [lie, read]}
        magic: {effect: set-die, against: security_dc, skills: [sneak]}
    text: |
      Everybody knows the three ways, the house best of all. Say which you are trying, and roll against the
      [tier's numbers](item:venue-tiers).

      - **Palming and loaded dice.** Roll {{ hr_skills.palm }} against the security DC. Succeed, and you set one rolled
        die to any face you like.
      - **Tells and bluffing.** Roll {{ hr_skills.lie }} or {{ hr_skills.read }} against {{ hr_skills.passive }}. Succeed, and you see one of an
        opponent's hidden dice or cards.
      - **Minor magic,** such as *prestidigitation*, *mage hand* or *guidance*. Roll
        {{ 'Dexterity (Stealth)' if hr_skills.sneak == 'Stealth' else hr_skills.sneak }} against the
        security DC. Succeed, and nobody sees you cast.

      A miss raises [Heat](item:house-heat) by {{ house_heat.miss_heat }}. Miss by {{ house_heat.bust_margin }} or more
      and you are Busted on the spot. From Heat {{ house_heat.watched_from }}, the number to reach is {{ house_heat.watched_dc }} higher.

      **Greasing the Felt.** Tip the dealer for a quiet reshuffle or a well-timed cough, and take +{{ felt_bonus }} on one
      cheating check.
    rulings:
      - A check that equals the DC succeeds.
      - Minor magic that goes unseen changes one die, just as palming does.
      - Greasing the Felt costs the table minimum.
    example: |
      Ottoline needs one die to land better than it has. This is a {{ venue_tiers.1.name }} and she is Watched, so the DC is
      {{ venue_tiers.1.security_dc }} + {{ house_heat.watched_dc }} = {{ venue_tiers.1.security_dc + house_heat.watched_dc }}.
      She has greased the felt with {{ venue_tiers.1.min_stake }}. Her {{ hr_skills.palm }} comes to
      {{ venue_tiers.1.security_dc + house_heat.watched_dc - felt_bonus }}, the dealer's cough adds {{ felt_bonus }}, and
      that is just enough. On a total of {{ venue_tiers.1.security_dc + house_heat.watched_dc - house_heat.bust_margin }}
      or less she would have been Busted.
    gm: |
      Ask how it is done before the die is rolled. The answer tells you who notices on a miss, and what they saw.

  hr-skills:
    title: Skills
    text: What the pages call each kind of check. Another world replaces this with its own names.
    values:
      palm: Sleight of Hand
      sneak: Stealth
      lie: Deception
      read: Insight
      persuade: Persuasion
      threaten: Intimidation
      notice: Perception
      search: Investigation
      force: Athletics
      reckon: Intelligence
      endure: Constitution
      passive: passive Insight  # the number to reach when fooling the staff
      # A party file may go on giving these names in a world that has its own.
      also: {palm: [Sleight of Hand], sneak: [Stealth], lie: [Deception], read: [Insight], persuade: [Persuasion],
             threaten: [Intimidation], reckon: [Intelligence]}
      # Which of those a character rolls in a downtime night: to tip the staff, and in a game of each mechanic.
      checks: {tip: [persuade], bluff: [read], showdown: [reckon]}

  gambling-slang:
    title: Talk of the Tables
    ornament: horseshoe
    summary: What the regulars mean.
    values:
      terms:
        - term: The Float
          meaning: The coin showing on the table.
        - term: Cold Iron
          meaning: The horseshoe that every patron touches at the door. It breaks illusions.
        - term: A Soft Plum
          meaning: A rich mark who cannot reckon odds.
        - term: Greasing the Felt
          meaning: Tipping the dealer the table minimum for a quiet reshuffle or a distraction. It is worth +{{ ways_to_cheat.felt_bonus }} on one cheating check.
        - term: The Blind Eye
          meaning: What the guards turn on any quarrel, until weapons come out.
        - term: Walking the Plank
          meaning: Being thrown out without a penny.
    text: |
      Learn these before you sit down. Anyone who has to ask what a Soft Plum is will shortly find out.

      - **{{ terms.1.term }}.** {{ terms.1.meaning }}
      - **{{ terms.2.term }}.** {{ terms.2.meaning }}
      - **{{ terms.3.term }}.** {{ terms.3.meaning }}
      - **{{ terms.4.term }}.** {{ terms.4.meaning }}
      - **{{ terms.5.term }}.** {{ terms.5.meaning }}
      - **{{ terms.6.term }}.** {{ terms.6.meaning }}
    example: |
      "Touch the Iron and look sharp. There's a Soft Plum on table two with half the Float in front of him. I've
      greased the felt, and if he squeals we'll get the Blind Eye. Just keep that knife in your boot, or we all
      Walk the Plank."

  pit-bosses:
    title: Pit Bosses
    ornament: key
    audience: gm
    summary: The people who run the floor, and four who are ready to play.
    text: |
      The owner is a name on a deed. The **pit boss** is the one who sees the party come in, decides when they have
      won enough, and can be bought, fooled or befriended. Each has a tell, a secret, a price, and one signature
      trick that bends the rules of [Heat](item:house-heat) or [cheating](item:ways-to-cheat). Where the trick and
      those rules differ, the trick wins.

      ### A night with the boss

      1. **The greeting.** Bring the boss on early, while Heat is low and everyone is polite. Use the voice, give
         the greeting, and leave.
      2. **The tell.** Show it twice before it matters, and say nothing about it.
      3. **The warning.** When the party is Watched, the boss comes back and says so, nicely. This is the time to offer
         the private wager.
      4. **The trick.** Play it in the open. Every trick can be beaten, and a regular who is asked will say how.
      5. **The verdict,** if it comes to a bust. The boss pronounces it, and the muscle carries it out.

      ### Getting past the boss

      A boss can be talked round, but it is surer to find what they want. The **price** is seldom coin, and buys one
      large favour. The **secret** can be proved by anyone who looks in the right place. It gives a threat teeth,
      and it leaves an enemy.

      ### If it comes to blows

      A boss would rather lose a night's takings than a room full of customers. They send in the **muscle**, give ground
      towards the cage, and usually make an offer before the end. Most muscle has a reason to change sides.

      ### Building the house

      A house needs little more than its boss: three tables, a cage, a back way out, a few patrons who want something,
      and one thing that will happen tonight whether the party comes or not. Give that thing an hour on the clock and
      three clues, and let the games pass the time until it strikes.

      ### Four to begin with

      The pit bosses are our own invention. These are ready to play, one for each tier.

      - **[{{ dorcas_tripe.title }}](item:dorcas-tripe),** tier 1. {{ dorcas_tripe.summary }}
      - **[{{ barnaby_strake.title }}](item:barnaby-strake),** tier 2. {{ barnaby_strake.summary }}
      - **[{{ honorine_delacaille.title }}](item:honorine-delacaille),** tier 3. {{ honorine_delacaille.summary }}
      - **[{{ osk_meanwhile.title }}](item:osk-meanwhile),** tier 4. {{ osk_meanwhile.summary }}
    gm: |
      Let a boss outlive the evening. One who has been beaten fairly makes a good patron, and one who has been
      humiliated turns up running the floor of a better house.

  a-night-out:
    title: A Night Out
    ornament: dice
    summary: Ten minutes at the tables, as they might go in your game.
    text: |
      Fitch, Nessa and Ottoline have come to a {{ venue_tiers.2.name }} to find a shipping clerk. Nobody has noticed
      them yet, so Heat stands at 0.

      **GM.** Your clerk is losing at [Ferryman's Fare](item:ferrymans-fare). There is a stool free beside him.

      **Nessa.** I take it, and put {{ venue_tiers.2.min_stake }} on Safe Crossing. I want him to see me lose too.

      **Fitch.** I don't. I'm playing [Chopping Copper](item:chopping-copper), and I'm going to palm the Chop.

      **GM.** How?

      **Fitch.** Sneeze, handkerchief, different die. That's {{ venue_tiers.2.security_dc - 1 }} for {{ hr_skills.palm }}.

      **GM.** You needed {{ venue_tiers.2.security_dc }}. The die stays as it fell, and somebody says "Bless you" from
      much closer than you expected. Heat goes to {{ house_heat.miss_heat }}.

      **Ottoline.** He needs a distraction. I accuse the man next to me of standing on my hem. Loudly.

      **GM.** That's a scene, so Heat is {{ house_heat.miss_heat + house_heat.scene_heat }}.{{ ' You are Watched: a floorman has come to stand behind Fitch.' if house_heat.miss_heat + house_heat.scene_heat >= house_heat.watched_from }}
      Nessa, the clerk has just staked a cargo manifest.

      **Nessa.** Nobody do anything else. Fitch, go and lose some money where they can see you.

      **Fitch.** A Strategic Loss, then. I throw away {{ venue_tiers.2.min_stake }}, and groan.

      **GM.** Heat falls to {{ max(0, house_heat.miss_heat + house_heat.scene_heat - house_heat.loss_cools) }}. The cup is
      coming up, Nessa, and the clerk can't bear to look. What do you say to him?

tables:
  downtime-events:
    title: Downtime Events
    ornament: candle
    summary: Roll after a long night at the tables.
    text: Nobody spends a whole night in a gambling house without being noticed by someone, and by closing time that someone has made up their mind. One roll serves the whole party.
    gm: |
      Three rulings here are ours. The Marked Man's price is reckoned on the last stake. A party that has not earned
      the Pit Boss Favor rolls again. The higher d{{ whammy_die }} wins the Whammy.
    values:
      counterfeit_multiple: 2
      loan: 50 gp
      pledge_worth: 200 gp
      relic_percent: 30
      favor_bonus: 1
      whammy_die: 100
      # What a row's `scene` does in a downtime night. `says` and `or_else` name the sentences that tell it.
      scenes:
        1: {does: demand, last_stakes: "{{ counterfeit_multiple }}", says: marked, or_else: bouncers, paid_as: false-coin}
        2: {does: loan, sum: "{{ loan }}", says: loan, or_else: no-loan, paid_as: loan, paid_to: noble}
        3: {says: shark, for_everyone: true}
        4: {says: favor, for_everyone: true, if_clean: true}
        5: {says: overheard}
        6: {does: roll-off, die: "{{ whammy_die }}", says: whammy-won, or_else: whammy-lost}
    roll: 1d6
    rows:
      1:
        text: "**{{ name }}.** The house says that one of your coins is false. Pay {{ counterfeit_multiple | times }} your last stake, or meet the bouncers outside."
        values: {name: Marked Man, scene: 1}
      2:
        text: "**{{ name }}.** A noble who has lost everything asks for a loan of {{ loan }}, and pledges a crested ring or a treasure map worth {{ pledge_worth }}."
        values: {name: The Broken High-Roller, scene: 2}
      3:
        text: "**{{ name }}.** A rich patron will fund your next delve, for {{ relic_percent }}% of the relics that you find."
        values: {name: Loan Shark's Offer, scene: 3}
      4:
        text: "**{{ name }}.** If you won cleanly and drew no Heat, you have free lodging and +{{ favor_bonus }} on Charisma checks hereabouts. If not, roll again."
        values: {name: Pit Boss Favor, scene: 4}
      5:
        text: "**{{ name }}.** A drunk merchant lets slip that a caravan sets out at dawn with no guards."
        values: {name: Overheard at the High Table, scene: 5}
      6:
        text: "**{{ name }}.** An eccentric stakes an odd magic trinket on one d{{ whammy_die }} against your champion. The higher roll wins."
        values: {name: The Whammy, scene: 6}

  cage-trouble:
    title: Trouble at the Cage
    ornament: purse
    summary: Roll on cashing out a large win.
    text: |
      The **cage** is the cashier's barred window, and it stands between every table and the street. Small winners
      are paid with a smile. Large ones find it a long walk.

      A win is large when your net winnings come to
      {{ large_win_multiple | words }} times the tier's minimum stake or more:

      - {{ tier.min_stake * large_win_multiple }} at tier {{ tier }} [each tier]
    gm: |
      Two rulings here are ours: how much counts as a large win, and that the cashier is talked out of the House Cut
      against the security DC.
    values:
      large_win_multiple: 10
      levy_percent: 10
      followers: 2
      scenes:
        1: {says: paper}
        2: {does: levy, percent: "{{ levy_percent }}", skills: [persuade, threaten], says: cut-paid, or_else: cut-waived, paid_as: levy}
        3: {says: shadow, falls_on: heaviest-purse, left_open: true, told_last: true}
        4: {says: challenge, falls_on: biggest-winner, left_open: true}
    roll: 1d4
    rows:
      1:
        text: "**{{ name }}.** You are paid in promissory notes or ingots, which only a guildhouse will change."
        values: {name: Heavy Paper, scene: 1}
      2:
        text: "**{{ name }}.** There is a levy of {{ levy_percent }}% that nobody mentioned, unless you persuade or intimidate the cashier against the security DC."
        values: {name: The House Cut, scene: 2}
      3:
        text: "**{{ name }}.** {{ followers | words | cap }} collectors or urchins follow the heaviest purse from the door."
        values: {name: The Trailing Shadow, scene: 3}
      4:
        text: "**{{ name }}.** The pit boss offers a fine drink, and one private bet for high stakes before you go."
        values: {name: The Friendly Challenge, scene: 4}
