# The notes above each game's strip in `gen packet`. They read the fields of `hr-night`, and the game's numbers.
# The strips' column heads and cells are lines of `hr-night-words`.
layouts:
  hr-night-table:
    layout:
      - style: posted
        text: >-
          **{{ 'Stakes as the story says' if is_big_hand else limits }}**{{
          ' (worth ' ~ low ~ ' or more)' if not priced and not is_big_hand }} · Edge: {{ edge }} ·
          {{ dealer }} {{ quirk or 'deals' }}.
      - when: players
        text: >-
          **In [the night's story](item:night), {{ players }}** {{ 'plays' if players | length == 1 else 'play' }} here{{
          ', in the first ' ~ ('seat' if players | length == 1 else 'seats') if are_in_strip
          else ', as the party does. Unless it gives their luck, roll for them or use [the spare dice](item:dice)' }}. {{ notes | join(' ') }}

  hr-night-target:
    layout:
      - text: >-
          Take bets. Each player rolls {{ opening_dice }}d{{ opening_sides }} (a 1 is 1 or {{ ace_high }}), and you show
          the dealer's opening dice. A player may add 1d{{ hit_sides }} {{ max_hits | times }} at most, and loses at once
          above {{ target }}. Then read out the draws. The nearer total takes back **{{ win_returns }}** for each coin
          staked, {{ target }} with an opening double takes back **{{ eye_returns }}**, and equal totals push.
          **A cheat** turns one die: if it is the dealer's, add the draws afresh, then [spare dice](item:dice), and stop at {{ dealer_stands }} or more.

  hr-night-wager:
    layout:
      - text: >-
          {{ 'A player rolls ' ~ (own_early | join) ~ '.' if own_early }}
          {{ 'Show ' ~ (seen | join) ~ ', then take bets.' if seen else 'Take bets.' }}
          {{ 'Then show ' ~ (hidden_early | join) ~ '.' if hidden_early }}
          {{ 'A player rolls ' ~ (own_late | join) ~ '.' if own_late }}
          {{ 'Then show ' ~ (hidden_late | join) ~ '.' if hidden_late }}
          {{ 'The house rolls nothing, so the strip is for any round that a patron throws.' if not seen and not hidden }}
          **A cheat** turns one die{{ ', or sees the first hidden die before betting' if hidden }}.
      - each: bets
        list: "**{{ title }}** takes back **{{ returns }}** for each coin if {{ wins }}{{ ', and pushes if ' ~ pushes if pushes }}."
        marker: none

  # A released id. The packet does not use it, since a GM's copy would describe a strip of another kind.
  hr-night-bluff:
    layout:
      - include: hr-night-cups

  hr-night-cups:
    layout:
      - text: >-
          All stake the same, and hide {{ cup_dice }}d{{ sides }}. The strip has the regulars' cups, clockwise from the
          players, and who opens: "**2** [{{ sides }}](die:{{ sides }})" claims two of that face. A raise is a greater count,
          or the same count of a greater face. Whichever of caller and bidder is wrong pays the other.
          A regular who does not call **raises** as little as possible, on the face that they hold most of (the highest, if level).
      - each: regulars
        list: >-
          **{{ name }}** ({{ temperament }}) **calls** any claim more than **{{ margin }}** above the matching dice in their own
          cup.{{ ' *Make that ' ~ (others | join(', ')) ~ '.*' if others }}
        marker: none
      - text: >-
          That is for {{ players | words }} cups. Further players take regulars' seats from the right, or join them.
          Once a game, DC {{ insight_dc }} {{ hr_skills.read }} shows whether a bid is a **bluff**: more than **{{ bluff.margin }}** above
          the bidder's own dice{{ ' (' ~ (bluff.others | join(', ')) ~ ')' if bluff.others }}.
          **A cheat** turns one die, or sees the first die in a cup.

  hr-night-showdown:
    layout:
      - text: >-
          One deal is a whole evening, for one ante. Players take seats from the left. The first
          {{ face_down | count('card') }} of a hand, shaded, are face down. Each player rolls on a chart, or takes the roll shown,
          adding their Intelligence bonus if they did not cheat{{ ', less ' ~ dealer_int ~ ' for an honest dealer' if dealer_int }}.
          **A cheat** (Pick Pocket only) must beat the dealer's check for that seat ({{ house_heat.watched_dc }} higher when Watched) with Dexterity + level, or is caught and
          loses. Replace face-down cards from the hands of empty seats, left to right, then from the spares, then from
          whichever cards other players have thrown in, in the order shown. **Hands, best first:** {{ ranking | join(', ') }}.
          Jokers are wild, and there are no flushes.
      - each: chart
        table: [["**{{ total }}**", "{{ win }}", "{{ lose }}"]]
        headers: [Roll, Better hand, Worse hand]
        widths: [9, 0, 0]
        style: chart

  hr-night-contest:
    layout:
      - text: >-
          Agree the stakes: the winner doubles theirs, a loser forfeits it, and one who folds forfeits {{ fold_percent }}%.
          **1.** Each hides a d{{ die }}, and may Read a rival ({{ read }} against {{ resist }}). **2.** Each rolls an open
          d{{ die }} and, from the lowest, adds a skill and boosts until all pass. The top total gets the extra die, and each may
          Read again. **3.** {{ 'In reverse order' if final_order == 'reverse' else 'From the lowest total' }}, each
          declares a skill and boosts, then folds or calls. **4.** Callers add that bonus to the hidden die or the extra one.
          The skills are {{ skills }}, and {{ read }} for one who has not Read; each serves once, except {{ never_spent }}.
          {{ cheat }} must beat every {{ watch }} check less {{ watch_penalty }}, and a spell or item must be hidden from the full check.
      - text: >-
          A rival swaps to the skill in brackets only to take the lead. They fold if anyone declares at least the bonus in the
          **Folds** column, or if they have Read a die that beats them. All checks are totals, in the order needed. Ranks break a tie:
        when: not rivals
      - each: cast
        list: "**{{ name }}** ({{ role }}): {{ ranks | join(', ') or 'none' }}."
        marker: none
        when: not rivals
      - when: rivals
        text: >-
          Each rival has one bonus for the hand, which also counts as ranks in a tie, and half as much for any check.
          Unless the story says otherwise, they fold if anyone declares at least the bonus in the **Folds** column, or if they have Read a
          die that beats them. All checks are totals, in the order needed.
      - when: rivals and hr_skills.read != read
        text: >-
          *Our ruling, for characters with no such skills:* add level to the ability. Read with {{ hr_skills.read }}, cheat with
          {{ hr_skills.palm }}, resist with {{ hr_skills.lie }}, and declare {{ hr_skills.lie }} or {{ hr_skills.reckon }}.
      - each: rivals
        list: "**{{ entry.name }}, {{ entry.bonus | signed }}.** {{ entry.note }}"
        marker: none

  hr-night-living:
    layout:
      - text: >-
          The house rolls nothing. A player bets their skill bonus + {{ bet_base }} and rolls for the week; normal pay is
          {{ pay_multiple | times }} the check. {{ chart | join(' ') }} After a week in profit the town is closed to them for
          {{ wait_weeks | count('week') }}. The strip is for a rival with a bonus of {{ bonus | signed }}.
