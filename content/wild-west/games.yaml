# The western games and their charts. Each number stands once; the prose, the odds and the play all read it.
games:
  casual-gambling:
    title: Casual Gambling
    ornament: boot
    mechanic: living
    credit: Mechanics after Owen K.C. Stephens's gambling rules for Really Wild West.
    summary: Stake a week's living on one roll.
    charts: {week: ww-gamblers-week}
    values:
      currency: credits
      bet_base: 10
      pay_multiple: 2
      wait_weeks: 4
      # The gambler that `gen play` follows and `gen odds` counts for.
      bonus: 5
      weeks: 8
      settlements: 1
    text: |
      Some weeks you work the tables for a wage, and some weeks you let it ride. When you use Profession (gambler) to
      Earn a Living, you may gamble on the check.

      > Monday you own a share in a mine. Thursday you own a hat. By Saturday it is anybody's guess.

      ### How it is played

      1. **Your bet** is your skill bonus + {{ bet_base }} credits.
      2. **Roll the check.** You cannot take 10; that would hardly be gambling.
      3. **Normal pay**, as in Starfinder's core rules, is {{ pay_multiple | times }} the check result: {{ pay_multiple }} × (your roll + your bonus).
      4. **The natural roll** says how the week went.

      ![[ww-gamblers-week]]

      **Nobody loves a winner.** After a week in profit, nobody in that settlement will sit down with you for
      {{ 'a month' if wait_weeks == 4 else wait_weeks | count('week') }}. The GM may relax this in a large or busy
      town, or one that lives by gambling.

      ### Telling the week

      The die gives only the money. Say who lost it to you, or who has it now. You will be meeting them again.
    rulings:
      - The wait is {{ wait_weeks | count('full week') }}. Meanwhile you may Earn a Living as usual, or gamble in another settlement.
    example: |
      Calico June has a bonus of {{ bonus | signed }}, so her bet is {{ bonus + bet_base }} credits. She rolls a natural
      13, for a check of {{ 13 + bonus }} and normal pay of {{ pay_multiple * (13 + bonus) }} credits. Row 13 of the
      table puts her {{ chart.week.13.pay * pay_multiple * (13 + bonus) - chart.week.13.bets * (bonus + bet_base) }}
      credits up, and she asks when the next coach leaves. A natural 1 would have cost her
      {{ chart.week.1.bets * (bonus + bet_base) }}.
    gm: |
      **Here we differ from the author,** who presents this as a good deal. By his numbers it pays less on average
      than plain Earn a Living at any bonus above 0. Offer it for the thrill.

  dramatic-gambling:
    title: Dramatic Gambling
    ornament: hourglass
    mechanic: contest
    credit: Mechanics after Owen K.C. Stephens's gambling rules for Really Wild West.
    summary: "The hand that matters: skill, nerve and a hidden d{{ die }}."
    values:
      currency: "{{ venue_tiers.currency | default('credits') }}"  # Starfinder's, outside a western house
      die: 20
      skills: [Bluff, Culture, Diplomacy, Profession, Sleight of Hand]
      never_spent: [Profession, Sleight of Hand]
      read_skill: Sense Motive
      resist_skill: Bluff
      cheat_skill: Sleight of Hand
      hide_skill: Stealth
      watch_skill: Perception
      watch_penalty: 5
      fold_percent: 50
      final_order: reverse  # or lowest-total
      # For `gen odds`: your final bonus less your rival's.
      difference: 0
      # The table that `gen play` seats when it has no script.
      stake: 100
      players: 3
      cast:
        Soldier:
          skills: {Culture: 12, Diplomacy: 9, Profession: 4, Sense Motive: 6, Perception: 7}
          ranks: {Culture: 9, Diplomacy: 7, Profession: 2}
        Operative:
          skills: {Profession: 12, Sleight of Hand: 13, Bluff: 7, Sense Motive: 4, Perception: 9}
          ranks: {Profession: 9, Sleight of Hand: 8, Bluff: 5}
          boosts: {edge: {bonus: 2}}
        Envoy:
          skills: {Bluff: 12, Diplomacy: 8, Sense Motive: 7, Perception: 5}
          ranks: {Bluff: 8, Diplomacy: 4, Sense Motive: 6}
          boosts: {expertise: {bonus: 1d6+1}}
        Mystic:
          skills: {Sense Motive: 13, Diplomacy: 9, Culture: 6, Stealth: 6, Perception: 12}
          ranks: {Sense Motive: 9, Diplomacy: 7, Culture: 5}
          boosts: {a muttered charm: {bonus: 1d4, kind: spell}}
        Mechanic:
          skills: {Profession: 11, Culture: 10, Sense Motive: 2, Stealth: 8, Perception: 6}
          ranks: {Profession: 7, Culture: 6}
          boosts: {a counting lens: {bonus: 3, kind: item}}
        Solarian:
          skills: {Diplomacy: 12, Bluff: 10, Sense Motive: 5, Perception: 4}
          ranks: {Diplomacy: 8, Bluff: 6}
    text: |
      The piano stops. The deed to the ranch is on the table. Save these rules for the rare hand that the whole
      story turns on: the GM calls the scene, and two or more sit down.

      > "Before we look at these, let us be clear what we are playing for. I would not want any hard feelings at the funeral."

      ### The stakes

      Agree them first. **For money,** the winner doubles their stake, a loser forfeits it, and one who folds forfeits
      {{ 'half' if fold_percent == 50 else fold_percent ~ '%' }}. The house, never a PC, takes or covers the difference.
      **For a turn of the plot,** say what winning, losing and folding will each mean, with folding
      {{ 'half' if fold_percent == 50 else fold_percent ~ '%' }} as bad as losing.

      ### What you play with

      - **Skills:** {{ skills }}, where Profession means Profession (gambler). Your bonus is ranks plus ability
        modifier, and nothing else.
      - **Each skill serves once** in the event, and is spent even if you swap it away. {{ never_spent }} are never spent.
      - **Boosts** are everything else: a class feature, feat, racial trait, spell or item. Each must be declared,
        and serves once.
      - **{{ cheat_skill }} is cheating.** Every participant and onlooker opposes it with {{ watch_skill }} at
        −{{ watch_penalty }}. A spell or an item is cheating too: roll {{ hide_skill }} against everyone's {{ watch_skill }}.

      ### The hand

      1. **First Deal.** Each rolls a d{{ die }} and keeps it hidden. You may try to **Read** one rival, your
         {{ read_skill }} against their {{ resist_skill }}, to see their die. A reader may use {{ read_skill }} for
         nothing else. Only someone who has Read a rival's First Deal may use an ability on it. The GM may look at
         any die, but NPCs act only on dice that they have Read.
      2. **Raise Round.** Each rolls an open d{{ die }}. From the lowest die to the highest, each names a skill and any
         boosts, and adds them to that die. Go round again, swapping skills and adding boosts, until all pass. Anyone may fold at any
         time. The top total wins the round, and a tie goes to whoever reached it first. The winner rolls one more open
         d{{ die }}, the **extra die**. Then each may try a **second Read**.
      3. **Final Round.** Going {{ "in the reverse of the Raise Round's order" if final_order == 'reverse' else 'from the lowest Raise total to the highest' }},
         each declares a skill and boosts, and again until all pass. You may fold after any turn of the table. Then
         each folds or calls.
      4. **Show.** Callers add their bonus to their First Deal. Having seen every total, the Raise winner may take the
         extra die instead. The highest total wins. A tie goes to more ranks in the skill used, then to a d{{ die }} roll-off.
    rulings:
      - "{{ read_skill }} may be declared as a skill by anyone who has not used it to Read."
      - Resisting a Read does not spend {{ resist_skill }}.
      - A reader or a cheat must beat the opposing check; a tie fails.
      - Whoever is caught cheating is out, and loses the whole stake.
      - Equal Raise dice go in seating order.
      - A boost lasts for the round in which it is declared, even if you swap skills.
      - The last one who has not folded wins at once.
      - The Final Round goes {{ "in the reverse of the Raise Round's order" if final_order == 'reverse' else 'from the lowest Raise total to the highest' }}.
    example: |
      Three sit down, and each stakes 100.

      | | Soldier | Operative | Envoy |
      |---|---|---|---|
      | First Deal | 4; Reads the Envoy | 7 | 17 |
      | Raise die | 15 | 11 | 10 |
      | Raise | Culture +12 = 27 | Profession +12 = 23 | Diplomacy +8 = 18; then Bluff +12 and expertise (1d6+1, rolling 4) = 27 |
      | Extra die | 12; first to reach 27 | | |
      | Final | Diplomacy +9; calls | Profession +12 and edge +2; calls | Sense Motive +7; folds |
      | Show | 21 with the extra die | 21, with more ranks | 24 would have won |
      | Net | −100 | +100 | −{{ fold_percent }} |

      The house pockets the odd {{ fold_percent }}.
    gm: |
      An NPC with no better plan keeps their best skill for the Final Round, and folds when their chance of winning looks
      worse than {{ (100 - fold_percent) / 2 }}%. Below that, folding costs less than calling.

      **The Final Round's order is our ruling,** since the author's rule and his example differ. His rule reverses the
      Raise Round's order; his example goes from the lowest Raise total up.
      {{ 'We follow his rule' if (final_order | lower) == 'reverse' else 'These pages follow his example' }}.
      Either will serve, if the table knows which before the deal.

  saloon-poker:
    title: Saloon Poker
    ornament: cards
    mechanic: showdown
    credit: 'Mechanics after "Gambling In RPGs: Wild West".'
    summary: One deal and one ante stand for a whole evening's cards.
    charts: {win: poker-win, lose: poker-lose}
    values:
      currency: dollars
      ranks: ["9", "10", J, Q, K, A]
      suits: [♠, ♥, ♦, ♣]
      jokers: 2
      face_down: 2
      night_rounds: 1
      check_die: 20
      hand_names:
        five: five of a kind
        four: four of a kind
        full_house: full house
        straight: straight
        three: three of a kind
        two_pair: two pair
        pair: one pair
        bust: bust
      modifier: auto  # player_int less dealer_int; or state the sum directly
      dealer_int: 0
      player_int: 0
      # The table that `gen play` seats. A cheat's bonus is Dexterity + level; noticing is Intelligence + level.
      stake: 100
      players: 1
      names: [Calico June, Doc Pruitt, Lefty Okafor]
      player_pick_pocket: true
      player_cheats: false
      player_cheat_bonus: 3
      player_notice_bonus: 2
      dealer_name: the dealer
      dealer_pick_pocket: true
      dealer_cheats: false
      dealer_cheat_bonus: 3
      dealer_notice_bonus: 2
    house_settings: [dealer_int, jokers]
    fixes:
      dealer_int: A sharper dealer gives players {{ (0 - dealer_int) | signed }} on the charts.
      jokers: The deck has {{ jokers | words }} {{ 'joker' if jokers == 1 else 'jokers' }}.
    text: |
      Nobody wants to play out six hours of cards, so one deal stands for the whole evening, from the first whiskey
      to the walk home. Take the {{ ranks }} of each suit{{ ', and add ' ~ (jokers | count('joker')) ~ ', wild' if jokers }}:
      {{ (ranks | length) * (suits | length) + jokers }} cards in all.

      > "Table stakes, gentlemen. Boots count as table. Anything with a trigger goes on the chair behind you."

      A **Card Sharp** plays it straight, and wins by wits. **Cheating** takes the Pick Pocket ability: PC or NPC, the
      cheat rolls a Dexterity check + bonus + level against the victim's Intelligence check + bonus + level.

      ### How it is played

      1. **Ante.** Put up all that you mean to risk tonight.
      2. **Deal** five cards to each PC and to the dealer, {{ face_down | words }} face down and
         {{ (5 - face_down) | words }} face up. Look at your own.
      3. **Cheat, or play it straight,** but not both. A cheat who wins the check may replace any of their face-down
         cards. One who fails is caught.
      4. **Show hands.** Then roll on the winner's chart or the loser's. Add your INT bonus if you played it straight, and
         take away the dealer's{{ ' (' ~ (dealer_int | signed) ~ ' at this table)' if dealer_int }} if the dealer did.
         {{ 'At this table that comes to ' ~ (modifier | signed) ~ '. ' if modifier != 'auto' }}Gains and losses are shares of your ante, and a winner keeps the ante too.

      ![[poker-win]]

      ![[poker-lose]]
    rulings:
      - "From the top, hands rank: {{ hand_names.five }}, {{ hand_names.four }}, {{ hand_names.full_house }}, {{ hand_names.straight }}, {{ hand_names.three }}, {{ hand_names.two_pair }}, {{ hand_names.pair }}, {{ hand_names.bust }}. There are no flushes."
      - Like hands compare by the larger group, the smaller, then the odd cards. A joker is whatever is best.
      - Each PC faces the dealer alone. An exact tie breaks even.
      - Checks are on a d{{ check_die }}, and the victim wins a tie. A cheating dealer rolls once, against the sharpest PC.
      - A cheat who is caught loses the hand, and the GM plays out the scene.
      - The deck serves {{ (((ranks | length) * (suits | length) + jokers) // 5 - 1) | count('PC') }} at most. If a redraw runs short, use other players' discards.
    example: |
      Doc Pruitt antes {{ $20 }} and is dealt [Q♠](card:) [Q♥](card:) [J♠](card:) [J♥](card:) [9♠](card:). Nobody
      cheats. The dealer turns over [A♠](card:) [A♥](card:) [10♥](card:) [K♦](card:) [9♣](card:),
      so Doc wins. He rolls a 6, adds his INT bonus of 2 and takes away the dealer's 1. On row 7 he gains
      {{ chart.win.7.percent }}% of his ante, or {{ $20 * chart.win.7.percent / 100 }}, and walks home with {{ $20 + $20 * chart.win.7.percent / 100 }}.
    gm: |
      One deal is a whole evening, so tell it. As you turn each hidden card, say what hour it is and how much is left in
      the bottle. A weapon or a treasure that changes hands has a history, and a former owner who wants it back.

tables:
  ww-gamblers-week:
    title: A Gambler's Week
    roll: 1d20
    rows:
      1: {text: "Cleaned out. Lose {{ bets | times }} your bet.", values: {bets: 2, pay: 0}}
      2-5: {text: "A cold week. Lose {{ (bets | times) ~ ' ' if bets != 1 }}your bet.", values: {bets: 1, pay: 0}}
      6-10: {text: "You break even.", values: {bets: 0, pay: 0}}
      11-15: {text: "A fair week. Take {{ (pay | times) ~ ' ' if pay != 1 }}normal pay.", values: {bets: 0, pay: 1}}
      16-20: {text: "A hot streak. Take {{ pay | times }} normal pay.", values: {bets: 0, pay: 2}}

  poker-win:
    title: The Winner's Chart
    summary: What you gain at saloon poker, on top of your own ante.
    roll: 1d12
    rows:
      0 or less: {text: "Gain {{ percent }}%: you only get your ante back.", values: {percent: 0}}
      1: {text: "Gain {{ percent }}%.", values: {percent: 20}}
      2: {text: "Gain {{ percent }}%.", values: {percent: 40}}
      3: {text: "Gain {{ percent }}%.", values: {percent: 60}}
      4: {text: "Gain {{ percent }}%.", values: {percent: 80}}
      5: {text: "Gain {{ percent }}%.", values: {percent: 100}}
      6: {text: "Gain {{ percent }}%.", values: {percent: 110}}
      7: {text: "Gain {{ percent }}%.", values: {percent: 130}}
      8: {text: "Gain {{ percent }}%.", values: {percent: 150}}
      9: {text: "Gain {{ percent }}%.", values: {percent: 170}}
      10: {text: "Gain {{ percent }}%.", values: {percent: 200}}
      11: {text: "Gain {{ percent }}%, and the loser's weapon.", values: {percent: 200}}
      12: {text: "Gain {{ percent }}%, and the loser's treasured item.", values: {percent: 200}}
      13: {text: "Gain {{ percent }}%, the loser's weapon and their treasured item.", values: {percent: 200}}
      14+: {text: "Gain {{ percent }}%, the loser's weapon and treasured item, and they are in your debt.", values: {percent: 200}}

  poker-lose:
    title: The Loser's Chart
    summary: How much of your ante you lose at saloon poker.
    roll: 1d12
    rows:
      0 or less: {text: "Lose {{ percent }}%, your weapon, your boots and a treasured item, and you are in debt.", values: {percent: 100}}
      1: {text: "Lose {{ percent }}%, your weapon, your boots and a treasured item.", values: {percent: 100}}
      2: {text: "Lose {{ percent }}%, your weapon and your boots.", values: {percent: 100}}
      3: {text: "Lose {{ percent }}%, and your weapon.", values: {percent: 100}}
      4: {text: "Lose {{ percent }}%.", values: {percent: 100}}
      5: {text: "Lose {{ percent }}%.", values: {percent: 90}}
      6: {text: "Lose {{ percent }}%.", values: {percent: 80}}
      7: {text: "Lose {{ percent }}%.", values: {percent: 70}}
      8: {text: "Lose {{ percent }}%.", values: {percent: 60}}
      9: {text: "Lose {{ percent }}%.", values: {percent: 50}}
      10: {text: "Lose {{ percent }}%.", values: {percent: 40}}
      11: {text: "Lose {{ percent }}%.", values: {percent: 30}}
      12: {text: "Lose {{ percent }}%.", values: {percent: 20}}
      13: {text: "Lose {{ percent }}%.", values: {percent: 10}}
      14+: {text: "Lose {{ percent }}%: you walk away even.", values: {percent: 0}}
