# The western events, the troubles at the cage and the moment of being Busted, as tonight's scenes.
tables:
  # Event 1. Each event and trouble prints after its bold title and carries its whole rule, in 190 characters.
  ww-scene-plant:
    replaces: hr-scene-marked-man
    title: The Plant
    audience: gm
    rows:
      tier 1:
        - The swamper sweeps under the party's chairs and finds [[ww-planted-thing]], which he brought. Pay {{ ww_events.counterfeit_multiple | times }} the last stake, or meet the hired help outside.
        - "\"This yours?\" {{ boss.name }} has [[ww-planted-thing]], and two witnesses who will say so. The party pays {{ ww_events.counterfeit_multiple | times }} its last stake or settles it outside."
      tier 2:
        - A floorman helps one of the party into a coat, and out drops [[ww-planted-thing]]. It costs {{ ww_events.counterfeit_multiple | times }} the last stake, or a fight with the night shift outside.
        - "{{ boss.name }} digs under the party's table and, to nobody's surprise, finds [[ww-planted-thing]]. Pay {{ ww_events.counterfeit_multiple | times }} the last stake, or see the guards outside."
      tier 3:
        - A steward, tidying the party's things, is grieved to find [[ww-planted-thing]]. {{ ww_events.counterfeit_multiple | times | cap }} the last stake mends it. So do three large men outside.
        - "{{ boss.name }} returns \"your property\" in a napkin: [[ww-planted-thing]]. The party may pay {{ ww_events.counterfeit_multiple | times }} its last stake, or step outside with the line's men."

  # Event 2.
  ww-scene-fare-home:
    replaces: hr-scene-broken-high-roller
    title: Fare Home
    audience: gm
    rows:
      tier 1:
        - "[[ww-person]] has lost five months' trail pay since supper, and asks a loan of {{ ww_events.loan }} to get home. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]]."
        - A homesteader came in for seed and has not got it. A loan of {{ ww_events.loan }} would save explaining. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]].
      tier 2:
        - "[[ww-person]], who was rich on Tuesday, needs a loan of {{ ww_events.loan }} for the stage. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]]."
        - The discoverer of [[ww-mine]] is sleeping in a barrel, and would borrow {{ ww_events.loan }} to go home. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]].
      tier 3:
        - "[[ww-person]] came aboard with a fortune, and now needs a loan of {{ ww_events.loan }} to stay aboard. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]]."
        - A bank president asks, behind a newspaper, for a loan of {{ ww_events.loan }} to get home. The pledge, worth {{ ww_events.pledge_worth }}, is [[ww-pledge]].

  # Event 3.
  ww-scene-grubstake:
    replaces: hr-scene-loan-shark
    title: The Grubstake
    audience: gm
    rows:
      tier 1:
        - "[[ww-person]], [[ww-backer]], will outfit the party's next venture for {{ ww_events.relic_percent }}% of what it brings in. [[ww-backer-term]]"
        - "\"Beans, mules and cartridges.\" [[ww-person]], [[ww-backer]], will stake the next venture for {{ ww_events.relic_percent }}% of the take. [[ww-backer-term]]"
      tier 2:
        - "[[ww-person]], [[ww-backer]], stakes six parties a week. This one's next venture would cost it {{ ww_events.relic_percent }}% of the take. [[ww-backer-term]]"
        - "[[ww-person]], [[ww-backer]], will outfit the party's next venture, sight unseen, for {{ ww_events.relic_percent }}% of the yield. [[ww-backer-term]]"
      tier 3:
        - "[[ww-person]], [[ww-backer]], would like to incorporate the party: its next venture paid for, at {{ ww_events.relic_percent }}% of the take. [[ww-backer-term]]"
        - Over cigars, [[ww-person]], [[ww-backer]], offers to finance the next venture for {{ ww_events.relic_percent }}% of the proceeds. [[ww-backer-term]]

  # Event 4.
  ww-scene-square-player:
    replaces: hr-scene-favor
    title: A Square Player
    audience: gm
    rows:
      tier 1:
        - "If the party won clean with no Heat, {{ boss.name }} calls them square, out loud: +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} in town, and free beds [[ww-lodging]]. If not, roll again."
        - "If the party won clean with no Heat, {{ boss.name }} wants them kept as a curiosity: free beds [[ww-lodging]], and +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} in town. If not, roll again."
      tier 2:
        - "If the party won clean with no Heat, {{ boss.name }} has it put in the paper: +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} in town, and free beds [[ww-lodging]]. If not, roll again."
        - A clean win with no Heat proves it can be done. {{ boss.name }} gives the party free beds [[ww-lodging]] and +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} in town. If not earned, roll again.
      tier 3:
        - "If the party won clean with no Heat, {{ boss.name }} has them to supper: +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} along the line, and free berths [[ww-lodging]]. If not, roll again."
        - For a clean win with no Heat, {{ boss.name }} writes on a card. It is good for free berths [[ww-lodging]] and +{{ ww_events.favor_bonus }} to {{ ww_skills.persuade }} along the line. If not earned, roll again.

  # Event 5.
  ww-scene-tomorrows-news:
    replaces: hr-scene-overheard
    title: Tomorrow's News
    audience: gm
    rows:
      tier 1:
        - The telegraph operator talks in his sleep, and is asleep on the bar. Nobody else will know until noon that [[ww-early-news]].
        - Behind the party, [[ww-person]] is sounding out a telegram. The town will not hear until noon that [[ww-early-news]].
      tier 2:
        - Two speculators trust too much to a canvas partition. The camp will not learn until noon that [[ww-early-news]].
        - A printer, drinking his supper, recites tomorrow's front page. It will say at noon that [[ww-early-news]].
      tier 3:
        - A ventilator carries every word from the next stateroom. It will not be public until noon that [[ww-early-news]].
        - "[[ww-person]] dictates a telegram to a deaf secretary, near the party. The markets will not know until noon that [[ww-early-news]]."

  # Event 6.
  ww-scene-show-closes:
    replaces: hr-scene-whammy
    title: The Show Closes
    audience: gm
    rows:
      tier 1:
        - "[[ww-showman | cap]] is quitting the road. One d100 against the party's best, and the higher roll takes [[ww-exhibit]]."
        - "\"The public is not ready,\" says [[ww-showman]], who is folding the show. One d100 each, and the higher roll wins [[ww-exhibit]]."
      tier 2:
        - "[[ww-showman | cap]] has played to nine people, and is through. The party's best may roll one d100, higher wins, for [[ww-exhibit]]."
        - Sooner than let the creditors have it, [[ww-showman]] will roll one d100 against the party's best. The higher gets [[ww-exhibit]].
      tier 3:
        - "[[ww-showman | cap]] is through paying freight on the show. One d100 against the party's best, and the higher takes [[ww-exhibit]]."
        - To mark a last farewell tour, [[ww-showman]] rolls one d100 against the party's best. The higher wins [[ww-exhibit]].

  # Trouble at the cage 1.
  ww-scene-paid-in-kind:
    replaces: hr-scene-heavy-paper
    title: Paid in Kind
    audience: gm
    rows:
      tier 1:
        - The cash drawer has a moth in it. The party is paid, to the full value, in [[ww-awkward-pay]]. The nearest buyer is a day's ride off.
        - "\"We pay out what we take in,\" says the cashier, and this week that was [[ww-awkward-pay]]. It is a day's ride to anyone who will give cash."
      tier 2:
        - There is a million in the hill and no coin in the town. The cage pays in [[ww-awkward-pay]]. The nearest buyer is a day's ride down the grade.
        - The coin went out on the noon stage, so the party gets the full value in [[ww-awkward-pay]]. Nobody within a day's ride will give cash.
      tier 3:
        - The safe has a time lock, and the cashier has regrets. The party is paid in [[ww-awkward-pay]]. The nearest buyer is a day farther on.
        - "The line reserves the right to pay in freight, and does: [[ww-awkward-pay]], to the full value. The nearest buyer is a day farther on."

  # Trouble at the cage 2.
  ww-scene-subscription:
    replaces: hr-scene-house-cut
    title: The Subscription
    audience: gm
    rows:
      tier 1:
        - The cashier has put the party down for {{ ww_cage_trouble.levy_percent }}% of the winnings, towards [[ww-good-cause]]. DC {{ tier.security_dc }} {{ ww_skills.persuade }} gets them crossed off.
        - A hat is going round for [[ww-good-cause]], and the cashier drops in {{ ww_cage_trouble.levy_percent }}% of the party's winnings. DC {{ tier.security_dc }} {{ ww_skills.persuade }} fishes it out.
      tier 2:
        - A citizens' committee sits by the cage, taking {{ ww_cage_trouble.levy_percent }}% of all large wins for [[ww-good-cause]]. DC {{ tier.security_dc }} {{ ww_skills.persuade }} gets the matter tabled.
        - By an ordinance passed while the party was winning, {{ ww_cage_trouble.levy_percent }}% of the winnings goes to [[ww-good-cause]]. DC {{ tier.security_dc }} {{ ww_skills.persuade }} repeals it.
      tier 3:
        - The back of the ticket, in small type, pledges {{ ww_cage_trouble.levy_percent }}% of any winnings to [[ww-good-cause]]. DC {{ tier.security_dc }} {{ ww_skills.persuade }} gets it waived.
        - Three formidable ladies wait at the cage for {{ ww_cage_trouble.levy_percent }}% of the winnings, in aid of [[ww-good-cause]]. It takes DC {{ tier.security_dc }} {{ ww_skills.persuade }} to get by them.

  # Trouble at the cage 3.
  ww-scene-company-home:
    replaces: hr-scene-shadow
    title: Company Home
    audience: gm
    rows:
      tier 1:
        - When the heaviest purse leaves, so do {{ ww_cage_trouble.followers | words }} [[ww-followers]], without finishing their drinks. [[ww-follower-plan]]
        - The heaviest purse is followed from the door by {{ ww_cage_trouble.followers | words }} [[ww-followers]]. [[ww-follower-plan]]
      tier 2:
        - News of a strike travels. The heaviest purse is followed out by {{ ww_cage_trouble.followers | words }} [[ww-followers]]. [[ww-follower-plan]]
        - On the plank walk behind the heaviest purse come {{ ww_cage_trouble.followers | words }} [[ww-followers]], keeping step. [[ww-follower-plan]]
      tier 3:
        - The heaviest purse is followed to bed, a door behind, by {{ ww_cage_trouble.followers | words }} [[ww-followers]]. [[ww-follower-plan]]
        - Wherever the heaviest purse goes aboard, so do {{ ww_cage_trouble.followers | words }} [[ww-followers]]. [[ww-follower-plan]]

  # Trouble at the cage 4.
  ww-scene-one-for-the-road:
    replaces: hr-scene-challenge
    title: One for the Road
    audience: gm
    rows:
      tier 1:
        - "\"It's early yet.\" {{ boss.name }} blows the dust out of a glass, pours [[ww-good-bottle]], and proposes one big private bet."
        - "{{ boss.name }} hates to see that much money go out in the night air, and offers one big private bet over [[ww-good-bottle]]."
      tier 2:
        - "\"Never quit a paying vein.\" {{ boss.name }} opens the office and [[ww-good-bottle]], and proposes one big private bet."
        - "{{ boss.name }} carries the party's winnings over in person, along with [[ww-good-bottle]], and asks for one big private bet."
      tier 3:
        - "\"It is a long way to the next stop.\" {{ boss.name }} has a private table laid for one high bet, with [[ww-good-bottle]]."
        - A steward brings [[ww-good-bottle]], and a card. {{ boss.name }} is at home to the party, for one high private bet.

  # Read aloud to whoever pays for a bust; the tier's penalty follows it (220 characters).
  ww-scene-bust:
    replaces: hr-scene-bust
    title: Busted
    audience: gm
    rows:
      tier 1:
        - The piano quits. A man sitting by the window looks at you, picks up his beer and his chair, and moves. "Much obliged, Ed," says {{ boss.name }}, and starts rolling up a sleeve.
        - "\"We have a door,\" says {{ boss.name }}, \"but that is for customers.\" Somebody takes your hat, to keep it nice. Somebody else takes the rest of you."
        - "{{ boss.name }} lays a hand flat on your bet. \"I have been lied to by experts, and I resent the comedown.\" Behind you a number of chairs are pushed back."
        - It gets so still that you can hear the flies. {{ boss.name }} looks you up and down, then looks at the window the same way. "It'll be snug," is the verdict. "Soften the corners first."
        - "\"How far have you come?\" asks {{ boss.name }}, kindly enough, as two men take your arms. \"Well, you have about twelve feet to go.\""
        - Your cards, your stake and your chair are taken, in that order. "This won't take long," {{ boss.name }} tells the room. Outside, a horse that has been here before steps away from the window.
      tier 2:
        - A shotgun is cocked overhead, one barrel and then the other. {{ boss.name }} draws your winnings across the table with a forearm. "You have pinched out. You can pay the fine, or you can meet the marshal."
        - "\"I know salt when I taste it,\" says {{ boss.name }}. Your winnings go into a canvas sack. \"Now, there's a fine. Or there's the jail, which is an old shaft with a lid on.\""
        - The band stops, all but the cornet, who is nudged. {{ boss.name }} has your winnings weighed and locked away. "This is a law-abiding town, since April. Will it be the fine or the marshal?"
        - Two hundred miners turn round to look, and one suggests a rope. "We are past all that," says {{ boss.name }}, taking your winnings. "We have a marshal now, or a fine. But I wouldn't dawdle."
        - "{{ boss.name }} stands a little card on your winnings, with the house's name and the date. \"Claim's jumped. The fine is payable at the cage, and the marshal is payable in days.\""
        - A reporter asks how you spell your name. That is the first you know of it. Then {{ boss.name }} has your winnings by the neck of the bag. "Shall he put fined, or jailed?"
      tier 3:
        - The glasses stop trembling on the table. You are slowing down, and there is not a light outside. "Your stop," says {{ boss.name }}, and uncaps a pen. "And this is what you owe the line."
        - "\"Have you seen much of the West?\" asks {{ boss.name }}. A steward is standing by with your bag, packed. \"One misses so much from a window. Sign here, and mind the step.\""
        - "{{ boss.name }} asks for your ticket, reads it with interest and tears it once across. \"This seems to be good only as far as here.\" The bill comes on a silver tray. Something howls."
        - A bell rings, a long way forward. "The line has never lost a passenger," says {{ boss.name }}, blotting your note of hand. "We know just where we left every one."
        - Nobody raises a voice. Your glass is taken, your debt is figured, and a door is opened on a great deal of night. "Keep the wind on your left," says {{ boss.name }}, "and the payments regular."
        - "\"There will be a town here some day,\" says {{ boss.name }}, as the stewards walk you out, \"and you will have been first.\" A paper is tucked in your pocket. It says what you owe the line."

  # What is found in The Plant (50 characters).
  ww-planted-thing:
    title: Planted Evidence
    audience: gm
    rows:
      tier 1:
        - an ace with a boot print on it
        - a die with two fives
        - a shaving mirror the size of a thumbnail
        - a queen from a deck of another colour
        - a lump of beeswax with a card stuck to it
        - three kings, tied up with string
      tier 2:
        - a die plugged with quicksilver
        - a brass sleeve clip, price tag attached
        - a pair of blue spectacles for reading backs
        - a ring with a pin in it for pricking cards
        - a magnet out of the telegraph office
        - a sharpers' supply catalogue, with items ticked
      tier 3:
        - a silver-plated holdout, made for a shorter arm
        - a snuffbox with a mirror in the lid
        - a cold deck, still in the line's own wrapper
        - a pair of ivory-handled card trimmers
        - a set of loaded dice in a morocco case
        - a list of the passengers, with sums beside them

  # The pledge in Fare Home (55 characters).
  ww-pledge:
    title: Things Left in Pledge
    audience: gm
    rows:
      tier 1:
        - a silver-mounted saddle, still warm
        - a cutting horse that is smarter than its owner
        - a grandfather's fiddle, with rattles inside
        - a registered brand and whatever is wearing it
        - a sewing machine, carried in from the wagon
        - a buffalo rifle with a name and a nickname
      tier 2:
        - a set of gold teeth, handed over on the spot
        - an assayer's balance in a glass case
        - the first nugget out of the district
        - a mule that has found two mines
        - a lot on the main street, twelve feet wide
        - a diamond stud, the last of a set of six
      tier 3:
        - a presentation sword from a grateful town
        - a watch that plays a hymn, engraved by a bishop
        - one of a pair of duelling pistols, the lucky one
        - a sealskin coat with a subpoena in the pocket
        - a gold spike from a railroad that was not finished
        - a case of burgundy, travelling under its own ticket

  # Who offers The Grubstake (32 characters).
  ww-backer:
    title: Grubstakers
    audience: gm
    rows:
      tier 1:
        - who keeps the general store
        - a cattle buyer from Chicago
        - who owns the only deep well
        - a widow with nine thousand head
        - who got rich on buffalo bones
        - the town's busy undertaker
      tier 2:
        - who sells shovels
        - a baker with shares in ten mines
        - who owns the toll road
        - agent for some Scottish money
        - who began with one washtub
        - a brewer who cannot spend it all
      tier 3:
        - who cornered lard
        - a builder of short railroads
        - who owns two senators
        - a sugar broker with insomnia
        - heir to a patent liver pill
        - who holds the mail contract

  # The condition that ends The Grubstake (42 characters).
  ww-backer-term:
    title: Grubstakers' Terms
    audience: gm
    rows:
      tier 1:
        - The mules are to come back.
        - No work is to be done on Sundays.
        - All goods are charged at store prices.
        - A son-in-law goes too, and may be lost.
        - A handshake is the only paper.
        - Any water found is the backer's.
      tier 2:
        - Whatever is found gets the backer's name.
        - The backer may sell shares in the party.
        - An assayer goes along, and cannot ride.
        - The newspaper is to hear of it first.
        - It covers anything found by accident.
        - They must leave by night, the wrong way.
      tier 3:
        - A photographer goes too, with a wagon.
        - Reports are due weekly, by telegraph.
        - If asked, the backer has never met them.
        - All freight must travel by this line.
        - The backer keeps the rights to the book.
        - Disputes go before the backer's own judge.

  # Where A Square Player puts the party up (34 characters).
  ww-lodging:
    title: Free Beds
    audience: gm
    rows:
      tier 1:
        - over the livery stable
        - in the jail, door open
        - at a widow's, with pie
        - in a wagon with most of its top
        - upwind of the stock pens
        - behind the barber's stove
      tier 2:
        - in the one brick hotel
        - on the billiard tables
        - in a bankrupt's mansion
        - with sheets, and no day shift
        - over the bakery ovens
        - in a box at the opera house
      tier 3:
        - in the bridal suite
        - well away from the boiler
        - in the directors' quarters
        - with a bathtub between them
        - next to the kitchen
        - lately vacated by a general

  # What is overheard in Tomorrow's News, to follow "that" (75 characters).
  ww-early-news:
    title: Early News
    audience: gm
    rows:
      tier 1:
        - the army wants two hundred horses at any price
        - beef has doubled in Chicago, and a herd outside town is for sale
        - the depot will be built on the worthless lots behind the tannery
        - the reward on the man asleep in the livery loft has gone up to {{ tier.min_stake * 2000 }}
        - the bank in [[ww-town]] has failed, and its notes are still passing here
        - the river is up, and every herd must pay to cross the one ferry
      tier 2:
        - "[[ww-mine]] has cut a rich vein, and its shares are going for drinks"
        - "[[ww-mine]] has struck hot water, and its shares are still at the top"
        - the pass is closed, and whoever owns flour owns the town
        - the court has voided every claim on the north hill, so anyone may stake it
        - the smelter will start buying the black rock that everyone throws away
        - a railroad is coming, and must have the gulch where the goats are
      tier 3:
        - the land grant has passed, and a bankrupt railroad is worth millions
        - frost has killed the cotton, and a planter aboard is selling his cheap
        - the capital is moving to [[ww-town]], where lots go for nothing
        - the line is being sold to its rival, at twice the price of its shares
        - a great New York bank will not open, and a man aboard is buying its paper
        - the wheat corner has broken, and its author is asleep two doors down

  # Who is giving up in The Show Closes (32 characters).
  ww-showman:
    title: Show People
    audience: gm
    rows:
      tier 1:
        - a professor of snake oil
        - a rainmaker with a head cold
        - a bear leader with no bear
        - a lady sword swallower
        - a reader of skulls
        - a lightning-rod lecturer
      tier 2:
        - a stranded balloonist
        - a tragedian in a blanket
        - a medium whose spirits have left
        - a tightrope walker with gout
        - the owner of a wax museum
        - a mesmerist who cannot sleep
      tier 3:
        - a circus king
        - a diva of sixty summers
        - a scout who plays himself
        - a conjuror to several courts
        - a lecturer on the hollow earth
        - the manager of a boy pianist

  # The prize in The Show Closes (62 characters).
  ww-exhibit:
    title: Exhibits
    audience: gm
    rows:
      tier 1:
        - a stuffed calf with two heads, both disappointed
        - a hen that plays dominoes
        - the skull of a famous outlaw as a boy
        - a jar of Pacific Ocean
        - an army camel, surplus
        - a forked stick that finds whiskey
      tier 2:
        - a petrified man, with the chisel marks hardly showing
        - a galvanic belt that will stun a mule
        - a wax president who can be made into any other
        - a diving suit, never nearer the sea than this
        - a parrot that knows the combination of some safe
        - a balloon, less the basket
      tier 3:
        - a painting of the Mississippi, half a mile long
        - a clockwork chess player, with room inside for a small one
        - a tinfoil phonograph holding a senator's sneeze
        - a steam calliope that knows one tune
        - a mermaid in a glass case, mostly codfish
        - a mammoth's tusk, with the bill of sale for the other

  # What the cage hands over in Paid in Kind (52 characters).
  ww-awkward-pay:
    title: Payments in Kind
    audience: gm
    rows:
      tier 1:
        - green hides, which can be smelt from here
        - live hens
        - barbed wire, in a town that hangs people for it
        - yearling steers, loose
        - canned tomatoes with the labels off
        - other people's boots
      tier 2:
        - raw ore, in sacks, at the bottom of the hill
        - one bar of lead and silver that takes two to lift
        - blasting powder, a little sweaty
        - flasks of quicksilver
        - mine timbers, forty feet long
        - tokens good at another town's company store
      tier 3:
        - baled cotton
        - barrels of molasses
        - county bonds, from a county that denies it
        - church bells
        - oysters, on not quite enough ice
        - marble headstones, some already lettered

  # The excuse for The Subscription (40 characters).
  ww-good-cause:
    title: Good Causes
    audience: gm
    rows:
      tier 1:
        - a new front window
        - burying last night's winner
        - a school, should any child turn up
        - a tree for the town
        - getting the preacher to move on
        - the relief of the piano player
      tier 2:
        - the volunteer hose company
        - a statue of the town's founder's mule
        - a jail with a roof
        - filling the hole in the main street
        - the campaign for statehood
        - shingling the opera house
      tier 3:
        - the Home for Decayed Stewards
        - a loving cup for the line's president
        - the survivors of the line's last record
        - the suppression of gambling
        - a monument to both sides in the war
        - sending hymn books to Nevada

  # Who follows in Company Home, in the plural (42 characters).
  ww-followers:
    title: Unwanted Company
    audience: gm
    rows:
      tier 1:
        - drovers who lost their pay tonight
        - hide skinners, from downwind
        - brothers with one pistol between them
        - deserters in turned coats
        - farm boys new to crime
        - men who were leaning on the feed store
      tier 2:
        - miners laid off on Monday
        - off-duty deputies
        - claim jumpers between claims
        - share pedlars with sandbags
        - road agents on their night off
        - muckers with their cap lamps out
      tier 3:
        - stewards whom the others do not know
        - widows in large boots
        - salesmen with empty sample cases
        - clergymen of no clear church
        - colonels of the same regiment, who differ
        - passengers who are not on the list

  # What those followers mean to do (60 characters).
  ww-follower-plan:
    title: What the Company Wants
    audience: gm
    rows:
      tier 1:
        - They have a rope stretched behind the livery stable.
        - They have loosened a cinch, and will wait for the fall.
        - They mean to ask for a loan first, and then insist.
        - They will wait until the boots are off.
        - They will swear that the horse is stolen, and take cash.
        - They will run if anyone turns round and says good evening.
      tier 2:
        - They have taken the planks off an old shaft on the way.
        - They will cry fire at the hotel, and see what gets saved.
        - They mean to sell a mine, at gunpoint, with a proper deed.
        - They have a badge, and will collect a tax with it.
        - They will strike when the midnight blasting covers it.
        - They have rented the other half of the bed.
      tier 3:
        - They have a pass key and a bottle of chloroform.
        - They will throw the bag off to a friend with a lantern.
        - They have a valise just like it, full of soap.
        - They will propose a friendly game, with their own deck.
        - They will grab it at the next stop, as the whistle blows.
        - One will fall ill in the passage while the other picks.

  # What the boss pours in One for the Road (48 characters).
  ww-good-bottle:
    title: The Good Bottle
    audience: gm
    rows:
      tier 1:
        - a whiskey that has actually been to Kentucky
        - mescal from an uncle in Sonora
        - a beer that is very nearly cold
        - the peach brandy kept for snakebite
        - coffee made with new grounds
        - a chokecherry wine that took a ribbon
      tier 2:
        - champagne that came over the pass by mule
        - a pisco brought round from San Francisco
        - a rye that was saved first in two fires
        - a Scotch left by a departing investor
        - a bottle laid down when the camp was one tent
        - a brandy with gold dust in the bottom
      tier 3:
        - a julep in a frosted silver cup
        - a Madeira that was buried through the war
        - a cognac raised from a wreck
        - a Sazerac made with some ceremony
        - the bourbon that the directors think is gone
        - champagne on ice from a Massachusetts pond
