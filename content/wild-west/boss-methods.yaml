# How a western pit boss runs the floor: signature trick, conduct at each Heat band, muscle and private wager, by tier.
tables:
  # A trick that bends Heat or cheating (135 characters), with its name (22) and how to beat it (95).
  # `effect` is the same rule for the downtime night to play, so the text says what it says and no more.
  ww-boss-trick:
    replaces: hr-boss-trick
    title: The Boss's Trick
    audience: gm
    rows:
      tier 1:
        - text: Trusts nobody who came in with the dust on. Heat starts at 1, but a walk to the pump and back cools it by 2.
          values:
            name: Trail Dust
            effect: {start_heat: 1, walk_cools: 2}
            counter: Come in bathed and shaved, and Heat starts at 0.
        - text: Allows that anyone can slip once. Short of a bust, the night's first missed cheat adds no Heat, and each later one adds 2.
          values:
            name: One Free Bite
            effect: {first_miss_heat: 0, miss_heat: 2}
            counter: After the first miss, stand the boss a drink. DC {{ tier.security_dc }} {{ ww_skills.persuade }} buys one more.
        - text: Makes everyone play with sleeves rolled, then watches nothing but arms. Palming is +3 DC, and reading a tell is −2 DC.
          values:
            name: Bare Arms
            effect: {palm_dc: 3, tell_dc: -2}
            counter: Plead a catching rash with DC {{ tier.security_dc }} {{ ww_skills.lie }}, and be begged to keep your sleeves down.
        - text: Saves on lamp oil. In that gloom palming is −2 DC, but reading a tell is +3 DC.
          values:
            name: One Lamp
            effect: {palm_dc: -2, tell_dc: 3}
            counter: Hand round cigars. Every draw lights a face.
        - text: Can count to two, and resents going further. Every 2 wins in a row add 1 Heat, but a big payout adds none.
          values:
            name: Twice Is a Habit
            effect: {streak: 2, payout_heat: 0}
            counter: Bet the limit, and seldom. Or change seats and hats, with DC {{ tier.security_dc }} {{ ww_skills.lie }}.
        - text: Rings a cowbell for each big payout, which adds 2 Heat. Rings it for losers too, and a thrown bet cools 2.
          values:
            name: The Cowbell
            effect: {payout_heat: 2, loss_cools: 2}
            counter: DC {{ tier.security_dc }} {{ ww_skills.palm }} packs the bell with a sock.
        - text: Has a dog that stares at strangers. The party is Watched from Heat 1, but being Watched adds only 1 to DCs.
          values:
            name: The Yellow Dog
            effect: {watched_from: 1, watched_dc: 1}
            counter: The dog can be had for a strip of bacon.
        - text: Naps until there is real trouble, and wakes up mean. The party is not Watched until Heat 3, but then DCs rise by 5.
          values:
            name: Siesta
            effect: {watched_from: 3, watched_dc: 5}
            counter: Keep the piano on slow tunes. DC {{ tier.security_dc }} {{ ww_skills.sneak }} tips the hat back over those eyes.
        - text: Does not wait for proof. A cheat that misses by 3 or more is Busted on the spot.
          values:
            name: Short Fuse
            effect: {bust_margin: 3}
            counter: Get the boss started on the war, with DC {{ tier.security_dc }} {{ ww_skills.persuade }}. The usual margin holds for an hour.
        - text: Has not paid the help since spring. Tipping the dealer gives +3 to a cheat, but even a cheat that works adds 1 Heat.
          values:
            name: Back Wages
            effect: {felt_bonus: 3, success_heat: 1}
            counter: It is the dealer's grin that shows. DC {{ tier.security_dc }} {{ ww_skills.threaten }} wipes it off.
        - text: Figures that anyone who steps out is meeting a partner. A walk cools no Heat, but a thrown bet cools 2.
          values:
            name: Stay Where I See You
            effect: {walk_cools: 0, loss_cools: 2}
            counter: Ask the boss along to look at a horse. That walk cools as usual.
        - text: Keeps a jar on the bar for "the orphans". A tip must be 25% of winnings, but it cools 2 Heat.
          values:
            name: The Orphans' Jar
            effect: {tip_percent: 25, tip_cools: 2}
            counter: Ask loudly to meet the orphans. With DC {{ tier.security_dc }} {{ ww_skills.threaten }}, the usual tip will do.
      tier 2:
        - text: Puts the dice on the assay scales between throws, and sees nothing else. Palming is +4 DC, and reading a tell is −2 DC.
          values:
            name: Fire Assay
            effect: {palm_dc: 4, tell_dc: -2}
            counter: DC {{ tier.security_dc }} {{ ww_skills.palm }} gets a dab of wax under the pan, and the scales are retired.
        - text: Sends each big win to the newspaper, as advertising. A big payout adds no Heat, but 3 wins in a row add 2.
          values:
            name: Bonanza
            effect: {payout_heat: 0, streak_heat: 2}
            counter: Give the reporter a good quote, with DC {{ tier.security_dc }} {{ ww_skills.persuade }}, and a streak adds only 1.
        - text: Has every stranger looked up by telegraph. Heat starts at 2, but being Watched adds only 1 to DCs.
          values:
            name: Wired Ahead
            effect: {start_heat: 2, watched_dc: 1}
            counter: The operator will mislay the answer for {{ tier.min_stake * 2 }}, and Heat starts at 0.
        - text: Changes floormen by the mine whistle. A walk takes 60 minutes, but it cools 2 Heat.
          values:
            name: Change of Shift
            effect: {walk_minutes: 60, walk_cools: 2}
            counter: The whistle cord is in reach of anyone with DC {{ tier.security_dc }} {{ ww_skills.sneak }}.
        - text: Sells the floormen their jobs, and they need the money back. A tip must be 20% of winnings, but its check is only DC 6.
          values:
            name: Paying Ground
            effect: {tip_percent: 20, tip_dc: 6}
            counter: Tip in mining shares. DC {{ tier.security_dc }} {{ ww_skills.lie }} passes them at twice their worth.
        - text: Sweeps and weighs each table's take by the quarter hour. A cheat that works adds 1 Heat, but only a miss by 8 or more Busts outright.
          values:
            name: The Clean-Up
            effect: {success_heat: 1, bust_margin: 8}
            counter: DC {{ tier.security_dc }} {{ ww_skills.reckon }} shows how to spread a gain so that the sums come out.
        - text: Seats a lookout on a high stool, to watch hands and nothing else. Being Watched adds 5 to DCs, but wins in a row add no Heat.
          values:
            name: The High Chair
            effect: {watched_dc: 5, streak_heat: 0}
            counter: Send up beer. The lookout must climb down once an hour.
        - text: Shuts down a paying streak like a flooded shaft. The party is Pressured from Heat 3, but a thrown bet cools 2.
          values:
            name: Bulkhead
            effect: {pressured_from: 3, loss_cools: 2}
            counter: Let on that you are buying the hall, with DC {{ tier.security_dc }} {{ ww_skills.lie }}, and it waits for Heat 4.
        - text: Makes an example early, then feels the job is done. The night's first missed cheat adds 3 Heat, unless it Busts. Later ones add 1.
          values:
            name: First Blast
            effect: {first_miss_heat: 3}
            counter: Let some other sharper be the example. DC {{ tier.security_dc }} {{ ww_skills.notice }} finds one to point out.
        - text: Has hung electric arc lamps, the first in the territory. Every face is plain, so reading a tell is −3 DC, but palming is +3 DC.
          values:
            name: Arc Light
            effect: {tell_dc: -3, palm_dc: 3}
            counter: The dynamo is out back, and DC {{ tier.security_dc }} {{ ww_skills.force }} throws its belt.
        - text: Pays a bounty on bribes reported. A tip's check is DC 17, but one that works cools 2 Heat.
          values:
            name: Company Men
            effect: {tip_dc: 17, tip_cools: 2}
            counter: DC {{ tier.security_dc }} {{ ww_skills.read }} picks out the floorman who is quitting anyway. With him it is DC 12.
        - text: Believes in veins, and lets luck run to see where it goes. It takes 5 wins in a row to draw Heat, and then they add 3.
          values:
            name: Following the Lead
            effect: {streak: 5, streak_heat: 3}
            counter: Count. Throw a small bet after the fourth win.
      tier 3:
        - text: There is nowhere aboard to walk but past the office. A walk cools no Heat, but a tip that works cools 2.
          values:
            name: Close Quarters
            effect: {walk_cools: 0, tip_cools: 2}
            counter: DC {{ tier.security_dc }} {{ ww_skills.sneak }} gets you onto the roof, where a walk cools as usual.
        - text: Has mirrors in every panel, and floormen grown lazy on them. Palming is +3 DC, but being Watched adds only 1 to DCs.
          values:
            name: French Plate
            effect: {palm_dc: 3, watched_dc: 1}
            counter: Complain of a chill until the stove is stoked. The glass fogs for an hour.
        - text: Overlooks one lapse in a guest. Short of a bust, the night's first missed cheat adds no Heat, and each later one adds 3.
          values:
            name: A Gentleman's Word
            effect: {first_miss_heat: 0, miss_heat: 3}
            counter: Apologise for the first in writing, with DC {{ tier.security_dc }} {{ ww_skills.persuade }}, and later ones add 1.
        - text: Keeps a Pinkerton at the tables, dressed as a bore. The party is Watched from Heat 1, but being Watched adds only 2 to DCs.
          values:
            name: The Man in Hardware
            effect: {watched_from: 1, watched_dc: 2}
            counter: DC {{ tier.security_dc }} {{ ww_skills.read }} picks him out. Ask him about hardware, and he must leave.
        - text: Reads the passenger list over breakfast, and has doubts. Heat starts at 1, but it takes 4 wins in a row to raise it.
          values:
            name: The Passenger List
            effect: {start_heat: 1, streak: 4}
            counter: Be vouched for by any passenger with a title, even Judge, and start at 0.
        - text: Thinks small wins beneath notice and large ones personal. Wins in a row add no Heat, but a big payout adds 3.
          values:
            name: Small Change
            effect: {streak_heat: 0, payout_heat: 3}
            counter: Stay one chip under the limit, and leave the long shots alone.
        - text: Has stewards who have been tipped by Vanderbilts. A tip must be 30% of winnings, but it cools 3 Heat.
          values:
            name: The Customary Thing
            effect: {tip_percent: 30, tip_cools: 3}
            counter: Learn the head steward's name and use it. With DC {{ tier.security_dc }} {{ ww_skills.persuade }}, 10% will do.
        - text: Has seen every loser's act, and reviews them. A thrown bet cools no Heat, but a walk takes only 10 minutes.
          values:
            name: The Critic
            effect: {loss_cools: 0, walk_minutes: 10}
            counter: Lose something that you plainly love. That cools 1.
        - text: Lets the motion excuse a clumsy hand, but never a bad one. Palming is −2 DC, but a cheat that misses by 3 or more is Busted.
          values:
            name: Rough Passage
            effect: {palm_dc: -2, bust_margin: 3}
            counter: DC {{ tier.security_dc }} {{ ww_skills.notice }} feels the next lurch coming, and the usual margin holds.
        - text: Was the best sharper on the line, and fears only talent. A cheat that works adds 1 Heat, but a miss short of a bust adds none.
          values:
            name: Professional Interest
            effect: {success_heat: 1, miss_heat: 0}
            counter: Spill a shuffle, with DC {{ tier.security_dc }} {{ ww_skills.lie }}, and your next good cheat is put down to luck.
        - text: Lets the dealers take tips, and has them all reported. Tipping the dealer gives +3 to a cheat, but the party is Pressured from Heat 3.
          values:
            name: With Compliments
            effect: {felt_bonus: 3, pressured_from: 3}
            counter: The reports go in a box by the office. DC {{ tier.security_dc }} {{ ww_skills.palm }} empties it.
        - text: Would never stare at a guest, until it is time to. The party is not Watched until Heat 3, but then DCs rise by 6.
          values:
            name: Perfect Manners
            effect: {watched_from: 3, watched_dc: 6}
            counter: Sit by a director's wife. Nobody dares stare that way, and DCs rise by only 3.

  # What the boss does while Heat is Clear. 100 characters.
  ww-boss-clear:
    replaces: hr-boss-clear
    title: The Boss at Ease
    audience: gm
    rows:
      tier 1:
        - Tilts a chair against the wall and kills flies, keeping score.
        - Asks the party how the grass was, the way they came.
        - Reads a seed catalogue, moving a finger under the words.
        - Mends a bridle at the end of the bar, and asks the party to hold one end.
        - Shows the party the bullet holes, in order of date.
        - Eats beans out of the pot and nods at whoever comes in.
        - Argues with a drover about which river is the worst.
        - Tries to interest the party in a horse that is nearly sound.
      tier 2:
        - Shows the party a lump of ore, and lets them hold it.
        - Tells what the chandelier cost, and what it cost to haul.
        - Chalks up the share prices as they come in, and groans with the rest.
        - Offers the party a corner lot, at present under a slag heap.
        - Shakes hands down the whole length of the bar, like a candidate.
        - Pans the floor sweepings in a back corner, and does pretty well.
        - Asks what the party hear of other camps, and says that those are all played out.
        - Goes over the plans for a third storey with a drunk architect.
      tier 3:
        - Makes the round of the tables, remembering everyone's ailments.
        - Mixes the party a julep personally, and takes a quarter of an hour over it.
        - Plays patience in a corner, and does not cheat.
        - Introduces the party to a judge, a general and a man who owns Nebraska.
        - Dictates telegrams for the next stop, most of them the one word "No".
        - Settles a dispute between two millionaires over a ham sandwich.
        - Asks whether the party's berths suit, and offers to have a bishop moved.
        - Stands at the window, naming who went broke at each place that passes.

  # What the boss does while the party is Watched. 100 characters.
  ww-boss-watched:
    replaces: hr-boss-watched
    title: The Boss Takes Notice
    audience: gm
    rows:
      tier 1:
        - Lets the front legs of the chair come down.
        - Turns a chair round at the party's table, and straddles it like a slow horse.
        - Asks what name the party went by in the last town.
        - Sends the floorman to wipe their table, and go on wiping it.
        - Leafs through a stack of wanted posters, glancing up between sheets.
        - Has a boy go out and see which horses are theirs.
        - Starts cleaning a shotgun that was clean already.
        - Moves the lamp to the winner's elbow, "so you can see better".
      tier 2:
        - Posts a floorman behind the winner, with a tally board.
        - Has the winner's coins carried off, one in five, to be tried with acid.
        - Comes to the balcony rail and stays there, cigar going.
        - Asks which claim the party are working, and who recorded it.
        - Sends a drink to a deputy at the bar, and points with the bottle.
        - Seats a house player at their table, who bets little and looks a lot.
        - Tells the band to take a rest, so as to hear the dice.
        - Remarks that ground this rich is generally found to have been salted.
      tier 3:
        - Sends a steward to stand at their shoulder with one olive on a tray.
        - Asks to see their tickets again, purely as a form.
        - Has their luggage brought up and set where they can see it.
        - Takes the next chair and admires the winner's cuffs.
        - Wires their descriptions ahead from the next stop, and mentions it.
        - Moves a quiet man in a bowler from the far table to theirs.
        - Asks where they learnt to play, and knows the place, and who ran it.
        - Has a steward brush the winner's coat, inside and out.

  # What the boss does while the party is Pressured. 100 characters.
  ww-boss-pressured:
    replaces: hr-boss-pressured
    title: The Boss Bears Down
    audience: gm
    rows:
      tier 1:
        - Puts the deck in the stove and the dice down the well, and sends for others.
        - Sticks a knife in the table. No bet may be piled higher than the handle.
        - Takes over the deal with a new deck, and names the limit once.
        - Has the swamper move the furniture from between their table and the window.
        - Shoots the old dice off the bar, one by one, and brings out new.
        - Caps the bets, and asks if there is anyone they would like written to.
        - Changes the cards, and takes down the mirror for safe keeping.
        - Lays a pick handle across the table and says that bets stop at this side.
      tier 2:
        - Has the dice cracked in an ore crusher, and issues new ones against a signature.
        - Posts a new limit over their table, with the paint still running.
        - Breaks out a sealed deck, and has two citizens witness the seal.
        - Sends a boy to see whether the marshal is up, and cuts the limit meanwhile.
        - Changes the dealer, the dice and the table, leaving the party the chairs.
        - Announces that the bank is "timbering up", and will take no large bets.
        - Hangs a lamp a foot above their hands, and deals a fresh deck under it.
        - Weighs each bet on the gold scales, and hands back what is over.
      tier 3:
        - Drops the deck and dice out of the window, and rings for more.
        - Lowers the limit "until we are through this stretch of country".
        - Has new cards brought on a salver, and with them a small map of the district.
        - Sends word forward to be ready to slow down, and caps the bets.
        - Deals personally from a fresh deck, with the rings off.
        - Limits their bets, and has the kitchen put up one sandwich in paper.
        - Changes the dice, and moves the other guests to a safer table.
        - Cuts the limit, and asks which of them is the strongest walker.

  # What the boss does at a bust. The penalty falls on the offender alone. 100 characters.
  ww-boss-busted:
    replaces: hr-boss-busted
    title: The Boss Calls It
    audience: gm
    rows:
      tier 1:
        - Has the offender thrashed and put through the window, and sends the hat after.
        - Holds the coats during the beating, then calls "Window" like a stage stop.
        - Lets the table's losers do the beating, and keeps the window as the house's share.
        - Has the offender pounded and swung three times. The room counts along to the window.
        - Looks outside for passers-by while the beating is done, then nods at the window.
        - Has the offender whipped with a wet rope and shipped out through the glass.
        - Says a few words over the offender, before the beating and the window.
        - Sees the offender beaten and pitched through the window, and chalks the distance.
      tier 2:
        - Rakes the offender's winnings into an ore sack, and offers the fine or the marshal.
        - "Seizes the winnings, and holds court on a keg: so much, or so many days."
        - Has the offender shaken over a blanket for the winnings. Then it is the fine or the marshal.
        - Takes the winnings and opens a watch. The offender has one minute to prefer the fine to jail.
        - Files a claim on the offender's winnings, and names a fine. The marshal is at the bar.
        - "Stops the band, takes back the winnings, and asks the offender: fine or marshal?"
        - Locks the winnings in the safe, and describes the marshal's jail until the fine looks cheap.
        - Seizes the winnings, and has the offender photographed while choosing marshal or fine.
      tier 3:
        - Has the offender sign for the debt, and hands them down into the dark with a lantern.
        - Orders a stop where there is nothing, and presents the offender with the line's bill.
        - Punches the offender's ticket until none is left. The debt is signed, and the walk begins.
        - Has the offender put off in the wilds, and adds the cost of stopping to what is owed.
        - Takes the offender's note of hand, shakes the hand, and points out the North Star.
        - Invites the guests to the windows, to see the line's newest debtor put off.
        - Has the offender set down on a gilt chair in the wilderness. The chair goes on the bill.
        - Reads out what the offender owes the line, and the distance to the nearest roof.

  # The boss's own enforcer. 120 characters; stats names one of this world's stat blocks for the tier.
  ww-boss-muscle:
    replaces: hr-boss-muscle
    title: The Boss's Muscle
    audience: gm
    rows:
      tier 1:
        - text: "**[[ww-given-name]]**, a blacksmith who throws people underhand, and will not touch anyone who was ever kind to a mule."
          values:
            stats: brawler
        - text: "**[[ww-given-name]]**, a buffalo hunter with nothing left to hunt. Deadly at four hundred yards, and flustered at four."
          values:
            stats: gunhand
        - text: "**[[ww-given-name]]**, a bullwhacker who takes the gun out of your hand with the whip. Would quit for any job with oxen."
          values:
            stats: brawler
        - text: "**[[ww-given-name]]**, seventeen, with two pistols and a nickname picked out. Has shot nobody, and is scared of starting."
          values:
            stats: gunhand
        - text: "**[[ww-given-name]]**, the cook, who fights with a skillet and breaks off at once if something smells like burning."
          values:
            stats: brawler
        - text: "**[[ww-given-name]]**, late of the Tenth Cavalry, who gives one clear warning and takes no order that is plain meanness."
          values:
            stats: gunhand
        - text: "**[[ww-given-name]]**, a bronc rider who gets on your back and stays. Has been broken all over, and quits if poked in the ribs."
          values:
            stats: brawler
        - text: "**[[ww-given-name]]**, an old stage guard with a shotgun, who is deaf on the left and too proud to turn round."
          values:
            stats: gunhand
        - text: "**[[ww-given-name]]**, a farmhand who wrestles for board, apologises throughout, and wants only the fare to Minnesota."
          values:
            stats: brawler
        - text: "**[[ww-given-name]]**, a rustler on the mend, who shoots out the lamp first. Will run from anyone who looks like a Ranger."
          values:
            stats: gunhand
      tier 2:
        - text: "**[[ww-given-name]]**, the camp's champion driller, who swings an eight-pound hammer and will not cross a union card."
          values:
            stats: bruiser
        - text: "**[[ww-given-name]]**, a consumptive dentist who shoots between coughs, and would change sides for good conversation."
          values:
            stats: gunslinger
        - text: "**[[ww-given-name]]**, a Cornish wrestler who throws by the jacket, and is at a loss with anyone in shirtsleeves."
          values:
            stats: bruiser
        - text: "**[[ww-given-name]]**, marshal of three towns that no longer exist. Draws second and hits first. Is paid in bad shares."
          values:
            stats: gunslinger
        - text: "**[[ww-given-name]]**, a powder hand who carries a stick of it like a cigar. It is a candle, as any miner can see."
          values:
            stats: bruiser
        - text: "**[[ww-given-name]]**, a hired claim jumper who shoots from cover, and keeps strictly to the hours paid for."
          values:
            stats: gunslinger
        - text: "**[[ww-given-name]]**, who pushed ore cars until the mine got a mule. Walks people into walls. Is afraid of the dark."
          values:
            stats: bruiser
        - text: "**[[ww-given-name]]**, hero of six cheap novels, who is nearly that fast and will stop anything to sign one."
          values:
            stats: gunslinger
        - text: "**[[ww-given-name]]**, a bare-knuckle fighter who once went ninety rounds, and still lets a fallen opponent get up."
          values:
            stats: bruiser
        - text: "**[[ww-given-name]]**, a trick shot from a stranded circus, who takes off hats and buttons and has never aimed at meat."
          values:
            stats: gunslinger
      tier 3:
        - text: "**[[ww-given-name]]**, a Pinkerton who knows your right name and uses it. Will drop any case for a bigger one."
          values:
            stats: detective
        - text: "**[[ww-given-name]]**, of New Orleans, who has fought eleven duels and cannot strike anyone who has not been introduced."
          values:
            stats: duellist
        - text: "**[[ww-given-name]]**, the line's own agent, who has been through your luggage and repacked it better. Is owed a pension."
          values:
            stats: detective
        - text: "**[[ww-given-name]]**, a ruined planter's heir with a cased pair of pistols, one of which is in pawn."
          values:
            stats: duellist
        - text: "**[[ww-given-name]]**, who knits in a corner and was a Union spy. Has a revolver in the wool, and a weakness for gossip."
          values:
            stats: detective
        - text: "**[[ww-given-name]]**, a sabre teacher from Vienna, who needs more room than there is aboard and knows it."
          values:
            stats: duellist
        - text: "**[[ww-given-name]]**, an express agent who trailed one thief for six years. Will not lift a hand without evidence."
          values:
            stats: detective
        - text: "**[[ww-given-name]]**, an editor who has shot four subscribers. Takes offence at grammar, and can be drawn off by it."
          values:
            stats: duellist
        - text: "**[[ww-given-name]]**, a steward who is no steward, with handcuffs under the napkin. Reports to the directors on the boss."
          values:
            stats: detective
        - text: "**[[ww-given-name]]**, a crack shot who always allows the other side first fire, and has begun to hope they will hit."
          values:
            stats: duellist

  # The private bet that the boss offers. 160 characters.
  ww-boss-wager:
    replaces: hr-boss-wager
    title: The Boss's Private Bet
    audience: gm
    rows:
      tier 1:
        - Two lumps of sugar on the bar, {{ tier.min_stake * 20 }} a side, and the first to draw a fly wins. High d20. The boss's lump is damp, for +2; DC {{ tier.security_dc }} {{ ww_skills.notice }} sees it.
        - Stakes a saddle against your hat that you can't stay on the grey mule out back for a count of ten. Two DC {{ tier.security_dc }} {{ ww_skills.endure }} rolls running.
        - Bets {{ tier.min_stake * 20 }} a side on eating the cook's chillies, turn about. Each rolls DC {{ tier.security_dc }} {{ ww_skills.endure }} until one fails.
        - Stakes a month's drinks against a week of your sweeping out. One hand of saloon poker, with the boss's own deck.
        - Arm wrestling for {{ tier.min_stake * 16 }} a side, with a prickly pear set where each hand will land. Opposed {{ ww_skills.force }}, best of three.
        - Bets {{ tier.min_stake * 40 }} that you can't tell a bigger lie than the boss can, with the bar for a jury. Opposed {{ ww_skills.lie }}.
        - Stakes a town lot, somewhere in the creek, against your horse. One throw of three dice, high total.
        - Bets {{ tier.min_stake * 12 }} a side on the weight of the next person through the door. Opposed {{ ww_skills.reckon }}. The feed scale decides, if they can be got on it.
      tier 2:
        - Stakes fifty feet of [[ww-mine]] against {{ tier.min_stake * 40 }}. One hand of saloon poker, with the recorder of claims looking on.
        - Lays out three lumps of ore, and bets {{ tier.min_stake * 20 }} that you can't pick the rich one. DC {{ tier.security_dc }} {{ ww_skills.search }}. It is the ugly one.
        - Two lit fuses, no powder, or so the boss says. {{ tier.min_stake * 30 }} a side, and first to let go loses. Opposed {{ ww_skills.endure }}.
        - Bets {{ tier.min_stake * 20 }} a side on drilling granite for a quarter of an hour, you against the house's pick. Opposed {{ ww_skills.force }}, best of three.
        - Stakes an unopened assay report, and the claim that goes with it, against your night's winnings. High d20. On a further d6, a 6 is rich.
        - Bets {{ tier.min_stake * 40 }} that you can't sell a share in a made-up mine to anyone at the bar in ten minutes. DC {{ tier.security_dc }} {{ ww_skills.lie }}.
        - Stakes having a street named for you against {{ tier.min_stake * 15 }}. One cut of the cards. The street has been named four times this year.
        - Pours out a heap of gold dust. Guess its weight nearer than the boss and keep it, or pay its worth, {{ tier.min_stake * 24 }}. Opposed {{ ww_skills.reckon }}.
      tier 3:
        - Stakes a lifetime pass on the line against {{ tier.min_stake * 20 }}. One hand of saloon poker, in the office, with the door locked.
        - Bets {{ tier.min_stake * 10 }} a side on the minute of reaching the next stop. Opposed {{ ww_skills.reckon }}. The boss has +2, having spoken to the engineer.
        - Two raindrops on one window, {{ tier.min_stake * 15 }} a side. High d20. If it is not raining, a steward goes outside with a jug.
        - Stakes four hundred bales of cotton, not yet planted, against your night's winnings. One cut of the cards.
        - Bets {{ tier.min_stake * 10 }} that you can't carry a full glass from end to end of the roof, under way. Two DC {{ tier.security_dc }} {{ ww_skills.palm }} rolls running.
        - Picks out a stranger at supper, and bets {{ tier.min_stake * 8 }} a side on how the fortune was made. Opposed {{ ww_skills.read }}. It was army beef.
        - Stakes a seat in a territorial legislature against a year of your services to the line. One hand of saloon poker.
        - Bets {{ tier.min_stake * 12 }} that you can't borrow a match, a cigar and {{ tier.min_stake }} from the banker in the corner. DC {{ tier.security_dc }} {{ ww_skills.persuade }}, two out of three.
