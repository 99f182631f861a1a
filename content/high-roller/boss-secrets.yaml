# What a pit boss wants and hides: motive, secret, price and a hook for the party, by tier.
tables:
  # What the boss wants soon, on the pit-boss sheet. 100 characters.
  hr-boss-motive:
    title: Pit Boss Motives
    audience: gm
    rows:
      tier 1:
        - To buy a daughter's name off the list for the prison hulks before they sail.
        - To win the pie stall in [[hr-street]], whose keeper is two bad nights from staking it.
        - To get through one week with no blood on the floor. There is a bet on it, and this is day six.
        - To find out which of the thugs is talking to the watch, before the owner picks one at random.
        - To raise the glover's fee by market day, and put a niece to a clean trade.
        - To see the ring in [[hr-street]] shut down, burnt down or laughed at.
        - To bury an old friend in a proper box, in the two days before the ice gives out.
        - To be asked to the thieves' midwinter supper, and sat above the salt.
        - To get back a dog, lost on a side bet, that is down to fight on rest day.
        - To find the missing third of the owner's weekly cut by dawn.
        - To marry the baker, who won't have anyone the neighbours are scared of.
        - To get a real healer down here for a sister's cough before the cold sets in.
        - To break the gang that has started charging the street for its own pump.
        - To take one rich fool for everything, and go and see the sea.
        - To learn a lord's table manners in nine days, for a try at a job uptown.
        - To stop the ballad about {{ them }} that every child on the street now knows.
        - To get the best dealer out of the stocks before the crowd runs out of soft fruit.
        - To keep an old mother believing this is a soup kitchen. She visits tomorrow.
        - To lure back the sharp who cleaned the place out last spring. A sack is ready.
        - To buy the lease of a dry room with a door that locks. Someone else views it at noon.
      tier 2:
        - To be elected to [[hr-guild]] on Friday. Two votes are lacking.
        - To have the books balance for the audit in three days. They are {{ 212 gp }} over.
        - To offload a half share in [[hr-ship]] before word gets round that she is overdue.
        - To raise a daughter's dowry before the groom's people ask to see it.
        - To get the gaming licence renewed by a new magistrate who cannot be bought.
        - To catch one cheat of real standing this month, and be named in the newssheet for it.
        - To buy out the owner on quarter day, through a stranger who can keep a straight face.
        - To get a son out of a seven-year indenture that he signed while drunk.
        - To buy out the last holdout and corner the town's tea before the fleet is in.
        - To ruin [[hr-person]], who once had {{ them }} shown to the tradesmen's door.
        - To rent the front pew at the temple, which falls vacant when its holder goes bankrupt.
        - To learn how a quiet widow has won exactly {{ 40 gp }} every week for a year.
        - To head off a dealers' strike, called for midnight, without paying a copper more.
        - To raise the price of a pear orchard by the end of the month, and retire to it.
        - To have a new dice game of {{ their }} own devising taken up by someone fashionable.
        - To collect one enormous debt before the debtor takes holy orders and a vow of poverty.
        - To make a regular stop playing, before he loses the mill and ninety jobs with it.
        - To get a hopeless niece through next week's examination for harbour clerk.
        - To defeat a by-law taxing dice by the spot, which is read for the third time tomorrow.
        - To poach a rival hall's cashier, along with her memory for who owes what.
      tier 3:
        - To be on the birthday honours list, which goes to the engraver in six days.
        - To see the heir of [[hr-noble-house]] lose the last of the estate, in person, this week.
        - To marry a daughter to a title before the season ends. Any title with a roof will do.
        - To make the dowager who cut {{ them }} at the races say good evening first.
        - To lure the sovereign here in disguise, and get one small signature on one small marker.
        - To recover eleven love letters before their owner's memoirs go to press.
        - To keep an ambassador winning until the treaty is signed, and then get it all back.
        - To have a son's duel called off by Sunday, without his learning why.
        - To be named in the will of a dying countess who still comes in every night.
        - To empty the rival casino on the night of its grand reopening.
        - To put a debtor of {{ their }} choosing into the vacant seat on the privy council.
        - To elope with an admiral's intended, for which a large distraction is required.
        - To unmask the columnist who reports this room's losses to the exact coin.
        - To get a sister out of the convent where a jealous duke has put her.
        - To get a collector drunk enough to stake the one painting missing from a set of six.
        - To be beaten once, fairly, by someone interesting.
        - To call in every marker on the same morning, and watch the government fall.
        - To pass off a dealer as foreign royalty at the spring ball, and win a bet by it.
        - To find the third physician that it takes to have the owner declared mad.
        - To stop a war that would take the forty best customers abroad next month.
      tier 4:
        - To find a successor by the next conjunction. Anyone who says "I could do that" qualifies.
        - To win back {{ their }} own laugh, which a guest is using tonight as small change.
        - To sleep for one night, which means finding a mortal to run the floor until dawn.
        - To keep the god of earthquakes playing until a city has been evacuated.
        - To complete a set of seven souls who once shared a lifeboat. The seventh has just come in.
        - To be surprised, just once, before the memory of the last time wears out.
        - To get rid of a small world, won last week, whose people have started praying.
        - To delay an audit by the powers of Law, who have noticed that sevens are running high.
        - To attend a daughter's wedding, which took place three centuries ago, on time.
        - To have a prophecy about this house come true on a technicality, harmlessly, tonight.
        - To collect from Winter, who owes heavily and is due to leave in a week.
        - To win back next Thursday from a guest, before the world needs it.
        - To void one soul's contract without the owner noticing that the count is down.
        - To taste again a plum from one particular garden. The last tree is felled tomorrow.
        - To seat two warring heavens at one table, and let the dice end it.
        - To bar a saint who wins every throw and cannot be proved to cheat.
        - To outbid a devil for somebody's happy childhood, at an auction at dawn.
        - To get a son's constellation put back in the sky before sailors forget it.
        - To lose a cursed relic to someone who deserves it. It must be won fairly.
        - To keep the guest in the side room from finishing a game on which the sun is staked.

  # What the boss hides, on the pit-boss and venue sheets, and where the party could find it out. 100 characters each.
  hr-boss-secret:
    title: Pit Boss Secrets
    dealt: true
    audience: gm
    rows:
      tier 1:
        - text: Sold the last pit boss to the watch for {{ 4 gp }} and a ham.
          values:
            proof: The turnkey at the lock-up has the receipt, and shows it for a drink.
        - text: Survived a hanging two towns over, and is still wanted there for the rest of it.
          values:
            proof: A carter who saw the drop drinks at the bar, and keeps staring.
        - text: Skims a coin in ten from the cage, and has for years.
          values:
            proof: The slop bucket leaves by the back exit each night, and takes two to lift.
        - text: Is feared for killing Mad Orrin, who is alive and paid to keep out of sight.
          values:
            proof: Orrin sells whelks in [[hr-street]], for a small monthly pension.
        - text: Robs the owner to slip the worst losers' money back under their doors.
          values:
            proof: The boy who does the rounds gets a copper a door, and brags.
        - text: Let a brother take the blame for a stabbing, and the ten years.
          values:
            proof: The brother's cellmate is just out, and carries a message.
        - text: Has sold the same half of this place to three people, and owns neither half.
          values:
            proof: All three come in on the same night, and each expects a free drink.
        - text: Started the fire in [[hr-street]], by accident, with a pipe.
          values:
            proof: A beggar with burnt hands eats here free and is never asked to leave.
        - text: Hides a child witness in the bolt-hole, from the owner's own gang.
          values:
            proof: The barkeep sends two suppers to the office, one with the crusts cut off.
        - text: Takes a second wage from a rival gang, for news of the owner.
          values:
            proof: Notes go out in the hollow heel of a loaf, left on the pump at dawn.
        - text: Sings in a temple choir under another name, and would lose all respect here if it were known.
          values:
            proof: The choirmaster has come looking for a soloist who missed practice.
        - text: Pays out in bad silver, cooked up in a wash-house.
          values:
            proof: The laundress next door has solder burns and a new hat.
        - text: Borrows from the cage each morning to bet on dogs, and is {{ 30 gp }} behind.
          values:
            proof: A bookmaker from [[hr-street]] waits by the back way, counting on his fingers.
        - text: Robbed a grave for the money to get this job.
          values:
            proof: The sexton kept the spade, which has a name burnt into the handle.
        - text: Is a wererat, and sits out each full moon in a barrel.
          values:
            proof: The cooper has mended it nine times, and the gnawing is all on the inside.
        - text: Abandoned {{ their }} father at the workhouse, and tells everyone that he died a hero.
          values:
            proof: An old man on the workhouse step asks passers-by the time, and describes {{ them }}.
        - text: Tips off the press gang about big winners.
          values:
            proof: A bosun at the bar pays for nothing and looks at people's shoulders.
        - text: Swindles the watch by drawing the pay of two informers who do not exist.
          values:
            proof: A new constable is asking round for "Long Meg" and "the Curate".
        - text: Lost the owner's lucky toad, bought another like it, and will be drowned if that gets out.
          values:
            proof: The real one is living under table B, and answers to Bishop.
        - text: Knows where the toll-house haul is, being the only one of the gang not caught.
          values:
            proof: The other three scratched a fourth name on the wall of the debtors' yard.
      tier 2:
        - text: Keeps two sets of books, and pockets the difference that the owner never sees.
          values:
            proof: The stationer in [[hr-street]] sells {{ them }} everything in pairs.
        - text: Insured [[hr-ship]] for triple, then paid to have her scuttled.
          values:
            proof: Her carpenter survived, still has the auger, and mends chairs by the docks.
        - text: Draws the wages of three bouncers who do not exist.
          values:
            proof: Three sets of livery hang in the back room with the tailor's tacks still in.
        - text: Forged every one of the references that won {{ them }} this post.
          values:
            proof: The alderman who supposedly signed them died a year earlier. See the headstone.
        - text: Went bankrupt in another port, under another name, owing widows.
          values:
            proof: One of the widows has taken lodgings opposite, and sits all day with a list.
        - text: Lends out the cage's coin by day without the owner's leave. Today's is late coming back.
          values:
            proof: A money-changer's handcart calls at the back exit twice a day.
        - text: Burnt an uncle's last will, and inherited a house under the one before.
          values:
            proof: The uncle's housekeeper witnessed it, and kept the blotter.
        - text: Writes the anonymous tracts against gambling that are so good for trade.
          values:
            proof: The printer's apprentice delivers proofs here, wrapped round a fish.
        - text: Sells what merchants say at the tables to a foreign trading company.
          values:
            proof: A pigeon with a gilt leg ring goes out with the empties each night.
        - text: Gambles ruinously at a back-alley ring, in a false nose.
          values:
            proof: A thug from [[hr-street]] is holding the nose against a debt.
        - text: Has had the cage's scales filed to favour the house by one part in fifty.
          values:
            proof: Any purse weighed here weighs more at the goldsmith's.
        - text: Let an honest cashier go to prison for a slip in {{ their }} own adding.
          values:
            proof: The cashier has reworked the sum on a cell wall, and will show any visitor.
        - text: Moves untaxed brandy through the bolt-hole.
          values:
            proof: The bar has sold brandy all year, and the excise rolls show none bought.
        - text: Bribed the health officer to pass a fever ship, and forty died.
          values:
            proof: The officer has turned pious, and is looking for someone to confess to.
        - text: Had {{ their }} father declared dead to get at the annuity. He is quite well.
          values:
            proof: He calls at the registry every morning to argue the point.
        - text: Has paid off a married guildmaster's debts with the house's money, for love.
          values:
            proof: The receipts at the guildhall are all in one hand, and one has a pressed violet in it.
        - text: Has sold a copy of the cage key to thieves, who will use it next month.
          values:
            proof: The locksmith in [[hr-street]] kept the wax, and is losing at table A.
        - text: Launders pirate silver through a widows' fund that has no widows.
          values:
            proof: Its registered address is a shed with a goat in it.
        - text: Had the house dice shaved, and forged the guild's stamp on them.
          values:
            proof: The guild's stamp shows a left-facing lion. On table C it faces right.
        - text: Informs to the tax office, for a tenth of whatever is recovered.
          values:
            proof: Five big winners were each assessed next morning, and have begun comparing notes.
      tier 3:
        - text: Sold the jewels that nobles left in pledge, and had paste ones made.
          values:
            proof: A marchioness's diamond has a chip in it, from being dropped on a carpet.
        - text: Is the missing heir of [[hr-noble-house]], whose cousins would kill to keep the estate.
          values:
            proof: A portrait on that family's back stairs has been turned to the wall.
        - text: Rigged a famous duel by blunting one sword, and the loser's family is still asking how.
          values:
            proof: The surgeon who attended kept both weapons, and drinks to forget it.
        - text: Reports every minister's losses to a foreign crown.
          values:
            proof: The embassy orders flowers from here daily. The number of lilies is the sum.
        - text: Married a royal in secret, long ago, and it was never annulled.
          values:
            proof: A country priest has the register, with two pages pasted together.
        - text: Lets a jewel thief choose victims from the guest list, for a third.
          values:
            proof: Every house burgled this season was robbed while its owner was winning here.
        - text: Drove a young viscount to his death over a marker that was forged.
          values:
            proof: His valet can swear that he was forty miles away on the date it bears.
        - text: Invented one of the noble houses that buy up guests' debts, and pockets the interest.
          values:
            proof: The heralds have no record of its arms, which come from a mustard pot.
        - text: Wrote the filthy verses about the chancellor that are a hanging matter.
          values:
            proof: The harpist was asked for a rhyme for "exchequer" the week before.
        - text: Poisoned the previous pit boss, a little at a time, with marzipan.
          values:
            proof: The confectioner still has the standing order, with its one odd ingredient.
        - text: Hides a runaway princess among the dealers. The reward is huge, and so is the penalty.
          values:
            proof: The dealer never looks behind her before sitting down.
        - text: Ruined {{ their }} own father at these tables, and he never knew who it was.
          values:
            proof: He holds horses outside the opera, and carries a child's miniature.
        - text: Funds a plot against the crown out of the nobles' losses.
          values:
            proof: The seditious handbills are printed on the backs of spoiled markers.
        - text: Has been staking the crown's pawned coronation orb on private bets.
          values:
            proof: The royal jeweller has been asked how fast a copper ball could be gilded.
        - text: Lets a judge win each month, and has bought nine verdicts so far.
          values:
            proof: A law clerk has noticed that the judge's luck falls on the eve of sentencing.
        - text: Bought {{ their }} charm from a hag, and pays her with youth stolen from young guests.
          values:
            proof: Three debutantes who lost here have gone grey, and share a wigmaker.
        - text: Swapped two noble infants for a bet. Both are now of age.
          values:
            proof: The nurse lives in surprising comfort, and wants to die with a clear mind.
        - text: Has hidden a duke's death for two years, and is spending his rents.
          values:
            proof: The duke's household buys no food and a remarkable amount of ice.
        - text: Is penniless, and everything on {{ their }} back is hired by the week.
          values:
            proof: A bailiff attends each night, dressed as a footman, and keeps the goods in sight.
        - text: Sold a brother's battle plans to settle a night's losses.
          values:
            proof: The enemy general, now retired, plays here and sends over a bottle every year.
      tier 4:
        - text: Lost the whole house on a private bet. The winner has not yet called to collect.
          values:
            proof: A pilgrim at the bar uses the deed as a bookmark, and is a slow reader.
        - text: Has not opened the owner's orders in six hundred years, and makes them up.
          values:
            proof: The courier who brought the first is still in the side room, waiting for a reply.
        - text: Is a prisoner here for cheating, and goes free if a greater cheat is caught.
          values:
            proof: The oldest dealer made the arrest, and still has the die.
        - text: Has swapped a tenth of the souls in the cage for fireflies, and let them go.
          values:
            proof: One of them has been born again, is six, and tells everyone about this place.
        - text: Has no power to bind or imprison anyone who says no three times.
          values:
            proof: The one guest who walked out keeps bees on a nearby moon, and enjoys visitors.
        - text: Loaded the dice with which the gods divided the world. The sea god would like to know.
          values:
            proof: The sea god's priests keep the old score, and it adds up to nineteen.
        - text: Is an impostor, who keeps the real pit boss locked in one of the cells.
          values:
            proof: Prisoners who are ransomed all mention a kind voice through the wall.
        - text: Has rerun tonight eleven times, because it always ends with the party killing {{ them }}.
          values:
            proof: Under table A are eleven tally marks, in a party member's handwriting.
        - text: Gambled away a living city, and is hiding here from its last citizen.
          values:
            proof: That citizen is in tonight, showing the staff a sketch and a very sharp knife.
        - text: Keeps the house lucky by draining the luck of one wretched mortal village.
          values:
            proof: Every coin from the cage smells of wet turnips. A druid could name the valley.
        - text: Hides a deposed god on the staff, washing glasses.
          values:
            proof: Water left in those glasses turns to a rather poor wine.
        - text: Sold the same soul to a devil and an angel. Both take delivery this year.
          values:
            proof: Each is here tonight, with a ticket numbered 4,096.
        - text: Broke a star and hung a lamp in its place. The sky god has not yet been told.
          values:
            proof: Any navigator can show you the one that gutters. An oil merchant knows why.
        - text: Has been pawning the house's wards, one at a time, to feed something in the bolt-hole.
          values:
            proof: A planar butcher delivers a whole whale to the back exit every week.
        - text: Paid for this post by having a brother wiped from existence. Saying his name undoes it.
          values:
            proof: The barkeep sets out one glass too many each night. The name is engraved on it.
        - text: Can be killed only by whoever holds {{ their }} death, which is in a box in the cage.
          values:
            proof: The cloakroom ticket for it was paid out by mistake, and is in play at table B.
        - text: Is putting off the end of the world by letting it play here, on the owner's money.
          values:
            proof: The quiet guest in the corner has a slate that goes back to the first morning.
        - text: Poses as a dead goddess and answers her prayers, with money from the cage.
          values:
            proof: Her shrines report small miracles, all paid in coin from this cage.
        - text: Wrote a flaw into the house's soul contracts. Anyone who cites clause ninety goes free.
          values:
            proof: An imp who spotted it was paid off, and is drinking the money at the bar.
        - text: Wrote the prophecy that a great empire lives by, to settle a bar bill.
          values:
            proof: The holy original, shown once a year, has a list of drinks on the back.

  # What buys one blind eye, on the pit-boss and venue sheets. 80 characters.
  hr-boss-price:
    title: Pit Boss Prices
    audience: gm
    rows:
      tier 1:
        - A hot dinner with real meat in it, fetched now.
        - Your boots, now, and you play on in your socks.
        - "{{ tier.min_stake * 60 }}, dropped on the floor and not looked at again."
        - The day and hour of the next watch raid.
        - Mind the door when an angry docker comes for his lost wages.
        - A bottle of real wine, with the seal unbroken.
        - The name of another cheat in the room, and it had better be true.
        - An alibi for last night, learnt by heart.
        - A sack of coal, carried here on your own back.
        - Half of what you take, counted out by the back exit.
        - Pull {{ their }} bad tooth, with DC {{ tier.security_dc }} Medicine.
        - Lose an arm-wrestle to {{ them }}, loudly, with everyone watching.
        - Carry a parcel to [[hr-street]] without shaking or opening it.
        - "{{ tier.min_stake * 40 }} and your hat."
        - One healing spell for a thug who can't afford to be off work.
        - Your loaded dice, and a lesson in how you did that.
        - Leave a dead fish in the landlord's bed tonight.
        - A fresh orange, which nobody in this street has ever tasted.
        - Any key, so long as you say what it opens.
        - "{{ tier.min_stake * 80 }} for the \"burial club\", which is {{ their }} own pocket."
      tier 2:
        - "{{ tier.min_stake * 12 }}, against a receipt for \"sundries\"."
        - An hour alone with any ship's manifest less than a day old.
        - Your signature as witness to a document with its top half folded over.
        - An ounce of ambergris, weighed in front of you.
        - A dinner invitation from any officer of [[hr-guild]].
        - Buy forty crates of damp candles from {{ them }}, at {{ tier.min_stake * 15 }} the lot.
        - A fifth of your winnings, worked out to the copper.
        - One trunk taken through customs as your own luggage.
        - True news of a road, a war or a harvest, a day ahead of the market.
        - A letter of character from a priest or paladin.
        - A "loan" of {{ tier.min_stake * 20 }}, which will never be repaid.
        - Bid up a lot at tomorrow's auction, and drop out in time.
        - A writ served tonight on a debtor who keeps mastiffs.
        - The name of any dealer who has taken your money.
        - First refusal on whatever you next bring out of a dungeon.
        - A sealed pair of dice, stolen from a rival hall.
        - Find the error in {{ their }} accounts, with DC {{ tier.security_dc }} {{ hr_skills.search }}.
        - A *potion of healing*, unopened, with the maker's bill.
        - "{{ tier.min_stake * 10 }}, left inside a borrowed almanac."
        - Wear the house's name on your shield or cloak for a month.
      tier 3:
        - A scandal less than a day old, with names.
        - "{{ tier.min_stake * 10 }}, lost to {{ them }} gracefully on a bet about the weather."
        - The jewel you would most mind parting with. No other will do.
        - An invitation to [[hr-noble-house | possessive]] next royal dinner.
        - Insult Baron [[hr-family-name]] tonight, and see the duel through.
        - A love letter written by anyone at court, to the wrong person.
        - Dance with a dull archduke until he misses an appointment.
        - One of the nine last bottles of the comet vintage. A bishop has two.
        - Your marker, signed, with the sum left blank.
        - A box for the opening night, which sold out a year ago.
        - Spill red wine on the Countess [[hr-family-name | possessive]] gown before midnight.
        - "{{ tier.min_stake * 15 }} for {{ their }} favourite orphanage, which has no address."
        - A live beast that nobody else at court has got.
        - Your own worst secret, told well, over an ice.
        - Hiss the queen's favourite soprano tomorrow, from the front row.
        - A lock of hair from the head of a sitting minister.
        - Keep a young heir at the tables for one more ruinous hour.
        - The head of a monster, and your word that {{ they }} slew it.
        - "{{ tier.min_stake * 12 }} in pearls, at the bottom of a glass sent over."
        - A wax pressing of the seal of [[hr-noble-house]].
      tier 4:
        - The memory of your best day, drawn out through the ear.
        - A year of your life. You age by it on the spot.
        - Your shadow, handed over now and returned in a month.
        - "{{ tier.min_stake * 8 }}, in coins that were buried with the dead."
        - The next natural 20 that you roll, whenever it falls.
        - A secret of yours that you have told nobody, even in prayer.
        - Your voice, from now until dawn.
        - Your sight of the colour red, for good.
        - Carry a sealed message to someone dead, when you next go that way.
        - A rare magic item, and the story of whom you took it from.
        - The true name of any fiend, spelt correctly.
        - Your luck at the next death save, which you will fail.
        - Something home-made, by a person who expected nothing for it.
        - One language that you speak, with all its jokes.
        - "{{ tier.min_stake * 10 }}, and an oath never to say that it was paid."
        - Your reflection, to work here for a year and a day.
        - A feather begged from the angel who is losing at table B.
        - An hour's loan of your body, for an errand that is not explained.
        - One favour, to be named later, under a *geas*.
        - One sincere prayer, addressed to {{ them }}.

  # A job or trouble that the boss brings the party, on the pit-boss sheet. 170 characters.
  hr-boss-hook:
    title: Pit Boss Hooks
    audience: gm
    rows:
      tier 1:
        - "[[hr-person]] ran off with the night's take and has claimed sanctuary in a temple. Get the bag out by dawn, with no blood on holy ground. Pays {{ tier.min_stake * 150 }}."
        - "A regular, [[hr-person]], has died at the table while ahead. Walk the body home past the watch before it stiffens, and keep the winnings: {{ tier.min_stake * 120 }}."
        - The house's fighter, [[hr-given-name]], has found religion, and the bout is tomorrow. Stand in and go down in the fourth for {{ tier.min_stake * 200 }}. The other side is also paid to lose.
        - Something in the drain under [[hr-street]] is taking drunks before they can spend. Kill it by pay night for {{ tier.min_stake * 250 }}. It has learnt to sing.
        - "[[hr-person]] owes the house and hangs at noon. Get into the cells and learn where the money is hidden. A third of it is yours."
        - A watch sergeant, [[hr-family-name]], lost a badge here, and it has changed hands twice since. Find it before morning parade, for {{ tier.min_stake * 100 }} and one arrest forgotten.
        - Somebody left a child, [[hr-given-name]], as a stake. Find the parents in two days for {{ tier.min_stake * 80 }}, though the child names a different pair each time.
        - The gang from [[hr-street]] is coming at closing time to smash the tables. Hold the door for {{ tier.min_stake * 50 }} a head. Their chief must not be hurt.
        - Steal back a racing pig from [[hr-person]] before Sunday's heats, for {{ tier.min_stake * 120 }}. Of the forty pigs in the yard, the right one is the angriest.
        - "[[hr-person]] keeps winning with a dead man's finger in one pocket. Find the rest of him and bury it all by new moon, for {{ tier.min_stake * 200 }}."
        - Six barrels of gin are stuck outside the toll gate. Bring them in tomorrow as the funeral of [[hr-person]], who is not to find out. Pays a barrel and {{ tier.min_stake * 100 }}.
        - A toff called [[hr-family-name]] is coming to see low life. Stage a brawl and lose it by midnight, for {{ tier.min_stake * 150 }}. Nobody has told the toff's bodyguard.
        - "[[hr-person]] has bought the street and means to clear it on rent day. For {{ tier.min_stake * 200 }}, stage a haunting, without offending the real ghost."
        - The dealer [[hr-given-name]] has gone missing, along with a good set of bad dice. Bring back either by tomorrow night for {{ tier.min_stake * 60 }}, or both for {{ tier.min_stake * 180 }}.
        - Someone using a party member's name has run up debts here. Pay them in three days, or bring in the fraud, [[hr-person]], and keep what is in the pockets.
        - Take a cake to [[hr-person]] in the town gaol before the assizes. Pays {{ tier.min_stake * 100 }}. The cake weighs eleven pounds, and the guards like cake.
        - A loser paid with a map of the cellars under [[hr-street]]. Go and look before the spring tide floods them, and take half. The loser wants it back.
        - Old [[hr-given-name]] won big and has to get home across three gangs' streets. Pays {{ tier.min_stake * 120 }} if the purse arrives. The old fool wants to stop at every pub.
        - The fence [[hr-person]] sold the house a lamp that screams at night. Put it back in the tomb it came from before the neighbours riot. Pays {{ tier.min_stake * 180 }}.
        - Play at the ring in [[hr-street]] tonight and find out how they rig it. You get {{ tier.min_stake * 50 }} to lose and {{ tier.min_stake * 150 }} after. They broke the last spy's thumbs.
      tier 2:
        - A captain staked [[hr-ship]] and lost, and means to sail on the dawn tide regardless. Take possession for {{ tier.min_stake * 60 }}. The crew has not been told.
        - "[[hr-person]] died owing the house, and was buried very fast. Prove the coffin empty before probate on Friday, for a tenth of the debt: {{ tier.min_stake * 50 }}."
        - Escort the month's takings to the bank at noon, for {{ tier.min_stake * 40 }}. The chest is full of sand, and the cashier, [[hr-given-name]], has sold the route.
        - The house has won a warehouse in [[hr-street]], contents unseen. Make an inventory by Monday for {{ tier.min_stake * 45 }}. The last clerk sent has not come out.
        - Someone is passing perfect copies of the house's tokens. Trace them before quarter day for {{ tier.min_stake * 70 }}. The trail leads to [[hr-guild]], who must not be upset.
        - An auditor, [[hr-person]], is two days away by coach. Make it five, with no harm done and no law broken. Pays {{ tier.min_stake * 15 }} for each day gained.
        - "[[hr-person]] has a system that works, and a printer booked for Thursday. Buy, steal or disprove it, for {{ tier.min_stake * 50 }}."
        - The treasurer of [[hr-guild]] lost its pension fund here. Slip it back into their strongroom before the annual meeting, or the licence goes. Pays {{ tier.min_stake * 80 }}.
        - Collect two hundred sheep from a debtor, [[hr-person]], for a tenth of their price at Saturday's market. A druid is hiding among them, organising.
        - New dice are coming upriver, and [[hr-person]] has already switched them. The party gets {{ tier.min_stake * 40 }} to guard the crate for three nights, and then the blame.
        - A clerk, [[hr-person]], has bet heavily that a sound ship will sink this week. Sail with her and see that she doesn't. Pays {{ tier.min_stake * 70 }}.
        - Pose as rich buyers at the sale of a rival hall tomorrow, and get a look at its debtors' list. Pays {{ tier.min_stake * 35 }}. If [[hr-person]] stops bidding, you have bought it.
        - The only witness for the house in a lawsuit, [[hr-person]], is hiding in a salt mine. Produce the witness by ten on Tuesday, sober, for {{ tier.min_stake * 55 }}.
        - A pledge left in the cage by [[hr-person]] has begun to hatch. Return it within two days and get the ticket back, for {{ tier.min_stake * 50 }}. The address is up a mountain.
        - The party's last winnings were paid in coin marked by the excise. Plant it on the smuggler [[hr-person]] by morning for {{ tier.min_stake * 30 }}, or explain it yourselves.
        - The heir to the [[hr-family-name]] brewery signs for it on Friday, if seen in no gaming house till then. Make sure of that for {{ tier.min_stake * 45 }}. The heir is good with disguises.
        - Take {{ tier.min_stake * 100 }} to the bandits who hold the house's agent, [[hr-person]], and keep what you haggle off it. You will be haggling with the agent, now their chief.
        - A temperance preacher of spotless life, [[hr-person]], has camped at the door and halved the trade. Move the sermon elsewhere this week for {{ tier.min_stake * 40 }}.
        - The house holds a mortgage on a lighthouse, and the light has gone out. Relight it before [[hr-ship]] is due in three nights. Pays {{ tier.min_stake * 75 }}.
        - A bouncer shot the wrong [[hr-family-name]]. Carry the apology and the damages to the family's farm before their cousins muster. Pays {{ tier.min_stake * 40 }}, and the bolt back.
      tier 3:
        - The heir of [[hr-noble-house]] staked a bride's tiara, and the wedding is at noon. Win, buy or lift it from the envoy who has it, with no scene. Pays {{ tier.min_stake * 30 }}.
        - "[[hr-person]] has challenged the house to a duel, and the house needs a body. Lose convincingly at dawn for {{ tier.min_stake * 25 }}. The challenger has killed six."
        - A prince has been asleep in the side room for two days. Get him into his own bed before the levee, past [[hr-person]] of the palace guard. Pays {{ tier.min_stake * 40 }}.
        - Present a marker to the dowager of [[hr-noble-house]] during her own ball, as the law requires, by hand. Pays {{ tier.min_stake * 30 }}. No collector has got past the soup.
        - The house has won a castle from [[hr-person]]. Take possession by the month's end for {{ tier.min_stake * 50 }}. The ancestors are contesting it in person.
        - A blackmailer, [[hr-person]], is bleeding guests who should be bled here. Empty the archive by Sunday, for {{ tier.min_stake * 35 }}. One file is about the party.
        - Lose {{ tier.min_stake * 100 }} of house money to the minister [[hr-family-name]] tonight, so that it looks like skill. Keep a fifth. The minister is the worst player alive.
        - "[[hr-person]], who has broken three banks by honest prayer, arrives on Friday. The house offers {{ tier.min_stake * 45 }} to have the god distracted."
        - Bring a dealer, [[hr-given-name]], back from an elopement before the border. Pays {{ tier.min_stake * 25 }}. The dealer knows every debt at court, and is truly in love.
        - One of tonight's masked guests means to kill [[hr-person]] at the midnight toast. Prevent it without stopping play, for {{ tier.min_stake * 40 }}, less breakages.
        - The favourite for the Crown Stakes is a polymorphed cousin of [[hr-noble-house]]. Keep the spell up until Saturday's finish, for {{ tier.min_stake * 35 }}. The cousin has had enough.
        - A portrait of [[hr-person]] shows, in the background, who was here on the night of a murder. Alter it before the unveiling tomorrow. Pays {{ tier.min_stake * 30 }}.
        - "[[hr-noble-house]] will settle its debts when an aunt dies, and is growing impatient. Keep her alive till the interest doubles in ten days, for {{ tier.min_stake * 50 }}."
        - Someone must be caught cheating tonight, to frighten [[hr-person]]. Be dragged out screaming for {{ tier.min_stake * 20 }}. The marker you sign is said to be a prop.
        - An ambassador lost a province here, and it will be war if that gets home. Overtake the courier, [[hr-person]], who has six hours' start. Pays {{ tier.min_stake * 60 }}.
        - A dragon has shut its favourite singer, [[hr-given-name]], in a tower, three nights before the house's gala. Fetch the voice undamaged for {{ tier.min_stake * 30 }}.
        - Teach [[hr-person]], who made a fortune in glue, to pass as gentry by the Regent's supper on Thursday. Pays {{ tier.min_stake * 25 }}, doubled if nobody is stabbed.
        - A ruined count, [[hr-family-name]], is coming at midnight with a *necklace of fireballs* on. Meet him on the road and talk him round, for {{ tier.min_stake * 45 }}.
        - Thieves auction the stolen markers of [[hr-noble-house]] tomorrow. The house supplies a chest of forged coin, and {{ tier.min_stake * 40 }} if you win and get out.
        - A party member is the image of the late [[hr-person]]. For {{ tier.min_stake * 35 }}, play the part at one dinner and sign one paper, with the murderer at the table.
      tier 4:
        - "[[hr-person]] staked a soul and has hidden it in a previous life. Go back and collect before the candle is out, changing nothing. Pays {{ tier.min_stake * 30 }}."
        - The house has won a moon, and it must be delivered by the equinox. Evict the tenant, [[hr-given-name]], who is the reason it has craters. Pays {{ tier.min_stake * 40 }}.
        - A cell has been found empty, and its prisoner, [[hr-person]], is now in somebody's dreams. Make the arrest before the sleeper wakes. Pays a very rare item.
        - A die rolled off table A and fell into the mortal world, where [[hr-person]] has founded a faith on it. Fetch it without turning it over. Pays {{ tier.min_stake * 25 }}.
        - The party's future selves have run up a debt and named the party as surety. Find them in three days, with the bailiff [[hr-given-name]], and it is cancelled.
        - A god of harvests has lost everything and will not go home. Get him there by spring, past his creditor [[hr-person]]. Pays one *raise dead*, on account.
        - Serve a writ on the archdevil's secretary, [[hr-given-name]], within nine days. Pays {{ tier.min_stake * 35 }}. It must be read aloud in full, and it takes an hour.
        - "[[hr-person]] bet on being able to hide from Death for a year, and the house took the other side. One day remains. Do Death's legwork, for {{ tier.min_stake * 30 }}."
        - Two guests have each won the same true name. Take it to the arbiter [[hr-given-name]] by the eclipse without anyone saying it. Pays {{ tier.min_stake * 20 }}. It is very catchy.
        - A river was paid out in error to [[hr-person]]. Get it back in its bed before the barges notice, at dawn. Pays {{ tier.min_stake * 25 }} and the freedom of the water.
        - The house needs mortals to make up a jury, since [[hr-person]] is suing Fate. Sit for three days at {{ tier.min_stake * 5 }} a day. Both sides will make offers, and threats.
        - A soul in the cage, [[hr-given-name]], turns out to belong to someone not yet born. Deliver it by the birth, on Tuesday, in a city under siege. Pays {{ tier.min_stake * 30 }}.
        - "[[hr-person]] has stopped time in mid-throw to avoid losing. For {{ tier.min_stake * 20 }}, walk into the stopped moment, past the wraiths that nest there, and nudge the die."
        - An angel, [[hr-given-name]], has pawned a flaming sword, and the gate it guarded is standing open. Mind the gate for one night, for {{ tier.min_stake * 40 }}.
        - "Chance has stopped working in the town where [[hr-person]] lives: every coin lands heads. Find the leak before it spreads here, in a week. Pays {{ tier.min_stake * 35 }}."
        - A dragon's hoard was staked while its owner, [[hr-given-she]], slept. Count it for the house by new moon without waking her, and keep any one thing.
        - The only ransom for the prisoner [[hr-person]] is a relic destroyed last year. The house will send the party back to the day before, and pay {{ tier.min_stake * 30 }}.
        - A comet bringing the house's coin is late. Board it, relieve Captain [[hr-family-name]] and bring it in within five nights, missing any planets. Pays {{ tier.min_stake * 50 }}.
        - The lich [[hr-given-name]] has staked a phylactery that seems too light. Find the real one before the game ends at dawn, for a spell scroll of the eighth level.
        - Somebody has bet {{ tier.min_stake * 200 }} that the party will be dead in a week. The house took the bet, and offers a tenth for staying alive. The backer is [[hr-person]].
