# Aids for the table. They hold no rule's number: each reads the game that it is `about`.
aids:
  casual-gambling-reference:
    title: Casual Gambling Reference
    summary: The steps, the week's table, and a week in dice.
    about: casual-gambling
    one_page: true
    layout:
      - {masthead: "{{ casual_gambling }}", kicker: How to play, subtitle: "{{ casual_gambling.summary }}"}
      - stats:
          Your bet: Bonus + {{ bet_base }}
          Normal pay: "{{ pay_multiple }} × check"
          Wait after a profit: "{{ wait_weeks | count('week') | cap }}"
      - heading: The week
      - marker: number
        list:
          - "**Declare it** when you use Profession (gambler) to Earn a Living. You bet your bonus + {{ bet_base }} {{ currency }}."
          - "**Roll the check.** You cannot take 10."
          - "**Look up the natural roll,** without your bonus, to see how the week went."
      - text: "![[ww-gamblers-week]]"
      - style: in-book
        group:
          - heading: For example, with a bonus of {{ bonus | signed }}
          - style: across
            group:
              - group:
                  - {heading: June's bet, level: 3}
                  - draw: "{{ bonus }} + {{ bet_base }} = {{ bonus + bet_base }}"
                  - text: Calico June risks {{ bonus + bet_base }} {{ currency }}.
              - group:
                  - {heading: Her check, level: 3}
                  - draw: "**[13](die:20)** + {{ bonus }} = {{ 13 + bonus }}"
                  - text: She reads the table at **13**.
              - group:
                  - {heading: Her normal pay, level: 3}
                  - draw: "{{ pay_multiple }} × {{ 13 + bonus }} = {{ pay_multiple * (13 + bonus) }}"
                  - text: She ends **{{ chart.week.13.pay * pay_multiple * (13 + bonus) - chart.week.13.bets * (bonus + bet_base) }}** {{ currency }} up.
      - heading: Worth knowing
      - list:
          - "**Nobody loves a winner.** After a week in profit, that settlement will not play you for {{ wait_weeks | count('week') }}. The GM may relax this in a large, busy or gambling town."
          - Meanwhile you may Earn a Living as usual, or gamble somewhere else.

  dramatic-gambling-reference:
    title: Dramatic Gambling Reference
    summary: The rounds, the stakes, and a reveal in dice.
    about: dramatic-gambling
    one_page: true
    values:
      extra: "{{ dramatic_gambling.die * 3 // 5 }}"
      low: "{{ max(1, dramatic_gambling.die // 5) }}"
      middling: "{{ max(1, extra - 5) }}"
      high: "{{ dramatic_gambling.die * 17 // 20 }}"
    layout:
      - {masthead: "{{ dramatic_gambling }}", kicker: How to play, subtitle: "{{ dramatic_gambling.summary }}"}
      - heading: The hand
      - marker: number
        list:
          - "**First Deal.** Roll a hidden d{{ die }}. You may **Read** one rival's die, {{ read_skill }} against {{ resist_skill }}, and try once more after the Raise Round. A reader uses {{ read_skill }} for nothing else."
          - "**Raise Round.** Roll an open d{{ die }}. From the lowest die up, name a skill and boosts. Go round, swapping and adding, until all pass. The first to reach the top total rolls the **extra die**. Fold at any time."
          - "**Final Round.** Going {{ 'in the reverse order' if final_order == 'reverse' else 'from the lowest Raise total up' }}, declare a skill and boosts until all pass. Then fold or call."
          - "**Show.** Add your bonus to your First Deal, or to the extra die if you hold it and like it better. Highest wins. A tie goes to more ranks, then to a roll-off."
      - heading: The stakes
      - style: across tiles
        group:
          - group: [{heading: Win, level: 3}, {text: Double your stake.}]
          - group: [{heading: Fold, level: 3}, {text: "Forfeit {{ fold_percent }}% of it."}]
          - group: [{heading: "Lose, or be caught", level: 3}, {text: Forfeit all of it.}]
      - style: in-book
        group:
          - heading: For example, at the show
          - style: across
            group:
              - group:
                  - {heading: The Soldier calls, level: 3}
                  - draw: "[{{ low }}](die:{{ die }}) **[{{ extra }}](die:{{ die }})** + 9"
                  - text: He won the Raise, and takes the extra die for **{{ extra + 9 }}**.
              - group:
                  - {heading: The Operative calls, level: 3}
                  - draw: "**[{{ middling }}](die:{{ die }})** + {{ extra + 9 - middling }}"
                  - text: She also has **{{ extra + 9 }}**, and wins by having more ranks.
              - group:
                  - {heading: The Envoy folds, level: 3}
                  - draw: "[{{ high }}](die:{{ die }}) + 7"
                  - text: She loses {{ 'half' if fold_percent == 50 else fold_percent ~ '% of' }} her stake. Her {{ high + 7 }} would have won.
      - heading: What you play with
      - list:
          - "**Skills:** {{ skills }}, and {{ read_skill }} if you have not Read. Count ranks and ability only. Each serves once, even if swapped away, but {{ never_spent }} are never spent."
          - "**Boosts:** any class feature, feat, racial trait, spell or item. Each is declared, and serves once."
          - "**Cheating:** everyone opposes {{ cheat_skill }} with {{ watch_skill }} at −{{ watch_penalty }}. A spell or item needs {{ hide_skill }} against everyone's {{ watch_skill }}. Whoever is caught is out."
      - when: ww_skills.read != read_skill
        style: small
        text: >-
          *Our ruling, for characters with no such skills:* add level to the ability. Read with {{ ww_skills.read }}, cheat with
          {{ ww_skills.palm }}, resist with {{ ww_skills.lie }}, and declare {{ ww_skills.lie }} or {{ ww_skills.reckon }}.

  saloon-poker-reference:
    title: Saloon Poker Reference
    summary: The steps, both charts, and a deal in cards.
    about: saloon-poker
    one_page: true
    style: compact
    values:
      top: "{{ saloon_poker.ranks | last }}"
      a: "{{ saloon_poker.suits.1 }}"
      b: "{{ saloon_poker.suits.2 }}"
      r: "{{ saloon_poker.ranks }}"
    layout:
      - {masthead: "{{ saloon_poker }}", kicker: How to play, subtitle: "{{ saloon_poker.summary }}"}
      - marker: number
        list:
          - "**Ante** all that you mean to risk tonight. Each PC and the dealer get five cards, {{ face_down | words }} down and {{ (5 - face_down) | words }} up."
          - "**Cheat, or play it straight.** A cheat needs Pick Pocket, and rolls Dexterity against the victim's Intelligence, each with bonus and level. Win, and replace any face-down cards. Tie or lose, and you are caught and lose the hand."
          - "**Show hands.** From the top: {{ hands | join(', ') | lower }}. {{ 'Jokers are wild. ' if jokers }}There are no flushes, and an exact tie breaks even."
          - "**Roll on your chart.** Add your INT bonus if you did not cheat, and take away the dealer's{{ ' (' ~ (dealer_int | signed) ~ ')' if dealer_int }} if the dealer did not.{{ ' Here that comes to ' ~ (modifier | signed) ~ '.' if modifier != 'auto' }} Gains and losses are shares of your ante."
      - style: across tiles in-book
        group:
          - group:
              - draw: "**[{{ r.4 }}{{ a }}](card:)** **[{{ r.4 }}{{ b }}](card:)** **[{{ r.3 }}{{ a }}](card:)** **[{{ r.3 }}{{ b }}](card:)** [{{ r.1 }}{{ a }}](card:)"
              - text: You have **{{ hand_names.two_pair }}**, so roll on the winner's chart.
          - group:
              - draw: "**[{{ top }}{{ a }}](card:)** **[{{ top }}{{ b }}](card:)** [{{ r.2 }}{{ b }}](card:) [?](card:) [?](card:)"
              - text: The dealer shows **{{ hand_names.pair }}**, and turns up no better.
      - columns: [[{text: "![[poker-win]]"}], [{text: "![[poker-lose]]"}]]
      - include: hr-edge-note

  chuck-a-luck-reference:
    title: Chuck-a-Luck Reference
    summary: The steps, the payouts, and a turn of the birdcage in dice.
    about: chuck-a-luck
    one_page: true
    layout:
      - {masthead: "{{ chuck_a_luck }}", kicker: How to play, subtitle: "{{ chuck_a_luck.summary }}"}
      - stats:
          Players: Any
          In the birdcage: 3d6
          Numbers to back: 1 to 6
      - heading: The game
      - marker: number
        list:
          - "**Put your money on a number,** from 1 to 6."
          - "**Turn the birdcage over,** rolling 3d6 for the whole table."
          - "**Count the dice that show your number.** If none does, you lose."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: On one die, level: 3}
              - {text: "{{ single_returns }}", style: big}
              - text: Your stake and {{ single_returns - 1 }} more.
          - group:
              - {heading: On two dice, level: 3}
              - {text: "{{ pair_returns }}", style: big}
              - text: Your stake and {{ pair_returns - 1 }} more.
          - group:
              - {heading: On all three, level: 3}
              - {text: "{{ triple_returns }}", style: big}
              - text: Your stake and {{ triple_returns - 1 }} more.
      - style: in-book
        group:
          - heading: For example, with {{ $2 }} on the four
          - style: across
            group:
              - group:
                  - draw: "[2](die:6) **[4](die:6)** [5](die:6)"
                  - text: One four. You take back **{{ $2 * single_returns }}**.
              - group:
                  - draw: "**[4](die:6)** [1](die:6) **[4](die:6)**"
                  - text: Two fours. You take back **{{ $2 * pair_returns }}**.
              - group:
                  - draw: "[6](die:6) [3](die:6) [6](die:6)"
                  - text: No four. You lose your **{{ $2 }}**.
      - heading: Worth knowing
      - list:
          - You may back several numbers at once. Each is a bet of its own.
          - Only the faces matter. Nobody adds them up.
      - include: hr-edge-note

  under-and-over-reference:
    title: Under and Over Reference
    summary: The steps, the three bets, and a throw in dice.
    about: under-and-over
    one_page: true
    layout:
      - {masthead: "{{ under_and_over }}", kicker: How to play, subtitle: "{{ under_and_over.summary }}"}
      - stats:
          Players: Any
          The Throw: 2d6
          The dividing line: "7"
      - heading: The game
      - marker: number
        list:
          - "**Put your money on a square:** Under, Lucky Seven or Over."
          - "**One player throws** 2d6 from the cup, for the whole table."
          - "**Settle** every bet against that one total, and pass the cup to the left."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: Under, level: 3}
              - {text: "{{ side_returns }}", style: big}
              - text: If the Throw is **2 to 6**. That is your stake and {{ side_returns - 1 }} more.
          - group:
              - {heading: Lucky Seven, level: 3}
              - {text: "{{ seven_returns }}", style: big}
              - text: If the Throw is **exactly 7**. That is your stake and {{ seven_returns - 1 }} more.
          - group:
              - {heading: Over, level: 3}
              - {text: "{{ side_returns }}", style: big}
              - text: If the Throw is **8 to 12**. That is your stake and {{ side_returns - 1 }} more.
      - style: in-book
        group:
          - heading: For example, with {{ $1 }} on each square
          - style: across
            group:
              - group:
                  - draw: "[1](die:6) [4](die:6) = 5"
                  - text: "Only Under pays: **{{ $1 * side_returns }}** back."
              - group:
                  - draw: "**[3](die:6)** **[4](die:6)** = 7"
                  - text: "Only Seven pays: **{{ $1 * seven_returns }}** back."
              - group:
                  - draw: "[6](die:6) [3](die:6) = 9"
                  - text: "Only Over pays: **{{ $1 * side_returns }}** back."
      - heading: Worth knowing
      - list:
          - Under and Over both lose on a seven, so backing both is no insurance.
          - Only whoever holds the cup can try to palm a die.
      - include: hr-edge-note

  dramatic-gambling-flow:
    title: Dramatic Gambling Flow Chart
    summary: The whole hand, from the stakes to the show.
    about: dramatic-gambling
    one_page: true
    layout:
      - {masthead: "{{ dramatic_gambling }}", kicker: What happens next}
      - flow:
          - step: First Deal
            text: Agree the stakes. Each rolls a hidden d{{ die }}, and may Read one rival with {{ read_skill }} against {{ resist_skill }}.
          - step: Raise Round
            text: Each rolls an open d{{ die }}. The lowest die speaks first.
          - step: Raise
            text: In turn, name or swap a skill, add boosts, pass or fold.
          - step: Caught cheating?
            text: In either round, by anyone's {{ watch_skill }}.
            yes: The cheat is **out**, and loses the whole stake.
          - step: Has everyone passed?
            no: Go round again. A skill swapped away is still spent.
            goto: Raise
          - step: The extra die
            text: The first to reach the top total rolls another open d{{ die }}. Each may try one more Read.
          - step: Final Round
            text: "{{ 'In the reverse order' if final_order == 'reverse' else 'From the lowest Raise total up' }}, declare a skill and boosts."
          - step: Has everyone passed?
            no: Go round again. A fold costs {{ fold_percent }}% of the stake.
            goto: Final Round
          - step: Fold or call. Do two or more call?
            no: The last one in **wins**, at this or any earlier point.
          - step: Show
            text: Add your bonus to your First Deal. The Raise winner may then take the extra die instead.
          - step: Is the top total tied?
            yes: More ranks in the skill wins. Still tied? Roll off.
            goto: Settle
          - step: Settle
            text: The winner doubles their stake. Other callers lose theirs.

  saloon-poker-flow:
    title: Saloon Poker Flow Chart
    summary: The whole evening, from the ante to the charts.
    about: saloon-poker
    one_page: true
    layout:
      - {masthead: "{{ saloon_poker }}", kicker: What happens next}
      - flow:
          - step: Ante and deal
            text: Put up all that you mean to risk. Each PC and the dealer get five cards, {{ face_down | words }} down and {{ (5 - face_down) | words }} up.
          - step: Do you cheat?
            text: It takes the Pick Pocket ability.
            no: You are a Card Sharp, and add your INT bonus on the chart.
            goto: Show hands
          - step: Do you beat the victim?
            text: Your Dexterity check against their Intelligence check, each a d{{ check_die }} + bonus + level. A tie fails.
            no: You are caught. Roll as a loser, and the GM plays out the scene.
          - step: Redraw
            text: Replace any of your face-down cards.
          - step: Show hands
            text: "Each PC faces the dealer alone. From the top: {{ hands | join(', ') | lower }}."
          - step: An exact tie?
            text: Compare groups, larger first, then odd cards.
            yes: You break even. There is no roll.
          - step: Work out your modifier
            text: "{{ 'Your INT bonus if you were honest, less the INT bonus of an honest dealer.' if modifier == 'auto' else 'At this table it is ' ~ (modifier | signed) ~ '.' }} Add it to a {{ rows.poker_win.1.dice }} on the chart."
          - step: Is yours the better hand?
            no: Roll on {{ poker_lose }}, and hope to keep your boots.
          - step: Roll on {{ poker_win }}
            text: Keep your ante, and gain the share of it that you roll.

  poker-hands:
    title: Poker Hand Ranking
    summary: Every hand from the best down, with its odds for the deck in use.
    about: saloon-poker
    one_page: true
    values:
      means:
        five: All five alike, with a joker to help.
        four: Four alike, and an odd card.
        full_house: Three of one rank, two of another.
        straight: Five ranks in a row, in any suits.
        three: Three alike, and two odd cards.
        two_pair: Two pairs, and an odd card.
        pair: Two alike, and three odd cards.
        bust: Nothing. The highest card plays.
    style: compact
    layout:
      - masthead: What Beats What
        kicker: "{{ saloon_poker }}"
        subtitle: "{{ ranks | first }} to {{ ranks | last }} in {{ suits | length | words }} suits, with {{ (jokers | count('joker')) if jokers else 'no jokers' }}: {{ hands.1.of | commas }} possible hands."
      - {style: in-book bare, group: [{text: "The hands from the best down, with the chance of being dealt each.", style: centred}]}
      - each: hands
        style: across ranking in-book
        group:
          - group: [{heading: "{{ number }}. {{ name }}", level: 3}, {text: "{{ means[kind] }}"}]
          - group: [{draw: "{{ example }}", size: large}]
          - group: [{text: "{{ chance }}", style: big}, {text: "{{ ways | commas }} hands", style: small}]
      - style: centred
        text: >-
          There are no flushes. Like hands compare by the larger group, the smaller, then the odd cards.
          {{ 'A joker is whatever is best.' if jokers }}

  dramatic-gambling-worksheet:
    title: Dramatic Gambling Worksheet
    summary: One player's stakes, skills and dice, with a corner to hide the First Deal under.
    about: dramatic-gambling
    one_page: true
    style: compact
    layout:
      - {masthead: "{{ dramatic_gambling }}", kicker: Your hand}
      - write_in: [Name, Stake]
      - write_in: [If I win, "If I fold ({{ fold_percent }}% as bad)", If I lose]
      - columns:
          - - heading: Skills
            - each: skills
              headers: [Skill, Ranks, Bonus, Spent]
              widths: [0, 17, 17, 17]
              align: [left, center, center, center]
              style: ledger
              table: [["{{ entry }}", "", "", "{{ 'never' if entry in never_spent else '☐' }}"]]
            - widths: [0, 17, 17, 17]
              align: [left, center, center, center]
              style: ledger
              table: [["{{ read_skill }}", "", "", ☐]]
          - - heading: Boosts
            - headers: [Boost, Bonus, Spent]
              widths: [0, 17, 17]
              align: [left, center, center]
              style: ledger
              table: [["", "", ☐], ["", "", ☐], ["", "", ☐], ["", "", ☐]]
            - write_in: [First Read, Second Read]
      - heading: The rounds
      - headers: ["", Die, Skill and bonus, Boosts, Total]
        widths: [18, 12, 0, 26, 12]
        style: ledger
        table: [["**Raise Round**", "", "", "", ""], ["**Final Round**", "", "", "", ""]]
      - heading: Your chance against one caller
      - computed: reveal
        game: dramatic-gambling
        words: {corner: Your bonus less theirs, yours: You hold the extra die, neither: Neither holds it, theirs: They hold it}
      - heading: Your dice
      - style: across tiles
        group:
          - group: [{heading: First Deal, level: 3}, {draw: "[?](die:{{ die }})", size: large}, {text: Keep it under a cup.}]
          - group: [{heading: Raise die, level: 3}, {draw: "[ ](die:{{ die }})", size: large}, {text: In the open.}]
          - group: [{heading: Extra die, level: 3}, {draw: "[ ](die:{{ die }})", size: large}, {text: If you win the Raise.}]

  poker-deck:
    title: Saloon Poker Deck
    summary: The whole deck at 63 × 88 mm, with crop marks and backs.
    about: saloon-poker
    layout:
      - cards: saloon-poker

layouts:
  ww-screen-face:
    replaces: hr-screen-face
    layout:
      - style: across shop-front
        group:
          - group: [{ornament: doors}, {ornament: birdcage}, {ornament: bottle}]
          - group:
              - {masthead: Take a Chair}
              - cover: star
              - {text: "Guns at the bar, spurs off at the tables, and no credit.", style: lead}
          - group: [{ornament: hat}, {ornament: horseshoe}, {ornament: boot}]

  ww-screen-games:
    replaces: hr-screen-games
    layout:
      - {heading: "Payouts, stake included", audience: gm}
      - headers: [Game, To win, Back]
        widths: [35, 0, 13]
        align: [left, left, center]
        table:
          - ["**{{ chuck_a_luck }}**", Your number on one die, "**{{ chuck_a_luck.single_returns }}×**"]
          - ["", On two dice, "**{{ chuck_a_luck.pair_returns }}×**"]
          - ["", On all three, "**{{ chuck_a_luck.triple_returns }}×**"]
          - ["**{{ under_and_over }}**", "Under or Over; a seven loses", "**{{ under_and_over.side_returns }}×**"]
          - ["", Lucky Seven, "**{{ under_and_over.seven_returns }}×**"]
          - ["**{{ dramatic_gambling }}**", "The best total; a fold loses {{ dramatic_gambling.fold_percent }}%", "**2×**"]
          - ["**{{ saloon_poker }}**", "A better hand than the dealer's", "**Chart**"]
      - {heading: "Dealing, and who has the edge", audience: gm}
      - audience: gm
        list:
          - "**{{ chuck_a_luck }}.** One throw of 3d6 for the table. *{{ chuck_a_luck.edge }}.*"
          - "**{{ under_and_over }}.** One throw of 2d6 for the table. *{{ under_and_over.edge }}.*"
          - >-
            **{{ saloon_poker }}.** One ante for the evening. Five cards each, {{ saloon_poker.face_down | words }} face
            down. Cheat or play it straight, show, and roll on the winner's chart or the loser's. *{{ saloon_poker.edge }}.*
          - >-
            **{{ dramatic_gambling }}.** A hidden d{{ dramatic_gambling.die }} each, a Raise Round for an extra die, then
            fold or call. Folding costs {{ dramatic_gambling.fold_percent }}% of the stake.
