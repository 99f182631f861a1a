# What the party can hear in a venue: rumours for nothing, and leads at a price.
tables:
  # Overheard on the floor, in the speaker's words (95 characters), with the `truth` for the GM (50).
  hr-rumour:
    title: Rumours
    dealt: true
    audience: gm
    rows:
      tier 1:
        - text: Table B's got a short leg. Lean on it and a die rolls over.
          values: {truth: "True. Reroll one die, once, before it is wedged."}
        - text: That stew is the horse that came last on Saturday.
          values: {truth: "Half true. It won, and there is a reward out."}
        - text: My sister does the watch's shirts, and she says they've a list of all our names.
          values: {truth: "False. The speaker charges to take names off it."}
        - text: Lick the Cold Iron on your way in and you can't lose.
          values: {truth: "False. The regulars bet on who will try it."}
        - text: Old [[hr-given-he]] won big last week and he's been hiding in the bathhouse since.
          values: {truth: "True. His family will pay {{ 2 gp }} to find him."}
        - text: There's a press gang in [[hr-street]], buying drinks for anyone with both legs.
          values: {truth: "True. Eight of them, sailing at dawn."}
        - text: The dice here are cut from a hanged man's shin.
          values: {truth: "False. Mutton bone, and saying so offends."}
        - text: The kid who collects the pots can read lips.
          values: {truth: "True. A penny a sentence."}
        - text: Ask at the bar for the parson's bottle and you get the stuff they don't water.
          values: {truth: "True. It also strips paint and rust."}
        - text: Somebody's passing lead silver. Rub it on your cuff and see.
          values: {truth: "True. A tinker at table C casts it from spoons."}
        - text: That dealer on B once killed a man with a ladle.
          values: {truth: "False. The dealer spreads it, for respect."}
        - text: They're pulling down [[hr-street]] and paying every tenant to go.
          values: {truth: "Half true. Thugs are being hired to clear it."}
        - text: What's a carter doing with a lord's ring on, unless he's a lord?
          values: {truth: "False. He robbed one, and there is a reward."}
        - text: Lose your shirt here and they'll give you a sack to go home in.
          values: {truth: "True. Nobody looks twice at a sack-wearer."}
        - text: Did you hear the pump in [[hr-street]] ran red on Tuesday?
          values: {truth: "True. Smugglers keep their wine below it."}
        - text: They always let a new face win the first throw, so bet big.
          values: {truth: "False. A tout says it, for a penny a head."}
        - text: There's a dog comes in at ten, and whoever it sits by wins.
          values: {truth: "Half true. It sits by whoever has sausage."}
        - text: "[[hr-given-she]] the Hatchet's out of gaol and asking who talked."
          values: {truth: "True. Her mother did, and is blaming strangers."}
        - text: An eel in the [[hr-street]] drain has had a whole donkey out of the shafts.
          values: {truth: "True. The carter offers {{ 5 gp }} for the collar."}
        - text: They're burying [[hr-person]] tomorrow with the winnings in the box.
          values: {truth: "False. The coffin is bait, set by the watch."}
        - text: Table C hasn't paid out big since a witch got shorted there.
          values: {truth: "False. She sells charms against the curse."}
        - text: The baker's paying good money for live crickets.
          values: {truth: "True. He wants them let loose in a rival's shop."}
        - text: A sailor left the map to six kegs of brandy behind the bar, against his slate.
          values: {truth: "True. Pay his {{ 8 sp }} and the map is yours."}
        - text: Whistle in here and you buy the whole room a drink.
          values: {truth: "True. A round is {{ 2 gp }}, and empties the tables."}
        - text: The gaol's so full they're letting out anyone whose mother asks.
          values: {truth: "Half true. Any old woman and {{ 1 gp }} will do."}
        - text: Run up all the slate you like. The chalk comes off in wet weather.
          values: {truth: "False. It is copied into a book every night."}
        - text: The soup kitchen's putting something in it. Everyone's having the same dream.
          values: {truth: "True. It is mouldy barley. The dream is of geese."}
        - text: See the one asleep in the side room? Best knife in the city.
          values: {truth: "False. A drunk, left there to keep order."}
        - text: The eel woman's got a cellar that comes up the other side of the city wall.
          values: {truth: "True. The toll is {{ tier.min_stake * 2 }}, and you go with the eels."}
        - text: Swallow a live spider before you throw and the dice can't see you coming.
          values: {truth: "False. A boy by the door sells the spiders."}
        - text: They've found a baby giant in the brickfields, and it's eating the whole parish.
          values: {truth: "Half true. Only out of porridge."}
        - text: Don't drink with the two brothers at the bar. There's three of them.
          values: {truth: "True. The third is behind you, in your pockets."}
        - text: The dentist in [[hr-street]] pays for teeth and doesn't ask whose.
          values: {truth: "True. {{ tier.min_stake }} each, and he can tell a pig's."}
        - text: The old king's not dead. He's selling whelks down by the steps.
          values: {truth: "False. The whelk seller does well out of it."}
        - text: Anyone who sleeps a night in the old tannery comes out with white hair.
          values: {truth: "Half true. It is lime, and it washes out."}
        - text: The wigmaker's so short she's sending lads out with shears. Keep your hood up.
          values: {truth: "True. They work the queue at the privy."}
        - text: They're giving away boots at the barracks to anyone who'll sign for them.
          values: {truth: "Half true. The signature is good for seven years."}
        - text: The stocks in [[hr-street]] don't lock. Everyone just sits there to be polite.
          values: {truth: "True. Tell the beadle and he will mend them."}
        - text: That one-eyed cat's a wizard who couldn't pay, and he understands every word.
          values: {truth: "False. But it is fed like one."}
        - text: There's a purse nailed to the top of the maypole for whoever can get up there.
          values: {truth: "False. It is a dead crow. Four have fallen so far."}
      tier 2:
        - text: I hear [[hr-ship]] is lost with all hands. Sell, if you can find a fool.
          values: {truth: "False. She is hidden while the owner buys shares."}
        - text: I have it in writing that all the house dice are assayed every quarter.
          values: {truth: "Half true. The same three go every time."}
        - text: Table C is where the price of bread gets fixed. Watch what the millers stake.
          values: {truth: "True. The first bet is next week's price."}
        - text: Take no paper from [[hr-family-name]] and Sons, whatever they offer you.
          values: {truth: "True. The firm fails on Thursday."}
        - text: One of the waiters is paid by the word for what he hears about cargoes.
          values: {truth: "True. He passes on lies just as faithfully."}
        - text: There is a tax on winnings coming, and it will be backdated.
          values: {truth: "False. A sham collector is taking payments."}
        - text: They say [[hr-guild]] has not had a quorum alive for years.
          values: {truth: "True. One clerk votes for all of them."}
        - text: A losing night here can be receipted as warehousing, if you ask.
          values: {truth: "True. The cage charges {{ 1 gp }} for it."}
        - text: Weigh your change, because the new gold pieces are all four grains light.
          values: {truth: "Half true. Only one batch, from a crooked coiner."}
        - text: The dealer at B is engaged to a customer, and lets that customer win.
          values: {truth: "False. A jilted rival wants the dealer sacked."}
        - text: That quarantine flag in the harbour is there to keep the customs off.
          values: {truth: "True. The fever is forty casks of brandy."}
        - text: Why would anybody buy up every empty barrel in town?
          values: {truth: "True. A cooper knows that the herring are early."}
        - text: The side room is booked every Friday by a company that was wound up years ago.
          values: {truth: "True. The partners have not told their wives."}
        - text: The Salt Office must be for sale, since a surveyor has been measuring its safe.
          values: {truth: "False. That was a burglar, who goes in on Sunday."}
        - text: "[[hr-person]] has insured one warehouse with five different offices."
          values: {truth: "True. The fire is set for Sunday."}
        - text: Put everything into ferry shares before they condemn the east bridge.
          values: {truth: "False. The ferry company hired the engineer."}
        - text: Nobody has ever hit Split Bone on a quarter day. It is a matter of record.
          values: {truth: "False. A tipster sells the record at {{ 5 gp }}."}
        - text: Order the second-cheapest wine and the house marks you as a Soft Plum.
          values: {truth: "True. Sharpers join you within ten minutes."}
        - text: The night watch can be hired by the hour now, like a porter.
          values: {truth: "Half true. One sergeant can, at {{ 10 gp }}."}
        - text: The bank in [[hr-street]] has one layer of gold in its chests, and then sand.
          values: {truth: "False. But a run would break it by noon."}
        - text: An apprentice won his own indentures at table C, and then his master's shop.
          values: {truth: "True. The master now sweeps, and plots."}
        - text: Have you heard that weevils ate three hundred sacks at the public granary?
          values: {truth: "False. The keeper sold them, and can be squeezed."}
        - text: The harbour master has not signed anything in person since spring.
          values: {truth: "True. His daughter does it, and does it better."}
        - text: Unclaimed coats are sold here monthly, pockets unexamined.
          values: {truth: "True. Tonight, at {{ 2 gp }} a coat."}
        - text: Hold your wagons until next week, when the toll comes off the north road.
          values: {truth: "False. A rival wants the market to herself."}
        - text: That respectable gentleman in grey has been bankrupt in three cities.
          values: {truth: "Half true. Four, and has a warrant out in one."}
        - text: The guild examiners can be had for a good dinner.
          values: {truth: "Half true. They eat it and fail you anyway."}
        - text: A tontine of twelve used to play here. They are down to three since harvest.
          values: {truth: "True. Bad oysters, but all three want bodyguards."}
        - text: The lighthouse keeper has been selling the oil and waving a lantern.
          values: {truth: "True. Any shipowner would pay {{ tier.min_stake * 6 }} for proof."}
        - text: Nutmeg cures gout. The College will announce it on Monday, so buy now.
          values: {truth: "False. The speaker has two tons of nutmeg."}
        - text: The mayor's new statue is the old mayor's statue, with a different head.
          values: {truth: "True. The mason would pay {{ tier.min_stake * 3 }} to keep it quiet."}
        - text: They say the town's standard yard has been getting shorter.
          values: {truth: "True. The drapers take turns with a file."}
        - text: The chandler's widow will marry anyone who can make sense of his books.
          values: {truth: "Half true. She will pay {{ tier.min_stake * 5 }}, and see."}
        - text: Goods landed on a saint's day pay no duty, if you can name the saint.
          values: {truth: "True. A friar on the quay knows one for each day."}
        - text: That quiet woman at table C owns every windmill between here and the coast.
          values: {truth: "Half true. She owns the sails, and rents them out."}
        - text: Always bet after a brewer. It is well known that they use up the bad luck.
          values: {truth: "False. But brewers never lack for company."}
        - text: The post coach is robbed so regularly that the firm has put it in the timetable.
          values: {truth: "True. Wednesdays, at the ninth milestone."}
        - text: I am told [[hr-guild]] will admit anyone who can finish the dinner.
          values: {truth: "Half true. Nineteen courses, and then the fee."}
        - text: There is a man upriver who can turn herring into anchovies, and he wants partners.
          values: {truth: "False. He uses small herring."}
        - text: The debtors' prison is so comfortable now that people are borrowing to get in.
          values: {truth: "False. The warder says so. He is paid by the head."}
      tier 3:
        - text: The heir of [[hr-noble-house]] is said to be abroad, but I hear it is a madhouse.
          values: {truth: "True. An uncle pays to keep it so."}
        - text: Never take the seat facing the bar at table B. It is kept for a royal person.
          values: {truth: "Half true. Kept for the royal person's spy."}
        - text: Half the deeds to half the estates in this room are locked in the cage.
          values: {truth: "True. Their owners will pay for silence."}
        - text: The chancellor must be dying, for his tailor has been told not to hurry.
          values: {truth: "False. He is watching to see who celebrates."}
        - text: Do look at the dealer at C, and tell me that is not the king's own chin.
          values: {truth: "False. But the palace pays hush money anyway."}
        - text: A glove left on the bar means that one's vote is for sale.
          values: {truth: "True. The going rate is {{ tier.min_stake * 4 }}."}
        - text: Nobody can be hurt when the two generals duel tomorrow. The blades are to be blunted.
          values: {truth: "False. One second has been paid to sharpen one."}
        - text: The old countess has not lost since her husband died. She brings the urn.
          values: {truth: "Half true. The urn holds her loaded dice."}
        - text: The house keeps a physician solely to certify that losers were of sound mind.
          values: {truth: "True. For {{ 100 gp }} he finds the reverse."}
        - text: Sell anything green, my dear, for the queen has taken against it.
          values: {truth: "False. A mercer is buying it all up cheap."}
        - text: Someone staked a husband in the side room last week, and the winner has sent for him.
          values: {truth: "True. He is delighted; his family is not."}
        - text: The best wine is sent free to whoever the house expects to ruin.
          values: {truth: "True. Send it back and the dealers take note."}
        - text: I could swear that foreign prince once sold me an éclair.
          values: {truth: "True. He is a pastry cook, with a price on him."}
        - text: "[[hr-noble-house]] is giving a ball to prove that it can afford one."
          values: {truth: "True. The footmen will all be bailiffs."}
        - text: There will be war by autumn. The ambassador has stopped paying his wine merchant.
          values: {truth: "False. He is just broke, and can be bought."}
        - text: These dice are unicorn ivory, and will not roll for anyone of doubtful birth.
          values: {truth: "False. Yet several guests refuse to throw."}
        - text: The highwayman on the palace road bows like someone we all know.
          values: {truth: "True. A marquess, clearing debts run up here."}
        - text: One of the waiters is writing a memoir.
          values: {truth: "True. Omissions cost {{ 200 gp }} a chapter."}
        - text: The crown went out to be cleaned and has come back a size larger.
          values: {truth: "True. The jeweller has fled with the real one."}
        - text: If one faints before the dice stop, the bet is void. It is in the charter.
          values: {truth: "False. Repealed after a night of forty swoons."}
        - text: "[[hr-person]] has buried three spouses and is ordering invitations."
          values: {truth: "Half true. All three are alive and share the take."}
        - text: The owner comes in masked once a month and loses, to see who gloats.
          values: {truth: "False. An impostor dines free on the story."}
        - text: The regent's monkey has been left an estate, and whoever holds the lead holds the rents.
          values: {truth: "True. It is walked at seven, by one maid."}
        - text: A dowager at table B will present anyone at court who lets her win.
          values: {truth: "True. She must not notice it being done."}
        - text: Is it true that every one of the new peerages is already sold?
          values: {truth: "Half true. One is left, as the buyer died today."}
        - text: Do not go home by [[hr-street]]. The sedan chairs there lock from outside.
          values: {truth: "True. The ransom is set at the night's winnings."}
        - text: The princess has eloped, and that is her maid on the balcony, waving.
          values: {truth: "False. The maid eloped, taking the tiara."}
        - text: The little orchid everyone is wearing is the badge of a plot to unseat the treasurer.
          values: {truth: "Half true. Five are plotters; the rest copied."}
        - text: The hermit in the park at [[hr-noble-house]] has given notice.
          values: {truth: "True. The post pays {{ tier.min_stake * 4 }} a year, and a cave."}
        - text: One must on no account mention pears to the Lord Chamberlain.
          values: {truth: "True. He was sick on a queen after eating one."}
        - text: The archbishop has lost his faith, and is offering a reward.
          values: {truth: "Half true. Faith is a greyhound. It pays {{ tier.min_stake * 2 }}."}
        - text: They say the royal maze has been replanted, with the old gardener still inside.
          values: {truth: "True. He is fed by catapult, and wants fetching."}
        - text: A limp is to be all the rage, now that the prince has fallen off his horse.
          values: {truth: "True. Limp on the left for +1 to {{ hr_skills.persuade }} here."}
        - text: That marchioness is sixty if she is a day. She bathes in something dreadful.
          values: {truth: "False. She is thirty, and her sister spreads it."}
        - text: The palace ghost has been seen at another house. The family is mortified.
          values: {truth: "True. [[hr-noble-house]] offered a drier wing."}
        - text: Anyone who touches the throne with a bare hand is legally a cousin.
          values: {truth: "False. It is legally a flogging."}
        - text: The two ministers who fight so in council have a cottage together.
          values: {truth: "True. They write the quarrels on Sundays."}
        - text: The duke's famous library is nothing but spines, glued to a plank.
          values: {truth: "Half true. One shelf is real, and unprintable."}
        - text: Do bow to the tall footman. He is an emperor's son, learning humility.
          values: {truth: "False. He is merely tall, and is tipped hugely."}
        - text: The pineapple on the bar has been to eleven parties this season.
          values: {truth: "Half true. Twelve. It is hired, at {{ tier.min_stake }} a night."}
      tier 4:
        - text: Do you know that an hour at table C is a year where you come from?
          values: {truth: "False. A courier says so, to sell letters home."}
        - text: The dice here are all former cheats, serving their sentences.
          values: {truth: "True. Promise one a rescue and reroll it, once."}
        - text: That woman waiting outside is Luck herself, who is barred.
          values: {truth: "True. She blesses anyone who brings out a drink."}
        - text: Somebody lost the eighth day of the week here. You will not remember it.
          values: {truth: "True. The winner rents it out by the hour."}
        - text: Never take your change in souls, because half of them are stolen.
          values: {truth: "Half true. One in ten, and a god wants them back."}
        - text: The horse that pulls the sun has cast a shoe. That is why the days are dragging.
          values: {truth: "True. Its driver is here, asking after farriers."}
        - text: Nobody can die on the premises. It would count as leaving with a debt.
          values: {truth: "False. An heir hopes that an uncle will test it."}
        - text: The hells are short of coin and calling in everything before the equinox.
          values: {truth: "True. Contracts can be bought out at half price."}
        - text: Your whole world was staked at table A last night, and lost.
          values: {truth: "Half true. Only one forest. A hag has the deed."}
        - text: The bar can serve any drink you have ever had, with the evening you had it.
          values: {truth: "True. Good for finding a missed clue."}
        - text: There is a twenty-first face on the house d20, for those who know how to ask.
          values: {truth: "False. The seller of the secret charges {{ 900 gp }}."}
        - text: Death plays here on the last of the month, and nobody anywhere dies until the game ends.
          values: {truth: "Half true. That night's dead can talk until dawn."}
        - text: The guest in the side room has been about to place a bet since before the elves.
          values: {truth: "True. Whoever prompts the bet wins a kingdom."}
        - text: Give a false name at the cage and it becomes your real one.
          values: {truth: "True. Old contracts lose their grip for a day."}
        - text: A bankrupt god's miracles are to be auctioned tomorrow, with no reserve.
          values: {truth: "True. Each comes with its unanswered prayers."}
        - text: Every guest at table D is the same wizard, at different ages.
          values: {truth: "Half true. Three are, and they signal each other."}
        - text: The dealer at B is a wish that somebody worded badly.
          values: {truth: "True. Reword it well and earn a free cheat."}
        - text: Your moon is in pawn here, and can be had for the price of the ticket.
          values: {truth: "False. An imp sells forged tickets at {{ 500 gp }}."}
        - text: Somebody with your face has an account here, and is doing very well.
          values: {truth: "Half true. The double is losing, on your credit."}
        - text: If you lose everything, truly everything, the house makes you a partner.
          values: {truth: "False. It makes you a servant, for a century."}
        - text: The road to the afterlife is up for repairs. They are sending people round by the sea.
          values: {truth: "True. The lately dead can be met on beaches."}
        - text: A comet is due through the main hall at the next lull. One just lifts one's glass.
          values: {truth: "True. For one round nobody watches the dice."}
        - text: The part of the chosen one has been sold, and I hear it went to a goose.
          values: {truth: "Half true. The goose can be outbid until dawn."}
        - text: Winnings turn to leaves when you get them home.
          values: {truth: "False. A fey broker offers to take them at half."}
        - text: The tide has been lost at dice, and the djinn at table C means to take it home.
          values: {truth: "True. Every port will pay to have it won back."}
        - text: Whoever loses most tonight will be given it all back at dawn.
          values: {truth: "False. A winner says so, to keep them playing."}
        - text: The devils cannot read small print either. They have a woman who does it.
          values: {truth: "True. She finds loopholes in return for cake."}
        - text: Sneeze here and whoever blesses you has a claim.
          values: {truth: "Half true. Only gods, and two are in tonight."}
        - text: The mountain at table B is down to its last foothill, and there are people living on it.
          values: {truth: "True. Nine goatherds, who would like to be told."}
        - text: They are making a new colour, and want mortals to try it on.
          values: {truth: "True. It pays {{ tier.min_stake }}, and ruins all the others."}
        - text: Do not thank the cloakroom attendant. It is how the last one got out.
          values: {truth: "False. The attendant is simply never thanked."}
        - text: The labyrinth has been simplified, after complaints. The minotaur is heartbroken.
          values: {truth: "True. He will guard any corridor for his keep."}
        - text: Thunder has left Lightning, and that is why there is such a gap now.
          values: {truth: "Half true. They are trying three seconds apart."}
        - text: There is a door behind the bar that opens on the day before your worst mistake.
          values: {truth: "False. Mops. People stay in there for hours."}
        - text: The phoenix has had enough, and does not mean to get up next time.
          values: {truth: "Half true. It says so every five hundred years."}
        - text: All the lost socks of nine worlds come out in one valley, and it has a king.
          values: {truth: "True. He pays {{ tier.min_stake * 2 }} for a matching pair."}
        - text: You can get a second opinion on a curse, you know. Ask the toad at table C.
          values: {truth: "True. For {{ tier.min_stake * 2 }} it halves any curse's term."}
        - text: The edge of the world has been moved in ten miles, and nobody has told the shipping.
          values: {truth: "False. An insurer of ships is drumming up trade."}
        - text: The ice in the drinks is chipped from the end of time.
          values: {truth: "True. A mouthful stops a poison for a day."}
        - text: Mortals count as small change here. Anyone may pick you up off the floor.
          values: {truth: "False. Ask to see the rule and they put you down."}

  # One lead of the kind that the tier trades in, priced from its minimum stake (120 characters).
  hr-intelligence:
    title: For Sale Tonight
    audience: gm
    rows:
      tier 1:
        - For {{ tier.min_stake * 5 }}, [[hr-given-name]] the potwasher names the night that the watch leaves [[hr-street]] unwalked.
        - "[[hr-person]] buys plate at a third of its worth and melts it while you wait. An introduction costs {{ tier.min_stake * 10 }}."
        - A crossing sweeper saw where the [[hr-family-name]] gang dropped the sack when they ran, and wants {{ tier.min_stake * 10 }}.
        - The tripe stall in [[hr-street]] takes hot jewels. Ask for "a pound of the honeycomb" and put down {{ tier.min_stake * 5 }}.
        - "[[hr-given-she]], a sacked maid, draws the back stairs of [[hr-noble-house]] from memory for {{ tier.min_stake * 20 }}."
        - "[[hr-person]] files crests off swords for {{ tier.min_stake * 5 }} a blade, and buys any that the owner might miss."
        - For {{ tier.min_stake * 3 }} and a drink, a link boy tells who has been asking after the party, and where they sleep.
        - An undertaker, [[hr-person]], ships loot out of town under the customers, at {{ tier.min_stake * 20 }} a coffin.
        - "[[hr-given-he]] the cellarman knows which drain comes up inside the gaol yard. He wants {{ tier.min_stake * 20 }} and no names."
        - The cook of [[hr-ship]] pays half value for anything small, and sails at dawn. A word with him costs {{ tier.min_stake * 5 }}.
        - A beggar sells the meaning of the chalk marks on the doors in [[hr-street]] for {{ tier.min_stake * 3 }}. One means "tonight".
        - Granny [[hr-family-name]] buys stolen clothes and has them dyed by morning. New customers pay {{ tier.min_stake * 2 }} to knock.
        - For {{ tier.min_stake * 10 }}, [[hr-person]] points out which of the party's new friends reports to the watch.
        - "[[hr-person]] fences holy goods only, and sells them back to the temple. The fee is {{ tier.min_stake * 10 }} a piece."
        - "A dung carter knows which house in [[hr-street]] is meant to be empty and eats for twelve. Price: {{ tier.min_stake * 5 }}."
        - For {{ tier.min_stake * 20 }}, the pawnshop in [[hr-street]] writes a ticket to prove you have owned a thing for years.
        - "[[hr-given-name]] heard two men price a killing in the privy, and for {{ tier.min_stake * 10 }} will remember whose."
        - A puppeteer, [[hr-person]], buys wands and potions untested, at a quarter value. The password costs {{ tier.min_stake * 5 }}.
        - The magistrate's cook sells next week's arrest warrants a day early, at {{ tier.min_stake * 10 }} a name.
        - "[[hr-given-he]] the Magpie pays double for keys, if told what they open. His address goes for {{ tier.min_stake * 3 }}."
      tier 2:
        - For {{ tier.min_stake * 4 }}, a tally clerk lends out the manifest of [[hr-ship]]. The "statuary" is down for two meals a day.
        - "[[hr-person]] wants {{ tier.min_stake * 6 }} for the day on which [[hr-guild]] will double its prices."
        - A copy of the bill of lading for [[hr-ship]] costs {{ tier.min_stake * 3 }}. She is insured for silk and loaded with straw.
        - "[[hr-person]] gets the harvest news two days before the market, and will share it for {{ tier.min_stake * 10 }}."
        - For {{ tier.min_stake * 5 }}, a customs clerk names the bonded shed where seized weapons wait, and the day they are moved.
        - The salt mine has flooded and only [[hr-person]] knows. For {{ tier.min_stake * 8 }}, the party may buy salt before noon too.
        - The mate of [[hr-ship]] sells her true manifest for {{ tier.min_stake * 6 }}. Crate nine has a wizard's seal and no consignee.
        - A surveyor will show where the new canal goes for {{ tier.min_stake * 12 }}. [[hr-street]] can still be had cheaply.
        - For {{ tier.min_stake * 2 }}, [[hr-person]] reads out a month of manifests. Someone is importing a siege engine in parts.
        - A tenth share in [[hr-ship]], given up for lost, is going for {{ tier.min_stake * 10 }}. A fisherman saw her on Tuesday.
        - A docker wants {{ tier.min_stake * 2 }} for the berth and hour at which [[hr-ship]] lands the garrison's pay as "nails".
        - The army is quietly buying mules. For {{ tier.min_stake * 5 }}, [[hr-person]] says how many, and for which border.
        - "[[hr-person]] sells blank manifests, already stamped by the harbour office, at {{ tier.min_stake * 8 }} each."
        - For {{ tier.min_stake * 6 }}, a clerk of [[hr-guild]] names the member who will default on quarter day.
        - The passenger list of [[hr-ship]] costs {{ tier.min_stake * 3 }}. It shows nine aboard at sailing and ten on arrival.
        - "[[hr-person]] is cornering lamp oil and is one warehouse short. The holdout's name costs {{ tier.min_stake * 4 }}."
        - For {{ tier.min_stake * 4 }}, a lighterman tells which cargo goes unclaimed to auction tomorrow, and what is under the figs.
        - An assayer, [[hr-person]], salted the new silver mine. Proof, before the shares are sold, is {{ tier.min_stake * 15 }}.
        - A carrier's waybills, at {{ tier.min_stake * 3 }}, show [[hr-noble-house]] sending its furniture abroad by night.
        - Court mourning will be declared this week. For {{ tier.min_stake * 8 }}, a nurse says which day. Black cloth is still cheap.
      tier 3:
        - For {{ tier.min_stake * 6 }}, [[hr-person]] of the Privy Office moves any petition to the top of the pile, or the bottom.
        - A marker signed by the heir of [[hr-noble-house]] is for sale at {{ tier.min_stake * 10 }}. The family would do much to hide it.
        - The royal barber will raise one subject of your choice while the razor is out. The fee is {{ tier.min_stake * 8 }}.
        - "[[hr-person]] holds the mortgage on the hunting lodge of [[hr-noble-house]], and will part with it for {{ tier.min_stake * 20 }}."
        - An usher, [[hr-person]], sells four minutes alone with the chancellor, on a staircase, for {{ tier.min_stake * 5 }}.
        - For {{ tier.min_stake * 8 }}, a jeweller lends out proof that [[hr-noble-house]] has pawned a tiara belonging to the Crown.
        - "[[hr-person]] can have any one sentence commuted to exile, for {{ tier.min_stake * 30 }} paid before the trial."
        - A tailor sells nine years of unpaid bills from [[hr-noble-house]] for {{ tier.min_stake * 6 }}. The debtor commands the city gate.
        - For {{ tier.min_stake * 4 }}, the steward of the seating plan puts anyone beside anyone at the next state dinner.
        - "[[hr-person]] sits in the upper house, owes {{ tier.min_stake * 12 }} by dawn, and will vote as told by whoever pays it."
        - Judge [[hr-family-name]] takes no bribes, but paints. A landscape costs {{ tier.min_stake * 10 }} and an acquittal comes with it.
        - For {{ tier.min_stake * 5 }}, a bailiff delays or hastens the seizure of [[hr-noble-house | possessive]] town house, as you prefer.
        - For {{ tier.min_stake * 7 }}, the queen's reader will slip any petition into the book that she hears at bedtime.
        - "[[hr-noble-house]] pledged one vineyard to three lenders. [[hr-person]] sells all three deeds for {{ tier.min_stake * 15 }}."
        - For {{ tier.min_stake * 6 }}, [[hr-person]] of the Seal Office mislays any warrant for a month.
        - A debt of honour, going for {{ tier.min_stake * 9 }}, binds the best blade of [[hr-noble-house]] to fight one duel for the holder.
        - A captaincy in the palace guard, with keys, is in the gift of [[hr-person]], who expects {{ tier.min_stake * 20 }}.
        - For {{ tier.min_stake * 3 }}, a moneylender's clerk names the duke who has borrowed against his mother's death, and the due date.
        - The herald [[hr-person]] will discover a noble grandmother for anyone, at {{ tier.min_stake * 12 }} with portrait.
        - "[[hr-noble-house]] has staked its right to enter the king's rooms unannounced. The note can be had for {{ tier.min_stake * 16 }}."
      tier 4:
        - For {{ tier.min_stake * 4 }}, [[hr-person]] shows the clause that voids any infernal contract signed on a leap day.
        - The hammer that a smith god threw at his brother has finally landed. [[hr-person]] sells the spot for {{ tier.min_stake * 6 }}.
        - A safe conduct through the lands of the dead, return half unused, is offered by [[hr-person]] at {{ tier.min_stake * 8 }}.
        - "[[hr-person]] has the pawn ticket for a harvest god's sickle, and asks {{ tier.min_stake * 10 }}. It expires at the equinox."
        - The last nine days of a storm giant's service can be assigned to the party for {{ tier.min_stake * 5 }}. She has been told.
        - For {{ tier.min_stake * 3 }}, a retired angel says which village uses the lid of the first sunrise as a well cover.
        - "[[hr-person]] sells the lease of a small, dry plane for {{ tier.min_stake * 20 }}. The last tenant is still in it somewhere."
        - One of the Fates has mislaid her spindle, and for {{ tier.min_stake * 8 }}, [[hr-person]] names the shepherd who has it.
        - For {{ tier.min_stake * 6 }}, an imp from the filing room brings any one soul's contract here for an hour, with an eraser.
        - "[[hr-person]] asks {{ tier.min_stake * 30 }} for a sea god's net, which will hold any one creature for a night."
        - The treaty between fire and water lapses next month. For {{ tier.min_stake * 4 }}, a scribe names the city where war will start.
        - For {{ tier.min_stake * 5 }}, [[hr-person]] lends the cup that a trickster god drank from. Lies told over it hold for a day.
        - "[[hr-person]] holds an option on the party's own afterlives, and would release it for {{ tier.min_stake * 10 }}."
        - "[[hr-person]] is selling the key to a dead god's treasury for {{ tier.min_stake * 7 }}, with directions."
        - For {{ tier.min_stake * 2 }}, a fey notary tells which reigning monarch was promised away at birth, and when collection is due.
        - The spear that ends the world is in three parts. [[hr-person]] asks {{ tier.min_stake * 12 }} for the name of who has two.
        - A right of way through the hells, for six persons and a mule, is on offer from [[hr-person]] at {{ tier.min_stake * 9 }}.
        - For {{ tier.min_stake * 3 }}, [[hr-person]] marks the glacier where a war god left her shield, and the week it thaws out.
        - For {{ tier.min_stake * 25 }}, [[hr-person]] sells a paper, signed unread by an archdevil, that grants the bearer one service.
        - The moon god's spare lamp is lot forty in a farm sale, listed as a churn. The farm's name costs {{ tier.min_stake * 4 }}.
