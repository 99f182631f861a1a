# The sentences of `gen packet`. A line `won` may have variants `won/2`, `won/3`; each is used before any is repeated.
narration:
  hr-night-words:
    title: Labels for the Packet
    lines:
      title: A Night at {{ name }}
      look: "{{ tier.look }}"
      page-since: Since last time
      page-night: The night
      page-tables: The tables
      page-fight: If it comes to a fight
      page-form: For the journal
      page-standing: The Party's Ledger
      page-endings: How the night ends
      page-ledger: Heat and winnings
      page-accounts: The downtime ledger
      page-forecast: The downtime forecast
      page-stories: The players' nights
      page-purses: Purse and wager slips

      form-foot: >-
        {{ 'Copy it in with: gen log ' ~ id ~ ' --night ' ~ night if id
        else 'To come back to this house, add --keep and a name to the command that made it.' }}
      first-marker: ready to sign

      # Strips.
      crib-dc: "{{ way | cap }}\u00a0**{{ dc }}**"
      crib-way: "**{{ way | cap }}** ({{ skills | join(' or ') }}) {{ 'sets one die' if effect == 'set-die' else 'shows a hidden die or card' }}."
      strip: "{{ 'Table ' ~ letter if letter else 'Side table' }} · {{ title }}{{ ', the big hand' if is_big_hand | default(0) }}"
      big-hand: "The big hand: {{ title }}"
      big-hand-limits: As agreed
      opens: Opens
      draws: Draws
      ends: Ends
      no-draws: "*stands*"
      stands: "**{{ total }}**"
      over: "**{{ total }}** *bust*"
      own-roll: "{{ roll }} ({{ dice }})"
      player-opens: "*a player*"
      regular-opens: "{{ name }}: **{{ times }}** {{ face }}"
      margin-at: "**{{ margin }}** with {{ cups | join(' or ') }} cups"
      dealer: Dealer
      seat: Seat {{ seat }}
      dealer-hand: "*{{ down }}* {{ up }}\\\n**{{ rank }}**"
      seat-wins: "*{{ down }}* {{ up }}\\\n{{ rank }}, **wins** {{ chart }}"
      seat-loses: "*{{ down }}* {{ up }}\\\n{{ rank }}, loses {{ chart }}"
      seat-ties: "*{{ down }}* {{ up }}\\\n{{ rank }}, ties {{ chart }}"
      redraw: "*Spare* {{ spare or 'none' }} *then* {{ discards }} *Dealer's checks* {{ notices | join(', ') }}"
      dealer-cheats: "**The dealer cheats** with {{ total }} against the sharpest player, throws in {{ cards }} and draws last."
      rival: Rival
      hidden: Hidden
      raise-die: Raise
      extra: Extra
      raises: Raises to
      final: Declares
      folds: Folds
      checks: Checks
      rival-raise: "{{ raise_skill }} **{{ raise_total }}**{{ ' (' ~ swap_skill ~ ' ' ~ swap_total ~ ')' if swap_skill }}"
      rival-final: "{{ final_skill }}{{ ', ' ~ (boosts | join(', ')) if boosts }} **{{ final_bonus | signed }}**{{ ', *cheats* ' ~ (cheats | join(', ')) if cheats }}"
      rival-folds: "{{ folds_to | signed if folds else 'never' }}"
      rival-checks: "{{ '*Read* ' ~ (reads | join(', ')) if reads }} *resist* {{ resists | join(', ') }} *spot* {{ watches }}"
      week: "**{{ rolls }}:** {{ result }}"
      week-roll: Roll
      week-net: Net
      net: "**{{ net | signed if net else 0 }}**"

      # The patrons, as seen across the room.
      look-for: "**Look for**"
      in-the-story: "*Has a part in [the night's story](item:night).*"
      patron: "*{{ patron.role.notice | default(patron.role) | cap }}.* {{ patron.play }} **{{ patron.purse }}**"
      hour: "**{{ (7 + hour) % 12 + 1 }}.00**"
      purse: "**{{ purse }}**"
      seen-up: Is winning at {{ game }}, and has begun giving advice.
      seen-up/2: Keeps one arm curled round a growing pile at {{ game }}.
      seen-up/3: Is ahead at {{ game }}, and will not let anyone touch the lucky seat.
      seen-up/4: Wins at {{ game }} and tries to look used to it.
      seen-up/5: Has collected some new friends at {{ game }}, all of them thirsty.
      seen-down: Is losing at {{ game }}, and asks {{ dealer }} for different dice.
      seen-down/2: Counts what is left under the edge of the {{ game }} table, twice.
      seen-down/3: Changes seats at {{ game }}, and goes on losing in the new one.
      seen-down/4: Laughs too loudly at each loss at {{ game }}.
      seen-down/5: Loses at {{ game }}, and blames whoever is standing behind.
      seen-level: Wins and loses the same few coins at {{ game }}.
      seen-level/2: Plays {{ game }} with one eye on the door, and gets nowhere.
      seen-coup: Takes {{ best }} on one throw at {{ game }}, with a shout that turns heads.
      seen-coup/2: Cannot watch the big throw at {{ game }}, and has to be told that it won {{ best }}.
      seen-watched: Wins too often at {{ game }}, finds {{ floorman }} standing close, and takes the air.
      seen-watched/2: Has a run at {{ game }} until {{ floorman }} strolls over, then remembers an errand.
      seen-watched/3: Draws a crowd at {{ game }}, notices {{ floorman }} in it, and goes to the bar for a while.
      seen-watched/4: Cannot stop winning at {{ game }}, is asked by {{ floorman }} how it is done, and needs to sit down elsewhere.
      seen-watched/5: Leaves a hot seat at {{ game }} for a long look at the ceiling, while {{ floorman }} weighs the dice.
      seen-watched/6: Gets a stare from {{ floorman }} after a streak at {{ game }}, and takes a sudden interest in the food.
      seen-stops-ahead: Wins at {{ game }}, sweeps up the lot and, to general disgust, stops.
      seen-stops-ahead/2: Leaves {{ game }} well ahead, walking carefully so as not to clink.
      seen-stops-ahead/3: Counts the pile at {{ game }}, counts it again, and tips {{ dealer }} a wink instead of a coin.
      seen-stops-behind: Loses once too often at {{ game }}, and buttons the purse away.
      seen-stops-behind/2: Gets up from {{ game }} in the middle of {{ dealer | possessive }} patter, looking ill.
      seen-stops-broke: Is cleaned out at {{ game }}, and goes on sitting there until asked for the seat.
      seen-stops-broke/2: Loses the last stake at {{ game }}, and offers {{ dealer }} a shoe.
      seen-stops-heat: Gets up from {{ game }} with the staff watching, and does not sit down again.
      seen-stops-busted: Is marched away from {{ game }} by {{ floorman }}, protesting that it was only luck.
      idle-away: Keeps away from the tables, and looks at the walls.
      idle-ahead: Stands drinks for strangers, and would stand the party one.
      idle-ahead/2: Sits against a wall with both hands on the purse.
      idle-ahead/3: Tells the winning throw to anyone who slows down.
      idle-ahead/4: Hovers by the tables, takes out a coin, and puts it back.
      idle-ahead/5: Asks who here could be hired to walk someone home.
      idle-ahead/6: Has ordered the best that the bar can do, and is disappointed.
      idle-ahead/7: Is being agreed with by people who want a loan.
      idle-ahead/8: Moves the winnings from one pocket to a safer one, and back.
      idle-ahead/9: Explains a system to {{ cashier }}, who has heard it.
      idle-behind: Makes one drink last, and watches other people's dice.
      idle-behind/2: Works out on a cuff where it went wrong.
      idle-behind/3: Calls every throw correctly, now that nothing is on it.
      idle-behind/4: Gets as far as the door, and comes back.
      idle-behind/5: Tells the bar that table A is crooked, a little louder each time.
      idle-behind/6: Would go halves on a bet with anyone who looks lucky.
      idle-broke: Asks the party for {{ tier.min_stake }}, just until the next throw.
      idle-broke/2: Tries to sell a coat to {{ cashier }} at the cage.
      idle-broke/3: Looks under the tables for dropped coin.
      idle-broke/4: Would do almost anything for a stake, and says so.
      idle-broke/5: Waits outside the office, rehearsing.
      idle-broke/6: Finishes a drink that somebody left.
      idle-heat: Stays at the bar, in plain sight, being innocent.
      idle-heat/2: Asks the party whether {{ floorman }} is still looking.
      idle-busted: Has not been seen since. Someone else has the seat.
      idle-priced-out: Reads the posted limits, and drifts away.
      idle-priced-out/2: Watches the play, hands in pockets.
      idle-priced-out/3: Asks the party to go halves on a bet.
      idle-priced-out/4: Holds a winner's coat, hopefully.

      # The downtime ledger.
      trick-played: "**The boss's trick** is counted in this night and in the forecast. {{ trick }}"
      trick-unplayed: "**The boss's trick** plays no part in this night or in the forecast, since it is only words: it has no `effect`."
      party: The party
      other-house: the house {{ net | signed }}
      other-patrons: other players {{ net | signed }}
      other-noble: the borrowing noble {{ net | signed }}
      key: "**{{ mark }}** {{ title }}"
      time-head: Time
      time: "{{ (7 + hour) % 12 + 1 }}.{{ minute }}"
      time-after: After
      heat: Heat
      heat-cooled: "{{ peak }}→{{ heat }}"
      line-round: "**{{ mark }}** {{ sum or 'even' }}"
      line-thrown-bet: "*throws* {{ sum }}"
      line-tip: "*tips* {{ sum }}"
      line-felt: "*greases* {{ sum }}"
      line-seized: "*seized* {{ sum }}"
      line-fine: "*fined* {{ sum or 'nothing' }}"
      line-levy: "*levy* {{ sum }}"
      line-false-coin: "*false coin* {{ sum }}"
      line-loan: "*lends* {{ sum }}"
      fate: >-
        **{{ who }}** {{ 'played ' ~ (rounds | count('round')) ~ (', tried to cheat ' ~ (tricks | times) if tricks else '') ~ ' and ' if rounds }}{{ stopped }}.
        {{ 'Owes a marker for **' ~ debt ~ '**.' if debt }} {{ 'Took **' ~ damage ~ ' damage**.' if damage }}
      fate-ahead: stopped while ahead
      fate-behind: stopped before it got worse
      fate-broke: ran out of coin
      fate-capped: was squeezed out by the cap on bets
      fate-heat: stopped because of the Heat
      fate-finished: left it at that
      fate-busted: was still playing when the bust came
      fate-closing: stayed to the end
      fate-priced-out: never placed a bet
      end-cage-paper: "{{ who }} holds {{ sum }} of the purse in this form."
      end-cage-cut-paid: "{{ who }} paid {{ sum }}."
      end-cage-cut-waived: "{{ who }} talked the cashier out of {{ sum }}."
      end-cage-shadow: They are following {{ who }}. Play it out next session.
      end-cage-challenge: "{{ who }} has yet to answer."
      end-cage-own: "{{ who }} cashed out {{ sum }} ahead. The rest is yours to settle."
      end-event-marked: "{{ who }} paid {{ sum }}."
      end-event-bouncers: "{{ who }} could not find {{ sum }}. Play out the bouncers next session."
      end-event-loan: "{{ who }} lent it out of the night's profit, and holds the pledge."
      end-event-no-loan: "{{ who }} was asked, had not won enough to cover it, and has yet to answer."
      end-event-shark: The offer is open.
      end-event-favor: The party earned it.
      end-event-overheard: Only {{ who }} heard.
      end-event-whammy-won: "{{ who }} won it, {{ dice }} to {{ rival_dice }}."
      end-event-whammy-lost: "{{ who }} lost, {{ dice }} to {{ rival_dice }}."
      end-event-own: This is yours to settle.
      chart-start: came with {{ purse }}
      chart: "Simulated: {{ name }} ends eight nights in ten with between {{ low }} and {{ high }}, and a middling one with {{ middle }}."

  # A player's slip. These read only what the venue shows in public.
  hr-night-story:
    title: Sentences for a Downtime Night
    lines:
      arrive-1: You ducked into {{ name }} with {{ purse }} in your boot, where you could feel it.
      arrive-1/2: You smelt {{ name }} before you found it. You had {{ purse }}, and kept a hand on it.
      arrive-1/3: Nobody at {{ name }} asked who you were. They asked what you had, and you had {{ purse }}.
      arrive-1/4: You took {{ purse }} to {{ name }}, and wore the coat that you could best afford to lose.
      arrive-1/5: You knew the knock at {{ name }}, and your {{ purse }} did the rest of the talking.
      arrive-1/6: You came to {{ name }} by the long way round, with {{ purse }} knotted into a sock.
      arrive-2: You signed the book at {{ name }} and declared {{ purse }}, which the clerk wrote down without comment.
      arrive-2/2: You brought {{ purse }} to {{ name }}, and resolved to think of it as capital.
      arrive-2/3: The porter at {{ name }} priced you at a glance. He was within a coin or two of your {{ purse }}.
      arrive-2/4: You wiped your feet at {{ name }}, and carried {{ purse }} in among people who call that petty cash.
      arrive-2/5: You counted your {{ purse }} on the steps of {{ name }}, so as not to be seen doing it inside.
      arrive-2/6: At {{ name }} they weighed your {{ purse }} coin by coin, and seemed sorry to find it all good.
      arrive-3: You were announced at {{ name }} under very nearly your own name, with {{ purse }} spoiling the hang of your coat.
      arrive-3/2: It had seemed a great deal of money until you carried your {{ purse }} into {{ name }}.
      arrive-3/3: A footman at {{ name }} took your cloak as if it might be catching. He left you your {{ purse }}.
      arrive-3/4: You entered {{ name }} with {{ purse }} and an expression that you had practised.
      arrive-3/5: You hired a carriage for the last hundred yards to {{ name }}, and got out of it with {{ purse }}.
      arrive-3/6: Somebody at {{ name }} handed you an empty glass. You showed your {{ purse }}, and they took it back.
      arrive-4: At {{ name }} they had been expecting you for some centuries, and knew about the {{ purse }}.
      arrive-4/2: You arrived at {{ name }} slightly before you set out, carrying {{ purse }}.
      arrive-4/3: The doorkeeper of {{ name }} weighed your {{ purse }}, and then something else of yours, and let you in.
      arrive-4/4: You brought {{ purse }} to {{ name }}. The staff were charmed to see money again.
      arrive-4/5: You opened a cupboard, as instructed, and stepped into {{ name }} with {{ purse }}.
      arrive-4/6: Your shadow was asked to wait outside {{ name }}. You and your {{ purse }} went in.
      arrive-empty: You went along to {{ name }} with empty pockets, for the company.
      not-dealt: Nobody was dealing {{ wanted }}, so you made do with **{{ game }}** at {{ dealer | possessive }} table.
      not-dealt/2: You asked for {{ wanted }}, were told that it was off, and let {{ dealer }} talk you into **{{ game }}**.
      not-dealt/3: There was no {{ wanted }} that night. {{ dealer }} was dealing **{{ game }}**, and it would have to do.
      too-dear: You read the limits at {{ wanted }}, read them again, and sat down to **{{ game }}** with {{ dealer }}.
      too-dear/2: "{{ wanted }} was for deeper pockets than yours, so you joined {{ dealer }} at **{{ game }}**."
      too-dear/3: A few bets at {{ wanted }} would have finished you. {{ dealer }} was dealing **{{ game }}** for less.
      sits: You found a place at **{{ game }}**, where {{ dealer }} was dealing.
      sits/2: "{{ dealer }} had a seat free at **{{ game }}**, and looked pleased to see you."
      sits/3: You watched {{ dealer }} deal **{{ game }}** until you were sure that you saw the knack of it.
      sits/4: You went straight to {{ dealer | possessive }} table, for **{{ game }}**.
      sits/5: Somebody got up from **{{ game }}** looking ill, and {{ dealer }} offered you the chair.
      sits/6: You walked once round the room, and settled on **{{ game }}** because {{ dealer }} looked tired.
      moves: For a change of luck you tried **{{ game }}**, with {{ dealer }}.
      moves/2: Then the noise from {{ dealer | possessive }} table drew you over to **{{ game }}**.
      moves/3: You carried your drink across to **{{ game }}**, and {{ dealer }} made room.
      moves/4: Later you gave **{{ game }}** its chance.
      returns: You drifted back to **{{ game }}**, where {{ dealer }} remembered you.
      returns/2: That sent you back to **{{ game }}**.
      doubles-after-loss: You had a system, which was to double after every loss.
      doubles-after-loss/2: Each time you lost you doubled, since it could hardly happen again.
      doubles-after-win: Whenever you won, you doubled the bet.
      doubles-after-win/2: You doubled after every win, so as not to insult your luck.
      hour-0: eight
      hour-1: nine
      hour-2: ten
      hour-3: eleven
      hour-4: midnight
      hour-5: one in the morning
      hour-6: two in the morning
      hour-7: three in the morning
      hour-8: four in the morning
      hour-9: five in the morning
      hour-10: six in the morning
      hour-11: seven in the morning
      hour-12: eight in the morning
      when-only: In your one round there
      when-only/2: On the only bet that you made there
      when-first: On your first bet there
      when-first/2: Before the seat was warm
      when-next: The very next round
      when-next/2: Straight afterwards
      when-early: Soon after {{ hour }}
      when-early/2: A little past {{ hour }}
      when-half: At about half past {{ hour }}
      when-half/2: Around half past {{ hour }}
      when-late: Towards {{ hour }}
      when-late/2: Shortly before {{ hour }}

      target-won: "{{ when }} you made {{ total }} out of {{ dice }} and held your breath. {{ dealer }} stuck at {{ against }}, and counted you out {{ sum }}."
      target-won/2: "{{ when }} you stood on {{ dice }}, which is {{ total }}. The house could manage only {{ against }} with {{ house }}, and you were {{ sum }} richer."
      target-won/3: "{{ when }} {{ dice }} gave you {{ total }} against {{ dealer | possessive }} {{ against }}. You took the {{ sum }} as if you had planned it."
      target-dealer-bust: "{{ when }} you sat tight on {{ dice }} and watched {{ dealer }} roll {{ house }}, all the way to {{ against }}. That was {{ sum }} for doing nothing."
      target-dealer-bust/2: "{{ when }} you stopped at {{ total }} with {{ dice }}. {{ dealer }} had to go on, went over with {{ house }}, and paid you {{ sum }}."
      target-eye: "{{ when }} you rolled {{ dice }}: exactly {{ total }}, off a double. People stood up to see the Dragon's Eye, and it won you {{ sum }}."
      target-eye/2: "{{ when }} the dice fell {{ dice }}, and {{ dealer }} counted them twice. It was the Dragon's Eye, and {{ sum }} came across the table."
      target-lost: "{{ when }} you had {{ stake }} on {{ dice }}, and {{ total }} looked like enough. {{ dealer }} made {{ against }} with {{ house }}."
      target-lost/2: "{{ when }} you got as far as {{ total }} with {{ dice }}. {{ dealer }} showed {{ house }} for {{ against }}, and was sorry about your {{ stake }}."
      target-lost/3: "{{ when }} your {{ dice }} came to {{ total }} and {{ dealer | possessive }} {{ house }} to {{ against }}. You added them up again, but the {{ stake }} had gone."
      target-routed: "{{ when }} you finished on {{ total }} with {{ dice }}, and knew that it would not do. {{ dealer }} had {{ house }} for {{ against }}, and your {{ stake }}."
      target-routed/2: "{{ when }} you were left on {{ total }} by {{ dice }}, hoping that the house would go over. It stopped at {{ against }}, and there went {{ stake }}."
      target-bust: "{{ when }}, with {{ stake }} down and {{ dice }} showing, you asked for one more. It was {{ last }}. That made {{ total }}, and the dragon woke."
      target-bust/2: "{{ when }} you looked at {{ dice }}, ignored the advice of the whole table and rolled {{ last }}. Going to {{ total }} cost you {{ stake }}."
      target-level: "{{ when }} you and {{ dealer }} both made {{ total }}, you with {{ dice }}, and your {{ stake }} stayed where it was."
      roll-seen: "{{ roll }} at {{ dice }}"
      roll-after: "{{ roll }} came up {{ dice }}"
      wager-won: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you put {{ stake }} on {{ bet }}. {{ rolls | join | cap }}, and you were {{ sum }} to the good."
      wager-won/2: "{{ when }}{{ ', seeing ' ~ (seen | join) ~ ',' if seen }} you called {{ bet }} in a firm voice. {{ rolls | join | cap }}, and {{ dealer }} pushed over {{ sum }}."
      wager-won/3: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you backed {{ bet }} and shut your eyes. {{ rolls | join | cap }}. Somebody had to tell you that you had won {{ sum }}."
      wager-long-shot: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you put {{ stake }} on {{ bet }}, and somebody laughed. {{ rolls | join | cap }}. It took {{ dealer }} some time to count out {{ sum }}."
      wager-lost: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} {{ bet }} seemed a safe home for {{ stake }}. {{ rolls | join | cap }}."
      wager-lost/2: "{{ when }}{{ ', seeing ' ~ (seen | join) ~ ',' if seen }} you trusted {{ stake }} to {{ bet }}. {{ rolls | join | cap }}, and {{ dealer }} had the coin before you had the sum."
      wager-lost/3: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you had a feeling about {{ bet }}. {{ rolls | join | cap }}, and the feeling cost {{ stake }}."
      wager-level: "{{ when }} you put {{ stake }} on {{ bet }}. {{ rolls | join | cap }}, and you got it back."
      bluff-won-bidding: '{{ when }} you peered at {{ dice }} and said "{{ times | count(face | words) }}". {{ rival }} called you a liar, the cups showed {{ found | words }}, and the apology came to {{ sum }}.'
      bluff-won-bidding/2: '{{ when }}, holding {{ dice }}, you claimed {{ times | count(face | words) }} and let your voice wobble. {{ rival }} fell for it, called, and paid you {{ sum }}.'
      bluff-won-calling: '{{ when }} {{ rival }} claimed {{ times | count(face | words) }}. You looked at your {{ dice }} and said "Open Cups". The table had {{ "only " ~ (found | words) if found else "none" }}, and you had {{ rival | possessive }} {{ sum }}.'
      bluff-won-calling/2: "{{ when }} you held {{ dice }}, and did not care for the way that {{ rival }} said \"{{ times | count(face | words) }}\". You called, rightly, for {{ sum }}."
      bluff-lost-bidding: "{{ when }} you swore to {{ times | count(face | words) }} on the strength of {{ dice }}. {{ rival }} had the cups up at once, found {{ found | words if found else 'none' }}, and took your {{ sum }}."
      bluff-lost-bidding/2: "{{ when }} you had {{ dice }} and an honest face, and bid {{ times | count(face | words) }}. {{ rival }} believed neither, which cost you {{ sum }}."
      bluff-lost-calling: "{{ when }} you held {{ dice }} and refused to believe in {{ rival | possessive }} {{ times | count(face | words) }}. The cups showed {{ found | words }}, and you paid {{ sum }} for the lesson."
      bluff-lost-calling/2: "{{ when }} {{ rival }} bid {{ times | count(face | words) }}, which your {{ dice }} made absurd. You called. It was true, and {{ sum }} changed hands."
      bluff-level: "{{ when }} you kept quiet over {{ dice }} and let {{ loser }} lose to {{ winner }}."
      cards-dealt: You anted {{ stake }}, and settled in.
      cards-wins-hand: "You showed {{ cards }}, {{ hand }}, against {{ dealer | possessive }} {{ house }}. The game paid {{ sum }}. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-loses-hand: "You showed {{ cards }}, {{ hand }}. {{ dealer }} laid down {{ house }}, and the game cost you {{ sum }}. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-ties: "At the showdown your {{ cards }} met {{ dealer | possessive }} {{ house }}, and neither of you was a coin the better."
      cards-unseen: You did not like your cards, so you arranged for others (rolling {{ dice }} for {{ total }}).
      cards-caught: You went up your sleeve for a better card (rolling {{ dice }} for {{ total }}), and were seen.

      palm-works: "{{ when }} you had {{ stake }} riding when a die came up {{ was }}. You reached for your drink ({{ hr_skills.palm }} {{ dice }} for {{ total }}), and it had always been {{ now }}."
      palm-works/2: "{{ when }} one wretched {{ was }} stood to cost you {{ stake }}, so you let your cuff trail across it ({{ hr_skills.palm }} {{ dice }} for {{ total }}) and left {{ now }} behind."
      palm-works/3: "{{ when }} you rolled {{ was }} and did not care for it. One sneeze later ({{ hr_skills.palm }} {{ dice }} for {{ total }}) it was {{ now }}."
      palm-fails: "{{ when }}, to save {{ stake }}, you tried to turn a die ({{ hr_skills.palm }} {{ dice }} for {{ total }}). It stuck to your finger."
      palm-fails/2: "{{ when }} you went to improve a die ({{ hr_skills.palm }} {{ dice }} for {{ total }}), and it shot off the table and rolled a long way."
      magic-works: "{{ when }} you hid a cantrip in a cough ({{ hr_skills.sneak }} {{ dice }} for {{ total }}), and the {{ was }} thought better of it and lay down as {{ now }}."
      magic-works/2: "{{ when }}, with {{ stake }} in danger, you hummed three notes ({{ hr_skills.sneak }} {{ dice }} for {{ total }}). The {{ was }} rocked over to {{ now }}."
      magic-fails: "{{ when }} you whispered to the dice ({{ hr_skills.sneak }} {{ dice }} for {{ total }}), just as the room went quiet."
      magic-fails/2: "{{ when }} you tried a small cantrip under the table ({{ hr_skills.sneak }} {{ dice }} for {{ total }}), and the table glowed."
      tell-works: "{{ when }} you read a face across the table (rolling {{ dice }} for {{ total }}), and knew that one hidden die was {{ now }}."
      tell-works/2: "{{ when }} an eyelid told you (rolling {{ dice }} for {{ total }}) that the cup was hiding {{ now }}."
      tell-fails: "{{ when }} you went fishing for a tell (rolling {{ dice }} for {{ total }}), and were asked what you were staring at."
      tell-fails/2: "{{ when }} you leaned a little too far towards someone else's cup (rolling {{ dice }} for {{ total }})."
      after-works-won: "{{ dealer }} paid you {{ sum }} and congratulated you."
      after-works-won/2: You accepted {{ sum }} with every sign of surprise.
      after-works-lost: After all that, you lost the {{ sum }} anyway.
      after-works-level: All that it got you was your stake back.
      after-fails-won: You won {{ sum }} in spite of yourself, but it had been noticed.
      after-fails-lost: You lost the {{ sum }}, and some of the house's good opinion.
      after-fails-level: It cost you no coin, but it had been noticed.

      heat-streak: When you won {{ house_heat.streak | words }} in a row, {{ boss.name }} looked up.
      heat-streak/2: A run of {{ house_heat.streak | count('win') }} got your description passed along the staff.
      heat-streak/3: You took {{ house_heat.streak | words }} rounds running, and the dealer stopped making conversation.
      heat-streak/4: After {{ house_heat.streak | words }} wins together you could feel {{ boss.name }} counting.
      greases-felt: You paid the dealer {{ sum }} to study the ceiling while you worked.
      greases-in-all: The dealer's interest in the ceiling had cost you {{ sum }} altogether.
      walks: With a floorman breathing on your neck, you went and admired the building for {{ minutes }} minutes.
      walks/2: The staff were taking an interest, so you took {{ minutes }} minutes of air.
      walks-in-all: It had taken {{ times | count('walk') }} to keep the staff calm.
      walks-in-all/2: You had been out for air {{ times | times }}, and knew the doorkeeper well.
      throws: To soothe the floorman you threw away {{ sum }} on a hopeless bet, and groaned beautifully.
      throws/2: A floorman had come to stand by you, so you lost {{ sum }} on purpose, where he could see.
      throws-in-all: You had lost on purpose {{ times | times }}, at a cost of {{ sum }}, and were getting good at it.
      tip-works: When a floorman settled at your elbow you slipped him {{ sum }} ({{ hr_skills.persuade }} {{ dice }} for {{ total }}), and he found someone else to look at.
      tip-works/2: The staff were watching, until {{ sum }} and a kind word ({{ hr_skills.persuade }} {{ dice }} for {{ total }}) rested their eyes.
      tip-fails: You pressed {{ sum }} on a watchful floorman ({{ hr_skills.persuade }} {{ dice }} for {{ total }}). He thanked you, and went on watching.
      tips-in-all: First to last, the floormen had {{ sum }} from you in {{ times | count('tip') }}.
      table-up: You won {{ 'every round' if wins == rounds else (wins | words) ~ ' of ' ~ (rounds | count('round')) }} there, and came away {{ sum }} ahead.
      table-up/2: "{{ rounds | count('round') | cap }} at that table left you {{ sum }} better off."
      table-up/3: By the time you stood up, the table had paid you {{ sum }} more than it took.
      table-up/4: Taken together, your {{ rounds | count('round') }} cost {{ dealer | possessive }} table {{ sum }}.
      table-down: Over {{ rounds | count('round') }} that table had {{ sum }} off you.
      table-down/2: You won {{ wins | words if wins else 'none' }} of {{ rounds | count('round') }} there, and got up {{ sum }} lighter.
      table-down/3: One way and another, you left {{ sum }} on that table.
      table-level: After {{ rounds | count('round') }} you were exactly where you had started.
      table-level/2: "{{ rounds | count('round') | cap }} of hope and terror came to nothing either way."

      cheats-in-all: You had tried to help your luck {{ attempts | times }} in all.
      no-time: You had not so much as sat down.
      priced-out: No table would take a bet that you could make, so you held other people's coats and learnt a good deal.
      stops-ahead: You had promised yourself that you would stop when you were this far ahead, and to your surprise you did.
      stops-ahead/2: That was the figure you had come for. You put your hands in your pockets and kept them there.
      stops-behind: You had fixed on how much you could bear to lose, and there it went. You retired to the bar.
      stops-behind/2: At that point you remembered what the money had been for, and stopped.
      stops-broke: When you next felt in your purse there was not a bet left in it.
      stops-broke/2: You would have won it all back with one more stake, if you had had one.
      stops-capped: Then the house changed the dice and capped the bets, and no table was left that you could play at.
      stops-heat: By then too many of the staff knew your face, and you gave up your seat.
      stops-heat/2: You know when a room has turned. You stopped playing and stood near the door.
      stops-finished: One such game is an evening's work, and you left it there.
      stops-closing: You were still there when they called the last round.
      stops-closing/2: Midnight came long before you were ready.
      stops-closing/3: In the end they had to take the dice out of your hand.
      stops-closing/4: You noticed that it was over when they began stacking the chairs.
      stops-closing/5: The last round was called, and you looked about for another.
      bust-caught: That was when a hand closed on your wrist, and {{ boss.name }} asked to see the other one.
      bust-lucky: It was one win too many. {{ boss.name }} does not believe in luck, and stopped the game to say so.
      bust-friend-caught: Then {{ friend }} was caught cheating, and {{ boss.name }} remembered who had come in together.
      bust-friend-caught/2: You heard the room go quiet, and turned to see {{ boss.name }} holding {{ friend }} by the wrist. You said that you had never met. It did not help.
      bust-friend-caught/3: It might have ended there, had {{ friend }} been a better cheat. {{ boss.name }} had the whole party rounded up.
      bust-friend-lucky: Then {{ friend }} won once too often, and {{ boss.name }} decided that you were all in it together.
      bust-friend-lucky/2: The house had been counting the party's wins, and {{ friend | possessive }} was the last that {{ boss.name }} would stand for.
      bust-friend-lucky/3: Across the room {{ friend }} gave a shout of joy, and {{ boss.name }} had the doors shut on the lot of you.
      seized: Your winnings, all {{ sum }} of them, went back to the cage.
      seized/2: They took back the {{ sum }} that you had won.
      fined: Offered a fine or the town watch, you paid the {{ sum }}.
      fined/2: The fine was {{ sum }}, and they gave you a receipt.
      watch: You would not pay the fine, so the town watch came for you. *Ask the GM when you get out.*
      beaten: The clubs did {{ dice }}, **{{ total }} bludgeoning damage**, and the street did the rest.
      beaten/2: You left head first, with {{ dice }}, **{{ total }} bludgeoning damage**.
      marker: You are barred for good, and a noble house holds your marker for **{{ sum }}**, at interest.
      marker/2: You signed a marker for **{{ sum }}**, which a noble house will be in touch about, and were barred for life.
      bound: You are now in a cell outside the world, until a rescue, a contract or a ransom in relics.
      bound/2: The floor opened on a small bare room that is nowhere. Only a rescue, a contract or a ransom in relics will get you out.
      bound/3: They have bound you somewhere with no door. You are waiting for a rescue, a contract or a ransom in relics.
      cage-paper: The cage paid your winnings in notes or ingots that only a guildhouse will change.
      cage-paper/2: The cashier was out of coin, and your winnings are notes or ingots until a guildhouse changes them.
      cage-cut-paid: The cashier discovered a levy, and was unmoved by your views (rolling {{ dice }} for {{ total }}). That was {{ sum }}.
      cage-cut-waived: The cashier tried to keep back {{ sum }} as a levy, until you had a word (rolling {{ dice }} for {{ total }}).
      cage-shadow: Yours was the heaviest purse, and footsteps have followed it into the street. *Tell the GM what you do.*
      cage-challenge: At the cage {{ boss.name }} appeared with a fine drink, and proposed one private bet. *Tell the GM your answer.*
      cage-own: A win like yours does not leave the cage quietly. *Ask the GM.*
      event-marked: On the way out they told you that one of your coins was false. The bouncers were flexing, so you paid {{ sum }}.
      event-bouncers: On the way out they called one of your coins false and demanded {{ sum }}, which you did not have. *The bouncers are waiting outside.*
      event-loan: By the door a ruined noble begged {{ sum }} of you, and you were flush enough to lend it. *Ask the GM about the pledge that you hold.*
      event-no-loan: By the door a ruined noble begged {{ sum }} of you, against a pledge worth far more. *Tell the GM your answer.*
      event-shark: A rich stranger has offered to fund the party's next delve, for {{ downtime_events.relic_percent }}% of the relics. *Talk it over.*
      event-favor: "{{ boss.name }} likes a clean winner: the party has free lodging, and {{ downtime_events.favor_bonus | signed }} on Charisma checks hereabouts."
      event-overheard: While you waited for your coat, a drunk merchant told you of a caravan that leaves at dawn with no guards. *Ask the GM which road.*
      event-whammy-won: Last of all an eccentric staked a magic trinket on one roll, and your {{ dice }} beat {{ rival_dice }}. *Ask the GM what it does.*
      event-whammy-lost: Last of all an eccentric staked a magic trinket on one roll. You threw {{ dice }} to {{ rival_dice }}, and will always wonder what it did.
      event-own: Something happened on the way out. *Ask the GM.*
      ends-up: You walked home {{ sum }} richer, down the middle of the street.
      ends-up/2: You added it up again in bed, and you still had {{ purse }}.
      ends-up/3: You are {{ sum }} up, and beginning to think that you have a gift.
      ends-up/4: It came to {{ sum }} of profit, and the story will improve.
      ends-down: The evening cost {{ sum }}. You have had worse for more.
      ends-down/2: You went home with {{ purse }}, and a clear idea of what you will do differently.
      ends-down/3: You are {{ sum }} down, and will tell people that you broke about even.
      ends-level: You left exactly as rich as you came, which few there could say.
      ends-open: You have {{ purse }}, for now.
      ends-open/2: As things stand, your purse holds {{ purse }}.
      ends-open/3: That is where we leave you, with {{ purse }}.
      ends-empty: You walked home with nothing to be robbed of.
      ends-busted: "{{ 'You still have ' ~ purse ~ ', and a story.' if purse else 'You have nothing left but the story.' }}"
      ends-busted/2: "{{ 'They left you ' ~ purse ~ '.' if purse else 'There was nothing else to take.' }}"
      ends-busted/3: "{{ 'That leaves ' ~ purse ~ ', and plenty to think about.' if purse else 'Your purse, at least, is no trouble to carry.' }}"

  hr-night-spared:
    title: Sentences for a Friend's Bust
    lines:
      caught: Then {{ friend }} was caught cheating. {{ boss.name }} closed the tables to you all, but laid no hand on you.
      caught/2: You heard the room go quiet, and turned to see {{ boss.name }} holding {{ friend }} by the wrist. You said that you had never met, and were allowed to cash out.
      caught/3: Had {{ friend }} been a better cheat, the night might have gone on. Nothing was proved against you, but no dealer would take your coin.
      lucky: Then {{ friend }} won once too often, and was led away. {{ boss.name }} let you keep what you had, so long as you bet none of it.
      lucky/2: The house had been counting the party's wins, and {{ friend | possessive }} was the last that {{ boss.name }} would stand for. You lost only your welcome.
      lucky/3: Across the room {{ friend }} gave a shout of joy, and was taken aside to pay for it. There was no more play for any of you.
