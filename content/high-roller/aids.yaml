# Aids for the table. They hold no rule's number: each reads the rule that it is `about`.
aids:
  liars-skull-reference:
    title: Liar's Skull Reference
    summary: The steps, what a call costs, and a game in dice.
    about: liars-skull
    one_page: true
    layout:
      - {masthead: "{{ liars_skull }}", kicker: How to play, subtitle: "{{ liars_skull.summary }}"}
      - stats:
          Players: "{{ min_players | to(max_players) }}"
          In each cup: "{{ cup_dice }}d{{ sides }}"
          Wild faces: None
          "{{ hr_skills.read }}, once a game": DC {{ insight_dc }}
      - heading: The game
      - marker: number
        list:
          - "**Bet and shake.** All put up the same bet, roll {{ cup_dice }}d{{ sides }} under a cup, and look at their own."
          - "**Open.** The opener claims that one face shows at least so many times among *all* the cups."
          - "**Raise,** going clockwise: a greater count of any face, or the same count of a greater face."
          - '**Or call "Open Cups".** Every cup comes up, and you count the face that was claimed.'
      - heading: Who pays
      - style: across tiles
        group:
          - group:
              - {heading: The claim was true, level: 3}
              - text: The **caller** loses their bet to the bidder.
          - group:
              - {heading: The claim was false, level: 3}
              - text: The **bidder** loses their bet to the caller.
      - style: in-book
        group:
          - heading: For example
          - style: across
            group:
              - group:
                  - {heading: Nessa opens, level: 3}
                  - draw: "**[{{ sides - 1 }}](die:{{ sides }})** **[{{ sides - 1 }}](die:{{ sides }})** {{ '[1](die:' ~ sides ~ ')' if cup_dice > 2 }} {{ '…' if cup_dice > 3 }}"
                  - text: She holds a pair, and claims **two {{ sides - 1 }}s**.
              - group:
                  - {heading: The dealer raises, level: 3}
                  - draw: "[{{ sides }}](die:{{ sides }}) [1](die:{{ sides }}) {{ '[' ~ sides ~ '](die:' ~ sides ~ ')' if cup_dice > 2 }} {{ '…' if cup_dice > 3 }}"
                  - text: He has none, but says **three {{ sides - 1 }}s** without blinking.
              - group:
                  - {heading: '"Open Cups"', level: 3}
                  - draw: "**[{{ sides - 1 }}](die:{{ sides }})** **[{{ sides - 1 }}](die:{{ sides }})** < 3"
                  - text: Nessa calls. There are only two, so **his bet is hers**.
      - heading: Worth knowing
      - list:
          - "**Read the bidder.** Once a game, make a DC {{ insight_dc }} {{ 'Wisdom (Insight)' if hr_skills.read == 'Insight' else hr_skills.read }} check to learn whether they are bluffing, which means that their own dice make the claim less likely than not."
          - "**Count on one in {{ sides | words }}** of the dice that you cannot see to show any given face."
          - No claim may name more dice than there are on the table. Players outside the call take their bets back.

  dragons-eye-reference:
    title: Dragon's Eye Reference
    summary: The steps, the payouts, and a hand in dice.
    about: dragons-eye
    one_page: true
    values:
      # The example: the highest double that one more die can bring to the target.
      pair: "{{ max(2, min(dragons_eye.opening_sides, (dragons_eye.target - 3) // dragons_eye.opening_dice)) }}"
      held: "{{ pair * dragons_eye.opening_dice }}"
      die: "[{{ pair }}](die:{{ dragons_eye.opening_sides }})"
    layout:
      - {masthead: "{{ dragons_eye }}", kicker: How to play, subtitle: "{{ dragons_eye.summary }}"}
      - stats:
          The target: "{{ target }}"
          To open: "{{ opening_dice }}d{{ opening_sides }}"
          Breaths at most: "{{ max_hits }}"
          Dealer stands on: "{{ dealer_stands }}"
      - heading: The game
      - marker: number
        list:
          - "**Bet.** You and the dealer each roll {{ opening_dice }}d{{ opening_sides }} in the open. A 1 is worth 1 or {{ ace_high }}."
          - "**Breathe or stand.** Each Breath adds 1d{{ hit_sides }} to your total. Go above {{ target }} and you lose at once."
          - "**The dealer draws,** adding d{{ hit_sides }}s until the total is {{ dealer_stands }} or more. A dealer above {{ target }} loses."
          - "**Compare.** Whoever is nearer to {{ target }} wins."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: Equal totals, level: 3}
              - {text: "1", style: big}
              - text: A push. You keep your stake.
          - group:
              - {heading: The nearer total, level: 3}
              - {text: "{{ win_returns }}", style: big}
              - text: Your stake and {{ win_returns - 1 }} more.
          - group:
              - {heading: A Dragon's Eye, level: 3}
              - {text: "{{ eye_returns }}", style: big}
              - text: Your stake and {{ eye_returns - 1 }} more.
      - when: max_hits > 0 and target - held >= 1 and target - held <= hit_sides
        style: in-book
        group:
          - heading: For example
          - style: across
            group:
              - group:
                  - {heading: Brannoch opens, level: 3}
                  - draw: "{{ die }} {{ die }} {{ die if opening_dice > 2 }} = {{ held }}"
                  - text: A double, with {{ 10 gp }} staked. He could stand here.
              - group:
                  - {heading: He Breathes, level: 3}
                  - draw: "{{ held }} + **[{{ target - held }}](die:{{ hit_sides }})** = {{ target }}"
                  - text: Exactly {{ target }}, on a double. That is a **Dragon's Eye**.
              - group:
                  - {heading: The dealer draws, level: 3}
                  - draw: "{{ dealer_stands - 2 }} + [2](die:{{ hit_sides }}) = {{ dealer_stands }}"
                  - text: She must stand. {{ 'Brannoch takes back **' ~ (10 gp * eye_returns) ~ '**.' if dealer_stands < target else 'It is a **push**.' }}
      - heading: Worth knowing
      - list:
          - Only a 1 on the opening roll can be {{ ace_high }}, and it is {{ ace_high }} whenever that does not take you above {{ target }}. The dealer stands on such a total as on any other.
          - "**A Dragon's Eye** is exactly {{ target }}, in a hand that opened with a double. Against the dealer's {{ target }} it is a push."
      - include: hr-edge-note

  chopping-copper-reference:
    title: Chopping Copper Reference
    summary: The steps, the three bets, and a round in dice.
    about: chopping-copper
    one_page: true
    values:
      mark: "{{ chopping_copper.sides // 2 }}"
      shown: "[{{ mark }}](die:{{ chopping_copper.sides }})"
      set_mark: "**The dealer sets the Mark,** rolling a d{{ chopping_copper.sides }} for all to see."
    layout:
      - {masthead: "{{ chopping_copper }}", kicker: How to play, subtitle: "{{ chopping_copper.summary }}"}
      - stats:
          Players: Any
          The Mark: 1d{{ sides }}
          The Chop: 1d{{ sides }}
          Betting: "{{ 'Blind' if bet_before_mark else 'Mark first' }}"
      - heading: The game
      - marker: number
        list:
          - "{{ '**Bets go down blind,** before any die is thrown.' if bet_before_mark else set_mark }}"
          - "{{ set_mark if bet_before_mark else '**Bets go down,** now that everyone knows the Mark.' }}"
          - "**One player chops,** rolling a second d{{ sides }} for the whole table."
          - "**Settle** every bet against that one roll."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: Low Chop, level: 3}
              - {text: "{{ chop_returns }}", style: big}
              - text: If the Chop is **below** the Mark.
              - text: Your stake and {{ chop_returns - 1 }} more.
          - group:
              - {heading: Split Bone, level: 3}
              - {text: "{{ split_returns }}", style: big}
              - text: If the Chop **equals** the Mark.
              - text: Your stake and {{ split_returns - 1 }} more.
          - group:
              - {heading: High Chop, level: 3}
              - {text: "{{ chop_returns }}", style: big}
              - text: If the Chop is **above** the Mark.
              - text: Your stake and {{ chop_returns - 1 }} more.
      - style: in-book
        group:
          - heading: For example, with {{ 5 gp }} on each bet and a Mark of {{ mark }}
          - style: across
            group:
              - group:
                  - {draw: "**[{{ max(1, mark // 2) }}](die:{{ sides }})** < {{ shown }}", size: large}
                  - text: Low Chop takes back **{{ 5 gp * chop_returns }}**.
                  - text: The other two lose.
              - group:
                  - {draw: "**{{ shown }}** = {{ shown }}", size: large}
                  - text: Split Bone takes back **{{ 5 gp * split_returns }}**.
                  - text: The other two lose.
              - group:
                  - {draw: "**[{{ sides - mark // 3 }}](die:{{ sides }})** > {{ shown }}", size: large}
                  - text: High Chop takes back **{{ 5 gp * chop_returns }}**.
                  - text: The other two lose.
      - heading: Worth knowing
      - list:
          - High Chop and Low Chop both lose on a tie.
          - "{{ 'The house notices a Split Bone. Winning one raises Heat.' if split_returns >= house_heat.big_return }}"
      - include: hr-edge-note

  ferrymans-fare-reference:
    title: Ferryman's Fare Reference
    summary: The steps, the three bets, and a crossing in dice.
    about: ferrymans-fare
    one_page: true
    layout:
      - {masthead: "{{ ferrymans_fare }}", kicker: How to play, subtitle: "{{ ferrymans_fare.summary }}"}
      - stats:
          Players: Any
          The Fare: "{{ dice }}"
          The Purse: "{{ dice }}"
          Mercy on a tie: "{{ mercy_from }}+"
      - heading: The game
      - marker: number
        list:
          - "**The dealer sets the Fare,** rolling {{ dice }} under a cup."
          - "**Bets go down** while the Fare is still hidden."
          - "**One player rolls the Purse,** also {{ dice }}, for the whole table."
          - "**The cup comes up,** and every bet is settled."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: Safe Crossing, level: 3}
              - {text: "{{ cross_returns }}", style: big}
              - text: If the Purse is **above** the Fare.
              - text: Your stake and {{ cross_returns - 1 }} more.
          - group:
              - {heading: Exact Fare, level: 3}
              - {text: "{{ exact_returns }}", style: big}
              - text: If the Purse **equals** the Fare.
              - text: Your stake and {{ exact_returns - 1 }} more.
          - group:
              - {heading: Captain's Cabin, level: 3}
              - {text: "{{ cabin_returns }}", style: big}
              - text: If it is above by **{{ cabin_margin }} or more**.
              - text: Your stake and {{ cabin_returns - 1 }} more.
      - when: dice == '2d6'
        style: in-book
        group:
          - heading: For example, with {{ 2 gp }} on each bet
          - style: across
            group:
              - group:
                  - {heading: The Purse, level: 3}
                  - {draw: "**[5](die:6)** **[3](die:6)** = 8", size: large}
              - group:
                  - {heading: The Fare, level: 3}
                  - {draw: "[2](die:6) [6](die:6) = 8", size: large}
          - style: centred
            text: >-
              Exact Fare takes back **{{ 2 gp * exact_returns }}**. Captain's Cabin loses.
              Safe Crossing {{ 'is handed back' if mercy_from <= 8 else 'loses too' }}.
      - heading: Worth knowing
      - list:
          - "**The ferryman's mercy.** On a tie at {{ mercy_from }} or more, Safe Crossing pushes and you keep your stake. On a lower tie it loses, and you swim."
      - include: hr-edge-note

  dragons-eye-strategy:
    title: Dragon's Eye Strategy Card
    summary: When to Breathe, worked out for the settings in force.
    about: dragons-eye
    one_page: true
    style: full-page
    layout:
      - masthead: When to Breathe
        kicker: "{{ dragons_eye }}"
        subtitle: Best play to {{ target }}, when the dealer stands on {{ dealer_stands }} and the Eye returns {{ eye_returns }}.
      - text: Find **your total** down the side and the **dealer's opening total** along the top. Look again after each Breath.
        style: centred
      - computed: strategy
        game: dragons-eye
        words: {corner: You ↓ Dealer →, hit: B, stand: ·, soft: soft, double: double}
      - style: across
        group:
          - group: [{text: "**B** means Breathe, and a **dot** means stand. With a number, Breathe only if you have at least that many Breaths left."}]
          - group: [{text: "**Soft** is a total that counts a 1 as {{ ace_high }}. **Double** is a hand that opened with matching dice, and so may still make the Eye."}]
      - include: hr-edge-note

  liars-skull-claims:
    title: Liar's Skull Claim Table
    summary: How likely a claim is, for any size of table.
    about: liars-skull
    one_page: true
    style: full-page
    layout:
      - {masthead: "Is It True?", kicker: "{{ liars_skull }}", subtitle: The chance that a claim stands when the cups come up.}
      - heading: How to read it
      - marker: number
        list:
          - "**Count** the claimed face in your own cup, and take that from the claim."
          - "**Find what is still needed** down the side. If it is nothing, the claim is true."
          - "**Read across** to the number at the table, counting yourself."
      - computed: claims
        game: liars-skull
        words: {corner: Still needed, players: players}
      - text: A **boxed** chance is even or better, so think twice before you call. The figures take no account of what the bids have given away.
        style: centred
      - heading: For example
      - style: across
        group:
          - group:
              - {heading: The claim, level: 3}
              - draw: "3 × [{{ sides }}](die:{{ sides }})"
              - text: The dealer says that there are three {{ sides }}s.
          - group:
              - {heading: In your cup, level: 3}
              - draw: "1 × **[{{ sides }}](die:{{ sides }})**"
              - text: You hold one, so the other cups must hold two.
          - group:
              - {heading: Still needed, level: 3}
              - draw: "2 × [{{ sides }}](die:{{ sides }})"
              - text: Read along **row 2**. Unless it is boxed, the claim is probably false.

  chopping-copper-mat:
    title: Chopping Copper Betting Mat
    summary: A place for the two dice and for each bet's coins.
    about: chopping-copper
    landscape: true
    one_page: true
    layout:
      - masthead: "{{ chopping_copper }}"
        subtitle: "{{ 'Bets go down blind. Then the Mark, then the Chop.' if bet_before_mark else 'First the Mark, then the bets, then the Chop.' }}"
      - style: across spots
        group:
          - group: [{heading: The Mark, level: 3}, {text: "The dealer's d{{ sides }} rests here."}, {draw: "[ ](die:{{ sides }})", size: large}]
          - group: [{heading: The Chop, level: 3}, {text: "One player's d{{ sides }} rests here."}, {draw: "[ ](die:{{ sides }})", size: large}]
      - style: across spots
        group:
          - group:
              - style: spot
                group:
                  - {heading: ▼ Low Chop, level: 3}
                  - text: The Chop is **below** the Mark.
                  - {text: "{{ chop_returns }}", style: big}
                  - text: back for each coin staked
          - group:
              - style: spot long-shot
                group:
                  - {heading: ◆ Split Bone, level: 3}
                  - text: The Chop **equals** the Mark.
                  - {text: "{{ split_returns }}", style: big}
                  - text: back for each coin staked
          - group:
              - style: spot
                group:
                  - {heading: ▲ High Chop, level: 3}
                  - text: The Chop is **above** the Mark.
                  - {text: "{{ chop_returns }}", style: big}
                  - text: back for each coin staked
      - text: What you take back includes your stake. Low Chop and High Chop both lose on a tie.
        style: centred

  heat-tracker:
    title: Heat Tracker
    summary: A track to move a coin along, with all that raises and cools it.
    about: house-heat
    one_page: true
    style: compact full-page
    layout:
      - masthead: "{{ house_heat }}"
        kicker: "{{ 'One track for each player' if per_player else 'One track for the party' }}"
        subtitle: Put a coin on 0 as you come through the door.
      - {style: gauge, group: [{include: hr-heat-track}]}
      - columns: [[{include: hr-heat-up}], [{include: hr-heat-down}]]
      - heading: Wins in a row
      - table: [["", "", "", ""], ["", "", "", ""], ["", "", "", ""]]
        headers: [Player, Tally, Player, Tally]
        style: ledger
        widths: [30, 20, 30, 20]
      - style: small
        text: At {{ streak | words }}, add {{ streak_heat }} Heat and start again. A loss wipes the tally, and a push leaves it alone.
      - heading: When you are Busted, the {{ house_heat.bust_falls_on | lower }} pays
      - each: tiers
        table: [["**{{ name }}**", "{{ penalty }}"]]
        widths: [27, 0]

  cheating-crib:
    title: Cheating Crib
    summary: The ways to cheat, what to roll, and what a miss costs.
    about: ways-to-cheat
    one_page: true
    style: full-page
    layout:
      - {masthead: "{{ ways_to_cheat }}", kicker: Keep this up your sleeve, subtitle: "{{ ways_to_cheat.summary }}"}
      - style: across tiles in-book if-room
        group:
          - when: ways_to_cheat.ways.palm.effect | default('')
            group:
              - {heading: Palming, level: 3}
              - draw: "[1](die:6) → **[6](die:6)**"
              - {each: ways_of_cheating, group: [{when: way == 'palm', include: hr-cheats-check}]}
              - text: Set one rolled die to any face. Loaded dice work the same way.
          - when: ways_to_cheat.ways.tell.effect | default('')
            group:
              - {heading: Tells and bluffing, level: 3}
              - draw: "[?](card:) → **[A♠](card:)**"
              - {each: ways_of_cheating, group: [{when: way == 'tell', include: hr-cheats-check}]}
              - text: See one of an opponent's hidden dice or cards.
          - when: ways_to_cheat.ways.magic.effect | default('')
            group:
              - {heading: Minor magic, level: 3}
              - draw: "[2](die:6) ✦ **[5](die:6)**"
              - {each: ways_of_cheating, group: [{when: way == 'magic', include: hr-cheats-check}]}
              - text: Nobody sees you cast, and you change one die.
      - include: hr-own-cheats
      - style: in-book if-room
        group:
          - heading: The number to reach
          - each: tiers
            headers: [House, Security DC, Watched, "{{ hr_skills.passive | cap }}", Watched, Grease]
            align: [left, center, center, center, center, right]
            table:
              - - "**{{ name }}**"
                - "**{{ security_dc }}**"
                - "{{ security_dc + house_heat.watched_dc }}"
                - "**{{ passive_insight }}**"
                - "{{ passive_insight + house_heat.watched_dc }}"
                - "{{ min_stake }}"
      - list:
          - You are **Watched** from Heat {{ house_heat.watched_from }}.
          - "**Grease the Felt** with a tip of the table minimum, and take +{{ felt_bonus }} on one cheating check."
      - heading: How it goes
      - style: across tiles
        group:
          - group:
              - {heading: Equal it or better, level: 3}
              - {text: Clean, style: big}
              - text: It works, and nobody knows.
          - group:
              - {heading: "Miss by {{ 1 | to(house_heat.bust_margin - 1) }}", level: 3}
              - {text: "Heat +{{ house_heat.miss_heat }}", style: big}
              - text: It fails, and somebody wonders.
          - group:
              - {heading: "Miss by {{ house_heat.bust_margin }} or more", level: 3}
              - {text: Busted, style: big}
              - text: Heat goes straight to {{ house_heat.busted_at }}.
      - include: hr-heat-down

  slang-card:
    title: Slang Cards
    summary: What the regulars mean, on a card for each player.
    about: gambling-slang
    layout:
      - each: "[1, 2, 3, 4, 5, 6]"
        title: "{{ gambling_slang }}"
        card: [{each: terms, text: "**{{ term }}.** {{ meaning }}"}]

  gm-screen:
    title: GM Screen
    summary: Three landscape panels of rules for the GM, and three more to face the players.
    audience: gm
    landscape: true
    one_page: true
    style: screen full-page
    layout:
      - page:
          - masthead: The House
          - heading: "{{ venue_tiers }}"
          - each: tiers
            headers: [Tier, Stakes, DC, "{{ hr_skills.passive | cap }}", Security, To learn or trade, When Busted]
            widths: [14, 12, 4, 8, 17, 19, 0]
            align: [left, left, center, center, left, left, left]
            table:
              - - "**{{ entry }}. {{ name }}**"
                - "{{ stakes }}"
                - "**{{ security_dc }}**"
                - "**{{ passive_insight }}**"
                - "{{ security | cap }}"
                - "{{ trade | cap }}"
                - "{{ penalty }}"
          - columns:
              - - heading: "{{ ways_to_cheat }}"
                - each: ways_of_cheating
                  widths: [22, 40, 0]
                  table:
                    - - "**{{ 'Palming' if way == 'palm' else 'Tells' if way == 'tell' else 'Minor magic' if way == 'magic' else way | cap }}**"
                      - "{{ skills | join(' or ') }} against {{ 'the DC' if against == 'security_dc' else hr_skills.passive }}"
                      - >-
                        {{ 'See one hidden die or card.' if effect == 'peek'
                        else 'Cast unseen, and change one die.' if way == 'magic' else 'Set one rolled die to any face.' }}
                - list:
                    - A check that equals the number succeeds.
                    - From Heat {{ house_heat.watched_from }}, add **{{ house_heat.watched_dc }}** to the DC and to {{ hr_skills.passive }}.
                    - A miss is **+{{ house_heat.miss_heat }} Heat**. A miss by {{ house_heat.bust_margin }} or more is **Busted**.
              - - heading: "{{ gambling_slang }}"
                - {each: gambling_slang.terms, text: "**{{ term }}.** {{ meaning }}"}
      - page:
          - masthead: The Floor
          - include: hr-heat-track
          - columns:
              - - include: hr-heat-up
                - include: hr-heat-down
                - heading: If they argue
                - list:
                    - A push neither adds to a run of wins nor ends it.
                    - A tip is spent even if the check fails.
                    - The offender is whoever brought Heat to {{ house_heat.busted_at }}.
              - - include: hr-screen-games
      - page:
          - masthead: The End of the Night
          - columns:
              - - heading: "{{ downtime_events }} · {{ rows.downtime_events.1.dice }}"
                - {each: rows.downtime_events, table: [["**{{ roll }}**", "{{ text }}"]], widths: [8, 0], align: [center]}
              - - heading: "{{ cage_trouble }} · {{ rows.cage_trouble.1.dice }}"
                - {each: rows.cage_trouble, table: [["**{{ roll }}**", "{{ text }}"]], widths: [8, 0], align: [center]}
                - heading: What counts as a large win
                - each: tiers
                  align: [left, right]
                  table: [["{{ name }}", "**{{ min_stake * cage_trouble.large_win_multiple }}** or more ahead"]]
          - heading: Closing up
          - style: across
            group:
              - group: [{text: "**1. Settle** the live bets, and reckon each player's winnings."}]
              - group: [{text: "**2. Cash out.** A large win means a roll at the cage."}]
              - group: [{text: "**3. Roll one event** for the party, if the night was a long one."}]
              - group: [{text: "**4. Note debts and bans.** They last, and Heat does not."}]
      # The other side of the three panels.
      - faces: players
        page:
          - masthead: The House Pays
            subtitle: What you take back for each coin staked, your own included.
          - include: hr-screen-games
      - faces: players
        page: [{include: hr-screen-face}]
      - faces: players
        page:
          - masthead: The House Is Watching
          - {style: gauge, group: [{include: hr-heat-track}]}
          - columns: [[{include: hr-heat-up}], [{include: hr-heat-down}]]

layouts:
  hr-cheats-check:
    layout:
      - text: "**{{ skills | join('** or **') }}** against {{ 'the security DC' if against == 'security_dc' else hr_skills.passive }}."

  # Any ways that a world has added to the usual three.
  hr-own-cheats:
    layout:
      - each: ways_of_cheating
        list: >-
          {{ '**' ~ (way | cap) ~ '.** Roll ' ~ (skills | join(' or ')) ~ ' against '
          ~ ('the security DC' if against == 'security_dc' else hr_skills.passive) ~ ', to '
          ~ ('set one die.' if effect == 'set-die' else 'see a hidden die or card.')
          if way not in ['palm', 'tell', 'magic'] }}

  hr-edge-note:
    layout:
      - {secret: "{{ edge }}, with best play and no cheating.", label: The edge}

  hr-heat-track:
    layout:
      - track:
          - {from: 0, to: "{{ house_heat.watched_from - 1 }}", name: Clear, text: Nobody is looking at you.}
          - from: "{{ house_heat.watched_from }}"
            to: "{{ house_heat.pressured_from - 1 }}"
            name: Watched
            text: A floorman stands by. Cheating DCs are {{ house_heat.watched_dc }} higher.
          - from: "{{ house_heat.pressured_from }}"
            to: "{{ house_heat.busted_at - 1 }}"
            name: Pressured
            text: Also fresh dice, and no bet over the pot or your last stake.
          - {from: "{{ house_heat.busted_at }}", name: Busted, text: "Play ends, with no cooling off. The {{ house_heat.bust_falls_on | lower }} pays."}

  hr-heat-up:
    layout:
      - heading: What raises Heat
      - widths: [0, 22]
        align: [left, right]
        table:
          - ["A cheat misses by {{ 1 | to(house_heat.bust_margin - 1) }}", "**+{{ house_heat.miss_heat }}**"]
          - ["A cheat misses by {{ house_heat.bust_margin }} or more", "**Busted**"]
          - ["{{ house_heat.streak | words | cap }} wins in a row, at any table", "**+{{ house_heat.streak_heat }}**"]
          - ["A win at that table's maximum, or one that returns {{ house_heat.big_return }}× or more (once a round)", "**+{{ house_heat.payout_heat }}**"]
          - ["Shouting, threats or drawn weapons", "**+{{ house_heat.scene_heat }} or +{{ house_heat.bad_scene_heat }}**"]
      - each: tiers
        style: small
        text: "{{ 'At a table with no limit, ' ~ big_stake ~ ' or more counts as the maximum.' if not entry.max_stake | default(0) }}"

  hr-heat-down:
    layout:
      - heading: What cools Heat
      - widths: [0, 9]
        align: [left, right]
        table:
          - ["**Taking a Walk.** Between rounds, stay away for {{ house_heat.walk_minutes }} minutes or more.", "**−{{ house_heat.walk_cools }}**"]
          - ["**The Strategic Loss.** Throw a bet of at least the table minimum.", "**−{{ house_heat.loss_cools }}**"]
          - ["**Greasing Palms.** After a hand, tip {{ house_heat.tip_percent }}% of winnings ({{ house_heat.tip_minimum }} at least) and pass DC {{ house_heat.tip_dc }} {{ hr_skills.persuade }}.", "**−{{ house_heat.tip_cools }}**"]

  hr-screen-face:
    layout:
      - style: across shop-front
        group:
          - group: [{ornament: skull}, {ornament: eye}, {ornament: cleaver}]
          - group:
              - {masthead: Place Your Bets}
              - cover: wheel
              - {text: "Touch the iron, and keep your hands in sight.", style: lead}
          - group: [{ornament: boat}, {ornament: rat}, {ornament: moon}]

  hr-screen-games:
    layout:
      - {heading: "Payouts, stake included", audience: gm}
      - headers: [Game, To win, Back]
        widths: [29, 0, 18]
        align: [left, left, center]
        table:
          - ["**{{ dragons_eye }}**", "Nearer to {{ dragons_eye.target }} than the dealer", "**{{ dragons_eye.win_returns }}×**"]
          - ["", "Exactly {{ dragons_eye.target }} with a double", "**{{ dragons_eye.eye_returns }}×**"]
          - ["**{{ chopping_copper }}**", "High or Low Chop; a tie loses", "**{{ chopping_copper.chop_returns }}×**"]
          - ["", "Split Bone: equal to the Mark", "**{{ chopping_copper.split_returns }}×**"]
          - ["**{{ ferrymans_fare }}**", "Above the Fare; a tie at {{ ferrymans_fare.mercy_from }}+ pushes", "**{{ ferrymans_fare.cross_returns }}×**"]
          - ["", "Exact Fare: equal to it", "**{{ ferrymans_fare.exact_returns }}×**"]
          - ["", "Captain's Cabin: above by {{ ferrymans_fare.cabin_margin }} or more", "**{{ ferrymans_fare.cabin_returns }}×**"]
          - ["**{{ runts_luck }}**", "The King leads, or the Runt", "**{{ runts_luck.king_returns }}× or {{ runts_luck.runt_returns }}×**"]
          - ["", "Cat's Supper: the leader is eaten", "**{{ runts_luck.cat_returns }}×**"]
          - ["**{{ rob_the_moon }}**", "The first lock, or the first two", "**{{ rob_the_moon.sliver_returns }}× or {{ rob_the_moon.slice_returns }}×**"]
          - ["", "Whole Moon: all three locks", "**Moon + {{ rob_the_moon.moon_bonus }}**"]
      - {heading: "Dealing, and who has the edge", audience: gm}
      - audience: gm
        list:
          - "**{{ dragons_eye }}.** {{ dragons_eye.opening_dice }}d{{ dragons_eye.opening_sides }} each, a 1 being 1 or {{ dragons_eye.ace_high }}. The player adds up to {{ dragons_eye.max_hits }}d{{ dragons_eye.hit_sides }}. The dealer draws to {{ dragons_eye.dealer_stands }}. *{{ dragons_eye.edge }}.*"
          - "**{{ chopping_copper }}.** A d{{ chopping_copper.sides }} each, with bets {{ 'before' if chopping_copper.bet_before_mark else 'after' }} the Mark. *{{ chopping_copper.edge }}.*"
          - "**{{ ferrymans_fare }}.** {{ ferrymans_fare.dice }} each, with the Fare hidden. *{{ ferrymans_fare.edge }}.*"
          - "**{{ runts_luck }}.** d6 against d4, with the Cat's d6 hidden. *{{ runts_luck.edge }}.*"
          - "**{{ rob_the_moon }}.** d6, d6, d4 open on {{ rob_the_moon.opens_on }}+. Hide a d20. *{{ rob_the_moon.edge }}.*"
          - "**{{ liars_skull }}.** {{ liars_skull.cup_dice }}d{{ liars_skull.sides }} a cup. Whoever is wrong at the call pays the other. DC {{ liars_skull.insight_dc }} {{ hr_skills.read }} spots a bluff, once a game."
