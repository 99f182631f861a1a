# The people at a venue's tables: patrons, the way they gamble, and the dealers.
tables:
  # A patron's role (28 characters), with `motive` (80), `wealth` (1 nearly broke, 2 ordinary, 3 rich)
  # and `notice` (70), which is what the party sees across the room. No row uses a pronoun for the patron.
  ww-patron:
    replaces: hr-patron
    title: Patrons
    audience: gm
    rows:
      tier 1:
        - text: a trail cook
          values:
            motive: Lost the outfit's sourdough crock to the bartender, who wants {{ tier.min_stake * 8 }} for it.
            wealth: 1
            notice: a floury old cook who keeps looking at a crock behind the bar
        - text: a horse wrangler
          values:
            motive: Will pay {{ tier.min_stake * 8 }} to anyone who can stay ten seconds on the grey mare outside.
            wealth: 2
            notice: a young hand with one arm in a sling, in good spirits
        - text: a trail boss
          values:
            motive: Is two hands short for the drive north, and pays {{ tier.min_stake * 4 }} a day and beans.
            wealth: 3
            notice: a grey drover who counts the room, and then counts it again
        - text: a homesteader
          values:
            motive: Needs two witnesses to swear that a doll's house on the claim is a dwelling.
            wealth: 1
            notice: a sunburnt farmer being very friendly to strangers
        - text: a schoolteacher
          values:
            motive: Was paid for the term in hogs, and will stake all five against the fare east.
            wealth: 1
            notice: a straight-backed figure who corrects the dealer's grammar
        - text: a barbed-wire drummer
          values:
            motive: Offers {{ tier.min_stake * 12 }} for an escort to the hotel, past the cowhands at the bar.
            wealth: 3
            notice: a drummer whose checked suit has many small rips in it
        - text: a buffalo hunter
          values:
            motive: Has seen no buffalo since spring, and will swap a fine rifle for any steady job.
            wealth: 1
            notice: a shaggy figure with plenty of room on either side
        - text: a cavalry farrier
          values:
            motive: Is two days over leave, and will pay {{ tier.min_stake * 4 }} to be delivered as if rescued.
            wealth: 2
            notice: a trooper wearing an army coat inside out
        - text: a stage driver
          values:
            motive: Left a passenger at [[ww-town]] by mistake. Pays {{ tier.min_stake * 8 }} to have him fetched.
            wealth: 2
            notice: a dusty driver sitting beside somebody else's carpetbag
        - text: a rainmaker
          values:
            motive: Took {{ tier.min_stake * 40 }} from the town for rain by Sunday, and wants a fast horse.
            wealth: 3
            notice: someone in a frock coat who keeps going to look at the sky
        - text: a circuit preacher
          values:
            motive: Will preach on gambling tomorrow, and wants to be shown how cheating is done.
            wealth: 1
            notice: a long figure in rusty black, taking notes
        - text: a vaquero
          values:
            motive: Won a saddle from a friend at table B, and wants help losing it back to him.
            wealth: 2
            notice: a fine rider with two saddles and a long face
        - text: a well digger
          values:
            motive: Struck water on [[ww-ranch]], and hid it. Will say where for {{ tier.min_stake * 20 }}.
            wealth: 2
            notice: the only person in the room with muddy boots
        - text: a cattle buyer
          values:
            motive: Pays {{ tier.min_stake * 8 }} to learn the least that the drovers at table A will take a head.
            wealth: 3
            notice: a stout buyer with a pencil behind each ear
        - text: a mail-order suitor
          values:
            motive: Sent a handsome cousin's picture, and needs a go-between to meet the noon stage.
            wealth: 2
            notice: a scrubbed, miserable player holding wilted flowers
        - text: a sheepherder
          values:
            motive: Has talked to nobody since April, and will buy drinks for anyone who listens.
            wealth: 2
            notice: a weathered herder explaining the game to a collie
        - text: a telegraph operator
          values:
            motive: Plays chess by wire with [[ww-town]], has {{ tier.min_stake * 20 }} on it, and needs a move.
            wealth: 2
            notice: a pale clerk whose finger taps without stopping
        - text: an undertaker
          values:
            motive: Built a coffin for a seven-foot man who got well. Asks {{ tier.min_stake * 12 }}, delivered.
            wealth: 3
            notice: a mild soul who brightens when anyone tall comes in
        - text: a Cherokee rancher
          values:
            motive: Is owed {{ tier.min_stake * 40 }} grass toll by a drover at the bar, and gives a collector a fifth.
            wealth: 3
            notice: a well-dressed rancher with an account book, in no hurry
        - text: a horse doctor
          values:
            motive: Must pull the blacksmith's tooth at sunup. Pays {{ tier.min_stake * 2 }} each for holders.
            wealth: 2
            notice: a small player with large pliers, drinking for courage
        - text: a runaway farm hand
          values:
            motive: Has a wanted poster, home-made, and hopes to be taken into the party's gang.
            wealth: 1
            notice: a freckled youngster scowling under too much hat
        - text: a freighter
          values:
            motive: Has a piano stuck in the ford a mile out, and offers {{ tier.min_stake * 12 }} for strong backs.
            wealth: 2
            notice: a teamster, wet to the armpits, with a piano stool
        - text: a county assessor
          values:
            motive: Pays {{ tier.min_stake * 4 }} for each rancher who can be got to brag about the size of a herd.
            wealth: 2
            notice: an admiring listener who writes under the table
        - text: a retired horse thief
          values:
            motive: Sees a stolen bay at the rail, and wants it returned to [[ww-ranch]].
            wealth: 1
            notice: an old-timer with a stiff neck and a high bandanna
      tier 2:
        - text: a prospector
          values:
            motive: Offers half of a fair claim on Tin Cup Creek for a {{ tier.min_stake * 10 }} grubstake.
            wealth: 1
            notice: a ragged old-timer whose pockets knock against the table
        - text: an assayer
          values:
            motive: Mixed up two samples, and wants company while telling a big man he is not rich.
            wealth: 2
            notice: a player with acid-stained fingers, rehearsing something
        - text: a new millionaire
          values:
            motive: Misses the old crew at the bar, and pays {{ tier.min_stake * 4 }} to have the ice broken.
            wealth: 3
            notice: someone in a sealskin coat, eating alone from a lunch pail
        - text: a Cornish pump engineer
          values:
            motive: Says [[ww-mine]] will flood Friday, and needs help clearing it. It will.
            wealth: 2
            notice: a player who sets a marble on the floor and watches it roll
        - text: a laundry owner
          values:
            motive: Pans {{ tier.min_stake * 6 }} a week from miners' shirts, and needs a guard to the bank.
            wealth: 3
            notice: the only player in a really clean collar
        - text: a stock promoter
          values:
            motive: Pays {{ tier.min_stake * 2 }} a head to ask loudly for shares in [[ww-mine]], a dry hole.
            wealth: 2
            notice: a glossy player with a roll of engraved paper
        - text: a newspaper editor
          values:
            motive: Is to be horsewhipped at noon by a colonel, and pays {{ tier.min_stake * 3 }} for a stand-in.
            wealth: 1
            notice: someone inky who sits where both doors can be seen
        - text: a powder hand
          values:
            motive: Left dynamite in a coat, which a man at table C is now wearing. He smokes.
            wealth: 2
            notice: an eight-fingered miner in shirtsleeves, studying coats
        - text: a boarding-house keeper
          values:
            motive: Is owed {{ tier.min_stake * 12 }} by a lodger at table B, and wants it won off him. Pays half.
            wealth: 2
            notice: a player with folded arms, staring at one man's back
        - text: a mining lawyer
          values:
            motive: Acts for both sides over [[ww-mine]], and needs a double for court.
            wealth: 3
            notice: a lawyer with two bags of papers, kept well apart
        - text: a stranded actor
          values:
            motive: Needs {{ tier.min_stake * 8 }} to get the company's costumes out of the hotel, and will lend them.
            wealth: 1
            notice: somebody in a Roman breastplate and ordinary trousers
        - text: a union organiser
          values:
            motive: Wants forty handbills carried past the gate of [[ww-mine]], for {{ tier.min_stake * 2 }}.
            wealth: 1
            notice: a hoarse player who crackles when leaning forward
        - text: an Eastern investor
          values:
            motive: Paid {{ tier.min_stake * 400 }} for a salted mine, knows it, and wants to meet a bigger fool.
            wealth: 3
            notice: a dude in spotless boots, looking hopefully at newcomers
        - text: a mule packer
          values:
            motive: Knows a way over the pass that saves a day, and will guide for {{ tier.min_stake * 3 }}.
            wealth: 2
            notice: a bowlegged player who says "whoa" to the dealer
        - text: a company doctor
          values:
            motive: Pays {{ tier.min_stake * 5 }} to have the mine owner at table A talked into buying an air pump.
            wealth: 2
            notice: a tired doctor who turns toward every cough
        - text: a professor of geology
          values:
            motive: Found a fossil jaw in [[ww-mine]]. Pays {{ tier.min_stake * 2 }} to get it out unblasted.
            wealth: 1
            notice: a dusty scholar using a tooth the size of a fist as a marker
        - text: a high-grader
          values:
            motive: Has ore worth {{ tier.min_stake * 20 }} hidden in the crown of a hat, and will sell for half.
            wealth: 2
            notice: a miner who holds up a very heavy hat with great care
        - text: a photographer
          values:
            motive: Caught the mayor moving a claim stake on a plate, and asks {{ tier.min_stake * 6 }} for it.
            wealth: 1
            notice: a player with black fingertips, guarding a flat parcel
        - text: a dry-goods merchant
          values:
            motive: Ordered ten silk hats and got a thousand. Pays {{ tier.min_stake * 4 }} to start a fashion.
            wealth: 3
            notice: a worried player in a silk hat, sitting on another
        - text: a champion driller
          values:
            motive: Needs a partner for Sunday's contest, worth {{ tier.min_stake * 40 }}. The last one flinched.
            wealth: 2
            notice: a player whose right arm is twice the size of the left
        - text: a spirit medium
          values:
            motive: Guessed at a lode and was right. Pays {{ tier.min_stake * 5 }} to be exposed and left in peace.
            wealth: 3
            notice: a veiled player trailed by six miners with shovels
        - text: a hoist operator
          values:
            motive: Is going blind, and needs {{ tier.min_stake * 12 }} for a Denver doctor before someone is hurt.
            wealth: 1
            notice: a player who asks the dealer to call everything aloud
        - text: a town-lot speculator
          values:
            motive: Needs one lot slept on tonight, in [[ww-street]], to hold it. Pays {{ tier.min_stake * 2 }}.
            wealth: 3
            notice: a brisk player with a bundle of pointed stakes
        - text: a charcoal burner
          values:
            motive: Has saved {{ tier.min_stake * 8 }}, half a sister's passage from Genoa, and means to double it.
            wealth: 2
            notice: a sooty player with a steamship circular
      tier 3:
        - text: a cotton factor
          values:
            motive: Has sold a crop twice, and pays {{ tier.min_stake * 3 }} to keep the two buyers aboard apart.
            wealth: 3
            notice: a figure in white linen, steering a friend away from the bar
        - text: a railroad promoter
          values:
            motive: Needs someone to pose as a rival bidder for a swamp, at {{ tier.min_stake * 2 }} the hour.
            wealth: 2
            notice: a player drawing straight lines on the tablecloth
        - text: a senator
          values:
            motive: Has lost tomorrow's speech at table A, and pays {{ tier.min_stake * 2 }} to have it won back.
            wealth: 3
            notice: a silver-haired player shaking hands with the stewards
        - text: an agency detective
          values:
            motive: Has trailed the forger at table B for a year, likes him, and wants him warned.
            wealth: 2
            notice: somebody behind a newspaper with a small hole in it
        - text: an opera singer
          values:
            motive: Has lost the top notes, and pays {{ tier.min_stake * 2 }} for a disturbance if asked to sing.
            wealth: 3
            notice: a splendid figure with a throat wrapped in flannel
        - text: a ruined planter
          values:
            motive: Has a pair of duelling pistols left, worth {{ tier.min_stake * 3 }}, and will stake them singly.
            wealth: 1
            notice: a courtly passenger whose cuffs have been trimmed with scissors
        - text: a cattle baron
          values:
            motive: Cannot read, and pays {{ tier.min_stake }} to hear a contract in private. It is a swindle.
            wealth: 3
            notice: a big player in diamonds who has mislaid some spectacles
        - text: an English remittance heir
          values:
            motive: Wrote home of owning a ranch. Mother boards tomorrow, and cowhands are needed.
            wealth: 1
            notice: a languid tourist in brand-new buckskins
        - text: a Choctaw attorney
          values:
            motive: Has a land case to argue, and pays {{ tier.min_stake * 2 }} for a seat by the judge at table A.
            wealth: 2
            notice: a composed player with a deed box for a footstool
        - text: a retired sharp
          values:
            motive: Has shaking hands now, and will teach palming (+2 tonight) for {{ tier.min_stake }}.
            wealth: 1
            notice: an elegant old player who keeps both hands in a muff
        - text: an eloping heir
          values:
            motive: Needs two witnesses and a parson before the next stop, where Father is waiting.
            wealth: 2
            notice: a pale youngster holding a hand that comes from behind a curtain
        - text: a sensation novelist
          values:
            motive: Is out of ideas, and pays {{ tier.min_stake }} for the right to the party's lives.
            wealth: 2
            notice: a player who writes down what other people say when they lose
        - text: a hacienda owner
          values:
            motive: Pays {{ tier.min_stake * 5 }} to regain the family's land grant, staked at table A.
            wealth: 3
            notice: a grave player in silver buttons, watching one old paper
        - text: an army paymaster
          values:
            motive: Is {{ tier.min_stake * 4 }} short through bad arithmetic. DC {{ tier.security_dc }} {{ ww_skills.reckon }} finds it.
            wealth: 1
            notice: an officer adding the same column on a napkin
        - text: an inventor
          values:
            motive: Has an air brake that really works, and will sell a tenth share for {{ tier.min_stake * 5 }}.
            wealth: 1
            notice: a singed passenger with a valise that hisses
        - text: a temperance lecturer
          values:
            motive: Has won {{ tier.min_stake * 9 }} and wants a stranger to collect it, for a tenth.
            wealth: 2
            notice: a muffled player drinking something brown from a teacup
        - text: a racehorse owner
          values:
            motive: Has a colt aboard that pines for a goat left at [[ww-town]]. Offers {{ tier.min_stake * 3 }}.
            wealth: 3
            notice: a player in a loud waistcoat, with straw on both knees
        - text: a tea importer
          values:
            motive: Is refused a stateroom, so means to buy the line. Pays {{ tier.min_stake * 2 }} for any share.
            wealth: 3
            notice: a San Francisco merchant asking who here holds stock
        - text: a touring grand duke
          values:
            motive: Longs to be held up by bandits, and the aide will pay {{ tier.min_stake * 4 }} to arrange it.
            wealth: 3
            notice: a bemedalled foreigner who leaves a purse lying about
        - text: a jewellery drummer
          values:
            motive: Has mixed the paste with the real. Pays {{ tier.min_stake }} for a good eye and silence.
            wealth: 2
            notice: a player who keeps breathing on a ring and peering at it
        - text: a territorial governor
          values:
            motive: Has never seen the Territory, and pays {{ tier.min_stake }} to be told about it before arriving.
            wealth: 2
            notice: a new-looking official reading a child's geography
        - text: a bank president
          values:
            motive: Is riding until a run on the bank blows over, and pays {{ tier.min_stake }} to borrow a name.
            wealth: 1
            notice: a portly passenger with freshly dyed hair
        - text: a newspaper correspondent
          values:
            motive: Is racing a rival west, and pays {{ tier.min_stake }} to have him left at the next stop.
            wealth: 2
            notice: a traveller with one small bag, sitting nearest the door
        - text: a hotel keeper
          values:
            motive: Began as a steward on this line, and offers {{ tier.min_stake * 2 }} for help luring off its chef.
            wealth: 3
            notice: a prosperous player whom all the stewards serve first

  # How a patron gambles (42 characters). `staking` is low, high, chase (doubles after a loss) or ride
  # (doubles after a win); `temperament` is cautious, steady, reckless or bluffer.
  # The rich never play low, and the nearly broke never play high.
  ww-patron-play:
    replaces: hr-patron-play
    title: How a Patron Plays
    audience: gm
    rows:
      tier 1:
        - text: Bets small, out of a tobacco sack.
          values: {staking: low, temperament: cautious}
          when: &not_rich wealth | default(2) < 3
        - text: Plods along at the least allowed.
          values: {staking: low, temperament: steady}
          when: *not_rich
        - text: Talks like Texas and bets like Vermont.
          values: {staking: low, temperament: bluffer}
          when: *not_rich
        - text: Bets a month's pay with a whoop.
          values: {staking: high, temperament: reckless}
          when: &not_broke wealth | default(2) > 1
        - text: Bets heavy and looks at the stove.
          values: {staking: high, temperament: steady}
          when: *not_broke
        - text: Bets big, and hums when it is hopeless.
          values: {staking: high, temperament: bluffer}
          when: *not_broke
        - text: Gets thrown, and climbs back on at double.
          values: {staking: chase, temperament: reckless}
        - text: Goes after a loss as after a stray.
          values: {staking: chase, temperament: steady}
        - text: Doubles a loss, after asking the dog.
          values: {staking: chase, temperament: cautious}
        - text: Gives a win its head and hangs on.
          values: {staking: ride, temperament: reckless}
        - text: Lets a win graze where it is.
          values: {staking: ride, temperament: cautious}
        - text: Claims not to know the game, and rides.
          values: {staking: ride, temperament: bluffer}
      tier 2:
        - text: Tries each table with a small sample.
          values: {staking: low, temperament: cautious}
          when: *not_rich
        - text: Works the minimum like a day shift.
          values: {staking: low, temperament: steady}
          when: *not_rich
        - text: Takes a small flyer on anything at all.
          values: {staking: low, temperament: reckless}
          when: *not_rich
        - text: Bets by the handful, and calls for wine.
          values: {staking: high, temperament: reckless}
          when: *not_broke
        - text: Weighs out a big stake, to the grain.
          values: {staking: high, temperament: cautious}
          when: *not_broke
        - text: Bets big on a thin showing.
          values: {staking: high, temperament: bluffer}
          when: *not_broke
        - text: Digs deeper after every loss.
          values: {staking: chase, temperament: reckless}
        - text: Doubles a loss. The vein is down there.
          values: {staking: chase, temperament: steady}
        - text: Calls a loss an investment, and doubles.
          values: {staking: chase, temperament: bluffer}
        - text: Follows a streak until it pinches out.
          values: {staking: ride, temperament: reckless}
        - text: Puts each win back into the works.
          values: {staking: ride, temperament: steady}
        - text: Raises only out of dividends.
          values: {staking: ride, temperament: cautious}
      tier 3:
        - text: Bets the least, with the most ceremony.
          values: {staking: low, temperament: cautious}
          when: *not_rich
        - text: Makes one small bet last ten miles.
          values: {staking: low, temperament: steady}
          when: *not_rich
        - text: Bets little, and implies a great deal.
          values: {staking: low, temperament: bluffer}
          when: *not_rich
        - text: Bets a year's crop without turning round.
          values: {staking: high, temperament: reckless}
          when: *not_broke
        - text: Bets the limit, regular as a timetable.
          values: {staking: high, temperament: steady}
          when: *not_broke
        - text: Buys the pot as if it were a legislature.
          values: {staking: high, temperament: bluffer}
          when: *not_broke
        - text: Takes a loss as an insult, and doubles.
          values: {staking: chase, temperament: reckless}
        - text: Doubles a loss by a system from Paris.
          values: {staking: chase, temperament: steady}
        - text: Begs pardon, and doubles after a loss.
          values: {staking: chase, temperament: cautious}
        - text: Wins, and piles on steam.
          values: {staking: ride, temperament: reckless}
        - text: Leaves a win out to draw interest.
          values: {staking: ride, temperament: steady}
        - text: Seems to doze while a win rides.
          values: {staking: ride, temperament: bluffer}

  # Follows a dealer's name in the list of tonight's tables (44 characters). Each suits cards and dice alike.
  ww-dealer:
    replaces: hr-dealer
    title: Dealers' Quirks
    audience: gm
    rows:
      tier 1:
        - counts money by the head, like cattle
        - has said eleven words since Easter
        - rolls a smoke one-handed between bets
        - calls the play like a square dance
        - keeps a pet horned toad on the bank
        - rakes in bets with a branding iron
        - says "Well, now" at every result
        - sings low to settle a restless table
        - keeps score in knots on a rawhide string
        - is short two fingers, and tells it new ways
        - asks every stranger for news of Ohio
        - swats flies without losing the count
        - swears only in Spanish, out of delicacy
        - sits on a saddle, distrusting chairs
        - forecasts the weather by an old wound
        - pays out slowly, in case of second thoughts
      tier 2:
        - can weigh dust by the sound of it
        - shouts "Fire in the hole!" at a big bet
        - was rich for nine days in June
        - takes tips in mine shares, and has a trunk
        - wears a candle stub in a silk hat
        - has a diamond tooth, and smiles on that side
        - calls every player "pardner", coldly
        - shouts, after six years in a stamp mill
        - pans the table's sweepings between games
        - knocks on wood for the little men below
        - keeps the count on an abacus, very fast
        - taught Latin back east, and it slips out
        - eats a pasty from one end all night
        - has worked in nine towns, all now empty
        - asks winners if they need a partner
        - changes paper cuffs every hour
      tier 3:
        - names each town passed without looking out
        - catches sliding stakes without a glance
        - promotes each winner one military rank
        - calls the play in French, then in pity
        - wears a fresh gardenia after every stop
        - has not set foot on the ground in years
        - shows both cuffs before every payout
        - times the play by a gold presentation watch
        - remembers what your father lost
        - drawls so that bets close mid-sentence
        - sways with the motion, even at a stop
        - says "The line thanks you" to each loser
        - once owned this table, and dusts it fondly
        - smooths each banknote before taking it
        - pauses for the whistle, as for a bore
        - wears grey kid gloves, a new pair nightly
