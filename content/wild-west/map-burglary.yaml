# What a western burglary needs. High Roller's map-burglary.yaml says how each table is used. Tier 3 must suit both a
# boat and a train.
tables:
  ww-night-watch:
    replaces: hr-night-watch
    title: After Closing
    audience: gm
    rows:
      tier 1:
        - {text: "One guard sleeps on the bar, with his boots on and a bottle for a pillow.", values: {posts: "bar"}}
        - {text: "Two guards play seven-up in the middle of the floor, for matches, and have come to blows over it.", values: {posts: "hall, hall"}}
        - {text: "One guard sits tipped back against the front door. Opening it would lay him out flat.", values: {posts: "front"}}
        - {text: "Two guards stay, one at each door. They fell out in June, and neither would cross the room to help.", values: {posts: "front, back door"}}
        - {text: "One guard beds down by the back way, with his horse, which is the lighter sleeper.", values: {posts: "back door"}}
        - {text: "One guard sits in the cage and practises the mouth organ. When it stops, he has heard something.", values: {posts: "cage"}}
      tier 2:
        - {text: "Two guards stay, one at each door, with shotguns. They fire at noises, and are docked for damage.", values: {posts: "front, back door"}}
        - {text: "Three guards stay. One keeps the front door, and two go over the floor for dust with wet fingers.", values: {posts: "front, hall, hall"}}
        - {text: "Two guards stay, at the cage and the bar. Both work a claim by day, and are asleep by three.", values: {posts: "cage, bar"}}
        - {text: "Three guards keep the doors and the cage, and call the hour to each other like sentries.", values: {posts: "front, back door, cage"}}
        - {text: "Two guards stay on the floor, where thirty miners have paid to sleep. Nobody knows them all.", values: {posts: "hall, hall"}}
        - {text: "Two guards sit at the bar, backs to the room, and watch it in the mirror. They miss the corners.", values: {posts: "bar, bar"}}
      tier 3:
        - {text: "Three guards stay, at both doors and the cage, and are relieved at each stop.", values: {posts: "front, back door, cage"}}
        - {text: "Two guards keep the doors. A third lies on the floor as a drunken passenger, and is neither.", values: {posts: "front, back door, hall"}}
        - {text: "Four guards stay. Two keep the doors while two write up their reports at the bar.", values: {posts: "front, back door, bar, bar"}}
        - {text: "Three guards stay, and so does a cattleman who will not go to bed. Two have to play with him.", values: {posts: "hall, hall, front"}}
        - {text: "Two guards stay, at the cage and the back way. One is badly sick whenever the going is rough.", values: {posts: "cage, back door"}}
        - {text: "Three guards stay, at the front door, the bar and the best sofa, on coffee that would float a shoe.", values: {posts: "front, bar, side"}}

  ww-round:
    replaces: hr-round
    title: The Round
    audience: gm
    rows:
      tier 1:
        - {text: "It is done in spurs, and can be followed from across the street.", values: {minutes: 60}}
        - {text: "The guard says \"I see you\" in every room, on principle, and does not.", values: {minutes: 30}}
        - {text: "It is lit by matches, one to a room, and there are only so many.", values: {minutes: 40}}
        - {text: "The guard sings to keep awake, as on night herd, and stops to listen between verses.", values: {minutes: 30}}
        - {text: "It always ends with five minutes out of doors, looking at the weather.", values: {minutes: 60}}
        - {text: "The guard was an army scout, and notices a fresh track on any floor.", values: {minutes: 40}}
      tier 2:
        - {text: "A patent clock must be punched in each room, which takes both hands.", values: {minutes: 20}}
        - {text: "The shotgun comes through each door first, by about two feet.", values: {minutes: 30}}
        - {text: "The stamp mill drowns every footstep, the guard's and yours. It stops for ten minutes at three.", values: {minutes: 20}}
        - {text: "The guard wears a miner's candle in his hat, and sees only what he is facing.", values: {minutes: 15}}
        - {text: "The guard is looking for fire, not thieves, and goes by his nose. A cigar would fetch him at a run.", values: {minutes: 20}}
        - {text: "The guard leaves a playing card on top of each door, and looks to see whether it has fallen.", values: {minutes: 30}}
      tier 3:
        - {text: "It is timed by the company's watch, and has never been ten seconds out.", values: {minutes: 15}}
        - {text: "Anyone met is asked for a ticket. With a good one, they are only shown back to bed.", values: {minutes: 20}}
        - {text: "Each door has a lead seal. A broken one is noticed, but a pinched one is not.", values: {minutes: 20}}
        - {text: "It is put off at every stop, when all hands watch who gets on.", values: {minutes: 10}}
        - {text: "The guard carries a dark lantern, and stands a full minute in each room before opening it.", values: {minutes: 30}}
        - {text: "The whistle blows for bends and crossings, and for those five seconds the guard is deaf.", values: {minutes: 15}}

  ww-alarm:
    replaces: hr-alarm
    title: The Alarm
    audience: gm
    rows:
      tier 1:
        - A string of cans and a cowbell runs behind the office door, at shin height.
        - Guinea hens are shut in the cage at closing, and go off at anything.
        - A shotgun is wired to the office door. It points at the roof, since the accident.
        - The floor outside the cage is spread with peanut shells, on purpose for once.
        - A rope runs from the cage door to the dinner triangle.
        - A washtub full of horseshoes is balanced over the office door.
      tier 2:
        - A wire from the office door blows the steam whistle at the nearest hoist.
        - Blasting caps are laid under the mat inside the cage.
        - An electric bell, the first in the territory, is on the office door. Its battery is behind the bar.
        - The cage door is roped to the fire bell, and the whole town is afraid of fire.
        - A clockwork piano starts up if the office door is opened. It knows one march.
        - A black thread across the cage pulls the trigger of a rocket on the roof.
      tier 3:
        - A cord runs from the office door to the engine's whistle.
        - A treadle inside the cage rings a gong beside the engineer.
        - Opening the office breaks a circuit, and drops a brass flag in the chief detective's berth.
        - A tray of glasses is left against the cage door, filled to the brim and touching.
        - The signal cord passes through the handles of the cage, so that to open it is to pull it.
        - A director's parrot is boarded in the office. It shouts "Hands up!" and has caused two surrenders.

  ww-alarm-answer:
    replaces: hr-alarm-answer
    title: Who Answers the Alarm
    audience: gm
    rows:
      tier 1:
        - The marshal comes in [[2d4]] minutes, by the longest way, coughing loudly.
        - Every man in town is at a window in [[1d4+2]] rounds, firing at every other window.
        - The other guards come from the livery loft in [[1d4+1]] minutes, in their drawers.
        - The widow next door comes in [[1d4+1]] rounds, with a buffalo gun, and is the best shot in the county.
        - A trail crew rides in within [[1d4+2]] minutes. Their wages are in there, and they mean to win them back.
        - The boss comes in [[1d4+1]] minutes, with a lantern, and goes first to see to the horses. Yours.
      tier 2:
        - Twelve of the vigilance committee come in [[1d4+2]] minutes, with the verdict.
        - Two fire companies come in [[1d4+1]] minutes, and fight each other for the right to go in.
        - The marshal and four deputies come in [[1d4+1]] minutes, and cover both doors before they call out.
        - The night shift comes up in [[2d4]] minutes, two hundred strong, and fills the street.
        - The express company's man comes in [[1d4+1]] minutes, alone, and waits by the back way.
        - The other guards come in [[1d4+1]] minutes, and shoot out the lights from habit.
      tier 3:
        - The other guards come from their berths in [[1d4+2]] rounds, by both doors at once.
        - The engineer puts on all steam, so that nobody can jump. The guards come in [[1d4+1]] minutes, at leisure.
        - Everything stops dead in [[1d4+1]] rounds. Standing is DC {{ tier.security_dc }} {{ ww_skills.force }}, and then the crew come.
        - Thirty passengers come in [[1d4+2]] rounds, in nightshirts, every one of them armed.
        - An army paymaster's escort of six comes in [[1d4+1]] minutes, and fixes bayonets.
        - The chief detective comes in [[1d4+1]] rounds, locks the doors, and wires ahead for a posse.

  ww-prize:
    replaces: hr-prize
    title: With the Money
    audience: gm
    rows:
      tier 1:
        - the deed to the only sweet well in thirty miles.
        - a gunman's matched revolvers, in pawn. He is telling everyone that he has reformed.
        - the county seal and records. Whichever town has them is the county seat.
        - a bill of sale for eight hundred steers, with the buyer's name left blank.
        - the church building fund, {{ tier.big_stake * 6 }}, in a sock that everybody would know.
        - a bundle of the whole town's markers. Burning it would get the party elected.
      tier 2:
        - a controlling share of [[ww-mine]], made out to the bearer.
        - a silver brick worth {{ tier.big_stake * 8 }}. It weighs ninety pounds, and is stamped.
        - the railroad's survey, which shows it missing the town by nine miles.
        - Saturday's payroll for three hundred miners, who will know by noon.
        - a nugget shaped like a president, which any child in the territory could identify.
        - the judge's markers, pinned to a list of his coming cases.
      tier 3:
        - a sack of registered mail. Touching it brings in the federal government.
        - "{{ tier.big_stake * 10 }} in the line's bonds, numbered in order."
        - a golden spike, which is wanted for a ceremony on Friday.
        - a case of a soprano's diamonds. They are paste, and she would pay more than the real ones cost to hide it.
        - a signed treaty on its way to Washington, and a different one to be swapped for it.
        - the line's list of the senators that it owns, with receipts.

  ww-safeguard:
    replaces: hr-safeguard
    title: The Safeguard
    audience: gm
    rows:
      tier 1:
        - >-
          A rattlesnake is kept on top of the money, and strikes for 1d6 damage and a bad week.
          *To beat it.* It is too cold to move just before dawn. The boss uses a forked stick.
        - >-
          A wolf trap lies under the top layer of bills, and does 1d8 damage.
          *To beat it.* Stir the money with a stick first. There is a chewed one nearby.
        - >-
          The box is chained to an anvil, and the anvil to a post.
          *To beat it.* The post is only standing there. DC {{ tier.security_dc }} {{ ww_skills.force }} lifts the chain off.
        - >-
          A skunk has been let nest behind it. Anyone sprayed can be tracked for a week.
          *To beat it.* Talk to it softly the whole time, as the boss does.
        - >-
          The top sacks are washers. The money is underneath, in a can marked "Lye".
          *To beat it.* Shake the can. There is another, and that one is lye.
        - >-
          Every bill is torn in half, and the boss takes the other halves home.
          *To beat it.* They are in the boss's hat, which comes off for ladies and for baths.
      tier 2:
        - >-
          A sawn-off shotgun is set inside, at belt height, for 3d6 damage.
          *To beat it.* Open it from one side. The wear on the floor shows where.
        - >-
          A bottle of nitroglycerine stands on the money. Force or a fumble does 6d6 damage to the room.
          *To beat it.* Lift it out with DC {{ tier.security_dc }} {{ ww_skills.palm }}, and then think where to put it.
        - >-
          The takings are cast into one ball of silver, too smooth to grip and too heavy to lift.
          *To beat it.* It rolls. The town is on a hill.
        - >-
          The dust is in forty pokes, of which thirty hold brass filings.
          *To beat it.* The true ones are tied left-handed. DC {{ tier.security_dc }} {{ ww_skills.notice }} sees it.
        - >-
          A steel cuff snaps on the first wrist to go in. It is DC {{ tier.security_dc + 5 }} to pick, one-handed.
          *To beat it.* Offer it a pick handle. The boss uses a stuffed glove, which hangs nearby.
        - >-
          The floor in front is a trapdoor over an old shaft, for 2d6 damage and a long wait.
          *To beat it.* Shoot the bolt at the side. The cashier always seems to stumble there.
      tier 3:
        - >-
          An inner door has a time lock, set for the end of the run.
          *To beat it.* Its clock gains wildly when warmed. A lamp held close opens it in ten minutes.
        - >-
          An express messenger is locked in with the money, with a shotgun and sandwiches.
          *To beat it.* He has been in there for three days, and would do much for a conversation.
        - >-
          A pipe from the boiler fills the place with steam, for 3d6 damage a round.
          *To beat it.* The stopcock is behind the bar, labelled "Hot water".
        - >-
          The bank notes are unsigned, and worthless until the cashier has been through them.
          *To beat it.* Take the cashier too, or a good sample and DC {{ tier.security_dc }} {{ ww_skills.palm }}.
        - >-
          The money stands on a hatch. At the alarm it is dropped overboard, to be fetched later.
          *To beat it.* Set off the alarm on purpose, at a place where friends are waiting.
        - >-
          A camera and a pan of flash powder take the likeness of whoever opens the door.
          *To beat it.* Take the plate, or wear the face of somebody who deserves it.

  ww-spare-key:
    replaces: hr-spare-key
    title: The Spare Key
    audience: gm
    rows:
      tier 1: [A spare is in the pickled eggs., The blacksmith made two and kept one., A spare is in the cow skull out front., The undertaker holds a spare in case.]
      tier 2: [The bank holds a spare., A dancer wears a spare on her garter., A spare is inside the piano., The last owner was buried with a spare.]
      tier 3: [The engineer has a spare., A spare is behind glass with the fire axe., The head steward rents out a spare., Every director of the line has a spare.]

  ww-way-front:
    replaces: hr-way-front
    title: In by the Front
    audience: gm
    rows:
      tier 1:
        - Pass out before closing (DC {{ tier.security_dc }} {{ ww_skills.lie }}). Drunks are swept into a corner, and left.
        - Carry in a wounded friend at three. The bar is the only operating table in town.
        - Run a few steers down the street. The guard will come out to see, and leave the door open.
        - Bring a corpse to be laid out overnight, as is the custom. It should be someone who can lie still.
        - Knock, and say that you are the posse, and need whiskey on the county's account.
        - Lose more than you have. Debtors are kept in overnight, to scrub, and are not well tied.
      tier 2:
        - Come at four with a sack of rich ore and a secret. The guard will let you in, to hear where.
        - Say that the mine has tunnelled underneath, and that you must survey (DC {{ tier.security_dc }} {{ ww_skills.lie }}).
        - Deliver a piano, collect on delivery. There is room inside for one, if the works are left out.
        - Come in hoods, as the vigilance committee. Nobody likes to ask which members.
        - Hire the floor for a lodge meeting, at {{ tier.big_stake }}. The guards must be blindfolded for the rites.
        - Bring a hose and shout "Fire!" The guards will help you carry out the valuables.
      tier 3:
        - Board at a night stop as the line's inspectors, in a temper (DC {{ tier.security_dc }} {{ ww_skills.threaten }}).
        - Refuse to stop playing. Anyone staking {{ tier.min_stake * 5 }} a hand is given a dealer and left alone.
        - Walk in your sleep. The guards have orders never to wake a first-class passenger.
        - Arrest one of your own party, and demand the strongest room aboard to keep them in.
        - Come in with a yellow flag and a doctor's bag. Everyone else will leave.
        - Lodge a trunk of valuables with the cashier, for {{ tier.min_stake }}. Nobody asks why it has air holes.

  ww-way-back:
    replaces: hr-way-back
    title: In by the Back
    audience: gm
    rows:
      tier 1:
        - The swamper empties the spittoons at two, and the way stands open until he has done.
        - The water wagon comes before dawn. Its driver would lend his hat for {{ tier.min_stake * 4 }}.
        - The deacon is sold a bottle here each night, on three knocks, with no lamp and no talk.
        - The cook comes at four to start the beans, and is glad of anyone who will carry wood.
        - The dog is let out at one, and in at five past, and out at ten past.
        - The guard visits the privy at three, with a catalogue, and leaves it on the latch.
      tier 2:
        - The laundry comes at four, in baskets. They are counted, but not weighed.
        - A dealer who was fired on Monday still has a key, and wants {{ tier.min_stake * 4 }} and a fast horse.
        - Stolen ore is bought here until three. Bring some, and argue about the weight.
        - The ice comes at five, under sawdust. An hour beneath it is DC {{ tier.security_dc }} {{ ww_skills.endure }}.
        - A dancer slips out at two to see a shift boss, and wedges it with a shoe.
        - The express driver calls at dawn. He is new each month, for the usual reason, and known only by his coat.
      tier 3:
        - Fuel is taken on at three, by a gang of twenty whom nobody has ever looked in the face.
        - The stewards throw out the night's bottles at two, and it takes them several trips.
        - A steward would lose his jacket and his key for {{ tier.min_stake }}, if he can be found tied up.
        - The mail is swung aboard at four, without stopping. A sack would hold one (DC {{ tier.security_dc }} {{ ww_skills.endure }}).
        - A guard steps out to smoke every hour, against the rules, and so cannot report what he meets.
        - Boots are collected for blacking at one. Whoever is carrying twenty pairs has the door held for them.

  ww-way-unguarded:
    replaces: hr-way-unguarded
    title: In Where Nobody Watches
    audience: gm
    rows:
      - when: surround == 'water'
        text: Lie in wait in a skiff where the channel hugs the bank, and hook on (DC {{ tier.security_dc }} {{ ww_skills.force }}). A vent lifts out.
        values: {room: back}
      - when: surround == 'water'
        text: Crawl the length of the bilge, among the rats (DC {{ tier.security_dc }} {{ ww_skills.endure }}), to a hatch under the carpet.
        values: {room: office}
      - when: surround == 'water'
        text: Drop to the roof from an overhanging cottonwood (DC {{ tier.security_dc }} {{ ww_skills.sneak }}), and take out a skylight.
        values: {room: side}
      - when: surround == 'rails'
        tier: 3
        text: Drop to the roof from a water tank (DC {{ tier.security_dc }} {{ ww_skills.sneak }}), and unscrew a ventilator. There is a tunnel in ten minutes.
        values: {room: side}
      - when: surround == 'rails'
        tier: 3
        text: Ride the rods underneath (DC {{ tier.security_dc }} {{ ww_skills.endure }}), and saw upward whenever the whistle blows.
        values: {room: office}
      - when: surround == 'rails'
        tier: 3
        text: On the long grade a horse can keep up. Jump (DC {{ tier.security_dc }} {{ ww_skills.force }}), and go in by the ice hatch.
        values: {room: back}
      - when: surround in ['rock', 'gulch']
        text: An old drift ends a yard short. It is two nights' digging, or one stick of powder.
        values: {room: office}
      - when: surround in ['rock', 'gulch']
        text: An air shaft takes one at a time, on a rope (DC {{ tier.security_dc }} {{ ww_skills.force }}). Somebody must stay to haul.
        values: {room: back}
      - when: surround in ['street', 'boardwalk']
        text: The lot next door is to let, for {{ tier.big_stake }}. Say that you are digging a well, and dig it sideways.
        values: {room: office}
      - when: surround in ['street', 'boardwalk']
        text: There is a foot of space under the floor, shared with a hog. A keyhole saw does the rest in an hour.
        values: {room: back}
      - when: surround in ['street', 'boardwalk']
        text: Park a hay wagon alongside, and step across to the roof. Part of it lifts (DC {{ tier.security_dc }} {{ ww_skills.sneak }}).
        values: {room: side}
      - when: surround in ['plain', 'rails']
        tier: 1-2
        text: A dry wash runs within ten feet of the wall. It is one night's digging, and the badgers have made a start.
        values: {room: back}
      - when: surround in ['plain', 'rails']
        tier: 1-2
        text: Drift up among some loose cattle (DC {{ tier.security_dc }} {{ ww_skills.sneak }}), and cut a hole while they scratch themselves on the wall.
        values: {room: side}
      - text: The stovepipe hole was cut for a much larger stove. It is DC {{ tier.security_dc }} {{ ww_skills.sneak }}, and leaves you black.
        values: {room: hall}

  ww-pursuit:
    replaces: hr-pursuit
    title: The Morning After
    audience: gm
    rows:
      tier 1:
        - A posse of nine sets out at noon, and will go as far as the whiskey lasts.
        - The town picks a sheepherder to have done it, and means to hang him on Saturday.
        - Posters offer {{ tier.big_stake * 4 }}. The likenesses are poor, and one is of the judge.
        - The house opens as usual, and charges to see the hole.
        - The money was being minded for an outlaw, who gets out on the first of the month.
        - The boss works out who it was, and sends to ask whether they would do the bank.
      tier 2:
        - The house claims for three times the loss. The insurers would pay well for the true figure.
        - The committee closes both roads, and searches every wagon but the hearse.
        - The cashier is arrested, and has four children. The trial is at two, and the hanging at three.
        - There is a run on the bank, and by night the town is half empty.
        - A tracker is hired for {{ tier.big_stake * 3 }}. She is sixty, rides a mule, and has never lost anyone.
        - The newspaper makes heroes of the thieves, and prints a shrewd guess at their names.
      tier 3:
        - The wire is quicker than any horse. Every town on the line has descriptions by breakfast.
        - The line denies that anything happened, and hires three quiet men to make that true.
        - A famous outlaw is given the credit, and comes looking for his share.
        - The agency opens a file. It will spend ten times the loss, and take ten years if it must.
        - Nobody may leave until the end of the run, and the bags are searched one berth at a time.
        - The line's president offers a pardon, if they will do the same to the rival line.
