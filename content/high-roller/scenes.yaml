# The downtime events, the troubles at the cage and the moment of being Busted, as tonight's scenes.
# Each event and trouble prints after its bold title and carries its whole rule. The details that they roll come last.
tables:
  # Downtime event 1 (190 characters, as are all the events and troubles).
  hr-scene-marked-man:
    title: Marked Man
    audience: gm
    rows:
      tier 1:
        - A dealer swears the party passed [[hr-false-coin]]. Cough up {{ downtime_events.counterfeit_multiple | times }} the last stake, or meet the bouncers outside.
        - "\"Whose is this, then?\" {{ boss.name }} holds up [[hr-false-coin]]. The party pays {{ downtime_events.counterfeit_multiple | times }} its last stake or meets the bouncers outside."
      tier 2:
        - The cashier traces to the party [[hr-false-coin]]. The account may be settled at {{ downtime_events.counterfeit_multiple | times }} the last stake, or with the bouncers outside.
        - "{{ boss.name }} says the party has tendered [[hr-false-coin]]. The bill is {{ downtime_events.counterfeit_multiple | times }} the last stake, and the bouncers take queries outside."
      tier 3:
        - "A footman returns \"your coin\" on a cushion: [[hr-false-coin]]. The party may pay {{ downtime_events.counterfeit_multiple | times }} its last stake, or meet the bouncers outside."
        - "{{ boss.name }} is sure the party never meant to pass [[hr-false-coin]]. Paying {{ downtime_events.counterfeit_multiple | times }} the last stake will spare them the bouncers outside."
      tier 4:
        - The house finds that the party has passed [[hr-false-coin]]. The remedy is {{ downtime_events.counterfeit_multiple | times }} the last stake, or a meeting with the bouncers outside.
        - "{{ boss.name }} has questioned [[hr-false-coin]], and it names the party. Pay {{ downtime_events.counterfeit_multiple | times }} the last stake, or meet the bouncers outside."

  # Downtime event 2.
  hr-scene-broken-high-roller:
    title: The Broken High-Roller
    audience: gm
    rows:
      tier 1:
        - A slumming heir of [[hr-noble-house]] is down to one shoe and begs a loan of {{ downtime_events.loan }}. The pledge, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]].
        - A young noble of [[hr-noble-house]] came for a laugh, and needs a loan of {{ downtime_events.loan }} to leave unhurt. The pledge, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]].
      tier 2:
        - No merchant will lend the heir of [[hr-noble-house]] a penny, so the party is asked for {{ downtime_events.loan }}. The pledge, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]].
        - A cousin of [[hr-noble-house]] applies for a loan of {{ downtime_events.loan }}, having run out of tradesmen. Security, valued at {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]].
      tier 3:
        - "The heir of [[hr-noble-house]], smiling for the room, begs a loan of {{ downtime_events.loan }} and slides over a pledge worth {{ downtime_events.pledge_worth }}: [[hr-noble-pledge]]."
        - "[[hr-person]], noble since the conquest and ruined since supper, would borrow {{ downtime_events.loan }}. The pledge, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]]."
      tier 4:
        - "[[hr-person]], a noble who has just lost a moon, needs a loan of {{ downtime_events.loan }} to get home. The pledge, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]]."
        - A prince whose realm was gambled away an hour ago asks to borrow {{ downtime_events.loan }}. His last possession, worth {{ downtime_events.pledge_worth }}, is [[hr-noble-pledge]].

  # Downtime event 3.
  hr-scene-loan-shark:
    title: Loan Shark's Offer
    audience: gm
    rows:
      tier 1:
        - "[[hr-person]], [[hr-backer]], will pay for the party's next delve and wants {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
        - "\"Rope, grub, the lot.\" [[hr-person]], [[hr-backer]], will fund the next delve for {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
      tier 2:
        - "[[hr-person]], [[hr-backer]], has papers ready: the next delve funded, for {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
        - "[[hr-person]], [[hr-backer]], will underwrite the party's next delve for {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
      tier 3:
        - "[[hr-person]], [[hr-backer]], would adore to fund the next delve, for a mere {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
        - A card arrives from [[hr-person]], [[hr-backer]], offering to fund the next delve for {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]
      tier 4:
        - "[[hr-person]], [[hr-backer]], has foreseen the next delve and will fund it for {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"
        - "[[hr-person]], [[hr-backer]], funds delves as a pastime. The next is paid for, at {{ downtime_events.relic_percent }}% of the relics found. [[hr-backer-term]]"

  # Downtime event 4.
  hr-scene-favor:
    title: Pit Boss Favor
    audience: gm
    rows:
      tier 1:
        - "If the party won clean with no Heat, {{ boss.name }} stands them free beds [[hr-favor-lodging]] and puts the word out: +{{ downtime_events.favor_bonus }} on local Charisma checks. If not, roll again."
        - If the party won clean with no Heat, an astonished {{ boss.name }} gives them free beds [[hr-favor-lodging]] and +{{ downtime_events.favor_bonus }} on local Charisma checks. If not, roll again.
      tier 2:
        - For a clean win with no Heat, {{ boss.name }} gives free lodging [[hr-favor-lodging]] and a reference worth +{{ downtime_events.favor_bonus }} on local Charisma checks. If not earned, roll again.
        - "If the party won cleanly with no Heat, {{ boss.name }} lodges them free [[hr-favor-lodging]] as an advertisement: +{{ downtime_events.favor_bonus }} on local Charisma checks. If not, roll again."
      tier 3:
        - "After a clean win with no Heat, {{ boss.name }} is seen to bow to the party: +{{ downtime_events.favor_bonus }} on local Charisma checks, and free lodging [[hr-favor-lodging]]. If not earned, roll again."
        - "If the party won cleanly with no Heat, {{ boss.name }} insists they lodge free [[hr-favor-lodging]]. Society notices: +{{ downtime_events.favor_bonus }} on local Charisma checks. If not, roll again."
      tier 4:
        - A clean win with no Heat is the first in an age. {{ boss.name }} grants free lodging [[hr-favor-lodging]] and +{{ downtime_events.favor_bonus }} on local Charisma checks. If not earned, roll again.
        - If the party won cleanly with no Heat, {{ boss.name }} lodges them free [[hr-favor-lodging]]. A faint glow gives +{{ downtime_events.favor_bonus }} on local Charisma checks. If not, roll again.

  # Downtime event 5.
  hr-scene-overheard:
    title: Overheard at the High Table
    audience: gm
    rows:
      tier 1:
        - A drunk trader, [[hr-person]], tells the whole table to keep it quiet. A caravan goes at dawn [[hr-caravan-route]] with no guards, carrying [[hr-caravan-cargo]].
        - "[[hr-person]], a merchant full of gin, has just lost the guards' wages. The caravan leaves without them at dawn, [[hr-caravan-route]], carrying [[hr-caravan-cargo]]."
      tier 2:
        - "[[hr-person]], a merchant on the third bottle, boasts of saving the cost of guards. The caravan leaves at dawn [[hr-caravan-route]], carrying [[hr-caravan-cargo]]."
        - A drunk merchant of [[hr-guild]] draws the route in spilt wine. A caravan leaves at dawn [[hr-caravan-route]] with no guards, carrying [[hr-caravan-cargo]].
      tier 3:
        - Drunk, and anxious to impress, the merchant [[hr-person]] mentions an unguarded caravan. It leaves at dawn [[hr-caravan-route]], carrying [[hr-caravan-cargo]].
        - "\"Guards only draw attention,\" says [[hr-person]], a drunk merchant. The caravan sets out with none at dawn, [[hr-caravan-route]], carrying [[hr-caravan-cargo]]."
      tier 4:
        - The merchant [[hr-person]], drunk on nectar, is thinking audibly. A caravan leaves at dawn [[hr-caravan-route]] with no guards, carrying [[hr-caravan-cargo]].
        - A drunk merchant, [[hr-person]], trusts a horoscope and has hired no guards. The caravan goes at dawn, [[hr-caravan-route]], carrying [[hr-caravan-cargo]].

  # Downtime event 6.
  hr-scene-whammy:
    title: The Whammy
    audience: gm
    rows:
      tier 1:
        - "[[hr-eccentric | cap]] wants one d100 against the party's champion, higher wins, and slaps down [[hr-trinket]]."
        - "\"Pick your champion!\" shouts [[hr-eccentric]]. One d100 each, and the higher roll walks off with [[hr-trinket]]."
      tier 2:
        - "[[hr-eccentric | cap]] proposes one d100 against the party's champion, the higher to win. The lot, as seen, is [[hr-trinket]]."
        - "[[hr-eccentric | cap]] invites the party's champion to a single d100. The higher roll takes delivery of [[hr-trinket]]."
      tier 3:
        - Out of sheer boredom, [[hr-eccentric]] will roll one d100 against the party's champion. The higher wins [[hr-trinket]].
        - "[[hr-eccentric | cap]] calls out the party's champion: one d100 each, the higher to win [[hr-trinket]]."
      tier 4:
        - From nine worlds away comes [[hr-eccentric]], to roll one d100 against the party's champion. The higher wins [[hr-trinket]].
        - The party's champion is fated to roll one d100 against [[hr-eccentric]]. The higher wins [[hr-trinket]].

  # Trouble at the cage 1.
  hr-scene-heavy-paper:
    title: Heavy Paper
    audience: gm
    rows:
      tier 1:
        - "\"No coin left.\" The cage pays in [[hr-heavy-payment]]. Nobody will change the stuff except the guildhouse of [[hr-guild]]."
        - The winnings are shoved across as [[hr-heavy-payment]]. Take it or leave it. Only the guildhouse in [[hr-street]] will give coin for that.
      tier 2:
        - The cashier cites the small print and pays in [[hr-heavy-payment]]. Only the guildhouse of [[hr-guild]] will change them.
        - No coin is issued once the books close, so the party gets [[hr-heavy-payment]]. Only the guildhouse in [[hr-street]] will change them.
      tier 3:
        - The cashier would not insult a guest with coin, and pays in [[hr-heavy-payment]]. Only the guildhouse of [[hr-guild]] will oblige with change.
        - The winnings arrive, with the house's compliments, as [[hr-heavy-payment]]. One must queue at the guildhouse in [[hr-street]], as nowhere else changes them.
      tier 4:
        - The cage is out of mortal money and pays in [[hr-heavy-payment]]. On the party's world, only the guildhouse of [[hr-guild]] will change them.
        - The sum is correct, and comes as [[hr-heavy-payment]]. Only the guildhouse in [[hr-street]] will change them, at the window marked Other.

  # Trouble at the cage 2.
  hr-scene-house-cut:
    title: The House Cut
    audience: gm
    rows:
      tier 1:
        - The cashier thumbs {{ cage_trouble.levy_percent }}% off the pile and says it is for [[hr-cage-levy]]. DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }} gets it put back.
        - A fresh chalk notice at the cage says {{ cage_trouble.levy_percent }}% off all winnings, for [[hr-cage-levy]]. DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }} rubs it out.
      tier 2:
        - The last line of the receipt deducts {{ cage_trouble.levy_percent }}% for [[hr-cage-levy]]. On DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }}, the cashier finds it was a clerical error.
        - The cashier withholds {{ cage_trouble.levy_percent }}% for [[hr-cage-levy]], under a rule whose ink is still wet. DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }} obtains an exemption.
      tier 3:
        - The cashier assumes that the party will wish to give the usual {{ cage_trouble.levy_percent }}% towards [[hr-cage-levy]]. Declining takes DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }}.
        - The cashier thanks the party, loudly, for giving {{ cage_trouble.levy_percent }}% of the winnings towards [[hr-cage-levy]]. DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }} undoes the gift.
      tier 4:
        - The pile shrinks by {{ cage_trouble.levy_percent }}% as the party watches. It goes on [[hr-cage-levy]], says the cashier, who can reverse it on DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }}.
        - A levy of {{ cage_trouble.levy_percent }}% for [[hr-cage-levy]] has always applied, as of a moment ago. On DC {{ tier.security_dc }} {{ hr_skills.persuade }} or {{ hr_skills.threaten }}, the cashier agrees that it never did.

  # Trouble at the cage 3.
  hr-scene-shadow:
    title: The Trailing Shadow
    audience: gm
    rows:
      tier 1:
        - The heaviest purse is tailed from the door by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
        - Whoever has the heaviest purse is followed from the door by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
      tier 2:
        - The payout is noted, and the heaviest purse is followed from the door by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
        - From the door, twenty paces behind the heaviest purse, come {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
      tier 3:
        - The party is bowed out, and the heaviest purse is followed from the door by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
        - The heaviest purse is followed from the door, at a well-bred distance, by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
      tier 4:
        - The heaviest purse is followed from the door, across any number of planes, by {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]
        - "Whoever has the heaviest purse leaves with company: {{ cage_trouble.followers | words }} [[hr-cage-followers]]. [[hr-follower-plan]]"

  # Trouble at the cage 4.
  hr-scene-challenge:
    title: The Friendly Challenge
    audience: gm
    rows:
      tier 1:
        - "\"Not off already?\" {{ boss.name }} wants one big bet in private before the party goes, and gets out [[hr-challenge-drink]]."
        - "{{ boss.name }} blocks the door, holding out [[hr-challenge-drink]]. One drink, one private bet for real money, and no hard feelings."
      tier 2:
        - While the coin is counted, {{ boss.name }} pours [[hr-challenge-drink]]. The last item of business is one private bet, at high stakes.
        - "{{ boss.name }} likes to close a large account in person, over [[hr-challenge-drink]], and proposes one private high-stakes bet before the party leaves."
      tier 3:
        - "{{ boss.name }} cannot bear to lose such guests so early, and proposes one private bet for high stakes, over [[hr-challenge-drink]]."
        - The party's cloaks prove hard to find. Meanwhile {{ boss.name }} suggests a single high-stakes bet, quite in private, over [[hr-challenge-drink]].
      tier 4:
        - Everyone else stops moving while {{ boss.name }} pours [[hr-challenge-drink]]. One private bet, at high stakes, before the party goes?
        - The party's next step lands in the office, where {{ boss.name }} has set out [[hr-challenge-drink]]. One private high-stakes bet before they go?

  # Read aloud to whoever pays for a bust, one or many; the tier's penalty follows it (220 characters).
  hr-scene-bust:
    title: Busted
    audience: gm
    rows:
      tier 1:
        - Your bet is scraped off the table. All round you, people are picking up their drinks and moving back. "Not the face," says {{ boss.name }}, and thinks about it. "Not just the face."
        - "{{ boss.name }} whistles, once. A hand takes your stake, another takes your collar, and someone goes ahead to hold the door. Behind you they are already betting on how far you will fly."
        - "\"Show us your hands,\" says {{ boss.name }}. Nobody looks at them. Your bets go into a bucket, the clubs come out, and a regular slides into your place while it is still warm."
        - The dealer ducks. You have just time to wonder why. "Leave the money," says {{ boss.name }}, over the sound of the first club, "and put the rest of it out with the slops."
        - "\"I liked you,\" says {{ boss.name }}, pocketing your stake. \"I said so. Now I look stupid.\" The thugs spit on their hands and ask if you would sooner leave head first or feet first."
        - It goes so quiet that you hear a die roll off the table. {{ boss.name }} counts your bets, looks you over, and counts the clubs. "Enough to go round. When you have all had a turn, sling them out."
      tier 2:
        - A crossbow is cocked behind you. {{ boss.name }} rakes in your winnings, writes a receipt and blots it. "There is a fine, or there is the watch. Most people find the fine better value."
        - "\"This account is closed,\" says {{ boss.name }}. Your winnings are bagged and labelled. A clerk waits with the scales for your fine, and a runner waits, cap on, to fetch the watch."
        - "{{ boss.name }} reads out your evening, bet by bet, with the times. The merchants beside you discover that they have never met you. \"The winnings stay. Will it be the fine, or the watch?\""
        - The dealer lays a cloth over your winnings. {{ boss.name }} sets two printed forms before you, both already filled in. One is for a fine. The other is addressed to the watch.
        - "\"We allow a margin for error,\" says {{ boss.name }}, \"and you have used it.\" Crossbows level as your winnings leave on a tray. \"Coin out for the fine, please, or wrists out for the watch.\""
        - You reach for your winnings and a bolt pins your cuff to the table. "House property," says {{ boss.name }}. "Now, we can settle this with a fine, or the watch can have the benefit of you."
      tier 3:
        - Fans open all round the room. "We shall so miss you," says {{ boss.name }}, as your winnings are borne away. A footman offers a pen. The marker is drawn to a noble house, and the figure is still wet.
        - The door is opened, unasked. {{ boss.name }} has your earnings removed and strikes you from the book. "A noble family has kindly bought your debt. You will find them attentive."
        - "{{ boss.name }} proposes your health, and the whole room turns to learn what you look like. \"To a last visit.\" When you look down, your winnings have become a marker with a crest on it."
        - "\"There has been a misunderstanding,\" says {{ boss.name }}. \"We took you for the sort one could admit.\" Gloved hands clear your winnings. A noble's steward is waiting to explain the interest."
        - Nobody raises a voice. Your glass is taken, then your winnings, then your chair. {{ boss.name }} lays a crested marker in front of you. "Sign, and do look round as you go. You will not see it again."
        - An artist is sketching you for the doormen. "Hold still," says {{ boss.name }}, while your earnings are counted back into the cage. "There is a second copy for the noble house that you now owe."
      tier 4:
        - The dice stop in the air. {{ boss.name }} says your names, including the ones you have told nobody, and a circle draws itself round your feet. "Is there anyone who would pay to have you back?"
        - You stand to leave, and the door is farther off than it was. So is everything. {{ boss.name }} is folding the space around you, corner to corner. "We accept relics, or a term of service."
        - "\"That outcome was not among those available,\" says {{ boss.name }}. The other guests have already forgotten you. A door opens in the air, on a room exactly your size."
        - "{{ boss.name }} sets a small glass box on the table. Something tiny is inside, dressed like you, looking up. Then you are looking up. \"Ransoms are heard on the hour,\" says a vast voice."
        - Your shadow is led away first. {{ boss.name }} reads the binding aloud, and each clause closes on your wrists. "You may serve, be ransomed or be rescued. We have no preference."
        - A new constellation appears on the table, and you recognise the pose. "It is only until someone comes for you with relics," says {{ boss.name }}. Your hands have begun to twinkle.

  # The counterfeit in Marked Man (50 characters).
  hr-false-coin:
    title: False Coins
    audience: gm
    rows:
      tier 1:
        - a silver piece that bends like cheese
        - a coat button, hammered flat
        - a coin with the king facing the wrong way
        - a slice of parsnip in gold paint
        - a lead shilling with a thumbprint in it
        - a coin with two tails
        - a penny that leaves the fingers green
        - a washer with the hole puttied up
      tier 2:
        - a gold piece nine grains short
        - a crown dated next year
        - a ducat with the city's name misspelt
        - a gilt copper, sawn in half as proof
        - a trade piece from a port that has no mint
        - a sovereign that clings to a lodestone
        - a florin drilled out and plugged with tin
        - a guild token filed to pass as gold
      tier 3:
        - a platinum piece showing the pretender's head
        - a gold piece on which the queen is winking
        - a crown that flatters the king too little
        - a house plaque of dyed bone
        - a gilded chocolate, somewhat melted
        - a coronation medal for the wrong prince
        - a ducat cast from a stolen altar plate
        - a sovereign with the forger's monogram
      tier 4:
        - a coin from an empire that never happened
        - a soul that proves to be a sheep's
        - a gold piece that is also in another purse
        - a very young mimic, curled up like a ducat
        - a coin with three sides
        - a piece of fairy gold, already sprouting
        - a coin that someone is only dreaming
        - an obol still owed to the ferryman

  # The crested ring or treasure map in The Broken High-Roller (55 characters).
  hr-noble-pledge:
    title: Pledges
    audience: gm
    rows:
      tier 1:
        - a crested ring, worked off with lard
        - a crested ring that was hidden in a cheek
        - a crested ring with the bailiff's tag still on
        - a crested ring that opens a family tomb
        - a treasure map drawn on a shirt tail
        - a treasure map of the sewers under [[hr-street]]
        - a treasure map bought from a man on the gallows
        - a treasure map with a bite out of one corner
      tier 2:
        - a crested ring that passes any toll gate free
        - a crested ring with three pawnbrokers' marks
        - a crested ring that still seals the estate's orders
        - a crested ring engraved to somebody else
        - a treasure map to the wreck of [[hr-ship]]
        - a treasure map, notarised, of a flooded mine
        - a treasure map on the back of a tax demand
        - a treasure map to a smuggling aunt's last cargo
      tier 3:
        - a crested ring with a poison well, half full
        - a crested ring that the queen would recognise
        - a crested ring due at a betrothal on Sunday
        - a crested ring of a line thought to be extinct
        - a treasure map painted on a fan
        - a treasure map of the palace maze
        - a treasure map cut from an ancestor's portrait
        - a treasure map to a dowry buried in the last war
      tier 4:
        - a crested ring whose heraldic beast needs feeding
        - a crested ring of a dynasty not yet founded
        - a crested ring, still worn by a ghostly finger
        - a crested ring that the dead salute
        - a treasure map of the inside of the sun
        - a treasure map that is accurate during eclipses
        - a treasure map of a sleeping giant's dream
        - a treasure map whose cross is slowly walking north

  # The rich patron in Loan Shark's Offer (32 characters).
  hr-backer:
    title: Backers
    audience: gm
    rows:
      tier 1:
        - who owns half the slum
        - a rich bone boiler
        - who runs the beggars
        - a retired housebreaker
        - who got fat on bad gin
        - a pawnbroker with six shops
        - who rents out crutches
        - a well-fed workhouse cook
      tier 2:
        - a tallow magnate
        - who buys up bad debts
        - a dealer in antiquities
        - who owns both toll bridges
        - a banker bored with grain
        - who insures the insurers
        - a rich retired privateer
        - who holds the alum monopoly
      tier 3:
        - a much-widowed collector
        - who farms the salt tax
        - a royal godparent
        - who has a new wing to fill
        - a duke's rich embarrassment
        - who lends to both heirs
        - a founder of museums
        - who must outdo a sister
      tier 4:
        - a dragon's broker
        - who holds the lease on winter
        - a saint with investments
        - who buried most of it
        - an heir to nine dead gods
        - who lends to the hells
        - a rich and patient mummy
        - who collects apocalypses

  # The condition that ends Loan Shark's Offer (42 characters).
  hr-backer-term:
    title: Backers' Terms
    audience: gm
    rows:
      tier 1:
        - A nephew comes along to count.
        - One of the party stays here as surety.
        - Short shares are made up in fingers.
        - The rope has to be brought back.
        - No asking whose grave it is.
        - They go tonight, before a rival does.
        - Bags get searched, and boots too.
        - The kit comes off the last lot who went.
      tier 2:
        - Receipts are required for everything.
        - A clerk attends, and must be returned.
        - The party's lives are to be insured.
        - Breakages count as relics sold.
        - The firm's name goes on the shields.
        - Delivery is due by quarter day.
        - The backer's own valuer does the sums.
        - Clause nine renews it for ever.
      tier 3:
        - A portrait painter must come too.
        - The backer picks first, at a party.
        - The backer will claim to have led it.
        - Livery is to be worn throughout.
        - Anything with a crest is hushed up.
        - An idle heir must be taken and improved.
        - A rival's expedition left yesterday.
        - Nothing ugly need be brought back.
      tier 4:
        - Death does not end the agreement.
        - The share was collected yesterday.
        - An eye in a jar goes along to audit.
        - Any relic that speaks is to be ignored.
        - The party's shadows are held as deposit.
        - Gods found alive count as relics.
        - One door down there is to be left open.
        - The contract follows on foot.

  # Where Pit Boss Favor puts the party up (34 characters).
  hr-favor-lodging:
    title: Lodgings
    audience: gm
    rows:
      tier 1:
        - over a warm bakehouse
        - in a dry hayloft
        - on a moored coal barge
        - at a coffin maker's
        - behind the public laundry
        - at an aunt's in [[hr-street]]
        - in a gaoled friend's room
        - under a ropewalk
      tier 2:
        - at the Factors' Club
        - aboard [[hr-ship]]
        - over a coffee house
        - in a bankrupt's town house
        - at the best coaching inn
        - in a spice warehouse loft
        - in the Pilots' Rest
        - opposite the Exchange
      tier 3:
        - in a ruined earl's villa
        - on a pleasure barge
        - in a vacant embassy
        - next door to the chancellor
        - in a royal favourite's old rooms
        - in a heated orangery
        - in a suite above the opera
        - in the palace gatehouse
      tier 4:
        - in a spare afternoon
        - inside a large pearl
        - on the back of a sky whale
        - in a god's unused temple
        - in a painting of an inn
        - on a small private moon
        - in their childhood homes
        - in the eye of a tame storm

  # What the caravan carries in Overheard at the High Table (32 characters).
  hr-caravan-cargo:
    title: Caravan Cargoes
    audience: gm
    rows:
      tier 1:
        - untaxed gin
        - lead off a temple roof
        - army blankets
        - smoked hams
        - pawned tools and wedding rings
        - stolen linen
        - dead men's coats
        - lamp oil
      tier 2:
        - silk labelled as sacking
        - miners' wages
        - clock springs and lenses
        - peppercorns
        - crossbows for both armies
        - blank coins for the Mint
        - indigo and cochineal
        - thirty-year-old brandy
      tier 3:
        - a princess's trousseau
        - racehorses
        - coronation plate
        - a hostage's ransom
        - mirrors packed in ermine
        - black tulip bulbs
        - an ambassador's bribes
        - old masters rolled in carpets
      tier 4:
        - unhatched phoenixes
        - next year's weather
        - unanswered prayers
        - souls in bond
        - star iron
        - spare hours
        - a god in forty crates
        - true names packed in salt

  # Which way that caravan goes (32 characters).
  hr-caravan-route:
    title: Caravan Routes
    audience: gm
    rows:
      tier 1:
        - by the knacker's gate
        - along the towpath
        - past the old gibbet
        - over the marsh causeway
        - through the brickfields
        - by the smugglers' ford
        - round the back of the tip
        - up the drovers' track
      tier 2:
        - by the old salt road
        - over the unfinished bridge
        - by the quarry cutting
        - for the autumn fair
        - by way of the chain ferry
        - along the coast road
        - through the charcoal woods
        - by the closed turnpike
      tier 3:
        - through the royal deer park
        - for the summer palace
        - by the cypress avenue
        - across the frozen lake
        - disguised as a funeral
        - by the pilgrims' pass
        - by back roads to the border
        - past the duelling ground
      tier 4:
        - along the edge of the map
        - by way of last winter
        - through a child's nightmare
        - across the bed of a dry heaven
        - behind the moon
        - down a disused beanstalk
        - by the mirror road
        - up the back of a rainbow

  # The challenger in The Whammy (32 characters).
  hr-eccentric:
    title: Eccentrics
    audience: gm
    rows:
      tier 1:
        - a hermit in a barrel
        - a crone with a hen on her head
        - a tinker who walks backwards
        - a self-appointed mayor
        - a hedge witch on stilts
        - a tramp in a bridal veil
        - a busker with nine instruments
        - an old soldier hung with spoons
      tier 2:
        - an inventor with no eyebrows
        - a widow in a diving helmet
        - a retired eclipse salesman
        - a notary who speaks in verse
        - a captain afraid of water
        - a brewer in a paper crown
        - a collector of doorknobs
        - an auditor in carpet slippers
      tier 3:
        - a duke who travels by bath
        - a marquise leading a lobster
        - a baron dressed as his mother
        - an abbess smoking a cheroot
        - a count who believes he is glass
        - a dowager in full plate
        - a prince with a wig full of bees
        - the court's last jester
      tier 4:
        - a wizard who lives backwards
        - the god of lost buttons
        - a talking stork in spectacles
        - a sibyl who likes surprises
        - an empty dressing gown
        - a titan shrunk by age
        - a child older than the sun
        - a demon on a rest cure

  # The prize in The Whammy, at any tier (62 characters).
  hr-trinket:
    title: Odd Magic Trinkets
    audience: gm
    rows:
      - a thimble that fills with the last drink its owner praised
      - a candle that burns only while someone is lying
      - a key that locks any door and unlocks none
      - a tin whistle heard only by people who owe you money
      - a glass eye that weeps an hour before rain
      - a sock that always knows the way to its fellow
      - a spoon that screams at poison and at turnips
      - a coin that lands on its edge near a secret door
      - a stick of chalk whose marks only its owner can see
      - a hat that makes its wearer look vaguely expected
      - a snuffbox holding one clap of thunder
      - a compass that points to the last place you slept well
      - a wooden mouse that fetches anything under an ounce
      - a hand mirror that runs one minute late
      - a quill that forges only the hands of the dead
      - a bootlace that no one but its owner can untie
      - a teacup that keeps one spoken sentence warm for a day
      - a pebble that returns to the pocket, however it left
      - a glove that goes on holding things after you take it off
      - a nightcap that lets two sleepers share a dream
      - an egg that hatches a smaller egg each dawn
      - a doorknob that makes a cupboard in any wall
      - a fishhook that catches the last thing lost in that water
      - a false moustache that speaks Dwarvish for you

  # The notes or ingots in Heavy Paper (52 characters).
  hr-heavy-payment:
    title: Heavy Payments
    audience: gm
    rows:
      tier 1:
        - promissory notes written on pie wrappers
        - ingots of pewter with spoon handles sticking out
        - a sack of notes, each signed with a thumb
        - ingots of roof lead, barrow not included
        - promissory notes that smell strongly of fish
        - copper ingots cast in a loaf tin
        - other losers' promissory notes, on a spike
        - tin ingots lately used as doorstops
      tier 2:
        - promissory notes at ninety days
        - copper ingots, each the weight of a child
        - notes drawn on the cargo of [[hr-ship]]
        - silver ingots under a customs seal
        - promissory notes in triplicate, void if parted
        - one promissory note, endorsed eleven times
        - tin ingots, to be collected from the quay
        - notes that need two householders to countersign
      tier 3:
        - scented promissory notes tied with ribbon
        - gold ingots bearing a deposed king's arms
        - the promissory notes of [[hr-noble-house]]
        - silver ingots cast as busts of the owner
        - promissory notes made out to "the persons"
        - ingots so pure that they dent when handled
        - vellum notes, each the size of a tablecloth
        - notes signed by a prince aged six
      tier 4:
        - ingots that fall upwards if let go
        - promissory notes dated before the creation
        - notes that recite their terms without pause
        - ingots of frozen daylight
        - promissory notes carved on basalt slabs
        - star-iron ingots that all point north
        - notes tattooed on three patient imps
        - ingots that exist on alternate days

  # The excuse for The House Cut (40 characters).
  hr-cage-levy:
    title: Levies
    audience: gm
    rows:
      tier 1:
        - wear on the dice
        - keeping the watch drunk
        - candles
        - the last winner's funeral
        - stool rent
        - feeding the cat
        - breakages, in advance
        - not being robbed on the way out
      tier 2:
        - handling, porterage and sundries
        - the Dealers' Benevolent Fund
        - harbour dredging
        - stamp duty
        - the cost of calculating the deduction
        - fire insurance on the coin
        - non-membership of the guild
        - depreciation of the tables
      tier 3:
        - the queen's birthday present
        - the relief of distressed gentlefolk
        - a statue of the owner
        - regilding the cage
        - the orphans of former patrons
        - a war that is being planned
        - the upkeep of the royal peacocks
        - a new wing for the debtors' prison
      tier 4:
        - the upkeep of causality
        - compensating the selves who lost
        - feeding what holds the world up
        - import duty on luck
        - the pensions of forgotten gods
        - postponing the end of days
        - repairs to the laws of chance
        - fuel for the nearer stars

  # The collectors or urchins in The Trailing Shadow, in the plural (42 characters).
  hr-cage-followers:
    title: Followers
    audience: gm
    rows:
      tier 1:
        - urchins sharing one pair of boots
        - collectors who smell of the tannery
        - urchins with a barrow full of bricks
        - collectors carrying a rolled carpet
        - urchins selling the same dead flower
        - collectors with a three-legged dog
        - urchins floured from a bakery raid
        - collectors eating whelks
      tier 2:
        - collectors in matching brown hats
        - urchins in charity-school collars
        - collectors with a blank writ
        - urchins carrying an empty parcel
        - collectors from [[hr-guild]]
        - urchins in borrowed clerks' coats
        - collectors posing as surveyors
        - urchins crying yesterday's prices
      tier 3:
        - collectors in a noble's livery
        - urchins dressed as pages
        - collectors with an empty sedan chair
        - urchins still in their ballet wings
        - collectors in carnival masks
        - urchins carrying unlit torches
        - collectors got up as serenaders
        - urchins from the cathedral choir
      tier 4:
        - collectors with one face between them
        - urchins nine hundred years old
        - collectors seen only in reflections
        - urchins with singed cherub wings
        - collectors folded out of paper
        - urchins who resemble the party as children
        - collectors whose footprints arrive first
        - urchins made of chimney smoke

  # What those followers mean to do (60 characters).
  hr-follower-plan:
    title: Followers' Plans
    audience: gm
    rows:
      tier 1:
        - They will cut the strings at the first dark corner.
        - One will sham a faint while the purse is lifted.
        - They mean to sell the party's address.
        - A hot meal would turn them.
        - They have bigger friends waiting in [[hr-street]].
        - They are new to this, and will bolt if anyone turns round.
        - They will wait until its owner is asleep.
        - If caught, they say that the house sent them.
      tier 2:
        - They will claim it against a dead man's debt.
        - They want to learn where the party banks.
        - A bag of washers is ready to swap for it.
        - They are on commission, and open to a better rate.
        - At the bridge they will cry "Stop, thief!" and claim it.
        - Tonight's biggest loser is paying them.
        - They keep a timesheet, which names their employer.
        - A sham customs post is waiting in [[hr-street]].
      tier 3:
        - They mean to slip a stolen brooch into it.
        - A carriage accident is arranged in [[hr-street]].
        - Their mistress wants to know whom the party visits.
        - They will offer an escort, then name the fee.
        - They want one coin, which has a message scratched on it.
        - One will pick a duel while the other lifts the purse.
        - A scandal sheet pays them by the indiscretion.
        - They will take it politely, and leave a card.
      tier 4:
        - They want the luck on the coins, and will leave the gold.
        - They take one coin each time its owner blinks.
        - Something in the purse has called to them for help.
        - They cannot cross a threshold unless paid to.
        - They are collecting a debt that the party has yet to incur.
        - They claim it if its owner sleeps, and are very patient.
        - If they touch it, the win never happened.
        - Asked their names three times, they must go home.

  # What the pit boss pours in The Friendly Challenge (48 characters).
  hr-challenge-drink:
    title: Fine Drinks
    audience: gm
    rows:
      tier 1:
        - a gin with an actual label
        - plum brandy in the only clean cup
        - a bottle that fell off a bishop's cart
        - hot rum with real butter
        - a cider kept back from a wedding
        - a jug of stout with an egg in it
        - a rum that three sailors died for
        - sloe gin from a sister in the country
      tier 2:
        - a port that has been twice round the world
        - a brandy seized in lieu of a debt
        - a sherry with the duty actually paid
        - coffee worth more by weight than silver
        - a claret raised from a wreck
        - the guild's centenary ale
        - a whisky from the year of the great crash
        - a quince liqueur in measured glasses
      tier 3:
        - the last bottle from a burnt vineyard
        - a wine laid down for a cancelled coronation
        - a cordial of violets over mountain snow
        - a brandy older than the dynasty
        - an elven white that takes an hour to pour
        - a punch with a pearl dissolving in it
        - a tokay stolen from the king's cellar
        - a liqueur made by one surviving nun
      tier 4:
        - a wine from grapes not yet planted
        - a cup of the first rain
        - a brandy distilled from a long summer
        - nectar from a god's bankruptcy sale
        - comet ice in very old gin
        - a weak nip from the river of forgetting
        - a mead made by the bees of the afterlife
        - a vintage that remembers its drinkers
