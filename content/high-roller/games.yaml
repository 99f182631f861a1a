# The house games. Each number stands once, under `values`; the prose, the odds and the play all read it.
games:
  liars-skull:
    title: Liar's Skull
    ornament: skull
    mechanic: bluff
    summary: Hide your dice, claim what the whole table holds, and call the first liar.
    values:
      cup_dice: 3
      sides: 6
      min_players: 2
      max_players: 6
      insight_dc: 13
      # The table that `gen play` seats and `gen odds` counts for.
      stake: 10 gp
      players: 4
      insight_die: 20
      insight_bonus: 2
      temperament: steady
      opponents: {Old Gannet: wary, Mother Sloe: brazen, Tuppence: rash, Deacon Marl: steady, Wick: wary}
      # Per cent: how unlikely a claim must look to be called, how likely an opening must look to be made,
      # and how many bids are on a face picked blind.
      temperaments:
        wary: {calls_below: 45, bids_above: 95, bluffs: 0}
        steady: {calls_below: 33, bids_above: 85, bluffs: 10}
        brazen: {calls_below: 28, bids_above: 75, bluffs: 40}
        rash: {calls_below: 15, bids_above: 50, bluffs: 20}
    text: |
      The cups are bone, the dice are hidden, and nobody ever won by telling the whole truth. Seat
      {{ min_players | words }} to {{ max_players | words }} players, or one against the dealer. All put up the same bet.

      > "Cups down, eyes up. Whatever you tell me next, I shall believe it. Once."

      ### How it is played

      1. **Shake.** Each player rolls {{ cup_dice }}d{{ sides }} under a cup and looks at their own. Nothing is wild.
      2. **Open.** The opener claims that one face shows at least so many times among *all* the cups: "three fours".
      3. **Raise or call.** Play goes clockwise. Raise with a greater count of any face, or the same count of a
         greater face. Or say **"Open Cups"**, and every cup comes up.
      4. **Count.** If the claim was true, the caller loses their bet. If it was false, the bidder does.

      **Reading the bidder.** Once a game, each player may make a DC {{ insight_dc }}
      {{ 'Wisdom (Insight)' if hr_skills.read == 'Insight' else hr_skills.read }} check to
      learn whether the bidder is bluffing.

      **Counting.** Expect one in {{ sides | words }} of the dice that you cannot see to show any given face.

      ### Bending it

      Under a cup is the easiest place in the house to [palm a die](item:ways-to-cheat), and one face can make a lie
      come true. A tell shows you one die in a rival's cup.

      ### From house to house

      In an alley the cups are mugs, and not always empty. A casino keeps real skulls, and the dealer will tell you
      what each of them used to owe.
    rulings:
      - The lost bet goes to whoever was right, bidder or caller. Everyone else takes theirs back.
      - No claim may name more dice than there are on the table.
      - A bluff is a claim that the bidder's own dice make less likely than not.
    example: |
      Nessa holds a pair of fours and opens with "two fours". The dealer has none, but says "three fours" without
      blinking. Nessa makes her {{ hr_skills.read }} check, learns that this is a bluff, and calls. The cups come up on
      [4](die:6) [4](die:6) and no more, so the dealer's bet is hers.
    gm: |
      To play an opponent quickly, count the claimed face in their own cup, add one for every {{ sides | words }} dice
      that they cannot see, and call anything higher. A wary player calls a bid sooner, and a rash one a bid later.

  dragons-eye:
    title: Dragon's Eye
    ornament: eye
    mechanic: target
    summary: Get nearer to {{ target }} than the dealer without going over.
    values:
      target: 21
      opening_dice: 2
      opening_sides: 10
      ace_high: 11
      hit_sides: 6
      max_hits: 3
      dealer_stands: 17
      win_returns: 2
      eye_returns: 3
      stake: 10 gp
      stand_on: best  # or a total: Breathe below it, stand on it
    house_settings: [dealer_stands, max_hits, eye_returns]
    fixes:
      dealer_stands: The dealer stands on {{ dealer_stands }}.
      max_hits: A player may Breathe {{ max_hits | times }} at most.
      eye_returns: A Dragon's Eye returns {{ eye_returns }} for 1.
    text: |
      Creep as close to the dragon as you dare. It wakes above {{ target }}. You play alone against the dealer, with
      every die in plain sight, so there is nobody else to blame.

      > "Softly, now. It has one eye open already. Will you Breathe?"

      ### How it is played

      1. **Bet,** then you and the dealer each roll {{ opening_dice }}d{{ opening_sides }} in the open. A 1 is
         worth 1 or {{ ace_high }}.
      2. **Breathe or stand.** Say "Breathe" to add 1d{{ hit_sides }} to your total, {{ max_hits | times }} at
         most. Go above {{ target }} and you lose at once.
      3. **The dealer draws,** adding d{{ hit_sides }}s until the total is {{ dealer_stands }} or more.
      4. **Compare.** Whoever is nearer to {{ target }} wins. Equal totals push, and you keep your stake.

      ### What it pays

      | You have | Each coin takes back |
      |---|---|
      | The nearer total | {{ win_returns }}: your stake and {{ win_returns - 1 }} more |
      | A **Dragon's Eye** | {{ eye_returns }}: your stake and {{ eye_returns - 1 }} more |

      A Dragon's Eye is exactly {{ target }}, in a hand that opened with a double.

      ### Bending it

      Nothing is hidden here, so a tell is no use. When a Breath would wake the dragon, [palm the die](item:ways-to-cheat).

      ### From house to house

      Soldiers chalk the dragon on a drumhead. In the astral vaults the table is laid beside a real one, and the players
      are asked to keep their voices down.
    rulings:
      - Only a 1 on a d{{ opening_sides }} can be {{ ace_high }}, and it is {{ ace_high }} whenever that does not take the total above {{ target }}.
      - The dealer stands on a total that counts such a 1 as {{ ace_high }}, as on any other.
      - A dealer who goes above {{ target }} loses.
      - The double must be on the opening {{ opening_dice }}d{{ opening_sides }}.
      - A Dragon's Eye against the dealer's {{ target }} is a push.
    example: |
      Brannoch stakes {{ 10 gp }} and opens with [8](die:10) [8](die:10), a double, for 16. The dealer shows
      {{ dealer_stands - 2 }}. Brannoch Breathes and rolls a {{ target - 16 }}, for exactly {{ target }}. The dealer
      draws a {{ '2 and must stand on ' ~ dealer_stands if dealer_stands < target else '3 and goes over' }}. That is a Dragon's Eye: Brannoch takes back
      {{ 10 gp * eye_returns }}, which leaves him {{ 10 gp * (eye_returns - 1) }} up.
    gm: |
      Roll the dealer's dice one at a time, and slowly. The dealer has no choices to make, so all the drama is in the wait.

  chopping-copper:
    title: Chopping Copper
    ornament: cleaver
    mechanic: wager
    summary: Bet that your d{{ sides }} lands above, below or dead on the dealer's Mark.
    values:
      sides: 20
      chop_returns: 2
      split_returns: 16
      bet_before_mark: false
      stake: 10 gp
      bet: best  # or high, low or split
    house_settings: [bet_before_mark, chop_returns, split_returns]
    fixes:
      bet_before_mark: Bets go down {{ 'before' if bet_before_mark else 'after' }} the Mark is rolled.
      chop_returns: High Chop and Low Chop return {{ chop_returns }} for 1.
      split_returns: Split Bone returns {{ split_returns }} for 1.
    rolls:
      mark: {title: the Mark, dice: "d{{ sides }}", by: dealer, seen: not bet_before_mark}
      chop: {title: the Chop, dice: "d{{ sides }}"}
    bets:
      high: {title: High Chop, wins: chop > mark, returns: chop_returns}
      low: {title: Low Chop, wins: chop < mark, returns: chop_returns}
      split: {title: Split Bone, wins: chop == mark, returns: split_returns}
    text: |
      Two dice, one breath, and the coin has changed hands. Any number can play, and the loudest crowd in the
      house is always here.

      > "High, low or bone! High, low or bone! Fingers off the block, ladies and gentlemen, the cleaver is coming down."

      ### How it is played

      1. {{ '**Bets go down blind,** before any die is thrown.' if bet_before_mark else '**The dealer sets the Mark,** rolling a d' ~ sides ~ ' for all to see.' }}
      2. {{ '**The dealer sets the Mark,** rolling a d' ~ sides ~ ' for all to see.' if bet_before_mark else '**Bets go down,** now that everyone knows the Mark.' }}
      3. **One player chops,** rolling a second d{{ sides }} for the whole table.
      4. **Settle** every bet against that one roll.

      ### What it pays

      | Bet | The Chop is | Each coin takes back |
      |---|---|---|
      | **High Chop** | above the Mark | {{ chop_returns }}: your stake and {{ chop_returns - 1 }} more |
      | **Low Chop** | below the Mark | {{ chop_returns }}: your stake and {{ chop_returns - 1 }} more |
      | **Split Bone** | on the Mark | {{ split_returns }}: your stake and {{ split_returns - 1 }} more |

      High Chop and Low Chop both lose on a tie.
      {{ 'Some houses show the Mark before they take bets.' if bet_before_mark else 'Some houses play it blind, and take bets before the Mark is rolled.' }}

      ### Bending it

      Whoever chops can [palm the die](item:ways-to-cheat), and so settle every bet at the table. Friends should take
      care to look surprised.

      ### From house to house

      In an alley it is played on a butcher's block, and the losers buy the chopper a drink. In a casino the block is
      ivory, a footman does the chopping for anyone in gloves, and the shouting is exactly the same.
    example: |
      Ottoline has {{ 2 gp }} on High Chop and Fitch has {{ 1 gp }} on Split Bone. The Mark is [6](die:20), and the Chop comes
      up [6](die:20) too. Ottoline loses on the tie. Fitch takes back {{ 1 gp * split_returns }}, of which
      {{ 1 gp * (split_returns - 1) }} is profit, and the floorman looks up from his nails.
    gm: |
      Teach this game first: everyone is in every round, and a round takes ten
      seconds. Pass the Chop round the table. Wins come fast, so keep count of them for [Heat](item:house-heat).

  ferrymans-fare:
    title: Ferryman's Fare
    ornament: boat
    mechanic: wager
    credit: An original House Edge game.
    summary: Bet that the Purse will cover the Fare hidden under the dealer's cup.
    values:
      dice: 2d6
      cross_returns: 2
      mercy_from: 7
      exact_returns: 8
      cabin_margin: 5
      cabin_returns: 9
      stake: 10 gp
      bet: best  # or cross, exact or cabin
    rolls:
      purse: {title: the Purse, dice: "{{ dice }}"}
      fare: {title: the Fare, dice: "{{ dice }}", by: dealer}
    bets:
      cross:
        title: Safe Crossing
        wins: purse > fare
        pushes: purse == fare and fare >= mercy_from
        returns: cross_returns
      exact: {title: Exact Fare, wins: purse == fare, returns: exact_returns}
      cabin: {title: Captain's Cabin, wins: purse >= fare + cabin_margin, returns: cabin_returns}
    text: |
      The ferryman never names his price until you are halfway over. This is the quiet table, where the old
      regulars sit, and nobody hurries the cup.

      > "The far bank is that way, and the bottom is that way. Show me your purse, and I will tell you which you can afford."

      ### How it is played

      1. **The dealer sets the Fare,** rolling {{ dice }} under a cup.
      2. **Bets go down** while the Fare is still hidden.
      3. **One player rolls the Purse,** also {{ dice }}, in the open and for the whole table.
      4. **The cup comes up.** Compare the Purse with the Fare, and settle every bet.

      ### What it pays

      | Bet | The Purse is | Each coin takes back |
      |---|---|---|
      | **Safe Crossing** | higher | {{ cross_returns }}: your stake and {{ cross_returns - 1 }} more |
      | **Exact Fare** | equal | {{ exact_returns }}: your stake and {{ exact_returns - 1 }} more |
      | **Captain's Cabin** | higher by {{ cabin_margin }}+ | {{ cabin_returns }}: your stake and {{ cabin_returns - 1 }} more |

      **The ferryman's mercy.** On a tie at {{ mercy_from }} or more, Safe Crossing pushes and you keep your stake.
      On a lower tie it loses, and you swim.

      ### Bending it

      The Fare is rolled before you bet, so a [tell](item:ways-to-cheat) that shows you one of its dice is worth
      having. A palmed die fattens the Purse.

      ### From house to house

      Dockers play it with a bailer for a cup. The better houses float the Fare across a basin in a silver boat.
    example: |
      Fitch puts {{ 2 gp }} on Safe Crossing and rolls the table a Purse of {{ mercy_from }}. The cup lifts on a Fare of
      {{ mercy_from }}, so the ferryman shows mercy and Fitch keeps his coin. Ottoline had {{ 2 gp }} on Exact Fare, and
      takes back {{ 2 gp * exact_returns }}.
    gm: |
      Use a real cup, and leave it in the middle of the table while they argue. This is the game to seat an informant
      at: it is slow enough to talk over, and nobody looks odd for staying an hour.

presets:
  house-wins:
    title: The House Wins
    audience: gm
    summary: One small change for each game that loses the house money.
    text: |
      A house that pays out more than it takes will not be there next week. That may suit you: a generous table is a
      fine lure, and the party will wonder what the owner is really selling. If you would rather it
      stayed in business, post these rules.

      > "New management, new rules. They are on the wall, and they are for your own protection."

      Each is one change, which a player can be told in a breath.
    gm: |
      Change a rule between visits, never in the middle of a night, and let the dealer be a little embarrassed about
      it. A party that has been winning will know that it was done for their sake, and take it as a compliment.
    settings:
      chopping-copper.bet_before_mark: true
      dragons-eye.dealer_stands: 18
      saloon-poker.dealer_int: 3
