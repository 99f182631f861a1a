# What a burglary needs. The rows say "the boss" and "the cashier", since the page gives their names. None says where the
# money is kept, which is the vault if the plan has one and otherwise a strongbox in the office.
sheets:
  hr-burglary:
    title: The Burglary
    audience: gm
    fields:
      surround: street  # the venue gives this and the next
      station: hall  # where the guards stand by night
      watch: {roll: hr-night-watch}
      posts: "{{ watch.posts | default('front') }}"
      round: {roll: hr-round}
      minutes: "{{ round.minutes | default(30) }}"
      route: {roll: hr-route}
      alarm: {roll: hr-alarm}
      alarm_at: "{{ 'office' if 'office' in alarm else 'cage' if 'cage' in alarm else 'front' if 'front door' in alarm }}"
      answer: {roll: hr-alarm-answer}
      reserve: "{{ tier.big_stake * [[2d4*10+20]] }}"
      prize: {roll: hr-prize}
      safeguard: {roll: hr-safeguard}
      spare_key: {roll: hr-spare-key}
      by_the_front: {roll: hr-way-front}
      by_the_back: {roll: hr-way-back}
      by_stealth: "{{ [[hr-way-unguarded]] if surround }}"  # so that a kept house rolls it again with a new building
      comes_in: "{{ by_stealth.room | default('back') }}"
      pursuit: {roll: hr-pursuit}

tables:
  # Who stays after closing. `posts` are where they are drawn: a room, `bar`, `front` or `back door`.
  hr-night-watch:
    title: After Closing
    audience: gm
    rows:
      tier 1:
        - {text: "Two guards stay. One sleeps across the front door, and the other finishes the mugs at the bar.", values: {posts: "front, bar"}}
        - {text: "Two guards play each other for tomorrow's wages in the middle of the floor, and watch only for cheating.", values: {posts: "hall, hall"}}
        - {text: "One guard lives here, having nowhere else, and has slung a hammock by the back way.", values: {posts: "back door"}}
        - {text: "One guard is locked in for the night, by the bar, and has never been trusted with a key.", values: {posts: "bar"}}
        - {text: "Two guards sit up, one at each door, and shout a conversation the length of the house.", values: {posts: "front, back door"}}
        - {text: "One guard sits in the cage with a goose. The goose is the light sleeper.", values: {posts: "cage"}}
      tier 2:
        - {text: "Two guards stay, one at each door, and must not speak. Each is paid to report the other.", values: {posts: "front, back door"}}
        - {text: "Two guards sit by the bar, while a clerk in the cage hunts for a missing penny until dawn.", values: {posts: "bar, bar"}}
        - {text: "Three guards stay, at the front door, the back way and the cage, and change places on the hour.", values: {posts: "front, back door, cage"}}
        - {text: "Two guards stay on the floor. One is studying for the law, and reads it aloud to the other.", values: {posts: "hall, hall"}}
        - {text: "The house pays for three guards, and two turn up. They hang the third's coat where it can be seen.", values: {posts: "front, hall"}}
        - {text: "Two guards stay, at the cage and the back way. Both have day jobs, and are asleep by three.", values: {posts: "cage, back door"}}
      tier 3:
        - {text: "Three guards stay, at both doors and on the floor, where maids scrape up wax until four.", values: {posts: "front, back door, hall"}}
        - {text: "Four guards stay. Two keep the doors, and two fence up and down the floor in their stockings.", values: {posts: "front, back door, hall, hall"}}
        - {text: "Three guards stay, and so does a duke who will not go home. Two are needed to deal to him.", values: {posts: "hall, hall, front"}}
        - {text: "Three guards stand at the doors and the cage, under dust sheets, like the rest of the furniture.", values: {posts: "front, back door, cage"}}
        - {text: "Four guards stay. Two keep the doors while two dine at the bar on what the guests left.", values: {posts: "front, back door, bar, bar"}}
        - {text: "Three guards stay, at the front door, the cage and a private room, where the captain entertains.", values: {posts: "front, cage, side"}}
      tier 4:
        - {text: "Two wardens stay, one at each door. They are the same warden, an hour apart.", values: {posts: "front, back door"}}
        - {text: "Three wardens stand on the floor and replay the night's games, looking for the mistake.", values: {posts: "hall, hall, hall"}}
        - {text: "Two wardens stay, at the cage and the front door. They move only when nobody is looking.", values: {posts: "cage, front"}}
        - {text: "Two wardens sleep by the bar and dream the house. Whatever is out of place gives them nightmares.", values: {posts: "bar, bar"}}
        - {text: "Three wardens keep the doors and the cage. Each has lent its eyes to the next, to keep it honest.", values: {posts: "front, back door, cage"}}
        - {text: "One warden stays, in the middle of the floor. After closing it is let out to its full size.", values: {posts: "hall"}}

  # How the round is walked after closing. It follows "It is due every 20 minutes."
  hr-round:
    title: The Round
    audience: gm
    rows:
      tier 1:
        - {text: "You can hear the whistling two rooms off. It is meant to give burglars time to leave.", values: {minutes: 60}}
        - {text: "It is done with one candle end, and abandoned if that blows out.", values: {minutes: 30}}
        - {text: "Each door gets a kick. Any that stays shut is taken to be all right.", values: {minutes: 30}}
        - {text: "It always ends with five minutes at the beer tap, back turned.", values: {minutes: 20}}
        - {text: "The guard is afraid of ghosts, and will go a long way round a groan.", values: {minutes: 60}}
        - {text: "It is walked barefoot, in the dark, by someone who knows every board.", values: {minutes: 40}}
      tier 2:
        - {text: "A book must be signed in each room, which takes both hands and all the guard's attention.", values: {minutes: 30}}
        - {text: "Each door has a paper seal. A broken one is noticed, but a gummed one is not.", values: {minutes: 20}}
        - {text: "It is timed by a sandglass on the bar, which anyone might lay on its side.", values: {minutes: 15}}
        - {text: "Lamp oil comes out of wages, so the lantern is opened only at a noise.", values: {minutes: 30}}
        - {text: "The guard calls \"All's well\" in each room, and the others come if the call is late.", values: {minutes: 20}}
        - {text: "Every handle is tried twice, and every third round is walked in reverse.", values: {minutes: 20}}
      tier 3:
        - {text: "A lantern of *detect magic* goes in front. It shows up a spell, and dazzles the bearer to all else.", values: {minutes: 15}}
        - {text: "It is a slow march, with spurs. Anyone can keep one room ahead of it.", values: {minutes: 10}}
        - {text: "A greyhound comes too. It never barks, but it points.", values: {minutes: 20}}
        - {text: "The password is a line of verse, and the answer is any line that rhymes.", values: {minutes: 15}}
        - {text: "The guard winds each clock on the way, and would notice one that had been moved an inch.", values: {minutes: 20}}
        - {text: "It is done in felt slippers. Hearing it come is DC {{ tier.security_dc }} {{ hr_skills.notice }}.", values: {minutes: 15}}
      tier 4:
        - {text: "It counts the heartbeats in each room, and expects none. A held breath will not do.", values: {minutes: 10}}
        - {text: "It walks backwards through time, so it has already caught you or already has not. Roll first.", values: {minutes: 15}}
        - {text: "Its shadow goes one room ahead. The shadow sees nothing, and is fair warning.", values: {minutes: 10}}
        - {text: "It asks each room whether anyone is there. Rooms are truthful, but can be flattered.", values: {minutes: 20}}
        - {text: "It puts everything back as it was at closing, including locks, wounds and people.", values: {minutes: 30}}
        - {text: "It sees all that is hidden, and nothing that is left in plain view.", values: {minutes: 10}}

  # The rooms on the round, in order, from the hall and back to it. One that the plan lacks is passed over.
  hr-route:
    title: The Way Round
    audience: gm
    rows:
      - {text: "{{ stops }}", values: {stops: "side, back, cage"}}
      - {text: "{{ stops }}", values: {stops: "cage, office, back, vault"}}
      - {text: "{{ stops }}", values: {stops: "back, cellar, office, side"}}
      - {text: "{{ stops }}", values: {stops: "side, gallery, office, cage"}}
      - {text: "{{ stops }}", values: {stops: "cage, back, cellar"}}
      - {text: "{{ stops }}", values: {stops: "office, vault, side, gallery"}}

  hr-alarm:
    title: The Alarm
    audience: gm
    rows:
      tier 1:
        - A string of pans runs behind the office door, at shin height.
        - A parrot in the cage screams "Thief!" at anyone who does not give it a nut.
        - The cage door is tied to the toe of a neighbour, by forty yards of twine.
        - The floor outside the office is spread with walnut shells at closing.
        - A bucket of bottles is balanced on the office door. The boss has been caught by it twice.
        - A stolen ship's bell hangs by the cage, and a black thread runs from it across the door.
      tier 2:
        - A wire from the office door trips a clockwork gong, which runs for five minutes.
        - The floor inside the cage is a weighing plate. Anything over ten pounds rings a bell.
        - Opening the office without pressing the third stud fires a rocket from the roof.
        - Bell pulls hang by the cage and both doors. A slack wire rings too, so cutting is no good.
        - A weight hangs on the cage door, and drops on a bellows, which blows a horn.
        - A lamp is left burning by the front door. If a draught from any door puts it out, a bell falls.
      tier 3:
        - Harp strings cross the office at ankle height, tuned to a chord that carries for a mile.
        - A *magic mouth* over the cage announces intruders, by name and title if they have one.
        - The boards outside the office are laid to sing like finches. The staff know the silent ones.
        - A marble page by the cage holds a real trumpet, and blows it at any light but a house lantern.
        - An *alarm* spell on the office wakes the boss in silence. The burglars are not told.
        - White peacocks are loosed in the cage at closing, and shriek at anything that moves.
      tier 4:
        - The house itself feels a picked lock as you would a splinter, and says "Ow."
        - A bell rings one minute before the office is entered. It is rung by the intention.
        - A candle in the cage burns for as long as nothing is stolen. When it goes out, so do the stars.
        - Anyone who crosses the office threshold unasked begins to narrate their own actions, loudly.
        - A silence is kept in the cage, on a chain. Any sound breaks it, and the pieces are heard everywhere.
        - The house knows its own weight to a hair, and tolls if that changes after closing.

  # Who comes, besides the guards in the house.
  hr-alarm-answer:
    title: Who Answers the Alarm
    audience: gm
    rows:
      tier 1:
        - The whole street turns out in [[1d4+2]] rounds, and takes whichever side is dropping coins.
        - The other guards come from a lodging house in [[1d4+1]] minutes, with one pair of boots between them.
        - The boss's mother comes in [[1d4+1]] rounds, with a poker. The guards wait behind her.
        - Two watchmen stroll up in [[2d4]] minutes. They want a third, and do not mind from whom.
        - The gang that is paid for protection comes in [[1d4+2]] minutes, astonished to be needed.
        - A knacker looses three dogs from next door, in [[1d4+1]] rounds. They bite whoever runs.
      tier 2:
        - Six of the town watch come in [[1d4+2]] minutes, and surround the house before they knock.
        - The insurers' own men come in [[1d4+1]] minutes. They save the money first, and chase nobody.
        - The other guards come in [[2d4]] minutes, having stopped to agree on the overtime.
        - Twenty apprentices of [[hr-guild]] come in [[1d4+1]] minutes, with staves, hoping for a riot.
        - The boss comes in [[1d4+2]] minutes, in a nightcap, with four bouncers and a notary.
        - A thief-taker on a retainer comes in [[1d4+1]] minutes, alone, and waits by the back way.
      tier 3:
        - Eight of the palace guard come in [[1d4+1]] minutes. They may not arrest anyone in evening dress.
        - The house's mage appears in [[1d4+2]] rounds, in a dressing gown, and locks every door with a word.
        - The other guards come in [[1d4+1]] minutes, by both doors, with orders to make no scandal.
        - Three duellists of [[hr-noble-house]] come in [[1d4+1]] minutes, and insist on going one at a time.
        - A griffon rider is overhead in [[1d4+4]] rounds, and follows whoever carries most.
        - The boss comes in [[1d4+1]] minutes, with six guards and an offer of employment.
      tier 4:
        - Every warden arrives in [[1d4+1]] rounds, from the direction in which you were about to run.
        - The owner's attention arrives in [[1d4+2]] rounds. Nobody can lie, hide or stand up under it.
        - A bailiff of the gods comes in [[1d4+1]] rounds, and must read the whole warrant before acting.
        - The last burglars come in [[1d4+1]] rounds. They go free when they have caught their replacements.
        - The party's own doubles come in [[1d4+1]] rounds, from a night on which they took the boss's offer.
        - Nobody comes. The house starts to shrink, and is the size of a die in [[2d4]] minutes.

  # What lies with the money. It follows "With it is".
  hr-prize:
    title: With the Money
    audience: gm
    rows:
      tier 1:
        - a bundle of the whole street's markers. Burning it would make the party heroes for a week.
        - a silver christening mug, staked by a gang leader who wants it back before his wife asks.
        - a glass eye, a wooden hand and a set of teeth, all pledged by the same man.
        - the deed to the house, which turns out to be in the name of the potboy.
        - a hangman's bag of tools, in pawn. There can be no hangings until it is redeemed.
        - a *potion of healing*, with the level marked on the bottle in pencil.
      tier 2:
        - a sixteenth share in [[hr-ship]], made out to the bearer.
        - the great seal of [[hr-guild]], which has been using a carved potato since spring.
        - a pound of saffron, worth {{ tier.big_stake * 8 }}. Any dog could follow it for a week.
        - the markers of five aldermen, who between them make a majority.
        - a pair of *sending stones*. Someone at the other end of a third is asking for prices.
        - the orphans' fund, {{ tier.big_stake * 10 }}, lodged here overnight and clearly labelled.
      tier 3:
        - the coronet of [[hr-noble-house]], which is to be worn at court on Friday.
        - a ruby worth {{ tier.big_stake * 12 }}, so famous that nobody could buy it.
        - a box of letters, filed by bishop.
        - the mortgage on a whole county, with its voters.
        - a *ring of mind shielding*. Its last wearer is still in it, and knows everybody.
        - a sealed cradle-roll that gives the throne to somebody's coachman.
      tier 4:
        - a crate of souls, in egg boxes. They all talk at once, and each knows a short cut.
        - the last day of a world, unused. It is a fine one.
        - a *luck blade* with one wish left, which it is saving for itself.
        - a god's immortality, in pawn. The god is working in a bakery, and has a cough.
        - the only copy of a law of nature. While it is out of the house, nothing rusts.
        - the party's own luck, in labelled jars. There is less than they had thought.

  # What guards the money once the lock is open, and how it can be beaten.
  hr-safeguard:
    title: The Safeguard
    audience: gm
    rows:
      tier 1:
        - >-
          A rat trap lies under the top layer of coin, and does 1d6 damage and a scream.
          *To beat it.* Stir the money with a stick first, as the boss is seen to.
        - >-
          The coin is buried in soot. Thieves are black to the elbow for three days.
          *To beat it.* Gloves, or a good reason to look like a sweep.
        - >-
          A ferret lives in the money, and goes up the first sleeve for 1d4 damage a round.
          *To beat it.* It will leave anything for an egg. The barkeep buys one daily.
        - >-
          It is all in the smallest coin, and weighs as much as two people.
          *To beat it.* A barrow, or DC {{ tier.security_dc + 2 }} {{ hr_skills.force }} and no running.
        - >-
          The lid is tied to a prop in the roof. Lifting it brings down 2d6 damage in rubbish.
          *To beat it.* Unhook the cord, which shows as a clean line in the dirt.
        - >-
          The top bags are washers. The money is under a false bottom, with the smell of a dead cat.
          *To beat it.* Measure the inside against the outside, and breathe through the mouth.
      tier 2:
        - >-
          A bladder of red dye bursts over the money and the thief. No shop will take either.
          *To beat it.* Turn the key back a quarter before lifting. The cashier mutters this.
        - >-
          The bags stand on a balance. Lightening it drops a grille across the door.
          *To beat it.* Swap weight for weight, with DC {{ tier.security_dc }} {{ hr_skills.palm }}.
        - >-
          A crossbow is set inside, at the height of a kneeling locksmith, for 2d10 damage.
          *To beat it.* Open it from one side. The wear on the floor shows where.
        - >-
          Every coin has a tiny punch mark, which each money-changer in town knows.
          *To beat it.* Melt it, and lose a fifth, or take the page that records the mark.
        - >-
          A steel cuff snaps on the first wrist to go in. It is DC {{ tier.security_dc + 5 }} to pick, one-handed.
          *To beat it.* Offer it a chair leg. The boss uses a stuffed glove, which hangs nearby.
        - >-
          A clock inside must be stopped within a minute, or it sounds the alarm.
          *To beat it.* Set its hands to opening time. A finger in the works costs 1d4 damage.
      tier 3:
        - >-
          A *glyph of warding* puts the room to sleep (DC {{ tier.security_dc }} {{ hr_skills.endure }}). Sleepers wake in gaol.
          *To beat it.* It spares anyone who bows on entering, as the cashier always does.
        - >-
          Two suits of gilt armour attack whoever carries coin towards the door.
          *To beat it.* They ignore anyone who is walking backwards, as from royalty.
        - >-
          A portrait of the founder watches, and can describe a face very well indeed.
          *To beat it.* Masks, or tell it what has been said about it upstairs.
        - >-
          One chest in three is a mimic, kept hungry, and gilded like the rest.
          *To beat it.* The real ones are dusty. Nobody dusts a mimic, but it shakes itself.
        - >-
          The coin is dusted with a poison that does 4d6 damage an hour later, at home.
          *To beat it.* Kid gloves. The cashier gets through a pair a day, and burns them.
        - >-
          The door shuts after one minute, and scented water starts to rise.
          *To beat it.* Wedge it with something of gold. It shears through anything cheaper.
      tier 4:
        - >-
          An hour passes outside for each round within.
          *To beat it.* Carry in a clock that has stopped, and it keeps its own time.
        - >-
          Whatever is taken is replaced by something of the thief's, of equal worth. Years are usual.
          *To beat it.* Win it instead. The hoard cannot refuse a bet, and rolls a plain d20.
        - >-
          The treasure is a sleeping dragon's dream, and fades if the dragon wakes.
          *To beat it.* Keep up a lullaby until outside, with three DC {{ tier.security_dc }} {{ hr_skills.persuade }} checks.
        - >-
          Whoever touches the money forgets having wanted it, and applies for a job.
          *To beat it.* Steal it for somebody else, and mean it.
        - >-
          The door leads out only for those who are poorer than when they came in.
          *To beat it.* Sign a larger debt while inside. The creditor may be a friend.
        - >-
          Each coin screams its owner's name, for 6d6 damage a round in chorus.
          *To beat it.* Leave a receipt. The coins cannot read, but they respect paper.

  # Where the office's second key is.
  hr-spare-key:
    title: The Spare Key
    audience: gm
    rows:
      tier 1: [A spare is on the cat's collar., A spare is at the bottom of the pickle jar., A spare is in pawn across the street., The potboy has made a spare from a spoon.]
      tier 2: [The insurers hold a spare., A spare is filed under K., The locksmith kept a spare and drinks here., The cleaners share a spare.]
      tier 3: [A former lover has a spare., A spare hangs in the chandelier., The florist is trusted with a spare., A duchess won a spare and has forgotten.]
      tier 4: [A spare is kept in last Tuesday., The spare is a tune that the barkeep hums., A spare hangs in the boss's reflection., The spare is hatching behind the bar.]

  # Three ways in. Each says how to get in, and what it costs or risks.
  hr-way-front:
    title: In by the Front
    audience: gm
    rows:
      tier 1:
        - Pass out before closing (DC {{ tier.security_dc }} {{ hr_skills.lie }}). Drunks are left where they lie, less their boots.
        - Knock at three with a jug and bad news about somebody's mother. The guard opens up for either.
        - Stake a trunk, with a friend in it, and lose. It is left by the cage, under something heavy.
        - Start a fight at closing. In the throwing out, nobody counts who was thrown in (DC {{ tier.security_dc }} {{ hr_skills.sneak }}).
        - Come as the rat-catcher, who is overdue. Bring a rat, since the guard will want to see one.
        - Lose more than you have. Debtors are kept in overnight, to scrub, and are not well tied.
      tier 2:
        - Come as the auditors, at dawn, in a temper (DC {{ tier.security_dc }} {{ hr_skills.threaten }}). A guard will hold the lamp.
        - Lodge a chest for safe keeping, for {{ tier.min_stake * 2 }}. Nobody asks why it has air holes.
        - Hire the floor for a private dinner, at {{ tier.big_stake }}. The guards count guests in, but only hats out.
        - Serve a writ of seizure (DC {{ tier.security_dc }} {{ hr_skills.lie }}). It holds until the boss's lawyer is dressed.
        - Take a job as night clerk. It needs two references, and they are checked on Friday.
        - Bring a hand pump and shout "Fire!" The guards must admit any brigade, and help it carry things out.
      tier 3:
        - Send the boss a life-size statue, with compliments. Holding the pose is DC {{ tier.security_dc }} {{ hr_skills.endure }}.
        - Return at three for a lost earring, in a good coach, in tears. One guard must help to look.
        - Refuse to stop playing. Anyone staking {{ tier.big_stake }} a round is given a dealer and left alone.
        - Come as the surveyors of a royal visit, which is secret, and for which every room must be measured.
        - Join the orchestra, which is locked in to rehearse. The third viol has never been heard to play.
        - Be taken too ill to move (DC {{ tier.security_dc }} {{ hr_skills.lie }}). Your own physicians are sent for, with large bags.
      tier 4:
        - Stake yourselves, and lose. Winnings are carried to the money, and not checked until morning.
        - Arrive yesterday, and wait. A ferryman sells the crossing for {{ tier.min_stake * 2 }} and a birthday.
        - Be foretold. The door admits anyone who is in a prophecy, and prophets can be hired.
        - Leave without your shadows, and have them let you in. They will want a share.
        - Claim sanctuary. The house was once holy, and must shelter until dawn anyone truly pursued.
        - Tell the door a story that it has not heard (DC {{ tier.security_dc }} {{ hr_skills.persuade }}). It stays ajar for the ending.

  # The page goes on to say where the back way comes out.
  hr-way-back:
    title: In by the Back
    audience: gm
    rows:
      tier 1:
        - The slops go out at two, and the way stands open for as long as that takes.
        - The beer comes before dawn. The drayman would lend his apron for {{ tier.min_stake * 5 }}.
        - A guard's sweetheart is let in on three knocks, and it is very dark.
        - The potboy sleeps just inside, and would open up to anyone who offered to take him away.
        - Stolen goods are bought here until four. Bring some, and haggle until the guard sits down.
        - The cat is let out at one, and in at five past, and out at ten past.
      tier 2:
        - The laundry comes at four, in hampers. They are counted, but not weighed.
        - A dealer who was dismissed on Monday still has a key, and wants {{ tier.min_stake * 4 }} and a reference.
        - The bank's porter calls at five. He is new each month, and known only by his hat.
        - Any parcel is taken in at any hour, if there is something to pay the guard for signing.
        - A clerk slips in most nights to put back what he has borrowed. He is in no position to shout.
        - The lock is to be changed this week. The locksmith is expected, and has not been described.
      tier 3:
        - Six hundred fresh roses come at four, with a dozen porters whom nobody looks at.
        - A veiled guest is let out at three, and the guard is under orders to face the wall.
        - The broken meats are given to the poor at two. The deserving are asked in to carry.
        - A footman sells the candle ends at this door, and for {{ tier.min_stake }} would go to fetch more.
        - The gilders work by night. Their foreman is two hands short, and asks no questions.
        - The ice comes at five, in blocks the size of a coffin. One could be hollow (DC {{ tier.security_dc }} {{ hr_skills.endure }}).
      tier 4:
        - The dawn is delivered here, in crates. Its porters are too bright to look at closely.
        - The night's bad luck is put out at three. Wading in through it costs your next natural 20.
        - It opens to anyone who has nothing. Goods may be thrown in afterwards.
        - The dead come to sweep, and are not counted. Passing for one is DC {{ tier.security_dc }} {{ hr_skills.lie }}.
        - It was left open once, nine centuries ago. A historian could take you to the moment.
        - The door is lonely, since everybody leaves by it. It has never been asked how it is.

  # The way that nobody watches. It must suit what surrounds the house, and `room` is where it comes in.
  hr-way-unguarded:
    title: In Where Nobody Watches
    audience: gm
    rows:
      - when: surround in ['water', 'quay']
        text: Swim to a drain just above the waterline (DC {{ tier.security_dc }} {{ hr_skills.force }}). Wet footprints last an hour.
        values: {room: back}
      - when: surround in ['water', 'quay']
        text: Drift alongside in a dark boat, and climb (DC {{ tier.security_dc }} {{ hr_skills.sneak }}). Someone must stay to fend off.
        values: {room: side}
      - when: surround in ['water', 'sea']
        text: Dive, and come up through a trap for dumping evidence. It bolts from above, and the bolt has rusted thin.
        values: {room: office}
      - when: surround == 'rock'
        text: An air shaft takes one at a time, without armour (DC {{ tier.security_dc }} {{ hr_skills.force }}). Loot goes up on a rope.
        values: {room: back}
      - when: surround == 'rock'
        text: An old working ends a yard short. It is two nights' digging, and can be done only while the house is noisy.
        values: {room: office}
      - when: surround == 'rock'
        text: A stream has cut a crawl, forty feet long, of which ten are under water (DC {{ tier.security_dc }} {{ hr_skills.endure }}).
        values: {room: side}
      - when: surround in ['void', 'mist', 'none']
        tier: 4
        text: Walk round the underside, where down is a matter of opinion (DC {{ tier.security_dc }} {{ hr_skills.reckon }} not to think about it).
        values: {room: back}
      - when: surround in ['void', 'mist', 'none']
        tier: 4
        text: Fall towards the house from a long way off, with a good aim. Missing takes a very long time.
        values: {room: side}
      - when: surround in ['void', 'mist', 'none']
        tier: 4
        text: The house is stitched to the nothing round it, and one seam has gone. It closes up again at dawn.
        values: {room: office}
      - when: surround in ['street', 'quay']
        tier: 1-3
        text: The place next door is to let, for {{ tier.big_stake }}. From there it is one night's quiet tunnelling.
        values: {room: office}
      - when: surround == 'street'
        tier: 1-3
        text: A plank from across the way reaches the roof (DC {{ tier.security_dc }} {{ hr_skills.force }}), which lifts in one place.
        values: {room: side}
      - when: surround == 'street'
        tier: 1-3
        text: The sewer passes underneath, and has a grating. Afterwards, anyone can tell where you are within ten feet.
        values: {room: back}
      - when: surround == 'mud'
        text: Cross the mud on a door at low water (DC {{ tier.security_dc }} {{ hr_skills.force }}), to a rotten patch. The tide covers the tracks.
        values: {room: office}
      - when: surround in ['garden', 'plain']
        tier: 1-3
        text: A culvert runs in from a ditch, sixty yards off. It is a crawl, and something has been nesting in it.
        values: {room: back}
      - when: surround == 'garden'
        text: An old creeper reaches the roof (DC {{ tier.security_dc }} {{ hr_skills.force }}). The gardener has been meaning to cut it, and can be paid to forget.
        values: {room: side}
      - when: surround != 'sea'
        tier: 1-3
        text: A vent overhead is held by four screws and paint. It is a ten-foot drop, and DC {{ tier.security_dc }} {{ hr_skills.sneak }} to land softly.
        values: {room: hall}
      - when: surround == 'sea'
        text: Fresh air is piped in from above. The pipe is two feet wide, and somebody will notice the stuffiness.
        values: {room: back}
      - when: surround != 'sea'
        tier: 1-3
        text: An old doorway was stopped up cheaply, and painted over. DC {{ tier.security_dc }} {{ hr_skills.force }} opens it, once and for all.
        values: {room: side}
      - tier: 4
        text: A guest is dreaming of this room tonight. Find the sleeper, go in by the dream, and be out before they wake.
        values: {room: side}
      - tier: 4
        text: A painter once took the likeness of this room too well. The picture hangs in an inn, and can be climbed into.
        values: {room: back}

  hr-pursuit:
    title: The Morning After
    audience: gm
    rows:
      tier 1:
        - The boss has the wrong man beaten, daily, until the right ones are ashamed.
        - Every beggar in town is promised {{ tier.big_stake }} for the name of anyone who buys new boots.
        - The money was being minded for a much larger gang, which gives the boss three days.
        - The house opens as usual, and charges to see the hole.
        - The regulars' winnings were in there too. They form a committee, with a rope.
        - The boss works out who it was, and sends round to ask whether they would do a rival.
      tier 2:
        - The house claims for three times the loss. The insurers would pay well for the true figure.
        - Bills go up offering {{ tier.big_stake * 5 }}, with a likeness of whoever last won here.
        - The cashier is arrested, and has four children. The trial is in a week.
        - Two firms that banked here fail by noon, and their hands are turned off.
        - A loss adjuster takes the case. She is slow, mild, and has never closed a file unsolved.
        - Every money-changer is told to report large sums, and most will take a tenth not to.
      tier 3:
        - The house denies that anything happened. Three quiet people are hired to make that true.
        - It is the talk of the season. A young lord claims to have done it, and is going to hang.
        - Everyone whose secrets were in there makes the party an offer, and then a threat.
        - A diviner is engaged for {{ tier.big_stake * 4 }}, and will have a name in [[1d4+2]] days.
        - The gates are shut and every carriage is searched, except those with a crest.
        - The boss sends the party a card, with a time on it, and flowers suitable for a grave.
      tier 4:
        - The house enters it as a loan. The interest is in years, and the first is taken at once.
        - Every die that the thieves throw, anywhere, shows the house's mark until they return it.
        - A hound is sent. It moves at a walk, and has never needed to do more.
        - The gods had bets on it. The losers are sore, and the winners want it done again.
        - The house moves. From now on, one door in a hundred that the party opens leads into it.
        - The owner is delighted, and names the party as heirs. The debts come with it.
