# The key to the map: what is seen in each room, who is there, and what is hidden. A row has 95 characters at most, and
# must suit any building of its tier. It names no furniture that the plan would have to draw.
sheets:
  # The venue gives the id, the name, and what its own page has `told` of the room.
  hr-room:
    title: "{{ name }}"
    audience: gm
    fields:
      id: side
      name: Side room
      told: ""
      seen: >-
        {{ [[hr-side-room]] if id == 'side' else [[hr-back-room]] if id == 'back' else [[hr-vault-room]] if id == 'vault'
        else [[hr-gallery-room]] if id == 'gallery' else [[hr-cellar-room]] if id == 'cellar' }}
      text: "{{ told or seen }}"
      who: "{{ [[hr-side-company]] if id == 'side' else [[hr-back-company]] if id == 'back' else [[hr-passer-by]] if id not in ['hall', 'cage', 'office', 'vault'] }}"
      hidden: "{{ [[hr-hidden-by-guests]] if id in ['hall', 'side', 'gallery'] else [[hr-hidden-by-staff]] if id != 'vault' }}"

tables:
  hr-side-room:
    title: In the Side Room
    audience: gm
    rows:
      tier 1:
        - Losers are stacked here until they can walk. The floor slopes, for rinsing.
        - It is hired by the hour, for {{ tier.min_stake * 2 }}. The hour is a candle, and has been shortened.
        - Coats are heaped to the waist. Someone could lie under them unseen, and someone has.
        - Old debts are chalked on the wall, with a small gallows beside the oldest.
        - It is called the quiet room, because the fights in it are conducted in whispers.
        - Rain comes in at one corner. The regulars bet on which pan will fill first.
      tier 2:
        - Deals are struck here. The walls are hung with felt, and the ink is chained down.
        - It is hired by the hour, for {{ tier.min_stake * 2 }}, with a witness extra.
        - Today's prices are posted on the wall, and a boy comes in to make them worse.
        - Bankrupts come here to compose themselves. There is a basin, and nothing sharp.
        - Portraits of past members line the walls. Those who failed are hung facing in.
        - It has the only comfortable seats in the house, and the staff knock before entering.
      tier 3:
        - It is kept for fainting in. Salts stand ready, in three strengths.
        - The candles are few and pink, and everybody looks ten years better off.
        - Mirrors face each other, so that a couple can watch the door without seeming to.
        - A cold supper for twelve is laid every night, admired, and thrown away.
        - It is hired for {{ tier.min_stake * 2 }} an hour, and the servants are struck deaf for nothing.
        - Pens, black-edged paper and a choice of seals are set out for letters home.
      tier 4:
        - It is always four in the afternoon in here, on a day when nothing is due.
        - Nothing said in this room can be remembered outside it, unless it was a promise.
        - Guests leave their haloes, horns and shadows here, on numbered pegs.
        - It looks like the room in which you were last forgiven. Each visitor sees their own.
        - Snow falls upward from the floor, and settles on the ceiling. It is quite warm.
        - Those who have lost their bodies wait here for a lift. It feels crowded.

  hr-back-room:
    title: In the Back Room
    audience: gm
    rows:
      tier 1:
        - Stores are piled to the roof. One good push would block the way through.
        - This is where the beer is watered, and the water is stretched.
        - Broken stools wait for mending. There is no shortage of things to hit someone with.
        - All that was staked and will not fit in the cage is here, some of it clucking.
        - It is unlit, and the floor is mostly bottles. Crossing quietly is DC {{ tier.security_dc }} {{ hr_skills.sneak }}.
        - Tomorrow's stew is already on. So is last week's, in the same pot.
      tier 2:
        - Everything is labelled, shelved and counted, down to a jar marked "Labels".
        - Spare dice lie under seal, and six clean aprons hang beside them.
        - Forfeited goods wait for the auction, among them somebody's front door.
        - Empty bottles of good wine stand beside full casks of bad, with a funnel.
        - Ten years of ledgers are baled for the pulp mill, and the mice have begun the audit.
        - A rota on the wall shows where each of the staff should be, to the quarter-hour.
      tier 3:
        - The gilding stops at the door. Beyond it are bare walls, and a smell of cabbage.
        - Liveries hang in rows, each with a wig on the peg and a name in the collar.
        - Tomorrow's ice swan is dripping on tonight's oysters.
        - Forfeited finery waits for the valuer, with a sedan chair that still has a glove in it.
        - Forty bells hang on springs, and one is always ringing. Nobody hears a footstep.
        - A thousand candle ends are being sorted by rank, for sale to lesser houses.
      tier 4:
        - Spare moons are kept here, in straw.
        - Unclaimed winnings are shelved by age. The lowest shelf is older than language.
        - Tomorrow's luck is proving under damp cloths. Slam the door and it will not rise.
        - The house's echoes are stored here by day, so every sound arrives a minute late.
        - It holds mops, pails and a ladder, all quite ordinary. Gods come in to stare at them.
        - Lost voices are bottled along one wall, and all start pleading when the door opens.

  # The sum is the burglary's `reserve`.
  hr-vault-room:
    title: In the Vault
    audience: gm
    rows:
      - The guests' pledges lie in numbered boxes. The door is as thick as a forearm is long.
      - The bags are sealed and stacked like loaves. The door has no handle on the inside.
      - It is cold, dry and so quiet that a dropped coin seems to ring for a minute.
      - Every marker that is owed to the house hangs here on a wire, oldest at the back.
      - The floor is dusted with chalk each night, and shows one set of prints, going and coming.
      - There is air for one person for about an hour. A notice on the inside says so.

  hr-gallery-room:
    title: In the Gallery
    audience: gm
    rows:
      - Every table can be seen from the rail, and so can most of the hands.
      - Those who cannot afford to play come up to watch, and bet on those who can.
      - By some trick of the roof, a whisper at table A can be heard perfectly up here.
      - It is darker than the floor below. Nobody who looks up can tell who is looking down.
      - The rail is worn pale by elbows. It is a ten-foot drop, and has been done.
      - Things get dropped from here by accident, nearly always on winners.

  hr-cellar-room:
    title: In the Cellar
    audience: gm
    rows:
      - Every footstep overhead can be followed, and the boss's can be told from the rest.
      - It is older than the house, and was made for keeping something else.
      - A seat with straps stands under the only lamp. The staff say that it is for haircuts.
      - Coins that fell through the floor glint in the dirt. An hour's work gathers {{ tier.min_stake * 3 }}.
      - It is black dark, and the damp puts out a candle in about ten minutes.
      - What the house would rather not explain is kept down here, under sheets.

  hr-side-company:
    title: Who Is in the Side Room
    audience: gm
    rows:
      tier 1:
        - A carter is asleep, and has been since Tuesday.
        - A fence sees clients, one at a time, by the smell of the goods.
        - Two children mind their father's boots, so that he cannot stake them.
        - A barber draws teeth, and buys any that are gold.
        - A watchman sits out his patrol, and will not thank you for noticing.
        - A woman with a rolling pin waits for someone, in no hurry.
      tier 2:
        - A notary waits for custom, with the wax already warm.
        - Two rivals are fixing the price of lamp oil, and stop when anyone comes in.
        - A ship's captain is adding up the same column for the fifth time.
        - A clerk holds his master's hat, and has read what is in the lining.
        - A widow buys bad debts at a tenth, and knits while she waits.
        - An insurer offers odds on any guest's getting home.
      tier 3:
        - A dowager is pretending to doze, and missing nothing.
        - Two seconds are arranging a duel, and getting on very well.
        - A couple spring apart. Each is married to somebody at table B.
        - A jeweller values necklaces on the wearer, without seeming to look.
        - A young lord is rehearsing what he will say to his mother.
        - A physician bleeds the overexcited, at {{ tier.min_stake }} a bowl.
      tier 4:
        - A retired war god is doing a jigsaw, and forcing the pieces.
        - One of the party is just leaving, twenty years older, and will not meet their eye.
        - An oracle answers the question that you were about to ask, and sighs.
        - A devil and an angel share a pot of tea. They are waiting for the same person.
        - A comet is resting between appearances, with its tail over its arm.
        - Somebody's death has arrived early, and has been given a magazine.

  hr-back-company:
    title: Who Is in the Back Room
    audience: gm
    rows:
      tier 1:
        - The potboy drinks the dregs here, and would sell his mother for a pie.
        - A dog is tied up as a deterrent. It is delighted to see anyone.
        - The barkeep looks in about once an hour, to swear in private.
        - An old man washes mugs with his thumb, and has not been paid since spring.
        - A guard slips in now and then, to eat what the others have brought.
        - The owner's aunt peels onions, and remembers every face.
      tier 2:
        - The dealers rest here, one at a time, and talk more freely than they should.
        - A stock clerk counts the candles, and starts again if spoken to.
        - A porter waits for a signature. Anyone's would do.
        - An apprentice is practising the boss's handwriting.
        - The barkeep comes for supplies on the hour, and signs for them.
        - A rat-catcher is at work, letting out next month's.
      tier 3:
        - Footmen sit with their shoes off, doing the guests' voices.
        - A pastry cook is in tears, and would welcome any distraction.
        - A maid sells what she overhears, and is waiting for a buyer.
        - The food taster is lying down. It is probably nothing.
        - A seamstress sews guests back into their gowns, and finds things.
        - An under-butler takes all strangers for the extra help, and hands them trays.
      tier 4:
        - An imp is polishing the small print.
        - A mortal came to mend a tap, three centuries ago, and is waiting for a part.
        - The dealers come in to take off their faces for five minutes.
        - A broom sweeps by itself, and reports to the boss.
        - A hero is washing up, to work off a bet. There are nine oceans to go.
        - Something lives behind the stores, and is left a saucer of starlight.

  # For a gallery, a cellar or any other room.
  hr-passer-by:
    title: Who Passes Through
    audience: gm
    rows:
      - One of the staff comes here to be alone, and will be as startled as the party.
      - A guest has lost the way, and is too proud to ask.
      - Two of the staff meet here on the hour, and would pay to have it forgotten.
      - Someone who was barred last week is lying low, and knows the guards' habits.
      - Somebody comes to trim the lights at ten, and again at midnight.
      - A cat has the run of it, and follows anyone who is trying to be quiet.

  # What a search of a public room turns up.
  hr-hidden-by-guests:
    title: Hidden by the Guests
    audience: gm
    rows:
      tier 1:
        - A pair of loaded dice is stuck under a seat, with tar. They throw threes.
        - A knife is wedged over the door, by someone who expects to need it on the way out.
        - A crack in the wall holds {{ tier.min_stake * [[2d4]] }}, a regular's fare home.
        - A wedding ring lies in a knothole, where its owner puts it before playing.
        - Scratches by the door are thieves' marks for "Not worth it". They are the boss's work.
        - A stolen purse has been dropped behind the door, to be called for. It holds {{ tier.min_stake * [[3d6]] }}.
        - A flask of something decent is hidden here, for a regular who knows the beer.
        - A pawn ticket is folded into a crack. It is for one wooden leg.
        - A tally of every throw since midwinter is scratched low on the wall. It proves nothing.
        - A set of lock picks is sewn into a cap that nobody has claimed.
      tier 2:
        - A note under a cushion says "Sell on Thursday", and does not say what.
        - Two firms leave messages behind a loose panel. Tonight's names a ship and a reef.
        - A bill for {{ tier.min_stake * [[2d4]] }}, payable to bearer, has slipped behind the skirting.
        - A sliver of mirror is gummed under a ledge, at the height of a seated player's hand.
        - A guild officer's chain is stuffed behind a curtain, until he is sober.
        - A pocket book sets out a system for winning. The last page is a list of things to sell.
        - A false beard and a clerk's gown are rolled up behind the door.
        - Somebody has begun a wax mould of the office key, and hidden it to set.
        - A shaved die lies where it was kicked. It bears the house's own stamp.
        - A sample of ore is wrapped in an assay that says "Brass".
      tier 3:
        - A diamond earring, worth {{ tier.min_stake * [[1d4+1]] }}, was lost here on purpose, for an excuse to return.
        - A note behind a sconce says "Midnight, and bring the will".
        - A stiletto is taped behind a picture. It has been there for three seasons.
        - A dance card lists six names, with a sum against each and two crossed out.
        - A paste copy of a famous necklace waits behind a curtain, for the exchange.
        - A phial of sleeping drops stands behind the flowers, which have nodded off.
        - A mask and a plain cloak are kept here for a royal person, who is never present.
        - There is a spyhole in a painted cherub. The paint is worn by somebody's nose.
        - A fan lies behind a cushion, with a code of signals written on its ribs.
        - A guest's title deeds are pushed under the carpet, to stop himself staking them.
      tier 4:
        - A spare minute has rolled into a corner. Whoever spends it may take one turn again.
        - A god has hidden its last worshipper here, in a snuffbox, for safety.
        - One shadow on the wall belongs to nobody, and will carry a message for a kind word.
        - A true name has been scratched out. The scratches can still be pronounced.
        - A feather lies in a crack. It weighs exactly as much as the finder's heart.
        - A die is hidden here that has not yet landed. It was thrown for a kingdom.
        - A small war is going on behind the skirting. Both sides would like an ally.
        - Somebody has put their conscience down, and forgotten it. It is hardly used.
        - A folded piece of night, big enough for two to hide in, is tucked behind the door.
        - A prayer has fallen short here. It is from a child, and gives an address.

  # What a search of a staff room turns up. It is never evidence against the boss, which is the plot's to give.
  hr-hidden-by-staff:
    title: Hidden by the Staff
    audience: gm
    rows:
      tier 1:
        - A sock holds {{ tier.min_stake * [[3d6]] }}, skimmed a coin at a time.
        - A cudgel hangs behind the door, with a row of notches and one apology.
        - The good bottle is kept in a boot. It has been topped up so often that it is the bad bottle.
        - A list of who can safely be hit is pinned out of sight. The party is not on it yet.
        - A bag of clipped coin is kept for paying winners who are drunk.
        - Somebody has a bundle packed, and a seat on Friday's cart.
        - A watchman's rattle is hidden here, for clearing the house without paying out.
        - A jar holds teeth swept from the floor. Three are gold, and worth {{ tier.min_stake * 8 }}.
        - A child's copybook shows that one of the guards is learning to read.
        - A crowbar lies under the dirt, left by the last people to try this.
        - A love letter has been begun eleven times, to the dealer at table C.
        - A ham hangs in the dark. All of the staff know, and each thinks that nobody else does.
      tier 2:
        - An envelope marked "Inspector" holds {{ tier.min_stake * [[1d4+2]] }}, and is refilled monthly.
        - A second set of weights is wrapped in flannel. They are the honest ones.
        - A clerk's letter of resignation is dated four years ago, and often reread.
        - A book rates each regular from "Sound" to "Watch the spoons".
        - The locksmith's bill lists every lock by make. Reading it gives +2 to pick them.
        - The staff's burial club keeps {{ tier.min_stake * [[2d6]] }} in a tea tin.
        - A rival house has offered a job to whoever brings the list of members.
        - A stamp that says "Paid" has been put where the boss will not find it.
        - A guard's spare coat and badge are rolled up here, and would fit most people.
        - An error in last year's books is hidden under a blot. It is in the house's favour.
        - The staff run a sweep on which member will fail next. The favourite is here tonight.
        - A box of confiscated dice is labelled with the owners' names, one of them a judge's.
      tier 3:
        - A list gives each guest's title, real age, and what they can be let lose.
        - A cache of single gloves, earrings and garters is labelled by date and sofa.
        - The servants' tips, {{ tier.min_stake * [[2d4]] }}, are kept in a hollow bust.
        - A footman's memoirs have reached chapter nine, and a publisher has paid not to print them.
        - A case of the best wine has been recorded as broken.
        - A seating plan shows who must never be put within a sword's length of whom.
        - A captain's sash and gloves are put by for the laundry. Guards salute the sash.
        - A drawer of ready-written condolences lacks only the names and the sums.
        - A speaking tube, stopped with a cork, brings every word from table A.
        - Antidotes to five poisons stand in a rack. The third is nearly used up.
        - A bill shows that the gilding is brass, and that even that is not paid for.
        - A silk ladder is kept for guests whose spouses arrive.
      tier 4:
        - The staff's real faces are kept in a hatbox. One has been borrowed.
        - A jar holds the house's sense of shame. It is worth {{ tier.min_stake * [[1d4+1]] }}, being unopened.
        - A book of complaints goes back to the creation, which is the subject of the first.
        - A spare law of nature is kept here, in case of accidents. It is the one about falling.
        - A warden has been keeping a dandelion, and does not know why.
        - The plans of the house show one more room than it has. It is expected.
        - A list of those who have robbed the house has the party on it, with a query.
        - A cupful of the river of forgetting is kept for staff who have seen too much.
        - An hourglass is lying on its side. Somebody, somewhere, is very grateful.
        - A key is labelled "Not yet". It fits the next lock that the finder fails to pick.
        - The odds on everything are written on a grain of rice, with corrections.
        - An egg is being kept warm. It is the next world, and is spoken for.
