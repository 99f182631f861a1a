# A venue's security, for the GM alone: the guards, their weakness, the cage, and what the boss's office holds and hides.
tables:
  # Opens the venue's Security section; 95 characters at most.
  hr-guards:
    title: Guards
    audience: gm
    rows:
      tier 1:
        - "{{ [[1d3+2]] | words | cap }} cousins with clubs lean on the bar, and all pile in if one is touched."
        - "{{ [[1d3+1]] | words | cap }} dockers with clubs stand so close behind the players that they steam."
        - "{{ [[1d3+2]] | words | cap }} thugs sit among the players, clubs under the table, losing on purpose."
        - "{{ [[1d3+1]] | words | cap }} thugs with clubs flank the door. Their mother points out who to hit."
        - "{{ [[1d3+2]] | words | cap }} sacked watchmen kept their clubs, and still shout \"Halt!\" before swinging."
        - "{{ [[1d3+1]] | words | cap }} old prizefighters with clubs doze by the cage and come up swinging at a shout."
        - "{{ [[1d4+2]] | words | cap }} lads with new clubs prowl the tables, each dying to go first."
        - "{{ [[1d3+1]] | words | cap }} washerwomen with clubs work the room, and take cheats out by the ear."
        - "{{ [[1d3+2]] | words | cap }} thugs with clubs are paid by the head thrown out, and it has been a slow night."
        - "{{ [[1d3+1]] | words | cap }} thugs circle the tables, tapping their clubs on each stool as they pass."
        - "{{ [[1d3+2]] | words | cap }} ruined gamblers with clubs keep order, and hit winners hardest."
        - "{{ [[1d3+1]] | words | cap }} draymen with clubs wait by the door, betting on how far each guest would fly."
        - "{{ [[1d3+2]] | words | cap }} old soldiers with clubs hold the bar in a line, and still obey a sergeant's bark."
        - "{{ [[1d3+1]] | words | cap }} thugs with clubs follow a terrier about and search whoever it barks at."
        - "{{ [[1d3+1]] | words | cap }} butchers with clubs stand one behind another at the cage, biggest last."
        - "{{ [[1d3+2]] | words | cap }} thugs patrol in single file, with their clubs tied to their wrists."
        - "{{ [[1d3+1]] | words | cap }} thugs with clubs sit up on the bar for the view, and leap on trouble from there."
        - "{{ [[1d3+2]] | words | cap }} thugs with clubs give one warning, in chalk, on your sleeve."
        - "{{ [[1d3+1]] | words | cap }} tanners with clubs bar the way out, and can be smelt coming."
        - "{{ [[1d3+2]] | words | cap }} thugs with table legs for clubs drift towards whoever is laughing."
      tier 2:
        - "{{ [[1d4+3]] | words | cap }} bouncers with crossbows stand at numbered posts and move up one on the hour."
        - "{{ [[1d4+2]] | words | cap }} caravan guards with crossbows ring the cage, facing out, as if for wolves."
        - "{{ [[1d4+3]] | words | cap }} bouncers in aprons serve the drinks, each with a crossbow under the tray."
        - "{{ [[1d4+2]] | words | cap }} bouncers with crossbows watch from tall stools. Spent bolts are billed to the target."
        - "{{ [[1d4+3]] | words | cap }} paid-off marines with crossbows pace the hall in step, eight strides and turn."
        - "{{ [[1d4+2]] | words | cap }} bouncers with crossbows must read out a short notice before they shoot."
        - "{{ [[1d4+3]] | words | cap }} guild bouncers carry licensed crossbows and will show the licence first."
        - "{{ [[1d4+2]] | words | cap }} bouncers cover the tables with crossbows, and aim to pin the sleeve."
        - "{{ [[1d4+3]] | words | cap }} off-duty watchmen with city crossbows line the bar, badges turned inward."
        - "{{ [[1d4+2]] | words | cap }} bouncers with crossbows own a share of the takings and watch like partners."
        - "{{ [[1d3*2+2]] | words | cap }} bouncers work in pairs. One asks politely while the other winds the crossbow."
        - "{{ [[1d4+2]] | words | cap }} former excise officers with crossbows stroll about, eyeing hems and boot heels."
        - "{{ [[1d4+3]] | words | cap }} bouncers with crossbows flank the door. Their bolts burst in red dye."
        - "{{ [[1d4+2]] | words | cap }} bouncers with crossbows take their cue from a clerk, who coughs and points a pen."
        - "{{ [[1d4+3]] | words | cap }} bouncers from two rival firms hold opposite walls, crossbows half on each other."
        - "{{ [[1d4+2]] | words | cap }} prize shots from the crossbow club stand by the cage, wearing their medals."
        - "{{ [[1d4+3]] | words | cap }} bouncers in good grey coats carry crossbows in sample cases, unlatched."
        - "{{ [[1d4+2]] | words | cap }} whalers with crossbows guard the door. Their bolts have lines attached."
        - "{{ [[1d4+3]] | words | cap }} bouncers with crossbows move one pace nearer a table each time it pays out."
        - "{{ [[1d4+2]] | words | cap }} bouncers rest their crossbows on the bar and take notes on everyone."
      tier 3:
        - "{{ [[1d6+5]] | words | cap }} guards dressed as footmen carry lanterns of *detect magic* to light your way."
        - "{{ [[1d4+4]] | words | cap }} duellists lounge at the bar. A lantern of *detect magic* hangs over each table."
        - "{{ [[1d6+5]] | words | cap }} guards in silver masks line the walls, each under a lantern of *detect magic*."
        - "{{ [[1d4+4]] | words | cap }} guards trail pages who bear lanterns of *detect magic* on gilt poles."
        - "{{ [[1d6+5]] | words | cap }} guards, matched for height, cross lanterns of *detect magic* over each winner."
        - "{{ [[1d4+4]] | words | cap }} ruined knights guard the cage with lanterns of *detect magic*, avoiding old friends."
        - "{{ [[1d6+5]] | words | cap }} guards mingle as guests, and glance too often at the lanterns of *detect magic*."
        - "{{ [[1d4+4]] | words | cap }} guards pose as gilt statues, holding up lanterns of *detect magic*."
        - "{{ [[1d6+5]] | words | cap }} palace veterans walk lanterns of *detect magic* round the tables at a slow march."
        - "{{ [[1d4+4]] | words | cap }} guards in felt slippers appear at your elbow with lanterns of *detect magic*."
        - "{{ [[1d6+5]] | words | cap }} guards wait on lanterns of *detect magic* that sing a high note at a spell."
        - "{{ [[1d4+4]] | words | cap }} guards lead greyhounds with little lanterns of *detect magic* on their collars."
        - "{{ [[1d6+5]] | words | cap }} guards with lanterns of *detect magic* remove cheats by waltzing them out."
        - "{{ [[1d4+4]] | words | cap }} governesses with swordsticks and lanterns of *detect magic* inspect all hands."
        - "{{ [[1d6+5]] | words | cap }} halberdiers keep the door, beneath an arch of lanterns of *detect magic*."
        - "{{ [[1d4+4]] | words | cap }} guards set lanterns of *detect magic* beside the lucky, with compliments."
        - "{{ [[1d6+5]] | words | cap }} younger sons serve as guards, twirling lanterns of *detect magic* and flirting."
        - "{{ [[1d4+4]] | words | cap }} guards swing lanterns of *detect magic* like censers. The smoke clings to casters."
        - "{{ [[1d6+5]] | words | cap }} guards watch in hand mirrors, backs turned, by lanterns of *detect magic*."
        - "{{ [[1d4+4]] | words | cap }} foreign guards with lanterns of *detect magic* know one local phrase: \"This way.\""
      tier 4:
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* hang over the tables, ready to drop anti-magic nets."
        - "{{ [[1d4+2]] | words | cap }} blindfolded wardens have *true seeing*. Unmasked, they cast a cone of anti-magic."
        - "{{ [[1d4+2]] | words | cap }} wardens who share one mind patrol with *true seeing* and anti-magic manacles."
        - "{{ [[1d4+2]] | words | cap }} empty suits of armour with *true seeing* shut cheats inside, in anti-magic."
        - "{{ [[1d4+2]] | words | cap }} winged wardens with *true seeing* fold a suspect in wings that act as anti-magic."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* stroll about, each in a ten-foot ring of anti-magic."
        - "{{ [[1d4+2]] | words | cap }} glass wardens with *true seeing* chime at a spell, and anti-magic follows the note."
        - "{{ [[1d4+2]] | words | cap }} wardens with anti-magic rods share one eye of *true seeing*, passed along each round."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* chalk a ring of anti-magic round anyone who wins twice."
        - "{{ [[1d4+2]] | words | cap }} dead judges watch with *true seeing*. A rap of the gavel brings a round of anti-magic."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* open parasols of anti-magic over suspects."
        - "{{ [[1d4+2]] | words | cap }} stone wardens with *true seeing* flank the bar, which is a zone of anti-magic."
        - "{{ [[1d4+2]] | words | cap }} brass wardens with *true seeing* circle the hall, bringing anti-magic to each table."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* and anti-magic staves arrive a round before trouble starts."
        - "{{ [[1d4+2]] | words | cap }} veiled wardens with *true seeing* puff anti-magic dust over any hand that glows."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* walk anti-magic hounds, which eat spells as they are cast."
        - "{{ [[1d4+2]] | words | cap }} owl-headed wardens have *true seeing*, and hold whoever they stare at in anti-magic."
        - "{{ [[1d4+2]] | words | cap }} wardens drawn in stars slide along the walls, with *true seeing* and anti-magic nets."
        - "{{ [[1d4+2]] | words | cap }} past cheats serve as wardens, with *true seeing* and their own anti-magic chains."
        - "{{ [[1d4+2]] | words | cap }} wardens with *true seeing* stand behind the dealers and snuff spells with anti-magic."

  # Follows hr-guards, and holds whoever they are; 90 characters at most.
  hr-security-gap:
    title: The Gap in Security
    audience: gm
    rows:
      tier 1:
        - Supper comes at midnight, and for [[1d4+2]] minutes no guard has a hand free.
        - Shout "Watch!" and every guard bolts out the back for [[1d4+1]] rounds.
        - Any guard will look away for a minute, for {{ [[1d4+2]] | sp }}.
        - No guard can read, so any paper with a seal on it gets you into the office, once.
        - One guard is sweet on the dealer at table B and never looks at the players there.
        - "The lamp at table C gutters each hour: advantage on one {{ hr_skills.palm }} check."
        - Anyone carrying a slop bucket can walk through any door unasked.
        - The guards bet on any fight and will let it run [[1d4+2]] rounds to see who wins.
        - The back exit is wedged open with a boot from midnight, to let the stink out.
        - No guard will lay a hand on anyone with a rash. Beetroot would do.
        - The guards drink the dregs, so after midnight every cheating DC is 2 lower.
        - A sad song stops the guards dead for three verses (DC {{ tier.security_dc }} Performance).
        - The guards know faces only by the hat. Swap yours and lose 1 Heat, once.
        - Every guard goes to help when a barrel comes in, for [[1d4+4]] minutes at ten.
        - The office key hangs on a nail behind the bar, under a dishcloth.
        - Toss a handful of copper and the guards dive with the rest, for one round.
        - The guards search boots and sleeves, and have never once looked in a mouth.
        - "A big regular at table A blocks all view of the next seat: +2 to palm a die there."
        - The guards dread the boss's temper. Threaten to complain and they back off, once.
        - The office latch lifts with a spoon, in one round and with no check.
      tier 2:
        - The shift ends at eleven and the relief is paid from ten past. Nobody covers the gap.
        - The bouncers' contract stops at the hall. They will not follow into the side room.
        - The crossbows are cheap, and take a whole round to reload after the first volley.
        - Anyone with a crate and a docket is waved through to the back room.
        - Every bouncer must witness the midnight count, which takes [[1d4+4]] minutes.
        - Breakages come out of wages. No bouncer will shoot at someone in front of the bottles.
        - "The bouncers sign a book each hour, backs to the room: advantage on one cheating check."
        - A written complaint takes the bouncer it names off the floor for [[2d6+10]] minutes.
        - Guild officers are never searched, and a passable chain of office costs {{ [[2d6+10]] | gp }}.
        - The bolts were bought from the lowest bidder. Each snaps on an odd attack roll.
        - A fire inspector is expected this week. Nobody knows the face, and all doors will open.
        - DC {{ tier.security_dc }} {{ hr_skills.persuade }} will talk the underpaid bouncers into a strike on the spot.
        - "The lamps are refilled at ten, table by table: +2 to palm a die in that minute."
        - The office lock is a catalogue model. Any ironmonger sells the key for {{ [[1d4+1]] | gp }}.
        - The head bouncer owes {{ [[2d6*10]] | gp }}, and would overlook one cheat to be clear of it.
        - News of a wreck empties the hall for [[1d4+1]] minutes, bouncers too. It need not be true.
        - The bouncers watch the big money, so the smallest stake at a table cheats at +2.
        - The cleaners come at two, in smocks, and nobody has ever counted them.
        - Only the boss may order a shot, and in writing. That takes [[1d3+1]] rounds.
        - The back way is never locked or guarded, because of the fire regulations.
      tier 3:
        - The lanterns are refilled at midnight, and for [[1d4+2]] minutes detect nothing.
        - Spells go unseen within 10 feet of a marquise whose enchanted face swamps the lanterns.
        - No guard may touch a person of title, or ask for proof of one before morning.
        - "All must stand and face the door for the royal toast at ten: one round unwatched."
        - The guards turn their backs on any couple who seem to be courting, wherever found.
        - A swoon draws the nearest guards for [[1d4+1]] rounds (DC {{ tier.security_dc }} Performance).
        - The lanterns cannot see through lead, and this season's face paint is full of it.
        - Nobody looks at a servant. Livery, {{ [[2d6+10]] | gp }} from the laundry, opens the back room.
        - The guards trust the lanterns too well. The night's first palmed die has advantage.
        - After three false alarms a lantern is taken off for repair until tomorrow.
        - A challenge to a duel obliges the guards to attend, outside, for [[2d4+5]] minutes.
        - No guard will look behind a fan, so holding one gives +2 to palm a die.
        - The guards' captain writes verse. Praise it and lose 1 Heat, once.
        - The guards are laced into fashionable stays. None can run more than 20 feet.
        - Flowers for the boss are carried straight to the office, by whoever brings them.
        - A flaming pudding is paraded at eleven, with every lantern shuttered for a minute.
        - Mourners are never searched or questioned. A black veil is proof enough.
        - The lanterns take a round to kindle to a spell. A caster who walks on is missed.
        - The lantern trimmer is leaving to marry, and will let one die for {{ [[2d4*10]] | gp }}.
        - Guards must return a formal bow, eyes down. That gives a friend one round unseen.
      tier 4:
        - The wardens' *true seeing* is renewed at midnight, and fails for one full round.
        - The wardens look only for marvels. A plain wooden loaded die has advantage, once.
        - Ask a warden a question with no answer, and it stands thinking for [[1d4+1]] rounds.
        - The wardens lose their *true seeing* for a minute after each use of anti-magic.
        - The wardens cannot perceive anyone who is legally dead. A certificate will do.
        - "No warden may cross a line of salt until it has counted the grains: [[2d4]] minutes."
        - The wardens may stop only guests and staff, so anyone making a delivery goes anywhere.
        - A sleepwalker counts as being elsewhere, and no warden will stop one.
        - A god at table B hurts to look at truly. Cheating in the next seat is at +2.
        - The wardens file Heat under names. Sell yours at the bar and lose 2 Heat, once.
        - A warden given a handmade gift must look away for one round in return.
        - The wardens believe the first lie that a mortal tells them each night.
        - At eleven, one minute happens twice, and the wardens watch only the first.
        - A cited precedent, real or not, sends the wardens to confer for [[1d4+1]] minutes.
        - The wardens cannot tell mortals apart. Two who swap coats swap blame, once.
        - The wardens take anyone walking backwards to be leaving, and let them into any room.
        - The wardens' contract lapses at dawn and takes [[2d4]] rounds to renew.
        - Honest tears dazzle *true seeing*. Whoever is weeping cheats with advantage, once.
        - Every warden must stop to hear a confession, for as long as it stays true.
        - No warden may look at the owner, so claiming to be the owner buys one round unseen.

  # Printed after the label "Cage."; 70 characters at most.
  hr-cage:
    title: The Cage
    audience: gm
    rows:
      tier 1:
        - A granny sits on the coin box and has not stood up since noon.
        - The coin is in a crock, under a live crab.
        - The cashier is nailed in at dusk and prised out at dawn.
        - The cashier sits bent double with the coin in a padlocked hen coop.
        - The coin box is chained to a cashier too stout for the door.
        - The coin goes down the cashier's trousers, tied at the ankle.
        - A girl of twelve keeps the coin in a chest with a bent-nail latch.
        - The coin box has no lock, but a one-eyed tomcat sleeps on it.
        - The coin lies in a pot of hot fat. The cashier has the ladle.
        - Two brothers who don't speak hold one key each.
        - The cashier's coat holds the coin, in [[2d6+8]] pockets set with fishhooks.
        - The cashier swallows the key each night at opening.
        - The coin is under an anvil, which the cashier lifts to make change.
        - The cashier's sack hangs from a rope tied to a stack of pans.
        - A blind cashier counts by ear, behind a bolted bedstead.
        - The coin is in one of six locked boxes, and wasps are in the rest.
        - The cashier's stolen poor box still has the temple's lock.
        - The coin is at the bottom of a barrel of live rats.
        - The cashier's chest has three padlocks and a rotten bottom.
        - A fishwife sits on a locked creel of coin, gutting knife in hand.
      tier 2:
        - Two clerks with a key apiece must turn them together.
        - The iron chest's combination is today's price of salt.
        - The cashier's safe is on a time lock, and opens on the hour.
        - A dwarf rivets the coin chest shut again after every payout.
        - The cashier's coffer sits on a scale. An ounce off sounds a gong.
        - The cashier keeps the strongbox key under his wig.
        - The cashier's safe has nine keyholes. Eight squirt ink.
        - Three of the owner's aunts count the coin in turn, behind bars.
        - Coin goes into the safe by a slot, and only the boss has a key.
        - The cashier is locked to the strongbox by one ankle.
        - Each bag is wired, sealed and signed for by a very slow clerk.
        - A steel shutter drops if the cashier's foot leaves a treadle.
        - The coin is in forty drawers, all locked by one lever.
        - The cashier's mastiff wears the strongbox key on its collar.
        - The safe takes three keys, which hang on three different clerks.
        - The safe's combination is still the one in the maker's catalogue.
        - A clerk from the insurers holds the key and trusts nobody.
        - The coin is locked in one of twelve identical tea chests.
        - A brass counting engine pays out when its clerk turns the key.
        - The cashier's chest has a letter lock, set to a lost ship's name.
      tier 3:
        - A disgraced royal treasurer wears the key as an earring.
        - The cashier's coffer unlocks to eight bars played on a spinet.
        - A hermit sworn to poverty minds the coin, behind a gold grille.
        - The cashier reaches into a locked glass case, past an asp.
        - A clockwork peacock swallows the coin. The cashier has its key.
        - Masked triplets pay out. Only one has a key that isn't poisoned.
        - The cashier's safe opens to a signet that is recut every week.
        - A former headsman guards the coffer, and has kept the axe.
        - The cashier and the coin are winched to the ceiling between payouts.
        - A countess works off her debt here, the key sewn into her glove.
        - The cashier's cabinet has [[2d6+20]] secret drawers, opened in order.
        - A leopard is chained to the chest. The cashier raised it from a cub.
        - The cashier's lock knows one perfume, worn on the left wrist.
        - An old butler carries each sum from a safe that opens to his cough.
        - The coin fills a crystal urn whose lid takes three cashiers to lift.
        - A marble hand grips the coffer until the cashier kisses it.
        - The cashier's key is baked into a fresh bonbon each evening.
        - The coffer's lock is so small that only a hairpin will pick it.
        - The cashier's safe is behind a portrait that screams if moved.
        - The coffer is under the royal seal, and forcing it is treason.
      tier 4:
        - The cashier keeps the coin in last week, and goes back for it.
        - A basilisk in a hood sleeps on the coin. The cashier holds the cord.
        - The cashier is the safe, and opens when it is amused.
        - The safe asks a different question each time, and bites liars.
        - The coin is inside a mirror, and only a reflection can lift it.
        - The coin lies in plain view, a thousand miles behind the hatch.
        - A sleeping monk dreams the coin. The cashier picks his pocket.
        - The cashier's lock opens only to someone who wants nothing.
        - A bound devil keeps it, under a contract with one spelling mistake.
        - The coin orbits a tiny black sun. The cashier has very long tongs.
        - The cashier's key is a word, and is forgotten by all who hear it.
        - A mimic of good family holds the coin and does its own accounts.
        - The cashier paints the coin into a still life, and hides the brush.
        - The coin chest opens only to the dead, such as the cashier.
        - The safe stands open, but each step towards it ages a thief a year.
        - The coins have legs, and come only to the cashier's whistle.
        - The coin lies at the bottom of a sea, in a bucket by the hatch.
        - A stone fist holds the coin, and opens to a prayer for thrift.
        - The safe opens for anyone who gives up a happy memory to the lock.
        - The coin is in an urn that no hand can enter while it means to steal.

  # Printed after the label "Office."; 70 characters at most.
  hr-office:
    title: In the Office
    audience: gm
    rows:
      tier 1:
        - A jar holds [[2d6+3]] wedding rings, each tagged with an address.
        - A slate lists which watchmen are paid, and who is overdue.
        - A watch sergeant's coat and badge hang behind the door.
        - A boot holds {{ [[3d6]] | gp }} that the owner has not been told about.
        - A drill, lead shot and six half-finished dice lie under a cloth.
        - A wanted poster of one of the party is being used as a plate.
        - A rival gang's runner, tied to a chair, will pay to be cut loose.
        - A bar of soap bears the print of the gaol's back-door key.
        - A sack holds a temple's candlesticks, worth {{ [[2d4*5]] | gp }} or a blessing.
        - A sewer map shows a way up into the mayor's cellar.
        - A stolen racing pigeon sits in a hat. The reward is {{ [[2d6+5]] | gp }}.
        - A bottle marked "Poison" holds a *potion of healing*.
        - A coiner's mould turns out silver with the king facing left.
        - A signed pardon lies in the drawer, with the name left blank.
        - Pawn tickets for half the street's tools are stuck on a spike.
        - A rival gang's note says that they will burn the place tomorrow.
        - A keg of smuggled brandy, worth {{ [[2d6+6]] | gp }}, props up the desk.
        - A bag of knockout drops will dose [[1d4+2]] mugs.
        - A crested shawl and a letter prove that the potboy is a lord's son.
        - A ring of keys is labelled with every shop in [[hr-street]].
      tier 2:
        - A tax collector's signed receipt for a bribe is worth {{ [[2d6*100]] | gp }} to him.
        - A customs seal, good as new, is hidden in the tea caddy.
        - A fire policy on the house starts tomorrow, for triple its worth.
        - A letter has news, not yet public, that [[hr-ship]] has sunk.
        - An alderman's note for {{ [[2d6*50]] | gp }} is payable to whoever holds it.
        - A case of brass weights is stamped true, and runs a tenth light.
        - The sealed bids for the harbour contract have all been steamed open.
        - A chart shows a channel that passes the customs post unseen.
        - Whoever takes the pawned guild charter can call a guild election.
        - A drawer holds [[1d4+2]] blank bills of lading, signed and stamped.
        - A file on the party is accurate up to this morning.
        - A warehouse key is tagged "Forty bales, unclaimed, do not ask".
        - A bag of seed pearls, worth {{ [[2d4*10]] | gp }}, is filed under P.
        - A merchant's will has been practised several times on the blotter.
        - The house's licence ran out last month, and the date is scraped.
        - A codebook unlocks the letters of the three largest firms.
        - A list gives the night and route of every guild pay wagon.
        - A judge's receipt for a bribe gives the date and the case.
        - The deed to a worthless tin mine is pinned to news of silver in it.
        - An apprentice's indentures were staked and lost. He has not been told.
      tier 3:
        - A bundle of love letters is in the hand of the royal consort.
        - A crown jewel sits here in pawn, and the palace must not find out.
        - A marker for {{ [[2d6*1000]] | gp }} bears the chancellor's thumbprint.
        - A register page proves that a duke's heir was born too early.
        - Tomorrow's scandal sheet is here in proof, with prices for cuts.
        - A pair of duelling swords is cased. One is nicked to snap.
        - "{{ [[1d4+1]] | words | cap }} blank invitations admit the bearer to the queen's table."
        - A patent of nobility lacks only a name and a drop of wax.
        - The deeds to the seat of [[hr-noble-house]] serve as a coaster.
        - A plan of the next state dinner marks the guest who is to be killed.
        - A poison ring, half empty, bears the crest of the late king's doctor.
        - A miniature shows the missing prince, painted this year.
        - A list ranks [[2d4+4]] nobles by the month in which they will be ruined.
        - A bishop's mitre has been left as surety until the feast day.
        - A maid's weekly report lists everyone who visits the queen by night.
        - A draft treaty gives away a province to settle one night's play.
        - A snuffbox worth {{ [[2d4*100]] | gp }} is engraved to a spy, from a king.
        - A key on a blue ribbon fits the palace's garden door.
        - Whoever holds this marriage contract may name an heiress's groom.
        - A list of tonight's winners is addressed to a gang of footpads.
      tier 4:
        - A jar holds the soul of a king who is still on the throne.
        - A devil's true name is on a slip, marking a place in a novel.
        - A drawer holds [[1d4+1]] spare hours, each good for one short rest.
        - The party's obituaries are on file, in pencil, and can be altered.
        - A globe shows a hidden continent, and sends there whoever spins it.
        - A sun god's resignation takes effect if anybody posts it.
        - A tuning fork is keyed to a plane that was thought destroyed.
        - A snow globe holds a real city, whose people are signalling.
        - A PC's soul contract, dated next year, could be burnt now.
        - A flask holds a word left over from creation, which mends anything.
        - A die with a seventh face settles any one roll, then hatches.
        - An angel's halo is in pawn, and is being used as a reading lamp.
        - A key labelled "Cells" frees any one prisoner of the house.
        - A kingdom's next spring lies in a box, [[1d4+1]] years overdue.
        - A paperweight holds a storm, which is loosed if it is dropped.
        - A chart shows where a star will fall tomorrow, and what it is worth.
        - A pair of shears will cut any one oath, curse or contract.
        - A hero's pawned courage makes its wearer immune to fear for a day.
        - An envelope holds a famous prophecy's lost last line, naming a PC.
        - A pot on the desk grows a cutting from the tree of life.

  # How the hidden exit is concealed or where it goes. Printed after the label "Bolt-hole."; 60 characters at most.
  # It may be in any of several rooms, so a row that names furniture is rolled only when the plan has that next to it.
  hr-bolt-hole:
    title: The Bolt-Hole
    audience: gm
    rows:
      tier 1:
        - It is behind a coat so foul that nobody has moved it.
        - text: You crawl through a barrel with no back.
          when: plan.by_bolt_hole | default('barrel') == 'barrel'
        - One patch of wall is painted sacking.
        - It is under the bed of a dog that moves only for bacon.
        - It is behind a door marked "Plague".
        - text: The boards by the desk are stuck on with dough, and push out.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - text: A bed folds into the wall and tips you out beyond.
          when: plan.by_bolt_hole | default('cot') == 'cot'
        - It is through the privy, and you won't like how.
        - A heap of empties hides it, and makes a fine alarm.
        - An upright coffin has a door at both sides.
        - It is only papered over, so run straight at it.
        - text: The cold stove swings out on one leg.
          when: plan.by_bolt_hole | default('stove') == 'stove'
        - It is greased with lard and ends in a hen house.
        - Pull the third knife in the target, and it swings out.
        - It comes out under a flower seller, paid to sit there.
        - A door is chalked on the wall as a joke. It opens.
        - text: The shelves are a ladder, and the top one is a hatch.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - A hanging sheepskin hides a hole just as wide.
        - The latch is in a mousehole, just behind the trap.
        - It is under the washing and ends in a pawnshop.
      tier 2:
        - text: The cabinet marked "Drains, Old Business" swings out.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - text: The larger of two safes has no back.
          when: plan.by_bolt_hole | default('safe') == 'safe'
        - text: Set the desk scales to nine ounces and a panel drops.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - text: A crate stamped "Returns" is the mouth of a chute.
          when: plan.by_bolt_hole | default('crates') == 'crates'
        - The founder's portrait opens at the waistcoat.
        - Turn the barometer to "Stormy" and push.
        - It is behind the wall map, at the edge of the known world.
        - text: Wind the tall clock backwards and step inside.
          when: plan.by_bolt_hole | default('clock') == 'clock'
        - It ends in a tailor's fitting room, with a coat waiting.
        - A rolled carpet, stood on end, is a tunnel.
        - The third hat peg is a lever. It needs a hat on it.
        - A slot in the panelling takes {{ 1 gp }} and gives no change.
        - text: The shelves slide aside when the top one is empty.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - It comes out in a lawyer's waiting room.
        - The framed fire regulations hide it, and mention it.
        - text: Pull the dry inkwell, and the desk rolls off a hatch.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - A model ship's anchor chain works the latch.
        - text: It is behind forty volumes of tariff law, all one block.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - text: A parcel hoist behind the shelves takes one, crouching.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - It ends at a cart that is kept on a yearly retainer.
      tier 3:
        - text: The long mirror turns if you curtsy to it.
          when: plan.by_bolt_hole | default('mirror') == 'mirror'
        - A tapestry of a stag hunt parts at the stag.
        - Three low notes on the harp release a panel.
        - It ends in the wardrobe of a very discreet widow.
        - text: A marble nymph pivots when her hand is taken.
          when: plan.by_bolt_hole | default('statue') == 'statue'
        - text: The chaise longue tips backwards through the wall.
          when: plan.by_bolt_hole | default('couch') == 'couch'
        - It lies behind [[2d10+20]] ball gowns, all forfeited.
        - Lift the one decanter that is full of cold tea.
        - A painted garden has one real gate.
        - It comes out on the priest's side of a confessional.
        - Turn the late king's bust to face the wall.
        - text: A book of sermons is the latch, and has never been tried.
          when: plan.by_bolt_hole | default('shelves') == 'shelves'
        - It is lined in quilted silk and ends at a waiting coach.
        - Snuff the left sconce and the panelling sighs open.
        - A lacquer screen has one more fold than it seems to.
        - The stuffed bear opens down the front.
        - It ends in a box at the theatre, beside a paid alibi.
        - Move the black queen on the chess table to mate.
        - The servants' cord opens it if pulled sideways.
        - Tilt the portrait of the owner's horse to the left.
      tier 4:
        - Step into the ink blot on the wall.
        - The door is there only while nobody is looking for it.
        - Open the atlas at any page and lean.
        - It leads to the same room, an hour before the trouble.
        - Drink the glass of water on the ledge. You surface in a lake.
        - Count the corners aloud, and leave by the fifth.
        - Blow out the candle and go where the flame went.
        - text: It is in the desk drawer, and has stairs.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - A painted ship sails whenever someone boards it.
        - It comes out under your own childhood bed.
        - Say goodbye to the hatstand, and you are outside.
        - Breathe out, and you fit through the keyhole in the wall.
        - Climb into the lamp, which is cold and has a ladder.
        - text: It is folded in eight and kept under the blotter.
          when: plan.by_bolt_hole | default('desk') == 'desk'
        - Fall asleep in the corner and wake a mile off.
        - A grey cat is the door. Follow it round the room twice.
        - It opens on the last place where you were happy.
        - Pull the loose thread that hangs in the air.
        - Write your name on an envelope and you are delivered.
        - text: Stop the clock's pendulum, and the case is a corridor.
          when: plan.by_bolt_hole | default('clock') == 'clock'
