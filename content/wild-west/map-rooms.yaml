# The key to a western map. A row has 95 characters at most. Those of tier 3 must suit both a boat and a train.
tables:
  ww-side-room:
    replaces: hr-side-room
    title: In the Side Room
    audience: gm
    rows:
      tier 1:
        - It serves as courtroom, church and surgery. The stains are from all three.
        - Floor space is let for sleeping, at {{ tier.min_stake }}. Chalk lines show how much.
        - Saddles are left here, in a heap, and sorted out by fighting in the morning.
        - The walls are papered with newspapers, so that it is also the town library.
        - It is the ladies' parlour. There is a doily, in case one should come.
        - A tin bath stands ready, at {{ tier.min_stake * 2 }} for first water and half that afterwards.
      tier 2:
        - Mines are sold here. Ore samples lie about, most of them from the same mine.
        - It is hired for {{ tier.min_stake * 2 }} an hour, with cigars, by men who slept in a ditch in May.
        - The wallpaper came from Paris. It ran out halfway, and the rest is flour sacks.
        - A blackboard gives the price of shares, and has been shot twice.
        - The whole room trembles at each blast underground, and nobody stops talking.
        - Champagne bottles are stacked like cordwood, and are going to be a chapel.
      tier 3:
        - It is all plush and tassels, and everything that can swing is swinging a little.
        - It is reserved for the line's directors, who have never been seen to travel.
        - Newspapers from both ends of the route lie here, calling each other liars.
        - It is given over to cigars. The far wall can be seen on some mornings.
        - A map of the route shows several towns that the line hopes will be there.
        - It can be had for {{ tier.min_stake }} an hour, with the blinds down and the steward deaf.

  ww-back-room:
    replaces: hr-back-room
    title: In the Back Room
    audience: gm
    rows:
      tier 1:
        - The whiskey is made here, from alcohol, burnt sugar and a plug of tobacco.
        - Hats, boots and saddles, all lost at cards, wait for their owners' next payday.
        - A pot of beans has been on since the town was founded.
        - Spare chairs and window glass are kept here, bought by the dozen.
        - It is unlit, and hung with harness. Crossing quietly is DC {{ tier.security_dc }} {{ ww_skills.sneak }}.
        - A coffin stands ready, and meanwhile holds the potatoes.
      tier 2:
        - The last of the ice is kept here, under guard, and sold by the ounce.
        - The sweepings are kept in sacks, and panned on Sundays.
        - New decks are stacked by the gross. Each is used for an hour, then sold to the saloons.
        - A second mirror waits in its crate, for when the first is shot.
        - Somebody is storing blasting powder here, because it is the only dry place in town.
        - Picks, pans and one mule's shoes have been taken for debts, and tagged.
      tier 3:
        - Trunks are strapped to the roof. Cut one strap and the way is blocked.
        - It is hot, narrow and so loud with the engine that a shot might be missed.
        - Linen is stacked to the ceiling, with clean white jackets in every size.
        - Dinner for sixty is made here, in a space that a cow would complain of.
        - Crates of live terrapin shift and knock, exactly like someone hiding.
        - The luggage of passengers who were put off is kept here, and picked over.

  ww-side-company:
    replaces: hr-side-company
    title: Who Is in the Side Room
    audience: gm
    rows:
      tier 1:
        - The judge is asleep, and fines anyone who wakes him.
        - A drummer has laid out his samples of barbed wire.
        - A cowhand is dictating a letter home, and leaving things out.
        - The doctor is sobering up for an operation, and the patient is going the other way.
        - A preacher waits for losers, having found them easier.
        - Three hands are sitting on a fourth, until he gives up the idea of marrying.
      tier 2:
        - A promoter is salting a sample, and does not look up.
        - An Englishman is being sold a hole.
        - Two lawyers are dividing a claim, while their clients fight outside.
        - The editor is writing up tonight's shooting, to save time.
        - A laundress, who now owns three mines, is interviewing engineers.
        - A miner who struck it on Monday is trying on hats.
      tier 3:
        - A senator is lying down, with his hand out.
        - A bride is counting her husband's money, while he loses the rest.
        - A foreign count is writing a book about the country, and has the blinds shut.
        - Two professionals are agreeing which of them saw the cattleman first.
        - A marshal is handcuffed to a prisoner. They are playing cribbage.
        - An actress is running her lines, most of which are screams.

  ww-back-company:
    replaces: hr-back-company
    title: Who Is in the Back Room
    audience: gm
    rows:
      tier 1:
        - The swamper sleeps here, and will swear to anything for a drink.
        - The cook throws things at whoever comes in, and asks afterwards.
        - A yellow dog is on guard, and can be had for a biscuit.
        - The barkeep comes in about once an hour, to drink something safe.
        - A boy is washing glasses, and wants very much to join a gang.
        - A hen is sitting on something, and will make a noise about it.
      tier 2:
        - The dealers rest their hands here, in bowls of warm milk, and gossip.
        - A French chef from Ohio is opening cans.
        - The dancers come in to take off their shoes and compare proposals.
        - An old prospector washes dishes, and looks in the bottom of each pan.
        - A freighter is waiting to be paid, and would take it from anyone.
        - A guard comes in on the hour, to shake the dust out of his cuffs into a jar.
      tier 3:
        - The stewards eat here, standing up, and know what is in every bag.
        - A stowaway is behind the stores, and has seen everyone who came through.
        - A boy is blacking forty pairs of boots, and can tell you where each has been.
        - The cook has not sat down since the last stop, and has a cleaver.
        - A fireman off watch is asleep, black all over, and easily trodden on.
        - A lady's maid is walking a lapdog up and down, and hates them both.

  ww-hidden-by-guests:
    replaces: hr-hidden-by-guests
    title: Hidden by the Customers
    audience: gm
    rows:
      tier 1:
        - An ace is tacked under a seat. It has been there so long that the house has changed decks.
        - A derringer is wedged over the door, by someone who checks his other gun.
        - A knothole holds {{ tier.min_stake * [[2d4]] }}, put by for getting out of town.
        - A reward poster has been folded small and pushed in a crack. The face is at the bar.
        - A running iron is hidden along the wall. It would turn the local brand into any other.
        - A temperance pledge, signed today, has been put somewhere safe until morning.
        - A map to a water hole is drawn on a cuff. It is right, in wet years.
        - A deputy's star has been dropped behind the door, by a deputy.
        - Eleven bullets are lodged in one post, all aimed at the same fly.
        - A ring in a twist of paper waits for its owner to get up the nerve.
      tier 2:
        - A poke of dust, worth {{ tier.min_stake * [[2d4]] }}, was hidden by a man too drunk to recall it.
        - A sleeve holdout, with a patent number, has been kicked out of sight.
        - A true assay of [[ww-mine]] is stuffed in a crack. It says "Granite".
        - A stick of giant powder is keeping dry behind the wainscot, and has begun to sweat.
        - A telegram says "Sell everything, say nothing, love Mother".
        - A lump of high-grade has been smuggled up in a lunch pail, and left to be called for.
        - A list of six names is headed "Committee". A second list is headed "Tuesday".
        - A shiner is glued under a ledge, at the height of a dealer's hand.
        - A claim notice is made out, all but the date, for ground that somebody is still on.
        - Somebody has begun a soap mould of the office key, and hidden it to dry.
      tier 3:
        - A marked deck is pushed down a cushion, sealed in the line's own wrapper.
        - A money belt with {{ tier.min_stake * [[1d4+1]] }} in it has been hidden from a wife.
        - A timetable has one lonely stop ringed in pencil, and "Horses here".
        - A pearl-handled pistol is tucked behind a blind, with one chamber fired.
        - A clergyman's collar and a false moustache are rolled up together.
        - A pass for life on the line is made out to a man who died in April.
        - A list gives the price of eleven legislators. Two are marked "Stays bought".
        - A diamond stud, worth {{ tier.min_stake * 2 }}, has rolled into a corner, and rolls back on the bends.
        - A note behind a lamp says "He suspects. Get off at the next stop".
        - A detective's notebook describes each of the party, and has their trades all wrong.

  ww-hidden-by-staff:
    replaces: hr-hidden-by-staff
    title: Hidden by the Help
    audience: gm
    rows:
      tier 1:
        - A coffee can holds {{ tier.min_stake * [[3d6]] }}, which stuck to the barkeep's fingers.
        - A shotgun is hung behind the door. It is loaded with carpet tacks.
        - There is one bottle of real whiskey, kept to show what was meant.
        - A list of who may have credit has one name on it, crossed out.
        - Somebody has a bedroll packed, and a stage ticket with no date.
        - A seed catalogue has been read to rags. One of the guards means to farm.
        - A pry bar lies in the dirt, left by the last people to try this.
        - Headboards are lettered in advance for three of the regulars.
        - A can of peaches is hidden here. All of the help know, and are watching each other.
        - A bag of lead coins is kept for paying off men who are leaving town.
        - A letter from back East believes that this is a dry goods store.
        - A rattlesnake has got in, and is being kept quiet about.
      tier 2:
        - An envelope marked "Marshal" holds {{ tier.min_stake * [[1d4+2]] }}, and is refilled on Saturdays.
        - A second set of gold weights is wrapped in a sock. They are the honest ones.
        - A pot of hair grease is for the weigher, who washes {{ tier.min_stake }} out of his head each night.
        - A trunk is full of shares in dead mines, kept for lighting the stove and paying the band.
        - The safe maker's booklet has been kept. Reading it gives +2 to pick any lock here.
        - A book rates each mine by how its foreman has been betting.
        - A guard's spare coat and badge are rolled up here, and would fit most people.
        - Plans show how the whole house comes apart, for hauling to the next strike.
        - A box of confiscated holdouts is tagged with the owners' names. One is the mayor's.
        - The dancers' savings, {{ tier.min_stake * [[2d6]] }}, are in a boot. They are buying the house.
        - A rope is put by, with the knot already tied, and a card saying "Property of the Committee".
        - The help run a pool on the day that the ore gives out. Nobody has picked next year.
      tier 3:
        - A passenger list is marked with what each is carrying, and what each can be let lose.
        - The stewards' tips, {{ tier.min_stake * [[1d4+1]] }}, are in a fire bucket, under the sand.
        - A case of champagne has been written off as lost in a collision that has not happened yet.
        - An officer's cap and coat are put by for pressing. The guards salute the cap.
        - A set of irons is kept in a velvet bag, for first-class prisoners.
        - A book of ready-written telegrams begins "The line regrets".
        - A speaking tube, stopped with a cork, brings every word from table A.
        - The line's code book is here. With it, anyone can order an unscheduled stop.
        - A gallery of known sharpers has a price under each, which is what they pay to ride.
        - Ten boxes of cigars are travelling without the knowledge of the revenue.
        - The real timetable is pinned out of sight. It is four hours slower.
        - A carpet bag is packed with a day's food, for handing to whoever is put off.
