# The players' handout for a venue, in the house's own voice: the way in, the posted rules, the motto and the bar.
tables:
  # What it takes to get in; 75 characters at most.
  ww-door:
    replaces: hr-door
    title: At the Door
    rows:
      tier 1:
        - Beat the dust off outside. We have our own.
        - Hang your gun on a nail and remember which nail.
        - Buy one drink at {{ 10¢ }}. You are not obliged to finish it.
        - Name your outfit. If we are still sore at them, name another.
        - Bring a stick of firewood or a piece of news.
        - Admission is {{ tier.min_stake }}, or free with proof of a bath.
        - Holler before you come in. Some of the customers are jumpy.
        - Leave {{ tier.min_stake * 2 }} toward the window. You get it back if you use the door.
        - Anyone may come in who can do it unassisted.
        - Tie your horse, wipe your feet and step over the dog.
      tier 2:
        - Admission is {{ $1 }} in money, or a pinch of dust by our thumb.
        - Candles, caps and giant powder must be left with the porter.
        - Show {{ tier.min_stake * 2 }} or an assay report that we can believe.
        - Coats are required. We rent one at {{ 50¢ }}, when it is free.
        - Members only. Membership is {{ $2 }} and takes about a minute.
        - Scrape your boots in the box. The scrapings belong to the house.
        - Sign the register with the name you are using here.
        - Firearms are checked at the door, and returned in order of sobriety.
        - Give {{ $1 }} to the Miners' Hospital. You may be glad of it.
        - Ore is accepted at the door. The porter has seen brass filings before.
      tier 3:
        - Show a first-class ticket, or buy one from the purser at {{ $50 }}.
        - Send in your card. A steward will return with the line's opinion.
        - Evening dress is expected. The barber aboard lends collars at {{ $5 }}.
        - Guests deposit {{ tier.min_stake }} with the purser, against the fare home.
        - Professional gamblers are not admitted. Please state another profession.
        - Any passenger of good standing may introduce you, and many will for {{ $20 }}.
        - Sidearms travel in the purser's care, at no extra fare.
        - Present a letter from your banker, dated since the last panic.
        - Holders of the line's stock enter free. Others pay {{ $25 }} and do better.
        - Give the steward your name, and where to send your trunk.

  # Posted on the wall, four to a handout, so no two in a tier share a subject; 95 characters at most.
  ww-etiquette:
    replaces: hr-etiquette
    title: House Rules
    rows:
      tier 1:
        - No horses past the end of the bar.
        - Spurs off before you put your feet on anything or anybody.
        - The war is over. Anyone with later news may take it outside.
        - Do not shoot at the lamps. We know you can hit them.
        - Nobody is to be asked where he is from, or why he left.
        - The man who gave credit here is buried out back. You may apply to him.
        - The towel is for everybody and has had no complaints until you.
        - Sheepherders will be served like other people. This is not up for discussion.
        - Songs are limited to twenty verses.
        - Hands on the table. If you must scratch, announce it.
        - Cattle offered as a stake must be yours, or at any rate far from home.
        - Water is for sale. Do not ask what it is doing in the whiskey.
        - Fights begin after the glasses have been collected.
        - Anyone asleep at sunup is a lodger and will be charged as one.
        - In case of stampede, all bets stand.
        - Snakes found on the premises are the property of the finder.
        - Preachers get five minutes and the use of a chair.
        - The brass thing on the floor is a spittoon. Ask to be shown how it works.
        - Say "liar" only if your affairs are in order.
        - Do not rope the help.
      tier 2:
        - Dust is taken at our scales. Yours were damaged on the way here.
        - Do not thaw dynamite on the stove.
        - No mine is to be sold more than once in the same evening.
        - A chair left empty for five minutes is abandoned, and open to claim.
        - Specimens over ten pounds are to be kept off the tables.
        - Patrons who strike it rich are asked to stand on the floor to say so.
        - The management does not know where your partner is.
        - Throw money to the singers underhand.
        - No digging on the premises, whatever you think you saw.
        - Fires are frequent, and play continues until this wall is warm.
        - Union business and company business will use separate ends of the bar.
        - Champagne is for drinking. Those wishing to bathe in it must give notice.
        - Lawyers may not solicit until the blow has landed.
        - Grubstakes agreed after midnight are considered conversation.
        - Persons shot on these premises are asked to keep our name out of the paper.
        - The shift whistle does not excuse you from a bet.
        - Cigars are not to be lit with banknotes. It discourages the others.
        - Divining rods, magnets and spirit guides must be left outside.
        - Military rank is accepted here without enquiry, up to general.
        - The words "played out" will not be used of this town.
      tier 3:
        - The line is not responsible for baggage, jewellery or inheritances.
        - Stakes upset by the motion of travel belong where they come to rest.
        - Passengers will not shoot game from the windows during supper.
        - Affairs of honour are put off at the next stop, and we do not wait for the winner.
        - The engineer is not to be bribed to race. He will do it for nothing.
        - Wagers are governed by the law of whichever state we have just left.
        - Legislators may not be bought or sold at the tables.
        - Stewards have names, and will come sooner if you learn them.
        - Land staked in play must be above water for part of the year.
        - Gentlemen will smoke to the rear of ladies, unless the lady is smoking.
        - The alarm bell is for emergencies. A bad hand is not an emergency.
        - Toasts to either army are to be drunk silently.
        - In the event of a hold-up, please keep your seat. Play resumes afterward.
        - Acquaintances made aboard need not be recognised on arrival.
        - Telegrams announcing ruin are held until breakfast, unless you ask.
        - Those who miss their stop through play are carried on at the usual fare.
        - Sleeves are worn close this season, by order of the line.
        - Children and reporters must be kept in their own compartments.
        - Remarks on the age of the boiler alarm the other passengers.
        - Mirrors, polished snuffboxes and very bright rings are to be kept off the cloth.

  # The line under the name on the house's bill; 55 characters at most.
  ww-motto:
    replaces: hr-motto
    title: Motto
    rows:
      tier 1:
        - Last whiskey for ninety miles.
        - You can't spend it on the prairie.
        - Fair play, as a rule.
        - Shade, free with any purchase.
        - We never close. The door won't.
        - Strangers welcome, and soon broke in.
        - Texas will still be there.
        - No cattle beyond this point.
        - Ride in rich. The walk will do you good.
        - Hardly anybody gets shot.
        - Wet goods for a dry country.
        - Better than sleeping on the ground.
      tier 2:
        - The richest diggings in town, and no shovel.
        - You dig it up. We take it from there.
        - Open all three shifts.
        - More fortunes made here than kept anywhere.
        - The finest house between Chicago and the sea.
        - Pay dirt at every table.
        - Oldest house in the city. Founded in March.
        - There is more where yours came from.
        - No cave-ins, no water, no bad air to speak of.
        - Come as you are. Leave as you were.
        - Every patron a future millionaire.
        - All that glitters is accepted.
      tier 3:
        - Speed, safety and a sporting chance.
        - You will arrive lighter.
        - The miles go by like money.
        - First class all the way down.
        - See the country, if you care to look up.
        - No sheriff has ever kept up with us.
        - Fortunes forwarded to all points west.
        - We have never lost a passenger entirely.
        - Where cotton meets capital.
        - Your creditors are standing still.
        - A quiet game, under a full head of steam.
        - Connections made with all the best families.

  # Sold at the bar, each with its price; 60 characters at most, and no full stop.
  ww-fare:
    replaces: hr-fare
    title: At the Bar
    rows:
      tier 1:
        - text: Whiskey, aged since noon
          values: {price: 10¢}
        - text: Whiskey from the bottle with the label
          values: {price: 25¢}
        - text: Beer, as cool as the day allows
          values: {price: 5¢}
        - text: Coffee, from a pot begun in April
          values: {price: 5¢}
        - text: Beans
          values: {price: 10¢}
        - text: Beefsteak that walked here from Texas
          values: {price: 25¢}
        - text: Canned peaches, with the loan of a knife
          values: {price: 30¢}
        - text: Two tamales and a warning
          values: {price: 10¢}
        - text: Sourdough biscuits, sold by weight
          values: {price: 5¢}
        - text: Son-of-a-gun stew, all of the calf but the voice
          values: {price: 20¢}
        - text: Vinegar pie
          values: {price: 10¢}
        - text: A fresh egg, shown to you first
          values: {price: 15¢}
        - text: Sarsaparilla, served without remark
          values: {price: 5¢}
        - text: Water, settled overnight
          values: {price: 5¢}
      tier 2:
        - text: Champagne, or at least the bottle
          values: {price: $10}
        - text: Oysters, six days from the sea
          values: {price: $3}
        - text: Eggs, bacon and oysters, fried together to show you can
          values: {price: $5}
        - text: A Cornish pasty, proof against a fall of ninety feet
          values: {price: 50¢}
        - text: Lager, brewed up the gulch by a homesick man
          values: {price: 25¢}
        - text: Pisco punch, two to a customer
          values: {price: $1}
        - text: Roast duck and rice, sent in from Fong's
          values: {price: $1.50}
        - text: Elk steak under a French name
          values: {price: $2}
        - text: One apple, from California
          values: {price: $1}
        - text: Rye, assayed at a hundred proof
          values: {price: 50¢}
        - text: Saffron cake and strong tea
          values: {price: 50¢}
        - text: Ice cream, made with last winter
          values: {price: 75¢}
        - text: Sardines, on a solid silver plate
          values: {price: $1.25}
        - text: A cigar as long as a drill
          values: {price: $1}
      tier 3:
        - text: Mint julep, in a cup too cold to hold
          values: {price: $2}
        - text: Terrapin in sherry
          values: {price: $8}
        - text: Canvasback duck, shot from aboard this morning
          values: {price: $6}
        - text: Gumbo, by a cook whom two rival lines have tried to steal
          values: {price: $3}
        - text: Champagne that has never once been still
          values: {price: $20}
        - text: Bourbon from before the war, and hidden during it
          values: {price: $10}
        - text: Buffalo tongue, while there are buffalo
          values: {price: $5}
        - text: Oysters on ice, in August if you like
          values: {price: $6}
        - text: Black coffee with burning brandy
          values: {price: $2}
        - text: Antelope chops with currant jelly
          values: {price: $4}
        - text: Pralines in a satin box
          values: {price: $3}
        - text: A pineapple, to eat or be seen with
          values: {price: $12}
        - text: Madeira that has been twice round the Horn
          values: {price: $25}
        - text: Bicarbonate of soda, brought discreetly
          values: {price: $1}
