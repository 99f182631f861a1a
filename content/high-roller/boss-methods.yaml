# How a pit boss runs the floor: signature trick, conduct at each Heat band, muscle and private wager, by tier.
tables:
  # A trick that works through the Heat or cheating rules (135 characters), with its name (22) and how to beat it (95).
  # `effect` is the same rule for the downtime night to play, so the text says what it says and no more.
  hr-boss-trick:
    title: Pit Boss Tricks
    audience: gm
    rows:
      tier 1:
        - text: "Soots the dice, which makes them easy to grip: palming DCs are 3 lower. But any cheat that works leaves a smudge, for +1 Heat."
          values:
            name: Black Hand
            effect: {success_heat: 1, palm_dc: -3}
            counter: DC {{ tier.security_dc }} {{ hr_skills.notice }} spots the soot. Or shake hands with the whole room.
        - text: Has a child under each table. The night's first cheat that works is seen from below, for +1 Heat.
          values:
            name: Small Eyes
            effect: {first_success_heat: 1}
            counter: A dropped coin brings the child out. A bun buys silence.
        - text: Has a drunk pick a fight with anyone on a run. With the shouting, a streak adds 2 Heat.
          values:
            name: The Tame Drunk
            effect: {streak_heat: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.notice }} smells only water on him. Buy him a real one.
        - text: Gives away the stool of anyone Taking a Walk, and makes them wrangle for it. A walk cools no Heat.
          values:
            name: Stool Money
            effect: {walk_cools: 0}
            counter: Leave a friend, a dog or something catching on the stool.
        - text: Calls on every big winner to stand the room a round. A big payout adds 2 Heat, and Greasing Palms cools 2.
          values:
            name: Drinks on You
            effect: {payout_heat: 2, tip_cools: 2}
            counter: Sing for the room instead, with DC {{ tier.security_dc }} Performance.
        - text: Keeps the dice in dripping, so that they squirt from the fingers. Palming DCs are 3 higher.
          values:
            name: Larded Bones
            effect: {palm_dc: 3}
            counter: Chalk or ash on the fingers gives back the grip.
        - text: Trusts nobody who wins twice. It takes only 2 wins in a row to make a streak.
          values:
            name: Twice Is a Habit
            effect: {streak: 2}
            counter: The count is chalked on the table's edge. DC {{ tier.security_dc }} {{ hr_skills.palm }} rubs it out.
        - text: Has a stooge lend the party "lucky" dice. Palming DCs are 2 lower, but any cheat that misses, even by 1, is a bust.
          values:
            name: The Friendly Stranger
            effect: {palm_dc: -2, bust_margin: 1}
            counter: DC {{ tier.security_dc }} {{ hr_skills.search }} finds the house's mark inside the one-spot.
        - text: Tethers a jackass by the tables. It brays at spells, so the DC for minor magic is 5 higher.
          values:
            name: The Jackass
            effect: {magic_dc: 5}
            counter: Gin-soaked bread, or DC {{ tier.security_dc }} Animal Handling, and it sleeps.
        - text: Has the lamps knocked out, all but one. Palming DCs are 2 lower, and the DC to read a tell is 4 higher.
          values:
            name: Lights Out
            effect: {palm_dc: -2, tell_dc: 4}
            counter: Bring a candle, or offer your neighbour a light for his pipe.
        - text: Seals every tip with a mug of house gin, to be kept down while you talk. Greasing Palms is DC 16, and cools 2 Heat.
          values:
            name: Drink on It
            effect: {tip_dc: 16, tip_cools: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.palm }} puts it down a neighbour's boot.
        - text: Bawls "Hands up!" at the night's first missed cheat, and looks in every one. Short of a bust, that miss adds 2 Heat.
          values:
            name: Hands Up
            effect: {first_miss_heat: 2}
            counter: Be holding a pie and a mug, or pass the dice to an honest friend.
        - text: Laughs off any loss that leaves you your boots. The Strategic Loss cools no Heat.
          values:
            name: Make It Hurt
            effect: {loss_cools: 0}
            counter: Weep over it, with DC {{ tier.passive_insight }} {{ hr_skills.lie }}, and it counts.
        - text: Hates a clean face and a whole coat. The party starts at 1 Heat.
          values:
            name: Not from Round Here
            effect: {start_heat: 1}
            counter: The beggar outside warns of it for a copper, and rents out rags.
        - text: Pays the room to inform. Whenever a cheat works a neighbour tells, for +1 Heat.
          values:
            name: Penny a Name
            effect: {success_heat: 1}
            counter: Cut the neighbours in for {{ tier.min_stake * 2 }} each, before the throw.
        - text: Seats strangers by a smoking lamp. Through the tears, the DC to read a tell is 5 higher.
          values:
            name: The Smoky Seat
            effect: {tell_dc: 5}
            counter: Trim the wick unseen, with DC {{ tier.security_dc }} {{ hr_skills.palm }}, or swap seats.
        - text: Accuses every stranger, on no evidence. The party starts at 2 Heat, but being Watched adds only 1 to cheating DCs.
          values:
            name: Shot in the Dark
            effect: {start_heat: 2, watched_dc: 1}
            counter: It happens to everyone, as regulars will say. Laugh, and Heat starts at 0.
        - text: "Winks at the night's first missed cheat: short of a bust, it adds no Heat. But Greasing Palms costs 50% of winnings."
          values:
            name: Partners
            effect: {first_miss_heat: 0, tip_percent: 50}
            counter: Threaten to tell the owner, with DC {{ tier.security_dc }} {{ hr_skills.threaten }}.
        - text: Makes Pressured players roll from an old boot, at arm's length. Their cheating DCs are a further 10 higher.
          values:
            name: The Boot
            effect: {pressured_dc: 10}
            counter: DC {{ tier.security_dc }} {{ hr_skills.notice }} finds a hole in the toe that will take one finger.
        - text: Takes quarrels to the yard. Short of a bust a missed cheat adds 2 Heat, but 10 minutes out there count as a walk.
          values:
            name: Settle It Outside
            effect: {walk_minutes: 10, miss_heat: 2}
            counter: The yard thug has a bad rib. Strap it with DC {{ tier.security_dc }} Medicine, and a miss adds only 1.
      tier 2:
        - text: Writes down every face, and carries the doubt forward. The party starts at 1 Heat, and no cooling takes it lower.
          values:
            name: Brought Forward
            effect: {start_heat: 1, cools_to: 1}
            counter: DC {{ tier.security_dc }} {{ hr_skills.palm }} takes the page, or a spilt inkwell spoils it.
        - text: Has the dice counted and weighed after every round. A cheat that works still shows in the books, for +1 Heat.
          values:
            name: Stocktaking
            effect: {success_heat: 1}
            counter: The weighing is regular. Swap back first, with DC {{ tier.security_dc }} {{ hr_skills.palm }}.
        - text: Gives a receipt for every tip, and files the copy. The staff are shy of it, so Greasing Palms is DC 17.
          values:
            name: Paid with Thanks
            effect: {tip_dc: 17}
            counter: Ask for it to go to charity, and the DC is as usual.
        - text: Has guests sign out, and in again. Taking a Walk cools Heat only if it lasts 60 minutes.
          values:
            name: The Signing Book
            effect: {walk_minutes: 60}
            counter: Write in a false time, with DC {{ tier.security_dc }} {{ hr_skills.lie }} or a forgery kit.
        - text: Counts the party as one firm, and audits it. Any 2 wins in a row are a streak, but a Strategic Loss cools 2 Heat.
          values:
            name: Joint and Several
            effect: {streak: 2, loss_cools: 2}
            counter: Arrive separately and pass as strangers, with DC {{ tier.passive_insight }} {{ hr_skills.lie }}.
        - text: Insures all comers. Short of a bust, the night's first missed cheat adds no Heat. The terms make palming DCs 2 higher.
          values:
            name: The Policy
            effect: {first_miss_heat: 0, palm_dc: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.search }} finds the clause, which may be struck out.
        - text: Changes the dealers whenever one smiles. Greasing the Felt costs as much as ever, and gives no bonus.
          values:
            name: Change of Shift
            effect: {felt_bonus: 0}
            counter: The rota hangs in the back room. Pay the next dealer in advance.
        - text: Pays a big win in marked coin, which the whole staff can follow round the room. A big payout adds 2 Heat.
          values:
            name: Red Money
            effect: {payout_heat: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.notice }} sees the red wax. Change it at the bar.
        - text: Ties players' sleeves at the elbow, and is smug about it. Palming DCs are 4 higher, and those for minor magic 2 lower.
          values:
            name: Sleeve Garters
            effect: {palm_dc: 4, magic_dc: -2}
            counter: Change methods, or plead a rash with DC {{ tier.security_dc }} {{ hr_skills.lie }}.
        - text: Has the dealers rehearse false tells, on Tuesdays. The DC to read a true one is 5 higher.
          values:
            name: The Open Book
            effect: {tell_dc: 5}
            counter: The junior dealer overacts. At that table the DC is as usual.
        - text: Treats Heat as a debt. Short of a bust, the night's first missed cheat adds 1 Heat, and each later one adds 2.
          values:
            name: Compound Interest
            effect: {first_miss_heat: 1, miss_heat: 2}
            counter: Pay it off. Cool Heat to 0, and the next miss counts as the first.
        - text: Knows the odds cold, and a thrown bet on sight. The Strategic Loss cools no Heat.
          values:
            name: Nobody Is That Bad
            effect: {loss_cools: 0}
            counter: Be visibly drunk, or let the party's worst player throw it.
        - text: Queries any windfall, in writing. A win that returns 3 times its stake or more counts as a big payout.
          values:
            name: Unusual Activity
            effect: {big_return: 3}
            counter: Keep to even money. DC {{ tier.passive_insight }} {{ hr_skills.read }} notices what makes the pen move.
        - text: Clears nobody without a guarantor among the patrons. No cooling can take Heat below 2.
          values:
            name: Two References
            effect: {cools_to: 2}
            counter: A losing patron will sign for {{ tier.min_stake * 3 }}, or with DC {{ tier.security_dc }} {{ hr_skills.persuade }}.
        - text: Calls a tip a deposit, and has a form for it. Greasing Palms costs 25% of winnings, and is only DC 5.
          values:
            name: Caution Money
            effect: {tip_percent: 25, tip_dc: 5}
            counter: Cool off and ask for it back, with the receipt. Nobody offers one unasked.
        - text: Hangs tuning forks under the tables. Minor magic sets them humming, so its DC is 4 higher.
          values:
            name: Concert Pitch
            effect: {magic_dc: 4}
            counter: DC {{ tier.security_dc }} Arcana knows the hum. A dab of candle wax stops it.
        - text: Notes small slips in silence, and calls in large ones. A cheat that misses by 3 or more is a bust. A nearer miss adds no Heat.
          values:
            name: Payable on Demand
            effect: {miss_heat: 0, bust_margin: 3}
            counter: DC {{ tier.passive_insight }} {{ hr_skills.read }} sees a slip go to the cashier. Intercept the runner.
        - text: Rewards informers, so every patron is one. The party is Watched from Heat 1, but outbidding it by Greasing Palms cools 2.
          values:
            name: Finder's Fee
            effect: {watched_from: 1, tip_cools: 2}
            counter: Inform first. Plant a die on someone, with DC {{ tier.security_dc }} {{ hr_skills.palm }}, to cool 1 Heat.
        - text: Posts a by-law against talk and meaning looks. Greasing the Felt gives no bonus, and the DC to read a tell is 2 higher.
          values:
            name: No Conferring
            effect: {felt_bonus: 0, tell_dc: 2}
            counter: Agree signals outside. The by-law exempts interpreters and nurses.
        - text: Orders a recount after any big payout, which adds 2 Heat. The clerks are so busy that a streak takes 4 wins.
          values:
            name: The Recount
            effect: {payout_heat: 2, streak: 4}
            counter: Stake one coin under the maximum, or quote the rules with DC {{ tier.security_dc }} History.
      tier 3:
        - text: Toasts each big winner by name, and the whole room turns to stare. A big payout adds 2 Heat.
          values:
            name: The Toast
            effect: {payout_heat: 2}
            counter: Toast someone grander in reply, with DC {{ tier.passive_insight }} {{ hr_skills.persuade }}.
        - text: Sends a charming companion to hang on a Watched player's arm. Being Watched adds 5 to cheating DCs.
          values:
            name: Delightful Company
            effect: {watched_dc: 5}
            counter: The companion is bored and underpaid. Ask about that, or introduce a duke.
        - text: Presents each guest with a heavy ring that chimes near spells. Palming DCs are 2 higher, and those for minor magic 3.
          values:
            name: A Small Token
            effect: {magic_dc: 3, palm_dc: 2}
            counter: DC {{ tier.security_dc }} Arcana knows it. Give it to an admirer, at once.
        - text: Finds tips vulgar, and has them swept up with the crumbs. Greasing Palms with coin cools no Heat.
          values:
            name: Never Money
            effect: {tip_cools: 0}
            counter: DC {{ tier.passive_insight }} {{ hr_skills.read }} sees a footman wince at a purse. A trinket of the same worth works.
        - text: Has anyone Taking a Walk escorted, and shown the portraits. It takes 60 minutes to cool any Heat.
          values:
            name: A Turn About the Room
            effect: {walk_minutes: 60}
            counter: Tell the truth about something dull, at length, until the escort flees.
        - text: Cannot bear a guest to lose. A Strategic Loss is so pitied that it cools no Heat, and a streak takes 4 wins.
          values:
            name: I Insist
            effect: {loss_cools: 0, streak: 4}
            counter: Refuse the pity three times, as etiquette allows. DC {{ tier.security_dc }} History recalls it.
        - text: Promotes Watched players to a mirrored table. Being Watched adds 6 to cheating DCs.
          values:
            name: The Seat of Honour
            effect: {watched_dc: 6}
            counter: Cede it to someone of higher rank. Nobody can decline that.
        - text: "Calls a dance every few rounds. Joining it for 10 minutes counts as a walk, but partners feel sleeves: palming DCs are 3 higher."
          values:
            name: The Gavotte
            effect: {walk_minutes: 10, palm_dc: 3}
            counter: Keep turning, with DC {{ tier.security_dc }} Performance, or leave the dice on your partner.
        - text: Seats a duchess beside the party, who asks loudly what they are doing. Short of a bust, a missed cheat adds 2 Heat.
          values:
            name: Not Before Her Grace
            effect: {miss_heat: 2}
            counter: Make her laugh, with DC {{ tier.security_dc }} Performance, and she keeps a lookout instead.
        - text: Starts a rumour as the party's cloaks are taken. They start at 1 Heat, and a streak, which bears it out, adds 2.
          values:
            name: A Word in an Ear
            effect: {start_heat: 1, streak_heat: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.search }} follows it back to the cloakroom.
        - text: "Has the dealers play masked in porcelain. The DC to read a tell is 10 higher, but they see poorly: palming DCs are 2 lower."
          values:
            name: The Porcelain Face
            effect: {tell_dc: 10, palm_dc: -2}
            counter: Watch the throat. DC {{ tier.security_dc }} Medicine reads a tell in spite of the mask.
        - text: Would rather be owed than make a fuss. Only a cheat that misses by 10 or more is a bust, but Greasing Palms costs 30% of winnings.
          values:
            name: Between Friends
            effect: {bust_margin: 10, tip_percent: 30}
            counter: Tip with a marker in vanishing ink, or in a rival's name with DC {{ tier.security_dc }} {{ hr_skills.lie }}.
        - text: Has the dealers look away on purpose. Palming DCs are 5 lower, but any cheat that misses, even by 1, is a bust.
          values:
            name: Enough Rope
            effect: {palm_dc: -5, bust_margin: 1}
            counter: DC {{ tier.passive_insight }} {{ hr_skills.read }} sees the dealer look away too promptly. Stop while it is easy.
        - text: Is wounded by anyone's leaving, and sends to ask why. Taking a Walk cools no Heat.
          values:
            name: So Soon?
            effect: {walk_cools: 0}
            counter: Be sent for. A note on a salver, or a faint with DC {{ tier.security_dc }} Performance, excuses anyone.
        - text: Has the lanterns turned up until nothing is flattering. The DC for minor magic is 4 higher, and to read a tell 2 lower.
          values:
            name: House Lights
            effect: {magic_dc: 4, tell_dc: -2}
            counter: Stand by an enchanted countess, and your spell is lost in her glare.
        - text: Serves iced sherbet to every player, without pause. Numb fingers make palming DCs 3 higher.
          values:
            name: With Our Compliments
            effect: {palm_dc: 3}
            counter: Hold the dish by the stem. DC {{ tier.security_dc }} {{ hr_skills.notice }} notes that the regulars do.
        - text: Ranks guests by birth, and resents luck in commoners. A streak or a big payout adds 2 Heat.
          values:
            name: Precedence
            effect: {streak_heat: 2, payout_heat: 2}
            counter: Claim a distant barony, with DC {{ tier.passive_insight }} {{ hr_skills.lie }} and a good coat.
        - text: "Loves to win: a Strategic Loss cools 2 Heat. Deals to a Pressured party in person, making cheating DCs a further 5 higher."
          values:
            name: Allow Me
            effect: {pressured_dc: 5, loss_cools: 2}
            counter: Keep your hands still, and lose once with good grace.
        - text: Has an artist sketch the tables. The night's first cheat that works passes, but each later one is compared with it, for +1 Heat.
          values:
            name: From the Life
            effect: {first_success_heat: 0, success_heat: 1}
            counter: Buy the sketches, for {{ tier.min_stake * 4 }}, and the artist must start again.
        - text: Likes to see one of a party sent out in disgrace. They are Pressured from Heat 3, but Taking a Walk cools 2.
          values:
            name: Somebody Must Go
            effect: {pressured_from: 3, walk_cools: 2}
            counter: Bring a spare companion, hired for the evening under a false name.
      tier 4:
        - text: Notices cheats before they happen. The party starts at 2 Heat, and its first miss, being paid for, adds none unless it busts.
          values:
            name: Prior Notice
            effect: {start_heat: 2, first_miss_heat: 0}
            counter: Let a coin toss decide whether you will cheat, and Heat starts at 0.
        - text: Stops the house's clocks for anyone who leaves. Taking a Walk cools no Heat, as they return the moment they went.
          values:
            name: No Time at All
            effect: {walk_cools: 0}
            counter: Carry a lit candle and show the stub, or argue it with DC {{ tier.security_dc }} Arcana.
        - text: Rewinds each big payout, to watch it again. Having happened twice, it adds 2 Heat.
          values:
            name: Once More, Please
            effect: {payout_heat: 2}
            counter: The drinks refill just before. Hold Cold Iron, and it happens only once.
        - text: Takes a memory with each tip, and is choosy. Greasing Palms costs only the smallest tip, whatever was won, but is DC 18.
          values:
            name: Small Change
            effect: {tip_percent: 0, tip_dc: 18}
            counter: Offer a first kiss, or a last word, and no check is needed.
        - text: Questions the dice after every round, on oath. A cheat that works is reported by them, for +1 Heat.
          values:
            name: Witness for the House
            effect: {success_heat: 1}
            counter: Dice are vain. DC {{ tier.security_dc }} {{ hr_skills.persuade }}, or a polish, keeps one quiet.
        - text: Enlarges a Watched player's hands on the wall for all to see. Being Watched adds 6 to cheating DCs.
          values:
            name: Writ Large
            effect: {watched_dc: 6}
            counter: Cheat with a foot, or give the room a puppet show with DC {{ tier.security_dc }} Performance.
        - text: Counts the party's wins in the neighbouring world too. It takes only 2 in a row here to make a streak.
          values:
            name: All Possible Evenings
            effect: {streak: 2}
            counter: Do something that no other you would, and the worlds part company for an hour.
        - text: Lets the anti-magic off its lead, and it goes to whoever is casting. The DC for minor magic is 6 higher.
          values:
            name: The Wandering Calm
            effect: {magic_dc: 6}
            counter: Watch where the enchanted drinks go flat, with DC {{ tier.security_dc }} {{ hr_skills.notice }}.
        - text: Bottles the night's first cheat that works, and passes the jar round the staff. It adds 2 Heat.
          values:
            name: Saved for Later
            effect: {first_success_heat: 2}
            counter: The jar waits behind the bar for a round. DC {{ tier.security_dc }} {{ hr_skills.palm }} gets it back.
        - text: Keeps the dice as hot as the Heat. Being Watched adds 4 to cheating DCs, and being Pressured 4 more.
          values:
            name: Warm to the Touch
            effect: {watched_dc: 4, pressured_dc: 4}
            counter: Resistance to fire, or the tongs that the bar lends to anyone who asks.
        - text: "Takes a Strategic Loss as a wish to lose, and is pleased: it cools 2 Heat. A streak is ingratitude, and adds 2."
          values:
            name: As You Wish
            effect: {loss_cools: 2, streak_heat: 2}
            counter: Break a run with the smallest bet. DC {{ tier.security_dc }} Arcana feels the wish waiting.
        - text: Leaves the dealers' minds ajar, both ways. The DC to read a tell is 3 lower, but short of a bust any missed cheat adds 2 Heat.
          values:
            name: The Return Gaze
            effect: {tell_dc: -3, miss_heat: 2}
            counter: Send in the one who has not been told the plan.
        - text: Moves the party's minds one seat to the left while they are Pressured. In strange hands, cheating DCs are a further 5 higher.
          values:
            name: All Change
            effect: {pressured_dc: 5}
            counter: DC {{ tier.security_dc }} Charisma save to stay put. Or seat the best hands on the left.
        - text: Lends innocence, once. The party is not Watched until Heat 3, but after that no cooling takes Heat below 3.
          values:
            name: Innocence on Credit
            effect: {watched_from: 3, cools_to: 3}
            counter: The loan runs to the front door only. Leave by the back, and come in afresh.
        - text: Asks "Have you cheated?" at the night's first missed cheat, and the answer rings like a gong. Short of a bust, it adds 3 Heat.
          values:
            name: The One Question
            effect: {first_miss_heat: 3}
            counter: It goes to whoever speaks first. Keep one of the party spotless.
        - text: Abolishes any trick once it has been played. The night's first cheat that works is free, and each later one adds 2 Heat.
          values:
            name: Withdrawn from Use
            effect: {first_success_heat: 0, success_heat: 2}
            counter: DC {{ tier.security_dc }} {{ hr_skills.search }} sees it fade from the signs. A wholly new method is free again.
        - text: Adds the sins of past lives. The party starts at 2 Heat, for something done long ago.
          values:
            name: Previous Convictions
            effect: {start_heat: 2}
            counter: DC {{ tier.security_dc }} Religion proves that the sentence was served, as a mayfly.
        - text: Saves up judgement. Short of a bust, the night's first missed cheat adds no Heat, and each later one adds 3.
          values:
            name: Deferred Judgement
            effect: {first_miss_heat: 0, miss_heat: 3}
            counter: DC {{ tier.security_dc }} Arcana sees it hanging overhead. Get another guest to stand under it.
        - text: Allows less than other houses, and the tables taper. A cheat that misses by 3 or more is a bust.
          values:
            name: The Narrowing Way
            effect: {bust_margin: 3}
            counter: Sit at the wide end, which an honest loss earns you, and the usual margin holds.
        - text: Seats a double of one player at another table, cheating badly. The party starts at 1 Heat, and no cooling takes it lower.
          values:
            name: Your Other Self
            effect: {start_heat: 1, cools_to: 1}
            counter: Get it to touch Cold Iron, or beat it once at Liar's Skull.

  # The tricks of the four written bosses.
  hr-trick-dorcas:
    title: The Two Pennies
    audience: gm
    rows:
      - text: At the night's first missed cheat she lays a penny on the table, and no Heat is added. At any later one she lays the other, and Heat rises by 3. A miss by {{ house_heat.bust_margin }} still busts.
        values: {effect: {first_miss_heat: 0, miss_heat: 3}}

  hr-trick-barnaby:
    title: General Average
    audience: gm
    rows:
      - text: "Shares out every wreck. Short of a bust, a missed cheat adds 2 Heat. But whoever throws a bet overboard for the good of the ship is thought well of: a Strategic Loss cools 2."
        values: {effect: {miss_heat: 2, loss_cools: 2}}

  hr-trick-honorine:
    title: Below Stairs
    audience: gm
    rows:
      - text: "Every servant reports to her, so even a cheat that works adds 1 Heat. But she notices who is good to them: Greasing Palms is only DC 5, and cools 2."
        values: {effect: {success_heat: 1, tip_dc: 5, tip_cools: 2}}

  hr-trick-osk:
    title: Not Landed Yet
    audience: gm
    rows:
      - text: "Plucks dice from the air to look them over, so palming DCs are 4 higher. Is in no hurry to call anything settled: it takes 5 wins in a row to make a streak."
        values: {effect: {palm_dc: 4, streak: 5}}

  # What the boss does while Heat is Clear, on the pit-boss sheet. 100 characters.
  hr-boss-clear:
    title: Pit Boss When Clear
    audience: gm
    rows:
      tier 1:
        - Fries a sausage on a shovel and ignores the party.
        - Tries to sell the party a clock, a saddle and one oar.
        - Dozes on an upturned bucket, with one foot on the dice box.
        - Goes round finishing other people's drinks.
        - Cheers the party's small wins, and tells the room how easy it is.
        - Cuts a thug's hair, with a bowl and a bread knife.
        - Asks where the party are from, and says that it's a hole.
        - Hunts a rat along the wall with a mallet.
        - Turns out a sleeping drunk's pockets and leaves the fare home.
        - Tells a long story about a horse to whoever is losing.
        - Haggles with a child over a bucket of candle ends.
        - Teaches a new dealer to count, with clips round the ear.
      tier 2:
        - Asks the party's line of business, and knows someone in it.
        - Goes round lowering the lamp wicks to save oil.
        - Hands out printed cards, and takes one back if it is left lying.
        - Disputes a laundry bill, item by item, with the barkeep.
        - Eats a boiled egg at the same minute of every hour.
        - Introduces the party to a merchant, and expects a commission.
        - Tests each table with a spirit level.
        - Offers a glass of the second-best sherry.
        - Reads the shipping news aloud to the cashier.
        - Inspects the dealers' fingernails, by seniority.
        - Recommends a safe investment to anyone who is ahead.
        - Paces a fixed round of the tables, nodding to each guest according to income.
      tier 3:
        - Presents the party to a countess, improving their histories on the way.
        - Holds court on a sofa, deciding who is no longer amusing.
        - Sends over a dish of something out of season.
        - Blows on a guest's dice for luck, as a great favour.
        - Has a vase moved an inch, considers it, and has it moved back.
        - Consoles a ruined baron while a footman measures his coat.
        - Remembers the party's favourite drinks, never having been told.
        - Points out who is in love with whom, and who merely owes them money.
        - Sits for a portrait, and runs the floor by eyebrow.
        - Keeps an earl's two fiancées at opposite ends of the room, without seeming to steer.
        - Opens the night's invitations and drops most of them in the ice bucket.
        - Offers the party credit, as one might offer a cushion.
      tier 4:
        - Waters a small potted galaxy.
        - Asks after the party's world, and is surprised that it is still going.
        - Explains the minimum stake to a thunderstorm.
        - Holds a conversation at each table at once.
        - Offers the party a choice of gravities.
        - Asks a party member how a dream of theirs ended, having had to leave early.
        - Sorts the night's souls by size, with a sieve.
        - Plays a board game against an empty chair, and is losing.
        - Darns a small hole in the air.
        - Apologises for something that will happen next year.
        - Has a mortal joke explained, and files it.
        - Checks a guest's halo at the door and writes out a ticket.

  # What the boss does while the party is Watched, on the pit-boss sheet. 100 characters.
  hr-boss-watched:
    title: Pit Boss When Watching
    audience: gm
    rows:
      tier 1:
        - Posts a thug behind the winner, close enough to share lice.
        - Drags a crate over, sits down and starts on a bag of nuts.
        - Tells the table what happened to the last cheat, and points out the stain.
        - Has a floorman pick over the party's stakes, coin by coin.
        - Has a floorman hold a candle right by the party's hands, dripping.
        - Hugs the luckiest player warmly, patting all the way down.
        - Chalks a cross on the back of the winner's coat.
        - Asks the party's names again, to see if they come out the same.
        - Hands a floorman the big club, and makes sure that the party see.
        - Takes bets from the regulars on how the party are doing it.
        - Drops a coin, and stays under the table longer than it takes.
        - Sends a boy to ask about the party at the other rings.
      tier 2:
        - Stations a floorman at the table to write down every throw.
        - Asks where the party are lodging, in case anything should need sending on.
        - Has their coats brushed, and the pockets with them.
        - Stands by with a sandglass, timing how long the dice are held.
        - Sends a runner to the guildhall to check the party's credit.
        - Leafs through a book of barred faces, glancing up at each page.
        - Has a floorman read out the house rules, to nobody in particular.
        - Brings a trainee over and murmurs, "Now, watch this one."
        - Has the free biscuits taken away, and a floorman put in their place.
        - Works out the odds of the party's run on a slate, and leaves it in view.
        - Has the nearest bouncer oil a crossbow at the next table.
        - Changes the party's coin for tokens, "for convenience", and keeps the coin apart.
      tier 3:
        - Assigns the party a footman of their own, with a boxer's ears.
        - Observes through opera glasses, from six feet away.
        - Has a lantern brought nearer, "so that you can see your good fortune".
        - Asks which branch of the family the party belong to, and waits.
        - Takes the winner's hand to admire it, and turns it over.
        - Has the musicians play softly enough for the dice to be heard.
        - Brings three dowagers over to see the remarkable run of luck.
        - Sends a floorman with a note that reads only "Bravo."
        - Has a floorman replace each glass after a single sip.
        - Recalls a guest who had just such luck, and wonders what became of him.
        - Has the flowers removed from the table, to improve the view.
        - Invites the party's quietest member to tell all about the others.
      tier 4:
        - Posts a floorman, who has been standing there all along as of now.
        - Leaves a spare eye on the table, in a saucer.
        - Reads a party member's biography, skipping to the end.
        - Has a floorman take the party's pulses from across the table.
        - Slows the dice in the air, to look at all the sides.
        - Calls a party member's conscience aside for a word.
        - Has the last throw played again in smoke, from above.
        - Sets a floorman to count the party's possible futures. It takes less time each round.
        - Addresses each of them by a name that only their mothers used.
        - Makes the table, and the party's sleeves, slightly transparent.
        - Sends a floorman to ask the party's gods for a reference.
        - Rearranges the room so that every chair faces them.

  # What the boss does while the party is Pressured, on the pit-boss sheet. 100 characters.
  hr-boss-pressured:
    title: Pit Boss When Pressing
    audience: gm
    rows:
      tier 1:
        - Cracks the old dice with a hammer, and fishes new ones out of a sock.
        - Sits on the table and shoves back any bet that looks too big.
        - Drops the dice in a mug of beer to see how they float, then brings out others.
        - Swaps the dice, and has sawdust put down round the party's stools.
        - Throws the dice to a dog and produces a worse set.
        - Sticks a knife in the table to mark how high the coins may go.
        - Changes the dice and sends the children home.
        - Hands over new dice, still warm from a thug's armpit.
        - Calls the bet limit into the winner's ear, and again, louder.
        - Pockets the dice, and has the way to the door cleared of furniture.
        - Brings fresh dice, and asks who the party's next of kin are.
        - Changes the dice, while the regulars pick up their drinks and back off.
      tier 2:
        - Seals the dice in an envelope, and has the party sign across the flap.
        - Serves written notice of the betting limit, with a copy for the file.
        - Unwraps new dice before two witnesses.
        - Changes the dice, and has the party's bar bill made up and brought.
        - Rakes back any excess stake with a ruler, and says "No."
        - Issues fresh dice, and sends a boy to see if the watch sergeant is still up.
        - Replaces the dice, the cups, the cloth and the dealer.
        - Caps the bets, and starts filling in a form, asking only for dates of birth.
        - Measures the old dice with callipers while the new ones are played.
        - Changes the dice. At a nod, the bouncers wind their crossbows.
        - Hangs a card reading UNDER REVIEW on the table, and brings out the numbered dice.
        - Limits the stakes, and has the cashier count the party's winnings into a separate bag.
      tier 3:
        - Has new dice borne in on a cushion. The old ones are "tired".
        - Limits the party's bets, out of concern for their families, quite audibly.
        - Changes the dice, and has the party's cloaks brought and held ready.
        - Stops the music while the dice are changed, and does not restart it.
        - Drops the old dice into a glass of champagne and sends it back.
        - Caps the stakes, and seats a notary at the next table with a pen.
        - Presents dice of clear crystal, "since we have no secrets".
        - Returns an oversized bet with sugar tongs.
        - Changes the dice, and lets the nobility know that a debt will shortly be for sale.
        - Has fresh dice brought, and the neighbouring guests moved to safer chairs.
        - Lowers the limit, and asks if the party would like a last look at the room.
        - Gives the old dice to a duchess as a souvenir of the coming scandal.
      tier 4:
        - Unmakes the dice, and has new ones laid by something under the bar.
        - Caps the bets. Coins above the limit are found to be back in the purse.
        - Changes the dice for a set that has never been rolled in any world.
        - Replaces the dice, and asks whether the party prefer a cell with time or without.
        - Lowers the limit, and moves the door a mile further off.
        - Brings dice cut from the bones that the players are still using.
        - Swaps the dice while a scribe draws a circle round the party's chairs.
        - Issues new dice. The other guests begin to forget the party's names.
        - Limits the stakes, and has the party's relics valued for ransom.
        - Sends the old dice to be questioned, and supplies their understudies.
        - Changes the dice, and puts out the rest of the room like a lamp.
        - Caps the bets in a voice that the party's descendants will dream about.

  # What the boss does at a bust, on the pit-boss sheet. 100 characters; it must suit one offender or a party.
  hr-boss-busted:
    title: Pit Boss at the Bust
    audience: gm
    rows:
      tier 1:
        - Scoops the bets into a hat, and lets the night's losers have a kick each.
        - Has them clubbed and wheeled to the nearest ditch, and charges for the barrow.
        - Takes the stakes, and lets the cheat choose the club.
        - Counts the swings aloud, stops at fair, and holds the door.
        - Has them thumped, floured and put out in the street.
        - Sweeps up the bets and sells the empty seats before they hit the cobbles.
        - Has them thrown out, is unhappy with the distance, and has it done again.
        - Pockets the stakes, and starts the room singing to cover the noise.
        - Gives the beating to the new thug, with advice.
        - Has them beaten and slung out, then tosses a rag after them for the blood.
        - Takes the stakes, puts a pail on the cheat's head, and has it drummed out of the door.
        - Takes the bets, nods to the clubs, and says "See you next week."
      tier 2:
        - "Seizes the winnings, and lays out two papers: the fine and the charge sheet."
        - Has their purses counted at crossbow point, and gives exact change from the fine.
        - Takes the winnings, and turns a sandglass. When it runs out, it is the watch.
        - Impounds the winnings and names the guilty to the room, with spellings.
        - Issues a receipt for the winnings, and another for the fine.
        - Bags the winnings, and brings in a sergeant who has been waiting with a sandwich.
        - Seizes the winnings, and recommends a lawyer, who pays a commission.
        - Takes back every coin won, and explains why the fine is better value than the watch.
        - Closes the table, and writes to their guild while they decide about the fine.
        - Has the winnings weighed in, and offers a second fine to keep it out of the newssheet.
        - Confiscates the lot, and has the cheat write out the method for staff training.
        - Takes the winnings and the fine, then shakes hands, since the account is closed.
      tier 3:
        - Takes the night's earnings, and auctions their marker to the nobles present.
        - Has a footman announce their departure, their debt and their new creditor.
        - Holds the pen for the marker, blots it, and has them struck from the door list.
        - Turns {{ their }} back. So does the room, while the marker is signed.
        - Kisses them on both cheeks, bars them for life, and passes the marker to a smiling earl.
        - Serves a farewell supper, paid for from their earnings. The marker is under the last dish.
        - Has them sketched for the doorman while the notary explains the interest.
        - Gives their earnings to the orchestra, which plays them out to a creditor's coach.
        - Snaps the cheat's glass at the stem, and presents the marker on a salver.
        - Lets them choose which noble house will own their debt, from three bad ones.
        - Makes a birthday present of their marker to a duke's nine-year-old, and bars them.
        - Leads the applause as they are stripped of their earnings and walked out for good.
      tier 4:
        - Folds the space round them in half, and in half again, and files it.
        - Shuts them in a die, behind the six, and puts it back in play.
        - Reads the binding aloud. Each clause appears on the cheat's wrists.
        - Shows them to a cell that already has their things in it.
        - Puts them in the gap between two seconds, until called for.
        - Binds them to deal for the house. The livery has been ready for years.
        - Paints them into a small landscape, and hangs the ransom on it as a price tag.
        - Allows one message to one friend, in a dream, and closes the cell.
        - Upends a dice cup over them, and they find that they fit.
        - Hangs them up as a minor constellation, pending a ransom in relics.
        - Offers a contract or a cell, and lets them try a year of the cell first.
        - Opens the front door for them. It leads to a cell, as do all the others.

  # The boss's own enforcer, on the pit-boss sheet. 120 characters; stats names a fifth-edition SRD stat block.
  hr-boss-muscle:
    title: Pit Boss Muscle
    audience: gm
    rows:
      tier 1:
        - text: "**[[hr-given-name]]**, a knacker who goes for the knees, and will change sides for the first person ever to say please."
          values:
            stats: thug
        - text: "**[[hr-given-name]]**, an old prizefighter who still stops at the sound of a gong. Is owed eleven weeks' pay."
          values:
            stats: thug
        - text: "**[[hr-given-name]]**, a laundry hand who swings a wet sheet with a brick in it. Won't hit anyone holding a baby."
          values:
            stats: thug
        - text: "**[[hr-given-name]]**, an ogre who sits on people. Can be led anywhere with toffee."
          values:
            stats: ogre
        - text: "**[[hr-given-name]]**, a pike drummer who fights back to the wall, and will follow anyone who finds the regiment's lost drum."
          values:
            stats: guard
        - text: "**[[hr-given-name]]**, a goblin who drops on necks from above. Works for whoever last paid, and it has been a while."
          values:
            stats: goblin
        - text: "**[[hr-given-name]]**, a one-eyed mastiff that takes the sword arm and hangs on. Remembers anyone who pulls out a thorn."
          values:
            stats: mastiff
        - text: "**[[hr-given-he]]**, a lapsed friar who lays about him with a ladle and begs every cleric he meets for absolution."
          values:
            stats: acolyte
        - text: "**[[hr-given-name]]**, a bargee who trips you with a boathook, then stamps. Is sweet on the barkeep, and needs a letter written."
          values:
            stats: bandit
        - text: "**[[hr-given-name]]**, a bugbear who waits behind the door with a sack. Is scared of the dark, and would pay to keep that quiet."
          values:
            stats: bugbear
        - text: "**[[hr-given-name]]**, a cutpurse who steals your weapon and then starts the fight. Wants a place in a real gang."
          values:
            stats: spy
        - text: "**[[hr-given-name]]**, a drunk who feels nothing until morning, and leads with the forehead. Sober, would be horrified."
          values:
            stats: berserker
        - text: "**[[hr-given-name]]**, a poacher who throws a net, then whatever is handy. Would leave tonight for a safe road home."
          values:
            stats: scout
        - text: "**[[hr-given-name]]**, a kobold who puts down tacks and soap beforehand. Will serve anyone who can claim a drop of dragon blood."
          values:
            stats: kobold
        - text: "**[[hr-given-name]]**, a smith's striker who picks people up by the belt, and works here only in the belief that the house is honest."
          values:
            stats: thug
        - text: "**[[hr-given-name]]**, a failed bandit who still shouts \"Stand and deliver!\" and is helpless if anyone laughs."
          values:
            stats: guard
        - text: "**[[hr-given-name]]**, an orc who throws the furniture, and mends it next day. Longs to be taken on by a joiner."
          values:
            stats: orc
        - text: "**[[hr-given-name]]**, a grandparent of nine, with pepper in one hand and a hatpin in the other. Has a grandchild in gaol."
          values:
            stats: bandit
        - text: "**[[hr-given-name]]**, a short-sighted knife-thrower who aims for sleeves. A pair of spectacles buys lifelong loyalty."
          values:
            stats: bandit captain
        - text: "**[[hr-given-name]]**, a ditcher who uses the flat of the spade, and runs from anything that looks like a ghost."
          values:
            stats: thug
      tier 2:
        - text: "**[[hr-given-name]]**, a retired sergeant who shoots for the leg, and is on the side of whoever recovers a lost army pension."
          values:
            stats: veteran
        - text: "**[[hr-given-name]]**, a bailiff who disarms people and tags the weapons. Will not act against a paper with a seal on it."
          values:
            stats: veteran
        - text: "**[[hr-given-name]]**, a hobgoblin who drills the bouncers to fire by ranks. Is out of contract at midnight, and open to offers."
          values:
            stats: hobgoblin
        - text: "**[[hr-given-name]]**, a suit of armour taken for a debt, which marches people out. Obeys whoever holds the pawn ticket."
          values:
            stats: animated armor
        - text: "**[[hr-given-name]]**, a stevedore who stacks troublemakers by the door, but will never cross a picket line, however small."
          values:
            stats: berserker
        - text: "**[[hr-given-name]]**, a mild clerk with a stiletto in the pen case. Has been passed over for promotion twice."
          values:
            stats: spy
        - text: "**[[hr-given-name]]**, a privateer between wars, who fights along the tabletops and asks every captive about ships for sale."
          values:
            stats: bandit captain
        - text: "**[[hr-given-name]]**, a bankrupt knight who asks you to yield between blows. Serves until a debt of {{ tier.min_stake * 60 }} is paid."
          values:
            stats: knight
        - text: "**[[hr-given-name]]**, a chaplain who casts *hold person* with a reproachful look, and must not learn the boss's secret."
          values:
            stats: priest
        - text: "**[[hr-given-name]]**, a whaler who harpoons coats to the wall. Is saving for a tea shop, and is {{ tier.min_stake * 20 }} short."
          values:
            stats: scout
        - text: "**[[hr-given-name]]**, a thief-taker who has the manacles on before speaking. Drops any job for a larger bounty."
          values:
            stats: bandit captain
        - text: "**[[hr-given-name]]**, a gargoyle that came with the lease, and falls on people. Misses the cathedral, and wants carrying back."
          values:
            stats: gargoyle
        - text: "**[[hr-given-name]]**, a cooper who pins arms with a barrel hoop. Would never strike a paid-up member of any guild."
          values:
            stats: thug
        - text: "**[[hr-given-name]]**, a minotaur who blocks the door and lets you try. Hopes to be a notary, and would turn for a tutor."
          values:
            stats: minotaur
        - text: "**[[hr-given-name]]**, a champion of the crossbow butts, who shoots things out of hands. Cannot refuse a match."
          values:
            stats: scout
        - text: "**[[hr-given-name]]**, a caravan guard who shields the cage first and the boss second. Has a cough that a cleric could cure."
          values:
            stats: veteran
        - text: "**[[hr-given-name]]**, a wererat who follows runners home and calls at breakfast. Wants a family in the drains left in peace."
          values:
            stats: wererat
        - text: "**[[hr-given-name]]**, a fencing teacher who corrects your guard while beating it. Would leave for one rich pupil."
          values:
            stats: bandit captain
        - text: "**[[hr-given-name]]**, a lizardfolk pearl diver who grapples and waits. Would walk out on seeing what the others are paid."
          values:
            stats: lizardfolk
        - text: "**[[hr-given-name]]**, a homesick drover whose whip takes the dice from your fingers. Offer the fare to the hills and it is over."
          values:
            stats: scout
      tier 3:
        - text: "**[[hr-given-name]]**, a duellist who removes your buttons, then your ear. Is sick of it, and would take any honourable way out."
          values:
            stats: gladiator
        - text: "**[[hr-given-he]]**, a perfect valet with a poisoned clothes brush, who can be poached by any employer with better linen."
          values:
            stats: assassin
        - text: "**[[hr-given-name]]**, a disgraced paladin who fights with eyes lowered, waiting for someone to offer one good cause."
          values:
            stats: knight
        - text: "**[[hr-given-name]]**, a court mage who ends quarrels with *suggestion* and a yawn. Wants a rival's spellbook more than this job."
          values:
            stats: mage
        - text: "**[[hr-given-she]]**, a veiled medusa who warns by lifting one corner. She will spare anyone who has asked her to dance."
          values:
            stats: medusa
        - text: "**[[hr-given-name]]**, a doppelganger who joins the party as one of their friends. Would like to be asked to stay."
          values:
            stats: doppelganger
        - text: "**[[hr-given-name]]**, a weretiger in evening dress, who lets runners reach the door first. Has a cub in a duke's menagerie."
          values:
            stats: weretiger
        - text: "**[[hr-given-name]]**, an arena champion who plays to the room. Will throw any fight for a better part in the story."
          values:
            stats: gladiator
        - text: "**[[hr-given-name]]**, a gilded guardian that stands in front of every blow. Serves whoever wears the amulet, now in the office."
          values:
            stats: shield guardian
        - text: "**[[hr-given-name]]**, a dancer who breaks wrists in time to the music. Is in love with a debtor, and wants the marker burnt."
          values:
            stats: assassin
        - text: "**[[hr-given-name]]**, a royal by-blow with a greatsword, whom nobody dares hit back. Would trade it all for a nod from the throne."
          values:
            stats: knight
        - text: "**[[hr-given-name]]**, an oni serving as butler, who shows guests out through the wall. Gives notice if the boss is ever rude."
          values:
            stats: oni
        - text: "**[[hr-given-name]]**, a vampire's cast-off, who takes your arm and does not let go. Would turn for the old master's address."
          values:
            stats: vampire spawn
        - text: "**[[hr-given-name]]**, a physician who declares you overtired and has a needle ready. Mention exhuming the late earl, and it shakes."
          values:
            stats: assassin
        - text: "**[[hr-given-name]]**, a carpet that rolls troublemakers up for removal. Would follow anyone who got the wine stain out."
          values:
            stats: rug of smothering
        - text: "**[[hr-given-name]]**, a captain of the palace guard, who brings four friends. Is meant to be on duty, and would hate that known."
          values:
            stats: veteran
        - text: "**[[hr-given-name]]**, a winter wolf in a jewelled collar, who freezes the floor first. Loathes the collar, and can say so."
          values:
            stats: winter wolf
        - text: "**[[hr-given-he]]**, an abbot who casts *silence* so that the guests are not disturbed. His price is a new chapel roof."
          values:
            stats: priest
        - text: "**[[hr-given-name]]**, a stone giant who poses as a statue and simply closes a hand. Would go anywhere with a real sculptor."
          values:
            stats: stone giant
        - text: "**[[hr-given-name]]**, a royal hostage who fights bare-handed and laughing. Has not been told that the war is over."
          values:
            stats: berserker
      tier 4:
        - text: "**[[hr-given-name]]**, a stone golem that walks at you until you are elsewhere. Obeys a clay tablet, which is still soft."
          values:
            stats: stone golem
        - text: "**[[hr-given-name]]**, an erinyes who ropes the guilty and ignores the rest. Will switch sides on a sound point of law."
          values:
            stats: erinyes
        - text: "**[[hr-given-name]]**, a deva working off a bet, who forgives you with each blow. Goes free if anyone takes on the debt."
          values:
            stats: deva
        - text: "**[[hr-given-name]]**, an unseen presence that lifts cheats by the ankle. Hates the work, and will exploit any loose wording."
          values:
            stats: invisible stalker
        - text: "**[[hr-given-she]]**, a sphinx who banishes first and asks the riddle afterwards, but stands aside for a joke that she has not heard."
          values:
            stats: gynosphinx
        - text: "**[[hr-given-she]]**, a marilith who searches six pockets at once, and will desert to command an army of any size."
          values:
            stats: marilith
        - text: "**[[hr-given-name]]**, an efreeti who walls off the table with fire. Has three days left to serve, and backs off from any risk."
          values:
            stats: efreeti
        - text: "**[[hr-given-name]]**, a chain devil who is also the rope at the door, and cannot harm anyone who has brought a present."
          values:
            stats: chain devil
        - text: "**[[hr-given-name]]**, an iron golem cast from forfeited swords. Cannot strike anyone who names one of their owners."
          values:
            stats: iron golem
        - text: "**[[hr-given-name]]**, an archmage who lost, and now stops time to frisk people. Would turn for one more throw."
          values:
            stats: archmage
        - text: "**[[hr-given-name]]**, a storm giant, folded to fit, who unfolds. Would give anything for ten minutes of open sky."
          values:
            stats: storm giant
        - text: "**[[hr-given-she]]**, a night hag who lets you go and visits when you sleep. One fresh nightmare buys her off."
          values:
            stats: night hag
        - text: "**[[hr-given-name]]**, a silver dragon who freezes the table and all at it. Is here to stay near one coin, and would follow it."
          values:
            stats: young silver dragon
        - text: "**[[hr-given-name]]**, an embalmed monarch who curses by rank, and serves only while the boss holds the jar with the royal heart."
          values:
            stats: mummy lord
        - text: "**[[hr-given-name]]**, a naga who spits, dies if need be, and is back on shift next week. Wants to be asked for advice."
          values:
            stats: guardian naga
        - text: "**[[hr-given-name]]**, a bone devil who stings, and then reads you your rights. Would sell out anyone for a promotion."
          values:
            stats: bone devil
        - text: "**[[hr-given-name]]**, the sea from a drowned world, which fills the cheat's chair. Would follow anyone who promised a shore."
          values:
            stats: water elemental
        - text: "**[[hr-given-name]]**, a djinni who removes guests by whirlwind. Is bound to a salt cellar on the bar, and to whoever holds it."
          values:
            stats: djinni
        - text: "**[[hr-given-name]]**, a dead gambler who possesses you and walks you to the cell. Would pass on after one real win."
          values:
            stats: ghost
        - text: "**[[hr-given-name]]**, a planetar who hears every lie and attacks whoever tells a third, even if it is the boss."
          values:
            stats: planetar

  # The private bet that the boss offers, on the pit-boss sheet. 160 characters.
  hr-boss-wager:
    title: Pit Boss Wagers
    audience: gm
    rows:
      tier 1:
        - Stakes {{ tier.min_stake * 50 }} against your boots that you can't hold a hot potato longer. Opposed {{ hr_skills.endure }} checks, best of three.
        - Two woodlice, one plank. Your night's winnings against double. Each side rolls a d20, and a 1 curls up and loses.
        - Stakes a key to the watch-house against a week of your emptying the slops. One game of Liar's Skull.
        - Bets {{ tier.min_stake * 30 }} a side that you can't guess what is in the pie. One bite, and DC {{ tier.security_dc }} Survival. The loser finishes it.
        - Puts up a mule, sight unseen, against your best weapon. One Chopping Copper, called before the Mark is rolled.
        - Knife between the fingers, for {{ tier.min_stake * 40 }} a side. Make three DC {{ tier.security_dc }} Dexterity checks. A miss loses, and costs 1d4 damage.
        - Stakes the name of a good fence against the name of your next job. High roll on 2d6, and ties go to the house.
        - Bets your winnings, double or nothing, that the next one through the door is drunk. On a d6, 1 to 4 is drunk.
        - Trades insults before the whole room, {{ tier.min_stake * 20 }} a side. Opposed Charisma checks until someone wins twice running.
        - Stakes a month's bed and board against your hair, for the wigmaker. One hand of Dragon's Eye.
        - Bets {{ tier.min_stake * 60 }} against your coat that you can't stay on a rolling barrel for one verse. Two DC {{ tier.security_dc }} Acrobatics checks.
        - "Stakes a night's loan of two thugs against a night's loan of you. Arm-wrestle the bigger one: opposed {{ hr_skills.force }}, against +3."
        - Three cups and a pea, {{ tier.min_stake * 25 }} a side. DC {{ tier.passive_insight }} {{ hr_skills.notice }} sees that it is under none of them, and saying so politely wins.
        - Mug for mug of the house gin, with the loser paying {{ tier.min_stake * 30 }} and the bill. The first to fail a DC {{ tier.security_dc }} {{ hr_skills.endure }} save is out.
        - Stakes a stranger's locked box against whatever is in your left pocket. Odds or evens on a d6.
        - Pitches coppers at the wall, for {{ tier.min_stake * 10 }} a throw. Opposed Dexterity checks, and the nearer coin takes both stakes.
        - Stakes a beggar's slate of {{ tier.min_stake * 90 }} against the same from you. Win at Liar's Skull and the beggar goes free, and follows you about.
        - Bets {{ tier.min_stake * 40 }} a side that you can't lift a thug's purse before the candle gutters. One DC {{ tier.passive_insight }} {{ hr_skills.palm }} check.
        - Stakes a dry way under the town wall against your confessing to a small burglary. Lowest d20 wins.
        - Two true stories and a lie each, for {{ tier.min_stake * 30 }}. Roll {{ hr_skills.read }} against {{ hr_skills.lie }}, both ways. On a draw you buy the drinks.
      tier 2:
        - Stakes a sixteenth share in [[hr-ship]] against {{ tier.min_stake * 40 }}. One hand of Dragon's Eye, before a notary.
        - Bets {{ tier.min_stake * 20 }} a side on guessing the weight of the other's purse. Opposed {{ hr_skills.reckon }} checks, and the nearer takes both stakes.
        - Stakes an unclaimed crate from the bonded store against your night's winnings. One Chopping Copper, High or Low, called blind.
        - Offers a year's free warehousing against a month of your services as escort. Liar's Skull, best of three.
        - Three wines, blindfold, for {{ tier.min_stake * 15 }} a side. Name the ports with two DC {{ tier.security_dc }} {{ hr_skills.notice }} checks out of three.
        - Stakes a bad debt with a face value of {{ tier.min_stake * 100 }} against {{ tier.min_stake * 20 }} in coin. High d20 wins. The debtor has an army.
        - Races you down a column of figures, for {{ tier.min_stake * 25 }} a side. Opposed {{ hr_skills.reckon }} checks, and the loser is read out to the room.
        - Stakes a seat in [[hr-guild]] against a tenth of all you earn this year. Each rolls 3d6, and may reroll one die.
        - Bets {{ tier.min_stake * 30 }} a side that you can't find the one false coin in a hundred before the sand runs out. DC {{ tier.security_dc }} {{ hr_skills.search }}, with disadvantage.
        - Stakes tomorrow's grain price, sealed, against the map of your last dungeon. One game of Liar's Skull.
        - Puts up a customs pass, name left blank, against your best horse. Each rolls a d100, and the nearer to fifty wins.
        - Bets {{ tier.min_stake * 20 }} a side that you can't sell a left boot to the next guest who passes. One DC {{ tier.passive_insight }} {{ hr_skills.persuade }} check.
        - An auction by inch of candle, for a purse of {{ tier.min_stake * 30 }}. Both bid in secret and both pay. Higher bid plus a d20 takes it.
        - Stakes the lease of a shop in [[hr-street]] against your armour and its upkeep. Dragon's Eye, with no more than one Breath.
        - Bets your winnings, double or quits, on which of two ships docks first. Roll 2d6 for each. The house's has a day's start, worth +1.
        - Stakes {{ tier.min_stake * 40 }} against your ring or seal that a bouncer outshoots you. Three crossbow attacks each at AC 15, the bouncer at +4.
        - Offers five to one, up to {{ tier.min_stake * 10 }}, that you can't open the cage's old padlock in a minute. DC {{ tier.security_dc }} with thieves' tools, twice running.
        - Stakes a letter of credit for {{ tier.min_stake * 50 }} against your signed praise of a hair tonic. Odds or evens on a d20.
        - Hands you a contract and bets {{ tier.min_stake * 25 }} a side that you can't find the catch. DC {{ tier.security_dc }} {{ hr_skills.search }}. Lose, and you have also agreed to it.
        - Stakes the file kept on you against a true account of where your money came from. One Chopping Copper, and you roll the Mark.
      tier 3:
        - Stakes a baronetcy, barely used, against a year of your service in livery. One hand of Dragon's Eye.
        - Bets {{ tier.min_stake * 10 }} a side that you can't make the dowager in the corner smile by midnight. One DC {{ tier.security_dc }} Performance check.
        - Stakes a minister's marker against your most compromising letter. Liar's Skull, behind a screen.
        - Six glasses, one of them drugged, for {{ tier.min_stake * 20 }} a side. Take turns to roll a d6, and the first 1 sleeps until noon and loses.
        - Stakes a coach and four greys against everything you are wearing, payable at once. High d20 wins.
        - Foils, to the first cut button, for {{ tier.min_stake * 12 }} a side. The house's champion has +7, and the higher attack roll wins.
        - Stakes a private audience with the crown against the right to choose whom you marry. Chopping Copper, best of three.
        - Bets {{ tier.min_stake * 15 }} a side that you can't pass as a foreign prince for one dance. DC {{ tier.passive_insight }} {{ hr_skills.lie }}, then DC {{ tier.security_dc }} Performance.
        - Stakes a vineyard against your finest magic item. Each throws one ruby d6, and the winner keeps the dice too.
        - Each writes a secret and seals it. One game of Liar's Skull, and the winner reads the loser's aloud or keeps it.
        - Bets {{ tier.min_stake * 8 }} a side on which of two young lords will weep first. Pick yours with DC {{ tier.passive_insight }} {{ hr_skills.read }}, or else toss a coin.
        - Stakes a knighthood, name left blank, against your signed confession, crime left blank. One hand of Dragon's Eye, and a push is replayed.
        - Capping verses before the room, for {{ tier.min_stake * 10 }} a side. Opposed Charisma checks, best of three, and the loser's lines are printed.
        - Stakes the opera box beside the queen's against your family name, for a racehorse. Highest of 2d10 wins.
        - Two necklaces, one of them paste. Pay {{ tier.min_stake * 20 }} and keep whichever you pick. DC {{ tier.security_dc }} {{ hr_skills.search }}, with no touching.
        - Stakes the ruin of any one enemy of yours against the ruin of one friend. A single Chopping Copper, called blind.
        - Builds a tower of champagne glasses with you, for {{ tier.min_stake * 14 }} a side. The first to fail a DC {{ tier.security_dc }} Dexterity check pays, and for the glass.
        - Stakes a colonel's commission against your winnings. One d20 each, high wins. The regiment marches on Monday.
        - Bets {{ tier.min_stake * 12 }} a side that you can't get the left glove off the old duke at table A. DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.palm }}, once.
        - Stakes the night's take at table A against your never gambling again, anywhere. Dragon's Eye, first to two wins.
      tier 4:
        - Stakes ten more years of life against ten of yours, already lived, of the house's choosing. One hand of Dragon's Eye.
        - Stakes the true answer to any one question against your forgetting why you came here. High d20 wins.
        - Stakes one soul from the cage, your pick, against yours. Liar's Skull, with real skulls, who may heckle.
        - Bets {{ tier.min_stake * 20 }} a side on which of two stars goes out first. Roll a d100 for each, or pick the sick one with DC {{ tier.security_dc }} Arcana.
        - Stakes the undoing of your worst mistake against the undoing of your best deed. One Chopping Copper, called blind.
        - Hide-and-seek, anywhere in your own childhood, for {{ tier.min_stake * 15 }} a side. DC {{ tier.passive_insight }} {{ hr_skills.sneak }}, and anything you knock over stays broken.
        - Stakes a small, quiet plane with good soil against your right to go home. Each rolls 3d6, and the higher wins.
        - Stakes the date of your death, movable once, against your knowing it now. Odds or evens on a d20.
        - Bets a very rare magic item against your voice that you can't outstare the void. Two DC {{ tier.security_dc }} Wisdom saves out of three.
        - Has rolled a d6 already, a thousand years ago, and buried it. Name the face for {{ tier.min_stake * 60 }}, or pay {{ tier.min_stake * 10 }} and fill in the hole.
        - Stakes an hour with anyone dead against an hour of your being dead. One hand of Dragon's Eye.
        - Stakes a god's unreturned favour against your name, which would go to a comet. Liar's Skull, best of three.
        - Hands you a lump of chaos. The first to shape a world with music in it wins {{ tier.min_stake * 25 }} from the other. Opposed Wisdom checks.
        - Stakes one *wish*, slightly used, against everything you would have wished for. You need Split Bone, in three tries.
        - Bets {{ tier.min_stake * 12 }} a side that you can't tell yourself from a copy. DC {{ tier.passive_insight }} {{ hr_skills.read }}. Either way, one of you goes home.
        - Stakes a prisoner from the cells against one of the party, for a century. High d100 wins, and the prisoner rolls for you.
        - "Stakes a lifetime of fair weather against a lifetime of rain. Toss the house's coin on a d6: 1–3 wins, 4–5 loses, and on a 6 it never comes down."
        - Bets {{ tier.min_stake * 30 }} a side on who can longer hold up the sky of a small world. Opposed {{ hr_skills.endure }} checks. The inhabitants cheer for you.
        - Stakes your enemy's true name against your own. Each throws one d20 into the dark, and the higher comes back first and wins.
        - Writes down your next sentence, seals it, and stakes {{ tier.min_stake * 40 }} against your shadow. A DC {{ tier.security_dc }} Charisma save lets you say something else.
