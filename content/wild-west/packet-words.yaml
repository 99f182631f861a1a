# The Wild West's own sentences for `gen packet` and `gen play`. A line left out is inherited.
# Restating a line `won` drops the inherited `won/2`, `won/3` with it.
narration:
  ww-night-words:
    replaces: hr-night-words
    title: Labels for a Western Packet
    lines:
      # The patrons, as seen across the room. A line must suit both cards and dice.
      seen-up: Is ahead at {{ game }}, and has started calling {{ dealer }} "partner".
      seen-up/2: Is winning at {{ game }}, and keeps the pile under a hat.
      seen-up/3: Wins at {{ game }} with the face of someone at a funeral.
      seen-up/4: Is doing well at {{ game }}, and has been asking the price of land.
      seen-up/5: Has had a good hour at {{ game }}, and is suddenly related to several people.
      seen-down: Is losing at {{ game }}, and walks once round the chair to turn the luck.
      seen-down/2: Loses at {{ game }}, and takes a long, thoughtful look at {{ dealer }}.
      seen-down/3: Is behind at {{ game }}, and has gone to the money in the boot.
      seen-down/4: Loses steadily at {{ game }}, like someone paying off a note.
      seen-down/5: Drops another stake at {{ game }}, and lays it to the government.
      seen-level: Has worked hard at {{ game }} for an hour, and made nothing.
      seen-level/2: Passes the same money back and forth with {{ dealer }} at {{ game }}.
      seen-coup: Takes {{ best }} at a stroke at {{ game }}, and lets out a yell that would turn a herd.
      seen-coup/2: Wins {{ best }} at {{ game }}, and says only "Well, now."
      seen-watched: Wins too often at {{ game }}, sees {{ floorman }} coming, and goes to look at the weather.
      seen-watched/2: Has a run at {{ game }} until {{ floorman }} pulls up a chair.
      seen-watched/3: Leaves off winning at {{ game }} when {{ floorman }} asks after the family.
      seen-watched/4: Is lucky at {{ game }}, feels {{ floorman }} noticing, and develops a thirst.
      seen-watched/5: Gets up from a streak at {{ game }} and shakes out both sleeves for {{ floorman }}, unasked.
      seen-watched/6: Wins again at {{ game }}, meets {{ floorman | possessive }} eye, and recalls a letter that needs writing.
      seen-stops-ahead: Quits {{ game }} while ahead, a thing some present have never seen done.
      seen-stops-ahead/2: Rakes the winnings at {{ game }} into a hat, and puts the hat on.
      seen-stops-ahead/3: Cashes in at {{ game }}, and thanks {{ dealer }} for the contribution.
      seen-stops-behind: Says "That'll do" at {{ game }}, and pockets what is left.
      seen-stops-behind/2: Gets up from {{ game }} slowly, like someone who has been thrown.
      seen-stops-broke: Is cleaned out at {{ game }}, and looks in every pocket twice.
      seen-stops-broke/2: Goes broke at {{ game }}, and asks {{ dealer }} if the house is hiring.
      idle-away: Keeps clear of the tables, and reads the labels on the bottles.
      idle-ahead: Is buying for the house, and the house has sent out for friends.
      idle-ahead/2: Sits in a corner with a view of both doors.
      idle-ahead/3: Tells how it was done. It gets harder each time.
      idle-ahead/4: Smokes a cigar a foot long, and does not look well.
      idle-ahead/5: Asks the party what they would charge to sit up with a sum of money.
      idle-ahead/6: Is being shown a map by a man with land to sell.
      idle-ahead/7: Sews something into the lining of a coat.
      idle-ahead/8: Has ordered oysters, and is waiting to see what they are.
      idle-ahead/9: Asks {{ cashier }} to count it again, just to hear it.
      idle-behind: Nurses one drink as if it might pull through.
      idle-behind/2: Figures on the back of an envelope, and gets the same answer.
      idle-behind/3: Stands behind the players, sighing at their choices.
      idle-behind/4: Has said good night three times.
      idle-behind/5: Tells the bar how much straighter the games are in Denver.
      idle-behind/6: Is looking for a partner with capital.
      idle-broke: Asks the party for {{ tier.min_stake }}, and calls it an investment.
      idle-broke/2: Tries to interest {{ cashier }} in a watch with no works.
      idle-broke/3: Is making a supper of the free crackers.
      idle-broke/4: Asks round for work, and is not particular.
      idle-broke/5: Begins a letter home, and gets as far as "Dear".
      idle-broke/6: Studies the floor, where somebody once dropped a coin.
      idle-priced-out: Reads the limits, whistles, and stays standing.
      idle-priced-out/2: Follows the play with both thumbs in a belt.
      idle-priced-out/3: Offers the party half of a bet, and all of the advice.
      idle-priced-out/4: Bets matches with a bystander on other people's luck.

      # The downtime ledger.
      other-noble: the borrower {{ net | signed }}
      line-felt: "*tips the dealer* {{ sum }}"
      line-levy: "*subscribes* {{ sum }}"
      line-false-coin: "*framed* {{ sum }}"
      fate: "**{{ who }}** {{ 'played ' ~ (rounds | count('round')) ~ (', tried to cheat ' ~ (tricks | times) if tricks else '') ~ ' and ' if rounds }}{{ stopped }}. {{ 'Owes the line **' ~ debt ~ '**.' if debt }} {{ 'Took **' ~ damage ~ ' damage**.' if damage }}"
      fate-broke: went broke
      end-cage-paper: "{{ who }} holds {{ sum }} of the purse in these goods."
      end-cage-cut-paid: "{{ who }} subscribed {{ sum }}."
      end-cage-cut-waived: "{{ who }} got off the list, and kept {{ sum }}."
      end-cage-shadow: They are behind {{ who }}. Play it out next session.
      end-cage-challenge: "{{ who }} has not said yes or no."
      end-cage-own: "{{ who }} cashed in {{ sum }} ahead. The rest is yours to settle."
      end-event-marked: "{{ who }} paid {{ sum }} to have it forgotten."
      end-event-bouncers: "{{ who }} could not raise {{ sum }}. Play out the fight next session."
      end-event-loan: "{{ who }} lent the fare out of the night's winnings, and holds the pledge."
      end-event-no-loan: "{{ who }} was asked, had not won that much, and has yet to answer."
      end-event-shark: The offer stands.
      end-event-favor: The party played square, and has it.
      end-event-overheard: Nobody caught it but {{ who }}.
      end-event-whammy-won: "{{ who }} now owns it, {{ dice }} to {{ rival_dice }}."
      end-event-whammy-lost: "{{ who }} was spared it, losing {{ dice }} to {{ rival_dice }}."

  # A player's slip. These read only what the venue shows in public.
  ww-night-story:
    replaces: hr-night-story
    title: Sentences for a Western Night
    lines:
      arrive-1: You beat the dust out of your hat and walked into {{ name }} with {{ purse }}.
      arrive-1/2: There were two things to do in town, and you had seen the water tank. You took {{ purse }} to {{ name }}.
      arrive-1/3: You had {{ purse }} and a list of things that you needed. {{ name | cap }} came before the store.
      arrive-1/4: Everyone in {{ name }} turned to look at you, guessed {{ purse }}, and turned back.
      arrive-1/5: You stepped over a dog and a citizen, and were in {{ name }} with {{ purse }}.
      arrive-1/6: You went into {{ name }} only to get out of the wind. You happened to have {{ purse }} along.
      arrive-2: You crossed the street by plank, and reached {{ name }} with {{ purse }} and both boots.
      arrive-2/2: Three men tried to sell you a mine on the steps of {{ name }}. You got inside with your {{ purse }}.
      arrive-2/3: You brought {{ purse }} to {{ name }}. In that town it was the price of a few breakfasts.
      arrive-2/4: You could hear {{ name }} over the stamp mills. You followed the noise, with {{ purse }}.
      arrive-2/5: Everyone else was digging for it. You took {{ purse }} to {{ name }}, where it had already been dug.
      arrive-2/6: You shouldered into {{ name }} with {{ purse }}, between a millionaire and a man who would be one by Friday.
      arrive-3: You came aboard {{ name }} with {{ purse }} and a clean collar.
      arrive-3/2: A steward showed you to the tables of {{ name }}. He had carried bigger tips than your {{ purse }}.
      arrive-3/3: The carpet aboard {{ name }} was the deepest you had ever forded. You had {{ purse }} with you.
      arrive-3/4: You signed the list aboard {{ name }} as a capitalist, on the strength of {{ purse }}.
      arrive-3/5: After nine courses aboard {{ name }}, you carried {{ purse }} to the tables for the exercise.
      arrive-3/6: The country went by in the dark, and you had {{ purse }}. There was nothing else to do aboard {{ name }}.
      arrive-empty: You went to {{ name }} without a thing in your pockets. Looking was free.
      not-dealt: The house did not run {{ wanted }}, so you took **{{ game }}** with {{ dealer }}.
      not-dealt/2: You asked for {{ wanted }}. {{ dealer }} had heard of it, and dealt **{{ game }}**.
      not-dealt/3: There was no {{ wanted }} to be had, but {{ dealer }} would take your money at **{{ game }}**.
      too-dear: "{{ wanted | cap }} was too rich for you, so you sat down to **{{ game }}** with {{ dealer }}."
      too-dear/2: You priced {{ wanted }}, and moved along to **{{ game }}**, where {{ dealer }} was less proud.
      too-dear/3: "{{ dealer }} saw you read the limits at {{ wanted }}, and kindly made room at **{{ game }}**."
      sits: You took a chair at **{{ game }}**, with {{ dealer }} dealing and a wall behind you.
      sits/2: "{{ dealer }} pushed out a chair at **{{ game }}** with one foot."
      sits/3: You asked if **{{ game }}** was a game of chance. {{ dealer }} said that some found it so.
      sits/4: You bought into **{{ game }}** at {{ dealer | possessive }} table.
      sits/5: There was a seat at **{{ game }}**. {{ dealer }} said that its last owner had been called away.
      sits/6: You looked over the dealers, judged {{ dealer }} the least gifted, and sat down to **{{ game }}**.
      moves: You pulled up stakes and tried **{{ game }}**, with {{ dealer }}.
      moves/2: The grass looked better at **{{ game }}**, where {{ dealer }} was dealing.
      moves/3: You drifted over to {{ dealer }} and **{{ game }}**.
      moves/4: By and by you gave **{{ game }}** a try.
      when-first: On your first bet there
      when-first/2: Before you had your hat off
      when-next: The very next round
      when-next/2: Right after that
      when-late: Along towards {{ hour }}
      when-late/2: A little short of {{ hour }}

      wager-won: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you laid {{ stake }} on {{ bet }}. {{ rolls | join | cap }}, and you were {{ sum }} better fixed."
      wager-won/2: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you picked {{ bet }}, for no reason. {{ rolls | join | cap }}, and {{ dealer }} paid you {{ sum }} as if it came out of wages."
      wager-won/3: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you backed {{ bet }}. {{ rolls | join | cap }}. It was the easiest {{ sum }} that you ever earned."
      wager-long-shot: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you put {{ stake }} on {{ bet }}, against advice. {{ rolls | join | cap }}. {{ dealer }} counted out {{ sum }}, and people came over to look at you."
      wager-lost: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you put {{ stake }} on {{ bet }}. {{ rolls | join | cap }}, and that was the last you saw of it."
      wager-lost/2: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} you figured that {{ bet }} was due. {{ rolls | join | cap }}, and {{ dealer }} raked in your {{ stake }}."
      wager-lost/3: "{{ when }}{{ ', with ' ~ (seen | join) ~ ',' if seen }} a stranger told you that {{ bet }} could not miss. {{ rolls | join | cap }}. You were out {{ stake }}, and he had gone."
      wager-level: "{{ when }} you put {{ stake }} on {{ bet }}. {{ rolls | join | cap }}, and it came home no fatter."
      cards-dealt: You anted {{ stake }}, and arranged your face.
      cards-dealt/2: You put up {{ stake }}, and cut the deck for what good it would do.
      cards-dealt/3: It took {{ stake }} to get dealt in, and you were there for the evening.
      cards-wins-hand: "You turned over {{ cards }}, {{ hand }}. {{ dealer }} looked a long while at {{ house }}, but it got no better, and the game paid {{ sum }}. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-wins-hand/2: "Your {{ cards }}, {{ hand }}, stood up against {{ dealer | possessive }} {{ house }}. You drew in {{ sum }}, slowly, with both hands showing. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-loses-hand: "You had {{ cards }}, {{ hand }}, and had grown attached to it. {{ dealer }} had {{ house }}. The game cost you {{ sum }}. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-loses-hand/2: "You spread {{ cards }}, {{ hand }}. \"That's good most nights,\" said {{ dealer }}, and showed {{ house }}. You were out {{ sum }}. *(Chart {{ dice }}, counting as {{ total }}: {{ result }})*"
      cards-ties: It all came down to your {{ cards }} and {{ dealer | possessive }} {{ house }}. You might as well both have gone to bed.
      cards-unseen: The deal had been unjust, and you corrected it (rolling {{ dice }} for {{ total }}).
      cards-unseen/2: You had brought some cards of your own, and nobody saw them join (rolling {{ dice }} for {{ total }}).
      cards-caught: You reached for a better card (rolling {{ dice }} for {{ total }}), and heard a hammer go back.
      cards-caught/2: You sent to your sleeve for help (rolling {{ dice }} for {{ total }}), and it fell out on the table.

      palm-works: "{{ when }} you had {{ stake }} riding and a die showed {{ was }}. You brushed off a fly ({{ ww_skills.palm }} {{ dice }} for {{ total }}), and it showed {{ now }}."
      palm-works/2: "{{ when }} a stray {{ was }} was about to cost you {{ stake }}. You changed its brand ({{ ww_skills.palm }} {{ dice }} for {{ total }}) to {{ now }}."
      palm-works/3: "{{ when }} you rolled {{ was }}, and remarked on something across the room ({{ ww_skills.palm }} {{ dice }} for {{ total }}). When they looked back it was {{ now }}."
      palm-fails: "{{ when }}, with {{ stake }} to save, you went to turn a die ({{ ww_skills.palm }} {{ dice }} for {{ total }}). It made a noise like a dropped stove."
      palm-fails/2: "{{ when }} you tried to help a die over ({{ ww_skills.palm }} {{ dice }} for {{ total }}), and it went down your sleeve."
      tell-works: "{{ when }} you watched a neck across the table (rolling {{ dice }} for {{ total }}), and it told you that one hidden die was {{ now }}."
      tell-works/2: "{{ when }} somebody quit chewing (rolling {{ dice }} for {{ total }}), and you knew that the hidden die was {{ now }}."
      tell-fails: "{{ when }} you studied a face for a tell (rolling {{ dice }} for {{ total }}), and were asked if you wished to paint it."
      tell-fails/2: "{{ when }} you leaned over for a better view (rolling {{ dice }} for {{ total }}), and the chair creaked."
      after-fails-level: It cost you nothing, but it had been seen.

      heat-streak: At {{ house_heat.streak | count('win') }} in a row, {{ boss.name }} quit talking to somebody.
      heat-streak/2: You won {{ house_heat.streak | words }} straight, and the floorman asked the bar who you were.
      heat-streak/3: After {{ house_heat.streak | count('win') }} running, the dealer left off calling you friend.
      heat-streak/4: "{{ boss.name }} could stand a winner, but {{ house_heat.streak | words }} in a row looked like a policy."
      greases-felt: You slid the dealer {{ sum }} to get something in one eye.
      greases-in-all: The dealer's eye trouble had run you {{ sum }} in all.
      walks: The floorman was crowding you, so you went and looked at the stars for {{ minutes }} minutes.
      walks/2: It was getting warm at the table. You stretched your legs for {{ minutes }} minutes.
      walks-in-all: It had taken {{ times | count('walk') }} to keep the peace.
      walks-in-all/2: You had stepped out {{ times | times }}, and people were asking after your health.
      throws: You fed the house {{ sum }} on purpose, and cussed so that the floorman could hear.
      throws/2: The floorman looked as if he needed to see you lose, so you lost {{ sum }} for him.
      tip-works: You shook the floorman's hand with {{ sum }} in yours ({{ ww_skills.persuade }} {{ dice }} for {{ total }}), and he found business elsewhere.
      tip-works/2: You told the floorman that he had dropped {{ sum }} ({{ ww_skills.persuade }} {{ dice }} for {{ total }}). He agreed that he had, and moved along.
      tip-fails: You passed the floorman {{ sum }} ({{ ww_skills.persuade }} {{ dice }} for {{ total }}). He took it, and stayed to see if there was more.
      table-down: In {{ rounds | count('round') }} that table skinned you of {{ sum }}.
      table-down/2: You took {{ wins | words if wins else 'none' }} of {{ rounds | count('round') }} there, and got up short {{ sum }}.
      table-down/3: All told, you donated {{ sum }} to that table.

      priced-out: There was not a table that you could afford, so you leaned on things and gave advice.
      stops-broke: You reached for another stake, and found the bottom of the pocket.
      stops-broke/2: Your luck was just about to turn when the money gave out.
      stops-heat: The staff had begun to take you personally, and you gave up your chair.
      stops-heat/2: You know weather when you see it coming. You quit, and stood by the door.
      stops-closing: You were still in your chair when they called the last round.
      stops-closing/2: Midnight came, and you would have sworn it was ten.
      stops-closing/3: You stayed until they swept round you.
      stops-closing/4: The dealer finally asked if you had no home.
      stops-closing/5: You played the last round, and offered to play the one after.
      bust-caught: About then {{ boss.name }} took hold of your sleeve and shook it, to see what else was in there.
      bust-caught/2: That was when {{ boss.name }} asked you to stand up slowly and leave your hands where they were.
      bust-lucky: You won once more. {{ boss.name }} allowed that it might be luck, and said that the treatment was the same.
      bust-lucky/2: It was one win more than {{ boss.name }} could bear to watch, and the game stopped.
      bust-friend-caught: Then {{ friend }} was caught cheating, and {{ boss.name }} recalled that you had come in together.
      bust-friend-caught/2: The room went still, and there was {{ boss.name }} with {{ friend }} by the collar. You were sent for next.
      bust-friend-lucky: Then {{ friend }} won once too often, and {{ boss.name }} rounded up the whole outfit.
      bust-friend-lucky/2: "{{ boss.name }} had been keeping a tally on the party, and {{ friend | possessive }} win filled the page."
      seized: The house repossessed your winnings, which came to {{ sum }}.
      seized/2: You had won {{ sum }}, and had the use of it for part of an evening.
      fined: It was the fine or the marshal. You had seen the jail, and paid the {{ sum }}.
      fined/2: You paid a fine of {{ sum }}, and the marshal went back to his supper.
      watch: You did not pay the fine, so the marshal walked you to the jail. *Ask the GM when you get out.*
      beaten: They worked you over for {{ dice }}, **{{ total }} damage**, and you left by the window.
      beaten/2: You took {{ dice }}, **{{ total }} damage**, counting the window, which was shut.
      marker: They put you off in the wilds, owing the line **{{ sum }}**. You watched the lights for a long time.
      marker/2: You signed for **{{ sum }}**, payable to the line, and were set down in country that had no name yet.
      cage-paper: The cage was short of cash, and paid your winnings in goods. The nearest buyer is a day off. *Ask the GM what you own.*
      cage-paper/2: You were paid in full, but not in money, and it is a day's journey to a buyer. *Ask the GM what you are hauling.*
      cage-cut-paid: At the cage you learnt that you had subscribed {{ sum }} to a good cause. You argued (rolling {{ dice }} for {{ total }}), and are still a subscriber.
      cage-cut-waived: They had you down for {{ sum }} towards a good cause, until you named a better one (rolling {{ dice }} for {{ total }}).
      cage-shadow: Yours was the heaviest purse. Somebody left when you did, and stops when you stop. *Tell the GM what you do.*
      cage-challenge: "{{ boss.name }} met you at the cage with the good bottle, and proposed one private bet. *Tell the GM your answer.*"
      cage-own: Money like that does not get away without a struggle. *Ask the GM.*
      event-marked: As you left, they found a cheat's tool under your chair. You had never seen it before, but you counted the hired help and paid {{ sum }}.
      event-bouncers: As you left, they found a cheat's tool under your chair and wanted {{ sum }} to forget it. You did not have it. *The hired help is waiting outside.*
      event-loan: Somebody who had been cleaned out asked you for {{ sum }} to get home on, and you could spare it. *Ask the GM about the pledge that you hold.*
      event-no-loan: Somebody who had been cleaned out asked you for {{ sum }} to get home on, against a pledge worth a good deal more. *Tell the GM your answer.*
      event-shark: A stranger with money will grubstake the party's next venture, for {{ ww_events.relic_percent }}% of what it brings in. *Talk it over.*
      event-favor: "{{ boss.name }} is telling people that you play square. The party has free beds, and {{ ww_events.favor_bonus | signed }} to {{ ww_skills.persuade }} hereabouts."
      event-overheard: While you hunted for your hat you overheard some news, which will be worth money until noon. *Ask the GM what it is.*
      event-whammy-won: Last of all, the owner of a failed show staked its prize exhibit on one roll, and your {{ dice }} beat {{ rival_dice }}. *Ask the GM what you have won.*
      event-whammy-lost: Last of all, the owner of a failed show staked its prize exhibit on one roll. You threw {{ dice }} to {{ rival_dice }}, and do not have to find room for it.
      event-own: The night was not through with you. *Ask the GM.*
      ends-up: You turned in {{ sum }} ahead, with your boots on and the money in them.
      ends-up/2: You counted it again by a match, and it was still {{ purse }}.
      ends-up/3: You are {{ sum }} up, and wonder that anybody works.
      ends-up/4: You cleared {{ sum }}. By spring it will have been twice that.
      ends-down: The night cost you {{ sum }}, which is about what schooling goes for.
      ends-down/2: You came away with {{ purse }} and your health.
      ends-down/3: You are out {{ sum }}, and do not plan to put it in a letter.
      ends-level: You came out even, and had the chair for nothing.
      ends-open: You have {{ purse }}, so far.
      ends-open/2: At last count you had {{ purse }}.
      ends-open/3: There the matter rests, and you with {{ purse }}.
      ends-empty: You went to bed broke, and slept without a worry about thieves.
      ends-busted: "{{ 'You still have ' ~ purse ~ ', which they overlooked.' if purse else 'You have the clothes that you stand in.' }}"
      ends-busted/2: "{{ 'You took stock, and it came to ' ~ purse ~ '.' if purse else 'You took stock, and it did not take long.' }}"
      ends-busted/3: "{{ 'That leaves ' ~ purse ~ ' to start over on.' if purse else 'People have started over on less, though not on much less.' }}"

  # The slip of a player whose friend paid for the bust.
  ww-night-spared:
    replaces: hr-night-spared
    title: Sentences for a Partner's Bust
    lines:
      caught: Then {{ friend }} was caught cheating. {{ boss.name }} had no quarrel with you, but no more chairs either.
      caught/2: The room went still, and there was {{ boss.name }} with {{ friend }} by the collar. You took an interest in your drink, and were let alone.
      caught/3: "{{ friend }} picked that moment to get caught. Nobody laid a hand on you, and nobody would deal you one."
      lucky: Then {{ friend }} won once too often, and was taken off to answer for it. You kept your money, but the tables were closed to you.
      lucky/2: "{{ boss.name }} had been keeping a tally on the party, and {{ friend | possessive }} win filled the page. You were only asked to quit."
      lucky/3: Across the room {{ friend }} let out a whoop, and it was one whoop too many. That ended the play for all of you.

  ww-tell-table:
    replaces: tell-table
    title: Sentences for a Western Table
    lines:
      name: Calico June
      palm-works: "{{ who }} palms a die ({{ ww_skills.palm }} {{ dice }} for {{ total }}, against DC {{ dc }}), and nobody is the wiser."
      palm-fails: "{{ who }} goes to palm a die ({{ ww_skills.palm }} {{ dice }} for {{ total }}, against DC {{ dc }}) and makes a poor job of it."
      tell-works: "{{ who }} reads a face across the table ({{ ww_skills.read }} {{ dice }} for {{ total }}, against DC {{ dc }}) and finds the tell."
      tell-fails: "{{ who }} hunts for a tell ({{ ww_skills.read }} {{ dice }} for {{ total }}, against DC {{ dc }}) and is caught staring."
      greases-felt: "{{ who }} slides the dealer {{ sum }}, and the dealer gets something in one eye."
      throws: "{{ who }} throws a bet of **{{ sum }}** and cusses for the house to hear."
      tip-works: "{{ who }} tips the floorman **{{ sum }}** ({{ ww_skills.persuade }} {{ dice }} for {{ total }}, against DC {{ dc }}), and he moves along."
      tip-fails: "{{ who }} tips the floorman **{{ sum }}** ({{ ww_skills.persuade }} {{ dice }} for {{ total }}, against DC {{ dc }}). He takes it, and stays put."
      band-watched: A floorman pulls up a chair.
      fined: "{{ who }} pays a fine of **{{ sum }}** sooner than meet the marshal."
      watch: "{{ who }} is turned over to the marshal."
      beaten: "{{ who }} takes {{ dice }}, **{{ total }} damage**, and leaves by the window."
      marker: "{{ who }} is put off in the wilds, owing the line **{{ sum }}**."
