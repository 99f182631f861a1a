# The sentences that `gen play` tells a game in: one set a mechanic, and `tell-table` for all of them.
# `tell-odds` has those of `gen odds` and of the GM's box on a game's edge.
# A game can replace any sentence under its own `says`.
narration:
  tell-table:
    title: Sentences for Any Table
    lines:
      name: Nessa
      won: "{{ who }} takes back {{ back }} and is **{{ sum }} up**."
      lost: "The house rakes in the stake. {{ who | cap }} is **{{ sum }} down**."
      pushed: "It is a push: {{ who }} keeps the {{ stake }}."
      peeks: "{{ who }} knows that one hidden die is {{ dice }}."
      sets-die: "The die that fell {{ was }} now shows {{ dice }}."
      palm-works: "{{ who }} palms a die ({{ hr_skills.palm }} {{ dice }} for {{ total }}, against DC {{ dc }}), and nobody sees."
      palm-fails: "{{ who }} tries to palm a die ({{ hr_skills.palm }} {{ dice }} for {{ total }}, against DC {{ dc }}) and fumbles it."
      tell-works: "{{ who }} studies a face across the table ({{ dice }} for {{ total }}, against {{ hr_skills.passive }} {{ dc }}) and finds the tell."
      tell-fails: "{{ who }} fishes for a tell ({{ dice }} for {{ total }}, against {{ hr_skills.passive }} {{ dc }}) and stares a moment too long."
      magic-works: "{{ who }} hides a cantrip in a cough ({{ hr_skills.sneak }} {{ dice }} for {{ total }}, against DC {{ dc }})."
      magic-fails: "{{ who }} starts a cantrip ({{ hr_skills.sneak }} {{ dice }} for {{ total }}, against DC {{ dc }}), and a head turns."
      greases-felt: "{{ who }} greases the felt with {{ sum }}, and the dealer finds something to look at."
      walks: "{{ who }} takes a walk for {{ minutes }} minutes."
      throws: "{{ who }} throws a bet of **{{ sum }}** and groans for the gallery."
      tip-works: "{{ who }} tips the staff **{{ sum }}** ({{ hr_skills.persuade }} {{ dice }} for {{ total }}, against DC {{ dc }}) and gets a nod."
      tip-fails: "{{ who }} tips the staff **{{ sum }}** ({{ hr_skills.persuade }} {{ dice }} for {{ total }}, against DC {{ dc }}). They keep it, and keep watching."
      heat-miss: "Someone noticed something. **Heat {{ heat }}.**"
      heat-caught: "A hand closes on {{ who | possessive }} wrist. **Heat {{ heat }}.**"
      heat-streak: "That makes {{ house_heat.streak | count('win') }} in a row. **Heat {{ heat }}.**"
      heat-payout: "A payout like that is heard across the room. **Heat {{ heat }}.**"
      heat-scene: "{{ who }} makes a scene. **Heat {{ heat }}.**"
      heat-cools: "The house relaxes a little. **Heat {{ heat }}.**"
      band-clear: The floorman drifts away.
      band-watched: A floorman stands at the table's elbow.
      band-pressured: The dice and decks are swapped, and bets are capped.
      band-busted: "**Busted.** Play ends here."
      bet-lost: "The live bet of **{{ sum }}** is swept off the table."
      bet-void: "The bet of {{ sum }} is handed back."
      cleaned-out: "{{ who }} has only **{{ sum }}**, and the house settles for that."
      seized: "The house seizes {{ who | possessive }} winnings of **{{ sum }}**."
      fined: "{{ who }} pays a fine of **{{ sum }}** rather than meet the town watch."
      watch: "{{ who }} is handed to the town watch."
      beaten: "{{ who }} takes {{ dice }}, **{{ total }} bludgeoning damage**, and lands in the street."
      marker: "{{ who }} is barred for good, and signs a marker for **{{ sum }}** that a noble house will hold at high interest."
      bound: "{{ who }} is bound in a cell outside the world, until a rescue, a contract or a ransom in relics."
      cannot-stake: "{{ who }} cannot cover the table minimum, and gives up the seat."
      no-opening: "{{ who }} never finds a moment when that way of cheating would help."
      ends-up: "{{ who }} ends **{{ sum }} up**."
      ends-down: "{{ who }} ends **{{ sum }} down**."
      ends-even: "{{ who }} ends **even**."
      large-win: "Winnings of {{ sum }} are a large win: roll for trouble at the cage."

  tell-odds:
    title: Sentences for Odds
    lines:
      odds-win: "Win{{ ' on ' ~ detail if detail }}"
      odds-push: Push
      odds-lose: Lose
      odds-key: >-
        **Net** is what the player gains or loses for each coin staked: a bet that returns 2, stake included, nets +1.
        **Player expects** is the average net over many rounds, and the side that it favours has the **edge**.
      edge-title: The edge
      edge-player: >-
        **The player has the edge.** With best play and no cheating, the house loses {{ share }} of all that is
        staked, in the long run.
      edge-house: >-
        **The house has the edge.** With best play and no cheating, the house keeps {{ share }} of all that is
        staked, in the long run.
      edge-fair: "**The game is fair.** With best play, neither side gains in the long run."
      edge-skill: "**A game of skill.** The players' choices decide it, so the house has no fixed edge."
      night: "a night{{ ' of ' ~ rounds ~ ' rounds' if rounds > 1 }}"
      night-up: "{{ sum }} up, staking {{ stake }}"
      night-down: "{{ sum }} down, staking {{ stake }}"
      night-anywhere: "Over {{ night }}, a player expects to end {{ result }}."
      night-in-house: "Over {{ night }} in the {{ house }}, a player expects to end {{ low }}; or {{ high }}."
      night-by-house: "Where a player expects to end {{ night }}"
      mend-least: "**To mend it,** change one rule. *{{ rule }}* That gives the house an edge of {{ share }}."
      mend-nearest: "A smaller change gives it {{ share }}: *{{ rule }}*"
      mend-flag: "To play it so, add `--set {{ setting }}`."
      mend-none: The search found no one setting that gives the house the edge. Lower what it pays.

  tell-wager:
    title: Sentences for a Dice Game
    lines:
      dealer-rolls: "The dealer shows {{ roll }}: {{ dice }}."
      dealer-rolls-total: "The dealer shows {{ roll }}: {{ dice }}, making {{ total }}."
      bets: "{{ who }} puts {{ stake }} on {{ bet }}."
      rolls: "{{ who }} rolls {{ roll }}: {{ dice }}."
      rolls-total: "{{ who }} rolls {{ roll }}: {{ dice }}, making {{ total }}."
      # A game's rules, where they are printed from its rolls and bets.
      step-dealer: The dealer rolls {{ roll }} ({{ dice }}).
      step-player: A player rolls {{ roll }} ({{ dice }}).
      step-bets: Bets go down.
      bet-pays: "**{{ title }}** takes back **{{ returns }}** for each coin if {{ wins }}{{ ', and pushes if ' ~ pushes if pushes }}."
      payout-head: Each coin takes back
      payout: "**{{ returns }}**{{ ', a push' if returns == 1 }}"
      payout-unsaid: This bet is too involved for a table. Ask the GM.
      payout-yes: "yes"
      payout-no: "no"
      payout-either: either way
      payout-note: "{{ 'There is no room for ' ~ left_out ~ ' more paying lines.' if left_out else 'Anything else loses.' if loses }}"
      "bet->": "{{ left }} is above {{ right }}"
      "bet-<": "{{ left }} is below {{ right }}"
      "bet->=": "{{ left }} is at least {{ right }}"
      "bet-<=": "{{ left }} is at most {{ right }}"
      "bet-==": "{{ left }} equals {{ right }}"
      "bet-!=": "{{ left }} is not {{ right }}"
      "bet-+": "{{ left }} plus {{ right }}"
      "bet--": "{{ left }} less {{ right }}"
      "bet-*": "{{ left }} times {{ right }}"
      bet-and: "{{ left }} and {{ right }}"
      bet-or: "{{ left }}, or {{ right }}"
      bet-in: "{{ left }} matches {{ right }}"
      bet-either: "{{ left }} or {{ right }}"
      bet-both: "{{ left }} and {{ right }}"
      bet-odd: "{{ left }} is odd"
      bet-even: "{{ left }} is even"
      bet-min: the lowest of {{ left }}
      bet-max: the highest of {{ left }}
      bet-gap: the gap between {{ left }} and {{ right }}
      bet-count: the number of dice in {{ left }} that show {{ right }}
      bet-alike: the most dice alike in {{ left }}
      bet-how-many: how many of {{ left }} show {{ right }}

  tell-target:
    title: Sentences for Dragon's Eye
    lines:
      opens: "{{ who }} opens with {{ dice }}, making {{ total }}."
      dealer-opens: "The dealer rolls {{ dice }} and shows {{ total }}."
      hits: '"Breathe," says {{ who }}, and rolls {{ dice }} for {{ total }}.'
      stands: "{{ who }} stands on {{ total }}."
      busts: "At {{ total }}, the dragon wakes."
      dealer-stands: "The dealer must stand on {{ total }}."
      dealer-draws: "The dealer draws {{ dice }} and stands on {{ total }}."
      dealer-busts: "The dealer draws {{ dice }} and goes over, at {{ total }}."
      odds-eye: Dragon's Eye
      odds-lose: Beaten by the dealer
      odds-bust: Over {{ target }}
      eye: "Exactly {{ total }}, with a double: a **Dragon's Eye**!"

  tell-bluff:
    title: Sentences for Liar's Skull
    lines:
      cup: "{{ who }}, a {{ temperament }} player, tilts the cup and finds {{ dice }}."
      opens: '{{ who }} opens: "{{ times | count(face | words) | cap }}."'
      raises: '{{ who }} raises: "{{ times | count(face | words) | cap }}."'
      insight-bluff: "{{ who }} studies {{ rival }} ({{ hr_skills.read }} {{ dice }} for {{ total }}, against DC {{ dc }}) and is sure that the bid is a bluff."
      insight-honest: "{{ who }} studies {{ rival }} ({{ hr_skills.read }} {{ dice }} for {{ total }}, against DC {{ dc }}) and finds that {{ rival }} believes the bid."
      insight-fails: "{{ who }} studies {{ rival }} ({{ hr_skills.read }} {{ dice }} for {{ total }}, against DC {{ dc }}) and learns nothing."
      odds-claims: "That a claim is true, with {{ seated | count('player') }} and {{ unseen }} dice unseen"
      odds-key: >-
        Count the dice in your own cup that show the claimed face, and take them off the claim. This is the chance
        that the other cups hold the rest.
      calls: '"Open Cups," says {{ who }}.'
      claim-true: "The cups come up on {{ found | count(face | words) }}, so the claim was true. {{ loser | cap }} pays {{ winner }} **{{ sum }}**."
      claim-false: "The cups come up on {{ 'only ' ~ (found | count(face | words)) if found else 'not a single ' ~ (face | words) }}, so the claim was false. {{ loser | cap }} pays {{ winner }} **{{ sum }}**."

  tell-showdown:
    title: Sentences for Saloon Poker
    lines:
      dealt: "{{ who }} has {{ up }} showing and {{ down }} face down."
      unseen: "{{ who }} cheats ({{ dice }} for {{ total }}). {{ rival | cap }} sees nothing ({{ rival_dice }} for {{ against }})."
      caught: "{{ who }} cheats ({{ dice }} for {{ total }}). {{ rival | cap }} sees it ({{ rival_dice }} for {{ against }}), and chairs scrape back. **Caught:** whatever the cards say, the cheat loses the hand."
      redraws: "{{ who }} slips {{ old }} away and comes up with {{ new }}."
      keeps: "{{ who }} finds no card left to draw."
      shows: "{{ who }} shows {{ cards }}: {{ hand }}."
      odds-charts: With no cheating, in coin alone, at {{ total | signed }} on the charts
      odds-gain: Gain {{ detail }}
      odds-even: Break even
      odds-loss: Lose {{ detail }}
      ties: "The hands are dead level, and {{ who }} breaks even."
      wins-hand: "The evening goes to {{ who }}, who rolls {{ dice }} and reads row {{ total }} of the winner's chart. {{ result }} {{ who | cap }} leaves **{{ sum }} up**."
      loses-hand: "The evening goes against {{ who }}, who rolls {{ dice }} and reads row {{ total }} of the loser's chart. {{ result }} {{ who | cap }} leaves **{{ sum }} down**."

  tell-living:
    title: Sentences for Casual Gambling
    lines:
      week-up: "Week {{ week }}: {{ who }} bets {{ bet }} and rolls {{ dice }}. {{ result }} The week ends **{{ sum }} up**."
      week-down: "Week {{ week }}: {{ who }} bets {{ bet }} and rolls {{ dice }}. {{ result }} The week ends **{{ sum }} down**."
      week-even: "Week {{ week }}: {{ who }} bets {{ bet }} and rolls {{ dice }}. {{ result }}"
      closed: "Nobody in {{ 'settlement ' ~ town if settlements > 1 else 'town' }} will sit down with a winner until week {{ until }}."
      odds-row: "{{ detail }}"
      plain-work: The same rolls spent on plain work would have paid {{ sum }}.
      edge-living: >-
        **Gambling pays {{ 'less than' if sign < 0 else 'more than' if sign > 0 else 'the same as' }} plain work.**
        At a bonus of {{ bonus | signed }}, a week's gambling averages {{ sum }}, against {{ wage }} for earning a living.
      works: "Week {{ week }}: with no game open, {{ who }} works for a wage, rolls {{ dice }} and earns **{{ sum }}**."

  tell-contest:
    title: Sentences for Dramatic Gambling
    lines:
      stage-deal: First Deal
      stage-raise: Raise Round
      stage-final: Final Round
      stage-settle: Settling up
      odds-reveal: "Two callers at the reveal, {{ 'with your bonus ' ~ (difference | signed) ~ ' on theirs' if difference else 'with equal bonuses' }}"
      odds-tie: >-
        Your lead is your bonus less theirs. The last two columns say who won the Raise Round's extra die. A tie
        ({{ share }} here, with no extra die) counts as half a win, as between equal ranks.
      first-deal: "{{ who }} rolls in secret, and has {{ dice }}."
      reads: "{{ who }} Reads {{ rival }} ({{ read_skill }} {{ dice }} for {{ total }}, against {{ resist_skill }} {{ rival_dice }} for {{ against }}) and knows that the hidden die is {{ seen }}."
      misreads: "{{ who }} tries to Read {{ rival }} ({{ read_skill }} {{ dice }} for {{ total }}, against {{ resist_skill }} {{ rival_dice }} for {{ against }}) and meets a blank face."
      hinders: "{{ who }} takes {{ amount }} off {{ rival | possessive }} First Deal."
      raise-die: "{{ who }} rolls {{ dice }} in the open."
      boost: "{{ who }} calls on {{ boost }} for {{ bonus | signed }}."
      boost-rolled: "{{ who }} calls on {{ boost }} and rolls {{ dice }}, for {{ bonus | signed }}."
      raise-declares: "{{ who }} raises with {{ skill }}: {{ bonus | signed }} makes {{ total }}."
      raise-swaps: "{{ who }} swaps to {{ skill }}: {{ bonus | signed }} makes {{ total }}."
      raise-adds: "{{ who }} now has {{ bonus | signed }}, which makes {{ total }}."
      raise-won: "All pass. {{ who }} takes the Raise with {{ total }} and rolls the extra die: {{ dice }}."
      raise-won-first: "All pass. {{ who }} reached {{ total }} first, takes the Raise and rolls the extra die: {{ dice }}."
      final-declares: "{{ who }} declares {{ skill }}, at {{ bonus | signed }} in all."
      final-swaps: "{{ who }} swaps to {{ skill }}, at {{ bonus | signed }} in all."
      final-adds: "{{ who }} is now at {{ bonus | signed }}."
      unseen: "That is cheating, but {{ who | possessive }} {{ skill }} ({{ dice }} for {{ total }}) gets past every eye ({{ watch_skill }} {{ rival_dice }}, {{ against }} at best)."
      caught: "That is cheating, and {{ who | possessive }} {{ skill }} ({{ dice }} for {{ total }}) does not fool {{ rival }} ({{ watch_skill }} {{ rival_dice }}, {{ against }} at best). **{{ who }} is out.**"
      passes: "{{ who }} passes."
      folds: "{{ who }} folds."
      calls: "{{ who }} calls."
      last-in: "Only {{ who }} is left, and wins at once."
      reveals: "{{ who }} turns up {{ dice }} and, with {{ bonus | signed }}, has **{{ total }}**."
      takes-extra: "{{ who }} turns up {{ dice }}, takes the extra {{ extra }} instead and, with {{ bonus | signed }}, has **{{ total }}**."
      more-ranks: "It is a tie, and {{ who }} has more ranks, in {{ skill }}."
      rolls-off: "Still level: {{ who }} rolls off with {{ dice }}."
      stake-win: "{{ who }} wins, and is **{{ sum }} up**."
      stake-lose: "{{ who }} loses **{{ sum }}**."
      stake-fold: "{{ who }} forfeits **{{ sum }}** for folding."
      plot-win: "{{ who }} wins: {{ result }}"
      plot-lose: "{{ who }} loses: {{ result }}"
      plot-fold: "{{ who }} folded: {{ result }}"
      house-takes: "The house takes the {{ sum }} left over."
      house-covers: "The house covers the {{ sum }} short."
