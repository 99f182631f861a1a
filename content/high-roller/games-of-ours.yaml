# Two house games of our own, and their reference pages. The packet's strips spell out `wins` and `pushes`
# word for word, so those are written to be read aloud.
games:
  runts-luck:
    title: Runt's Luck
    ornament: rat
    mechanic: wager
    credit: An original House Edge game.
    summary: Back one of two racing rats, or the Cat that waits for the leader.
    values:
      king_returns: 2
      runt_returns: 4
      cat_returns: 7
      stake: 10 gp
      bet: best  # or king, runt or cat
    rolls:
      king: {title: the King, dice: d6}
      runt: {title: the Runt, dice: d4}
      cat: {title: the Cat, dice: d6, by: dealer}
    bets:
      king: {title: King Rat, wins: king > runt and king != cat, returns: king_returns}
      runt:
        title: Little Runt
        wins: runt > king and runt != cat
        pushes: runt == king and runt != cat
        returns: runt_returns
      cat:
        title: Cat's Supper
        wins: (cat == king and king > runt) or (cat == runt and runt > king)
        returns: cat_returns
    text: |
      It was played with real rats until the cat got too fat to work. It is still the table where
      people shout at the dice by name. Never cheer before the cup comes up.

      > "The King on my left, the Runt on my right, and Puss is asleep. I think Puss is asleep. They're off!"

      ### How it is played

      1. **The dealer hides the Cat,** a d6, under a cup.
      2. **Bets go down** on either rat, or on the Cat.
      3. **One player races the rats:** a d6 for the King and a d4 for the Runt. The higher roll leads.
      4. **The cup comes up.** If the Cat shows the leader's number, the leader is eaten, and neither rat wins.

      ### What it pays

      | Bet | The leader is | Each coin takes back |
      |---|---|---|
      | **King Rat** | the King, uneaten | {{ king_returns }}: your stake and {{ king_returns - 1 }} more |
      | **Little Runt** | the Runt, uneaten | {{ runt_returns }}: your stake and {{ runt_returns - 1 }} more |
      | **Cat's Supper** | eaten | {{ cat_returns }}: your stake and {{ cat_returns - 1 }} more |

      **A dead heat** has no leader, so King Rat and Cat's Supper lose. Little Runt pushes and you keep your stake,
      unless the Cat shows that number too.

      ### Bending it

      A [tell](item:ways-to-cheat) shows you where the Cat is waiting. On a 5 or 6, it can never catch the Runt. Whoever
      races the rats can palm either one.

      ### From house to house

      The alleys race on a plank. One casino has a course of silver drainpipes, and a band.
    example: |
      Fitch has {{ 2 gp }} on Little Runt and Ottoline has {{ 2 gp }} on Cat's Supper. The King rolls [1](die:6) and
      the Runt [3](die:4), and Fitch is already on his feet when the cup lifts on [3](die:6). The Runt is eaten.
      Ottoline takes back {{ 2 gp * cat_returns }}.
    gm: |
      Call the race like a race, and let the winners start counting their money before you touch the cup. Most houses
      keep a real cat as well. It sits on the stakes, and it is bad luck to move it.

  rob-the-moon:
    title: Rob the Moon
    ornament: moon
    mechanic: wager
    credit: An original House Edge game.
    summary: Say how many locks you will pick, then learn what the Moon was worth.
    values:
      opens_on: 4
      sliver_returns: 2
      slice_returns: 4
      moon_bonus: 5
      stake: 10 gp
      bet: best  # or sliver, slice or whole
    rolls:
      gate: {title: the Gate, dice: d6}
      door: {title: the Door, dice: d6}
      chest: {title: the Chest, dice: d4}
      moon: {title: the Moon, dice: d20, by: dealer}
    bets:
      sliver:
        title: Sliver
        wins: gate >= opens_on and moon > 1
        pushes: gate >= opens_on and moon == 1
        returns: sliver_returns
      slice:
        title: Slice
        wins: gate >= opens_on and door >= opens_on and moon > 1
        pushes: gate >= opens_on and door >= opens_on and moon == 1
        returns: slice_returns
      whole:
        title: Whole Moon
        wins: gate >= opens_on and door >= opens_on and chest >= opens_on and moon > 1
        pushes: gate >= opens_on and door >= opens_on and chest >= opens_on and moon == 1
        returns: moon + moon_bonus
    text: |
      The Moon is kept in a chest, behind a door, behind a gate. Nobody knows how full it is tonight. Thieves
      play this game on their nights off, and are no better at it than anyone else.

      > "Three locks between you and the sky. Who has the steadiest hands? And who trusts them?"

      ### How it is played

      1. **The dealer hides the Moon,** a d20, under a silver cup.
      2. **Bets go down** on how far the thief will get.
      3. **One player picks the locks,** one at a time: the Gate (d6), the Door (d6), then the Chest (d4). Each
         opens on {{ opens_on }} or more, and the first that stays shut stops the thief.
      4. **The cup comes up,** to show what the Moon was worth. Settle every bet.

      ### What it pays

      | Bet | Must open | Each coin takes back |
      |---|---|---|
      | **Sliver** | the Gate | {{ sliver_returns }}: your stake and {{ sliver_returns - 1 }} more |
      | **Slice** | Gate and Door | {{ slice_returns }}: your stake and {{ slice_returns - 1 }} more |
      | **Whole Moon** | all three locks | the Moon + {{ moon_bonus }}, up to {{ 20 + moon_bonus }} |

      **A dark Moon.** If the Moon is 1, there is nothing to steal. A bet that would have won pushes, and you keep
      your stake.

      ### Bending it

      A [tell](item:ways-to-cheat) shows you the Moon before you bet. If you mean to palm a die, save it for the Chest,
      which is the hardest lock of the three.

      ### From house to house

      A poor house makes do with a saucer for the Moon. In the vaults, it is best not to ask what they use.
    example: |
      Nessa has {{ 50 gp }} on Whole Moon and Brannoch has {{ 50 gp }} on Sliver. Nessa rolls [5](die:6) for the Gate,
      [6](die:6) for the Door and [4](die:4) for the Chest, and the cup lifts on [13](die:20).
      {{ 'Brannoch takes back ' ~ 50 gp * sliver_returns ~ ', and Nessa ' ~ 50 gp * (13 + moon_bonus) if opens_on <= 4 else 'The Chest stays shut, so Nessa loses' }}.
    gm: |
      Lift the cup even when the thief has failed, so that they see what they missed. A Whole Moon usually pays
      enough to raise [Heat](item:house-heat), and is a good moment for the pit boss to stroll over.

aids:
  runts-luck-reference:
    title: Runt's Luck Reference
    summary: The steps, the three bets, and a race in dice.
    about: runts-luck
    credit: An original House Edge game.
    one_page: true
    layout:
      - {masthead: "{{ runts_luck }}", kicker: How to play, subtitle: "{{ runts_luck.summary }}"}
      - stats:
          Players: Any
          The King: 1d6
          The Runt: 1d4
          The Cat: 1d6
      - heading: The game
      - marker: number
        list:
          - "**The dealer hides the Cat** under a cup, and bets go down."
          - "**One player races the rats,** rolling the King and the Runt. The higher roll leads."
          - "**The cup comes up.** If the Cat shows the leader's number, the leader is eaten, and neither rat wins."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: King Rat, level: 3}
              - {text: "{{ king_returns }}", style: big}
              - text: If **the King** leads, uneaten.
              - text: Your stake and {{ king_returns - 1 }} more.
          - group:
              - {heading: Little Runt, level: 3}
              - {text: "{{ runt_returns }}", style: big}
              - text: If **the Runt** leads, uneaten.
              - text: Your stake and {{ runt_returns - 1 }} more.
          - group:
              - {heading: Cat's Supper, level: 3}
              - {text: "{{ cat_returns }}", style: big}
              - text: If the leader is **eaten**.
              - text: Your stake and {{ cat_returns - 1 }} more.
      - style: in-book
        group:
          - heading: For example, with {{ 2 gp }} on each bet
          - style: across
            group:
              - group:
                  - {heading: The King, level: 3}
                  - {draw: "[1](die:6)", size: large}
              - group:
                  - {heading: The Runt, level: 3}
                  - {draw: "**[3](die:4)**", size: large}
              - group:
                  - {heading: The Cat, level: 3}
                  - {draw: "**[3](die:6)**", size: large}
          - style: centred
            text: The Runt leads, and is eaten. Cat's Supper takes back **{{ 2 gp * cat_returns }}**. The other two lose.
      - heading: Worth knowing
      - list:
          - "**A dead heat** has no leader, so King Rat and Cat's Supper lose. Little Runt pushes and you keep your stake, unless the Cat shows that number too."
      - include: hr-edge-note

  rob-the-moon-reference:
    title: Rob the Moon Reference
    summary: The steps, the three bets, and a robbery in dice.
    about: rob-the-moon
    credit: An original House Edge game.
    one_page: true
    layout:
      - {masthead: "{{ rob_the_moon }}", kicker: How to play, subtitle: "{{ rob_the_moon.summary }}"}
      - stats:
          Players: Any
          The locks: d6, d6, d4
          To open each: "{{ opens_on }}+"
          The Moon: 1d20
      - heading: The game
      - marker: number
        list:
          - "**The dealer hides the Moon** under a cup, and bets go down."
          - "**One player picks the locks,** one at a time: the Gate (d6), the Door (d6), then the Chest (d4). The first that stays shut stops the thief."
          - "**The cup comes up,** to show what the Moon was worth. Settle every bet."
      - heading: For each coin staked, you take back
      - style: across tiles
        group:
          - group:
              - {heading: Sliver, level: 3}
              - {text: "{{ sliver_returns }}", style: big}
              - text: If **the Gate** opens.
              - text: Your stake and {{ sliver_returns - 1 }} more.
          - group:
              - {heading: Slice, level: 3}
              - {text: "{{ slice_returns }}", style: big}
              - text: If **Gate and Door** open.
              - text: Your stake and {{ slice_returns - 1 }} more.
          - group:
              - {heading: Whole Moon, level: 3}
              - {text: "{{ 2 + moon_bonus }}–{{ 20 + moon_bonus }}", style: big}
              - text: If **all three** open.
              - text: The Moon + {{ moon_bonus }}, stake included.
      - when: opens_on <= 4
        style: in-book
        group:
          - heading: For example, with {{ 50 gp }} on each bet
          - style: across
            group:
              - group:
                  - {heading: "Gate, Door and Chest", level: 3}
                  - {draw: "**[5](die:6)** **[6](die:6)** **[4](die:4)**", size: large}
              - group:
                  - {heading: The Moon, level: 3}
                  - {draw: "[13](die:20)", size: large}
          - style: centred
            text: >-
              Sliver takes back **{{ 50 gp * sliver_returns }}**, Slice **{{ 50 gp * slice_returns }}**
              and Whole Moon **{{ 50 gp * (13 + moon_bonus) }}**.
      - heading: Worth knowing
      - list:
          - "**A dark Moon.** If the Moon is 1, a bet that would have won pushes, and you keep your stake."
          - "{{ 'A return of ' ~ house_heat.big_return ~ ' or more raises Heat.' if 20 + moon_bonus >= house_heat.big_return }}"
      - include: hr-edge-note
