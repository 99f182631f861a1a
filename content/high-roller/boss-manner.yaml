# How a pit boss comes across: origin, look, voice and tell, by tier.
tables:
  # Follows the boss's name on the pit-boss and venue sheets. 40 characters, lower case, no full stop.
  hr-boss-origin:
    title: Pit Boss Origins
    rows:
      tier 1:
        - human, once a dog-catcher
        - half-orc, once a fairground wrestler
        - halfling, raised in a lost-property box
        - dwarf, late of the sewer gangs
        - goblin, once a bottle-washer
        - human, six years in the galleys
        - gnome, once a mender of umbrellas
        - tiefling, once a pavement artist
        - half-elf, a fire-eater with a bad throat
        - human, thrown out of the watch
        - orc, once a brickmaker
        - halfling, once a seller of hot peas
        - dwarf, a well-sinker by training
        - elf, forty years a leech-gatherer
        - hobgoblin, once an army cook
        - human, once a mourner for hire
        - bugbear, once a night-soil carter
        - gnome, late of a flea circus
        - half-orc, once a lock-keeper
        - goblin, once a jockey
      tier 2:
        - dwarf, once a gauger of casks
        - human, once a ship's chandler
        - gnome, once a compiler of almanacs
        - halfling, a cheese factor, sold up
        - half-elf, once a patent agent
        - hobgoblin, a retired quartermaster
        - human, an attorney, struck off
        - tiefling, once a seller of annuities
        - half-orc, once a quarry paymaster
        - elf, ninety years a toll-keeper
        - dwarf, once a prison governor
        - human, once a schoolteacher
        - gnome, a button-maker by trade
        - halfling, once a tea-taster
        - orc, once a cattle drover
        - half-elf, once a dockside interpreter
        - human, once a tithe collector
        - goblin, grown rich on salvage
        - tiefling, once a soap-boiler
        - dwarf, once a canal surveyor
      tier 3:
        - elf, chamberlain through three reigns
        - human, once a royal cupbearer
        - tiefling, once the toast of the ballet
        - half-elf, an envoy, recalled in haste
        - halfling, once a society matchmaker
        - dwarf, once keeper of the crown plate
        - gnome, once a maker of court fireworks
        - human, a second in thirty duels
        - half-orc, once governor of a province
        - elf, once a breeder of racehorses
        - human, once a cardinal's secretary
        - tiefling, once a court astrologer
        - hobgoblin, once a master of ceremonies
        - halfling, once a ducal pastry cook
        - gnome, once censor of plays
        - half-elf, once a royal falconer
        - dwarf, once marshal of state funerals
        - human, a prince's childhood playmate
        - orc, once a queen's champion
        - goblin, a court fool, pensioned off
      tier 4:
        - djinni, retired from granting wishes
        - efreeti, once a taxer of volcanoes
        - deva, once a recording angel
        - cambion, once a crossroads negotiator
        - rakshasa, vizier to eleven sultans
        - human, sole survivor of a prophecy
        - elf, last astronomer of a spent sun
        - dwarf, quarrier of the first moon
        - gnome, once a mender of leap years
        - genasi, once a keeper of eclipses
        - halfling, briefly the god of doorsteps
        - tiefling, once counsel for the damned
        - dragon in mortal form, once a banker
        - satyr, once wine steward to the gods
        - oni, once porter at the gate of dreams
        - human, once Death's locum
        - gnoll, once keeper of the thunder
        - half-orc, a saint, since delisted
        - changeling, once a fey queen's double
        - goblin, once a sweeper for the Fates

  # What the party sees first, on the pit-boss and venue sheets. 85 characters.
  hr-boss-look:
    title: Pit Boss Looks
    rows:
      tier 1:
        - Wears three coats, each taken off someone who could not pay.
        - Has a nose broken left, then right, then left again.
        - Goes barefoot, with a string of other people's door keys for a belt.
        - Has HIGH inked on one set of knuckles and LOWE on the other.
        - Thin as a lath, in a watch sergeant's greatcoat with a hole over the heart.
        - Carries a one-eared cat down the front of a sacking apron.
        - Sooted from brow to boots, bar a clean stripe where the sleeve wipes.
        - Wears a judge's wig gone yellow, with a stub of chalk stuck in the curls.
        - Has a bent penny for an eyepatch, tied on with bootlace.
        - Round, pink and scrubbed, in the only clean collar for a mile.
        - Still wears one leg iron, polished, with a sock under it.
        - Stumps about on a wooden leg that was plainly once a table's.
        - Has a cheap brass ring on every finger and a green stain under each.
        - Wrapped in a horse blanket that has the horse's name on it.
        - Sports a fresh black eye, coming up nicely beside last week's.
        - Wears a waistcoat sewn with split dice, and rattles at every step.
        - Has forearms like hams and a very small knitted hat.
        - Shaved bald for lice, with the night's odds chalked on the scalp.
        - Stoops under a mangy bearskin, its head lolling on one shoulder.
        - Wears a stolen funeral lily in a jacket held shut with nails.
      tier 2:
        - Wears three pairs of spectacles on three cords, for coins, dice and people.
        - Dressed in black broadcloth, turned twice and brushed every hour.
        - Lists to the left under a ring of forty keys.
        - Has one cheek stained blue for life by a burst cask of dye.
        - Stout and buttoned to the chin, like a parcel packed for a long voyage.
        - Wears a small writing desk on a neck strap, inkwell and all.
        - Has one gouty foot in a carpet slipper, and the staff steer well clear of it.
        - Wears a fur collar exactly as wide as the law allows a commoner.
        - Pale and narrow, in paper cuffs covered with sums.
        - Goes about in a suit pieced together from forty different cloth samples.
        - Has a brass nose, held on by a ribbon and polished for quarter days.
        - Carries a steel-shod yardstick like a marshal's baton.
        - Weathered brown as a saddle, and ill at ease in starched linen.
        - Has a tame jackdaw on one shoulder, which counts along with the dealers.
        - Wears the badges of five guilds in a row, in order of precedence.
        - Hung with so many seals and fobs that the waistcoat has had to be reinforced.
        - Has no eyebrows, and rules on a fresh pair each morning.
        - Muffled in red flannel against draughts, and smells strongly of camphor.
        - Wears a plum coat of the best cut, with a mail shirt showing at the wrists.
        - Square and upright, with a pen behind each ear, one black and one red.
      tier 3:
        - Wears a powdered wig with a live finch caged in it.
        - All in white satin, and carries red wine through the crush without a glance.
        - Has a duelling scar from lip to ear, picked out in gold leaf.
        - Dressed in deepest mourning for whoever was ruined last night.
        - Wears a long necklace of signet rings, with room for about three more.
        - Glides about in a gilt wheeled chair, pushed by a retired general.
        - Painted white as a plate, with a beauty spot cut in the shape of a noose.
        - Vast and light-footed, in forty yards of apricot silk.
        - Wears plain grey wool without a jewel, and makes the room look overdressed.
        - Has one sapphire eye, a good deal warmer than the other.
        - Trails a peacock cloak, with a page behind to manage the corners.
        - Wears the sash and star of a kingdom that was lost at dice.
        - Laced so tight that each bow takes planning.
        - Has an ermine round the neck, which wakes up and looks at you.
        - Gaunt and rouged, in the height of a fashion fifty years gone.
        - Wears a lilac veil, and lifts it only to drink or to pass sentence.
        - Leans on a glass cane with a goldfish living in it.
        - Wears a coat of the tables' own baize, buttoned with emeralds.
        - Has a ruff so wide that the head seems to have been served on it.
        - Dimpled and freckled, with a diamond collar not quite hiding a rope burn.
      tier 4:
        - Has a small planet in orbit at ear height, and ducks it from habit.
        - Is a face and two hands, with a plainly empty robe between them.
        - Has five faint haloes, each tilted towards a different guest.
        - Stands in a private fall of snow, which settles on the shoulders.
        - Cracked all over like an old bowl, and mended with silver.
        - Wears a coat cut from a night sky, with dawn just showing at the cuffs.
        - Is lit by a sunset that is happening somewhere else.
        - "Arrives twice: first faintly, then a second later in earnest."
        - Has a pendulum where the ribs should be, and is wound hourly by a page.
        - Drifts as if under water, with a minnow or two in attendance.
        - Wears a cardigan, slippers and a crown of white fire.
        - Has a small shuttered window in the forehead, with daylight behind it.
        - Is tattooed with a contract, chin to heel. The clauses shuffle as they are amended.
        - Walks an inch above the floor, having had a disagreement with the ground.
        - Is seen in profile from every side, by everyone at once.
        - Wears a robe of falling water, and leaves no puddle.
        - Looks like an engraving, cross-hatched in the shadows and thin side-on.
        - Has a god's spear through the chest, and hangs a towel on it.
        - Is child, adult and ancient in the course of each hour. The suit fits at half past.
        - Has a head that floats above the collar and is a little late on corners.

  # How to play the voice (60 characters), with a greeting, a warning to a suspect and a verdict on a cheat (65 each).
  hr-boss-voice:
    title: Pit Boss Voices
    audience: gm
    rows:
      tier 1:
        - text: Bark. Three words at a time, at most.
          values:
            greeting: In. Sit. Coin out.
            warning: Saw that. Don't.
            verdict: Up. Out. Head first.
        - text: Coo like a nurse, and call everyone "duck".
          values:
            greeting: Come in, duck. You look half starved and half rich.
            warning: Something up your sleeve, duck? Is it itchy?
            verdict: Shut your eyes, duck. It's over quicker.
        - text: Pinch your nose and talk through a heavy cold.
          values:
            greeting: Cub id, cub id. Bind the step.
            warning: I ab dot as stupid as I soud.
            verdict: Bake it hurt, and bop up after.
        - text: Shout everything like a market trader.
          values:
            greeting: Luck! Fresh luck! Get it while it's warm!
            warning: Who'll give me two to one this one's honest?
            verdict: One cheat, going cheap, slightly bruised!
        - text: Talk with your mouth full, and point with the food.
          values:
            greeting: Mf. Sit anywhere. No, that's my pie.
            warning: Let me finish this, then you and me'll have a word.
            verdict: Hold my dinner, someone.
        - text: Reach for long words and get them wrong.
          values:
            greeting: Welcome to our humble establishmentation.
            warning: I am becoming highly auspicious of you.
            verdict: Ejectify this person from the promises.
        - text: Wheeze, and stop for breath in the wrong places.
          values:
            greeting: Nice to see... your money.
            warning: I'd hate to have to break... the news.
            verdict: Let them go... through the door. Shut.
        - text: Sigh first. Everything is more work for you.
          values:
            greeting: Oh, good. More of you.
            warning: Don't make me come over. I've only just got comfy.
            verdict: Now I'll have to get the mop out.
        - text: End each sentence with "yeah?" and wait for a nod.
          values:
            greeting: You bet, you lose, you go home, yeah?
            warning: That hand stays where I can see it, yeah?
            verdict: You fell over a lot on the way out, yeah?
        - text: Laugh as you talk, then stop dead on the last word.
          values:
            greeting: Ha, look at you, ha ha, all that lovely money.
            warning: Ha! That's good, that is! Ha ha! Again.
            verdict: Oh, ha, oh dear, oh, you did try! Clubs.
        - text: Call yourself "Muggins", and sound hard done by.
          values:
            greeting: And who has to find you a stool? Muggins here, that's who.
            warning: Thought Muggins wouldn't notice, did you?
            verdict: And who pays for the door you'll break? Muggins.
        - text: Mutter from one corner of your mouth, looking away.
          values:
            greeting: You never came in and I never said hello.
            warning: Word is, someone's at it. Word is, it's you.
            verdict: Shame about what's going to happen to you.
        - text: Drone like a street preacher, and add an amen.
          values:
            greeting: Blessed are the skint, for they leave early. Amen.
            warning: The hand that creepeth shall be trod on. Amen.
            verdict: From the gutter ye came, and here it is again. Amen.
        - text: Count off every point on your fingers.
          values:
            greeting: One, evening. Two, no credit. Three, see two.
            warning: One, I've got eyes. Two, that's how many.
            verdict: One, your bet. Two, your ribs. Three, the street.
        - text: Gabble, and say the last bit twice.
          values:
            greeting: Room for one more, shove up there, shove up there.
            warning: Funny old roll, that, funny old roll.
            verdict: That's you done and out you go, out you go.
        - text: Croak in a hoarse whisper and beckon people closer.
          values:
            greeting: Come closer, I've no voice. Closer. There. Hello.
            warning: Come here. No, here. I can hear your cuff rattle.
            verdict: I can't shout, so you'll have to do it for me.
        - text: Ask questions, and answer them yourself.
          values:
            greeting: Do I know you? No. Do I care? Show us your coin.
            warning: Was that luck? It was not.
            verdict: Will this hurt? It will.
        - text: Put on a posh accent that slips when you're cross.
          values:
            greeting: Good heavening. May one take your 'at?
            warning: One does 'ope one is not being bleedin' robbed.
            verdict: Kindly hescort this... oh, just nut 'em.
        - text: Speak slowly and kindly, as if to a nervous horse.
          values:
            greeting: There now. Easy. Nobody's going to bite.
            warning: Whoa, now. Drop it. Drop it. There's a good one.
            verdict: Pity. You were a lovely mover.
        - text: Chant in rhyme, like a skipping game.
          values:
            greeting: In you come and down you sit, lose a lot or lose a bit.
            warning: One for luck and two for show, three and I begin to know.
            verdict: Tinker, tailor, liar, cheat, count the bounces to the street.
      tier 2:
        - text: Dictate, speaking the punctuation aloud.
          values:
            greeting: Dear customer, comma, welcome, full stop.
            warning: You have been, open quotes, lucky, close quotes.
            verdict: Turn out your pockets, full stop. Yours faithfully.
        - text: Rattle along like an auctioneer, and rap the table.
          values:
            greeting: A seat, a fine seat, who'll start me, thank you, yours.
            warning: I have a doubt, I have two doubts, do I hear three?
            verdict: Going, going, and your winnings with you. Gone.
        - text: Use the passive. Nothing is ever done by you.
          values:
            greeting: You are expected, and a chair has been found.
            warning: Certain movements have been noticed.
            verdict: Your winnings are retained. Regret is felt.
        - text: Put an exact figure on everything.
          values:
            greeting: You're our forty-first tonight. Welcome.
            warning: That run was one chance in 216. I only mention it.
            verdict: You lasted fifty-two minutes. The average is sixty.
        - text: Boom like an after-dinner speaker.
          values:
            greeting: Friends! Colleagues! Dare I say it, customers!
            warning: I name no names! I merely look at one of you!
            verdict: I give you our departing guest, and the watch!
        - text: Be a tired teacher. Wait for silence first.
          values:
            greeting: When you're quite ready. Find a place.
            warning: Is that something you'd like to show the whole table?
            verdict: You have let the house down, and yourself. Pockets.
        - text: Give everything as a shipping forecast, on one note.
          values:
            greeting: Tables fair, stakes moderate, rising later.
            warning: Outlook poor for your end of the table.
            verdict: Gale, imminent. All cargo lost.
        - text: Cite the house rules by number, briskly.
          values:
            greeting: Rule one, you are welcome. Rule two limits rule one.
            warning: I draw your attention to rule nine, on sleeves.
            verdict: Rule thirty. The fine or the watch. There is no thirty-one.
        - text: Apologise constantly, and yield nothing.
          values:
            greeting: So sorry, do come in, sorry, coin in advance.
            warning: Forgive me, it's awful, but I shall need to see that hand.
            verdict: I'm so sorry. All of it, yes. And the other pocket.
        - text: Clear your throat in place of any ugly word.
          values:
            greeting: Welcome. We do hope you won't, ahem, too much.
            warning: The last guest who tried to ahem was thoroughly ahemmed.
            verdict: You are a common ahem. Send for the watch.
        - text: Speak in proverbs of thrift, wagging a finger.
          values:
            greeting: An early bet saves candles.
            warning: A full sleeve makes an empty chair.
            verdict: Soon got, soon seized. Least said, smallest fine.
        - text: Gush like a draper making a sale.
          values:
            greeting: Oh, that table is very you. Do try it.
            warning: That sleeve hangs a little heavy. Shall we take it in?
            verdict: I have it in a fine, or something in irons.
        - text: Hedge every statement like a lawyer.
          values:
            greeting: Good evening, without prejudice.
            warning: I allege nothing. I reserve the right to.
            verdict: You are, and I can now put this in writing, a cheat.
        - text: Talk as if you have a coach to catch.
          values:
            greeting: Yes, hello, delighted, table's there, next.
            warning: I can give you ten seconds to stop that. Six.
            verdict: Caught, seized, fine or watch? Quickly, please.
        - text: Hum on a falling note, like a doctor with bad news.
          values:
            greeting: Hmm. Swollen purse. We can bring that down.
            warning: Hmm. How long have you had that twitch in the wrist?
            verdict: Hmm. No. I'm afraid it will all have to come out.
        - text: Be blunt, flatten your vowels, and boast of it.
          values:
            greeting: I speak as I find, and I find you've brass. Sit down.
            warning: I'll say it plain. That roll stank.
            verdict: I call a thief a thief. Thief. Now pay up.
        - text: Share everything as gossip, behind your hand.
          values:
            greeting: I shouldn't say, but that table's been paying all week.
            warning: They're saying you cheat. I said, surely not.
            verdict: You'll never guess who's getting arrested.
        - text: Chair the conversation like a committee.
          values:
            greeting: I note your arrival. Any apologies? Then to business.
            warning: Item four, your left hand. Comments?
            verdict: Moved, that we seize the lot. Against? You have no vote.
        - text: Read everything out like a bill.
          values:
            greeting: Item, one chair, no charge. Item, one smile, likewise.
            warning: Item, one odd throw, overlooked. No further credit.
            verdict: Item, cheating, your winnings. Item, my time, a fine.
        - text: Say it, then correct it to something more exact.
          values:
            greeting: A pleasure. That is, a transaction.
            warning: I trust you. That is, I have done until now.
            verdict: You may go. That is, you may be taken.
      tier 3:
        - text: Drawl, as though each word cost a yawn.
          values:
            greeting: Oh, you came. How energetic of you.
            warning: Do cheat better, or do it further off.
            verdict: Take it all, bar them, and wake me for supper.
        - text: Use the royal "we", chin up.
          values:
            greeting: We are pleased to see you. You may be pleased too.
            warning: We have begun to notice you. It is seldom an honour.
            verdict: We do not know this person. We never shall again.
        - text: Pay warm compliments that turn out to be insults.
          values:
            greeting: How brave, that colour. Do come in.
            warning: Such clever hands. One would never guess from the face.
            verdict: You'll wear debt so well. You have the clothes for it.
        - text: Gasp with delight, and call everyone "darling".
          values:
            greeting: Darling! You're alive! And solvent!
            warning: Darling, people are staring, and I pay them to.
            verdict: Ruined, darling! Sign here. I shall cry for days.
        - text: Address guests only through a servant, real or not.
          values:
            greeting: Tell the person that the person is welcome.
            warning: Ask the person whether that is the person's own die.
            verdict: The person is leaving. Have the chair burnt.
        - text: Purr, and linger on every S.
          values:
            greeting: Such a sweet surprise. Sit, sit.
            warning: Six, six and six. So seldom seen.
            verdict: Sign, please. Surname as well. So sad.
        - text: Murmur condolences like an undertaker.
          values:
            greeting: So good of you to come. Were you close to the money?
            warning: It is often very sudden, at this table.
            verdict: I am sorry for your loss. It is total.
        - text: Review events like a theatre critic.
          values:
            greeting: A strong entrance. Let us see if you can sustain it.
            warning: The innocent look is a shade overplayed.
            verdict: A thin plot, badly handled. It closes tonight.
        - text: Drop a great name into every remark.
          values:
            greeting: The dear duchess had that very chair. She wept in it.
            warning: As I told the prince, one can always see the thumb.
            verdict: The marquess will hold your debt. You'll loathe him.
        - text: Turn every R into a W, with total confidence.
          values:
            greeting: How thwilling. Fwesh awwivals.
            warning: That was a wather wemarkable thwow.
            verdict: You are wuined. Wemove the wetch.
        - text: Call the time like a dancing teacher.
          values:
            greeting: And in, two, three, and bow, two, three, and bet.
            warning: No, no. The left hand is early. Again.
            verdict: And sign, two, three, and turn, two, three, and out.
        - text: Grow more tender as you grow more angry.
          values:
            greeting: Good evening. Sit where you like. I am not fond of you yet.
            warning: My dear, dear friend. What have you got there?
            verdict: Oh, my treasure. My own heart. Bring the pen.
        - text: Describe people as if tasting wine. Sniff first.
          values:
            greeting: Young, bold, a little road dust. You'll open up nicely.
            warning: I'm getting sweat, and underneath it, lead.
            verdict: Corked. Take it away, and never serve it here again.
        - text: Narrate your memoirs aloud, in the past tense.
          values:
            greeting: It was then that I met you, and I was charming.
            warning: I gave the poor fool one last chance, I recall.
            verdict: I never saw them again. I heard the interest was cruel.
        - text: Bray as if across a hunting field.
          values:
            greeting: View halloo! New blood! Find 'em a chair!
            warning: Something's gone to ground in that cuff, what?
            verdict: Run down at last! Capital sport! Skin 'em!
        - text: Speak like a diplomat on the eve of war.
          values:
            greeting: I look forward to a long and fruitful friendship.
            warning: The house views your last throw with grave concern.
            verdict: Relations are at an end. Here are the reparations.
        - text: Slip in foreign phrases of your own invention.
          values:
            greeting: Welcome! You have such, how does one say, *belvoranza*.
            warning: That throw was a little *tro pelluche*, no?
            verdict: "*Finimenta*. It means you owe us everything."
        - text: Be brightly childish, and clap when pleased.
          values:
            greeting: Oh, goody, new people! Will you be mine?
            warning: I spy, with my little eye, something beginning with you.
            verdict: You've spoilt it, so you can never come to play again.
        - text: Understate everything, barely moving your lips.
          values:
            greeting: We have a table or two. Some find them adequate.
            warning: That was perhaps not quite the thing.
            verdict: You may find the next thirty years a little tight.
        - text: Declaim like a tragic actor, wrist to brow.
          values:
            greeting: At last! And I had all but given up the night!
            warning: Say it is not so! Say that is merely your thumb!
            verdict: Betrayed! Begone for ever! But first, initial here.
      tier 4:
        - text: Speak of the future in the past tense.
          values:
            greeting: You enjoyed tonight, on the whole.
            warning: You were about to do something I didn't forgive.
            verdict: You got out in the end. You were very old.
        - text: Answer each question just before it is asked.
          values:
            greeting: Yes, it is real, and no, you may not. Good evening.
            warning: Since you sat down. You were going to ask how long I knew.
            verdict: Four hundred years. Go on, ask.
        - text: Say "we", and now and then dispute it.
          values:
            greeting: We welcome you. Most of us.
            warning: Some of us saw that. The rest are being told.
            verdict: We find you guilty, nine thousand to six.
        - text: Recite like a guide on the day's tenth tour.
          values:
            greeting: On your left, infinity. Please keep together.
            warning: Guests are reminded not to touch causality.
            verdict: And this is the cell, where our tour ends.
        - text: Use small talk as if learnt from a phrase book.
          values:
            greeting: Hello. How is your skeleton? Mine is also.
            warning: What a lot of hands you are having today.
            verdict: Goodbye. Please enjoy to remain for ever.
        - text: Pause for a full breath before the last word.
          values:
            greeting: We have been expecting you for... ages.
            warning: I should put that back, while you are still... plural.
            verdict: You will be kept somewhere... small.
        - text: Croon, as if putting a child to bed.
          values:
            greeting: Hush, now. Lay your little soul down here.
            warning: Someone's getting tired and silly with the dice.
            verdict: Night night. I'll leave one star on.
        - text: Repeat your last word as a fading echo.
          values:
            greeting: Come in, and stake what you can spare. Spare. Spare.
            warning: I would not try that twice. Twice.
            verdict: Now you are ours. Hours. Hours.
        - text: Be vague about time, like someone just woken.
          values:
            greeting: Back already? Or was that your ancestor?
            warning: Stop that. Or have you not started yet?
            verdict: Lock them up for a minute. Which is the long one? Century.
        - text: Dictate field notes on mortals, in a thrilled hush.
          values:
            greeting: The mortal approaches. See how it guards its purse.
            warning: Remarkable. It believes it cannot be seen.
            verdict: A fine specimen. Fetch the jar.
        - text: State the odds of everything, pleasantly.
          values:
            greeting: Welcome. Seven guests in ten get home again.
            warning: Your chance of seeing home has just halved.
            verdict: Nought. I do like a round number.
        - text: Intone like scripture, however small the matter.
          values:
            greeting: And lo, there was a chair, and it was free.
            warning: And the die was moved, and the house saw that it was.
            verdict: And they were shut away, and the evening went on.
        - text: Be a brisk clerk with a queue to get through.
          values:
            greeting: Name? Plane? Living or other? Thank you.
            warning: This luck isn't yours. Have you a permit?
            verdict: Bound in perpetuity. Keep the pink copy.
        - text: Speak only in questions, gently.
          values:
            greeting: Have you brought anything you could bear to lose?
            warning: Is that what you would like to have done?
            verdict: Who will come for you, do you think?
        - text: Chant on one note, and drop on the last syllable.
          values:
            greeting: Peace be on all who enter, and on their deposits.
            warning: Let the one in the third seat consider their ways.
            verdict: Here endeth the guest.
        - text: Be cosy and chatty about cosmic horrors.
          values:
            greeting: Come in, pet, you'll catch your death. It's just behind you.
            warning: I knew a sun that did that. Lovely funeral.
            verdict: Pop yourself in the void, there's a love.
        - text: Define your words like a dictionary.
          values:
            greeting: Guest, noun. One who may still leave.
            warning: Luck, noun. What I am calling it for now.
            verdict: Sentence, noun. In your case, a very long one.
        - text: Speak with huge care, as if you might break people.
          values:
            greeting: Is this quiet enough? The last ones burst.
            warning: Please do not make me say it louder.
            verdict: I am going to use my ordinary voice now.
        - text: Speak in captions, like the labels in a museum.
          values:
            greeting: Visitors, mortal, in fair condition. On loan.
            warning: Hand, caught in motion. Late period.
            verdict: Cheat, with regrets. Permanent collection.
        - text: Talk of the guests' other lives, fondly.
          values:
            greeting: You again! You were a heron last time.
            warning: This is just how you ended up a heron.
            verdict: Never mind. You do better in the next one.

  # A visible habit and what it gives away, on the pit-boss and venue sheets. 75 characters.
  hr-boss-tell:
    title: Pit Boss Tells
    audience: gm
    rows:
      tier 1:
        - Spits to the left to tell the thugs that someone is a suspect.
        - Says "straight up" before every lie, and at no other time.
        - Scratches one palm when a bribe would be taken.
        - Stops whistling the moment a cheat is spotted.
        - Moves the good mugs out of reach just before a beating.
        - Gnaws a thumbnail whenever the cage is short of coin.
        - Calls you "sunshine" only after deciding to hurt you.
        - Glances at the back exit whenever the watch is mentioned, ready to bolt.
        - Gets hiccups when bluffing.
        - Stands behind whichever dealer is least trusted tonight.
        - Cracks one knuckle for each point of the party's Heat.
        - Offers a pinch of tobacco to anyone no longer under suspicion.
        - Swears without a break, except when frightened.
        - Counts on {{ their }} fingers when someone is winning too much.
        - Sniffs hard at any hard-luck story that is working.
        - Chews a straw, and points it at whoever is to be thrown out next.
        - Wipes a hand after shaking on a deal that won't be kept.
        - Kicks the leg of any table that the house is losing on.
        - Yawns hugely while eavesdropping on the next table.
        - Looks at your belt buckle when working out what bribe to ask.
      tier 2:
        - Squares the nearest stack of coins before telling a lie.
        - Asks how you spell your name on deciding you are a cheat.
        - Says "out of the question" when a slightly larger bribe would do.
        - Sucks a peppermint whenever the house is down on the night.
        - Sharpens a pencil when a guest is one slip from arrest.
        - Mouths the value of your purse when about to offer you credit.
        - Says "the owner insists" only when the owner knows nothing of it.
        - Lets a cup of tea go cold while watching a suspect.
        - Drums four fingers when stalling for the bouncers.
        - Takes one step to the left just before telling the bouncers to shoot.
        - Quotes round sums when bluffing, and exact ones when not.
        - Turns one palm upward on the table when open to an offer.
        - Talks about the price of wool when badly rattled.
        - Ties a knot in a bit of string for each point of the party's Heat.
        - Nods along to any story already known to be false.
        - Checks the time whenever talk strays near {{ their }} secret.
        - Tears a receipt into strips when about to give way.
        - Dusts the chair of a guest who is expected to lose heavily.
        - Rubs an earlobe to tell the dealer whom to watch.
        - Rocks heel to toe when getting the better of a deal.
      tier 3:
        - Sends champagne to whoever has just become the suspect.
        - Opens a fan to lie, and shuts it to tell the truth.
        - Admires your jewellery when ready to be bribed with it.
        - Bows an inch lower for each point of the party's Heat.
        - Forgets the name of anyone who frightens {{ them }}.
        - Takes snuff whenever caught by surprise, to gain time.
        - Hums a wedding march when a guest is close to ruin.
        - Watches suspects in the back of a spoon.
        - Laughs aloud at a threat only if it has struck home.
        - Calls you "my dear creature" when about to ask a favour.
        - Asks after your carriage on deciding to have you barred.
        - Peels a grape, very slowly, while waiting for the guards.
        - Strips the petals from a flower when the house is losing.
        - Says "upon my honour" of promises that will not be kept.
        - Slips into a dockside accent when an offer is truly tempting.
        - Touches {{ their }} throat when someone nears {{ their }} secret.
        - Is rude only to guests who are above suspicion.
        - Sets down a glass untasted on seeing a die palmed.
        - Smiles evenly when bluffing, and lopsidedly when sincere.
        - Straightens a guest's collar to mark them for the floormen.
      tier 4:
        - Stops blinking while watching someone suspected of cheating.
        - Casts no shadow while telling a lie.
        - Slips into the past tense about anyone soon to be busted.
        - Sets idle dice trembling when alarmed.
        - Draws loose coins across the table like a magnet when open to a bribe.
        - Wears a compass ring whose needle swings to the chief suspect.
        - Speaks a beat behind {{ their }} own lips when bluffing.
        - Smells of rain just before changing {{ their }} mind.
        - Sketches a small box in the air, measuring a suspect for a cell.
        - Starts copying the gestures of whoever is most distrusted.
        - Sheds one black tear when the house is losing badly.
        - Pinches out a spark in the air for each point of the party's Heat.
        - Says "as it happens" when leaving a clause out of a bargain.
        - Turns faintly transparent when not watching you. Cheat then.
        - Curdles the nearest drink on seeing through one of your lies.
        - Looks just above your head when about to bid for your soul.
        - Speaks a word of Celestial when moved, and will then grant one mercy.
        - Leaves scorched fingerprints when close to losing {{ their }} temper.
        - Holds a hand over one ear while listening to someone's thoughts.
        - Asks what year it is where you live when about to make an offer.
