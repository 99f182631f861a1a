# Plots for tier 4, the Astral or Arcane Vault. Each has one strange premise, and people with ordinary wants.
plots:
  hr-plot-same-evening:
    title: The Same Evening
    tier: 4
    values:
      sum: "{{ tier.min_stake * 6 }}"
    summary: "{{ teacher }} dies of old age at 11.00, so {{ boss }} keeps winding a magic clock back to 8.00. {{ mother }} has been in labour for 400 evenings. The clock runs on {{ table }}'s takings, and fails if the party win {{ sum }} there."
    deadline: 11.00, when {{ teacher.short }} dies and the evening starts again
    if_ignored: It is 8.00 again, and the party are walking in, with the money that they first brought. They remember everything.
    boss:
      secret: Was raised by {{ teacher.short }}, and cannot face saying goodbye. The clock is wearing out, which is how the party got into this evening.
      proof: Answers every guest's question before it is asked, but has no idea what the party will say.
      motive: To stop the party winning at {{ table }}, and have one more evening with {{ teacher.short }}.
      price: To hear from {{ teacher.short }} himself that he is ready to die.
      buys: "{{ boss.short }} leaves the clock unwound, and sits with {{ teacher.short }} at 11.00."
      hook: Old {{ teacher.short }} has heard every story in the house. Sit with him until 11.00, tell him new ones, and stay away from {{ table }}. Pays {{ tier.min_stake * 8 }}.
      attitude: wary
    cast:
      teacher:
        as: patron
        role: a very old wizard
        notice: an old wizard mouthing other people's words before they speak
        motive: Remembers all 400 evenings, and is afraid to die. Offers his spellbook if the party let the clock be wound again.
        wealth: 2
        pronouns: he
        play: Bets the minimum, and yawns before the result.
      mother:
        as: patron
        role: an airship captain
        notice: a pregnant woman who catches a falling glass without looking
        motive: Remembers all 400 evenings. Her baby is due at midnight, which never comes. Offers her airship if the party make the clock fail.
        wealth: 2
        pronouns: she
        play: Is barred from betting, for knowing the dice.
        gambles: false
      barkeep:
        as: barkeep
        motive: Like most here, forgets each evening, but is desperately tired. Used to be a midwife.
    rumours:
      - talk: "{{ mother }} told me what I would roll, and then burst into tears."
        truth: True. She has seen that roll 400 times.
      - talk: "{{ boss }} is slowly poisoning that old wizard."
        truth: False. It is medicine for his pain.
    clues:
      - room: office
        text: The clock bears 400 scratches and a slot for {{ table }}'s takings. It cannot be broken or moved.
      - text: Asked kindly, {{ teacher.short }} admits that he only fears dying alone. {{ boss.short }} is always away, winding the clock.
      - text: "{{ mother.short }} knows {{ table }}'s dice by heart. Once an hour, her warning lets a player reroll one die."
    hours:
      - '{{ mother.short }} stares at the party and says, "You''re new." She counts down from three, and a waiter drops a tray. Then she grips the nearest arm and asks for help.'
      - "{{ teacher.short }} buys the party a drink, and begs for any joke that he has not heard. He laughs until he needs his medicine, and then asks what they think dying is like."
      - "{{ mother.short }}'s waters break beside {{ table }}, where {{ boss.short }} is already waiting with a mop. {{ mother.short }} asks the party, in front of everyone, whether she will ever see her child."
      - "{{ teacher.short }} sinks into a chair and holds out a hand. Unless talked round, {{ boss.short }} walks past him, collects whatever {{ table }} has taken, and makes for the office. The party have one minute."
    endings:
      ignored:
        next_time: It is the same evening, with one more scratch on the clock. {{ mother.short }} is waiting at the door.
      thrown_out:
        text: At 11.00 the evening is wound back. The party are at the front door again, free, and with the money that they first brought. {{ boss.short }} remembers them, so they start at Heat 2.
        next_time: "{{ mother.short }} has had several evenings to study the guards, and hands the party a timetable."
      stop:
        title: If they let midnight come
        text: "{{ teacher.short }} dies, peacefully if {{ boss.short }} is beside him. At midnight {{ barkeep }} delivers a baby girl behind the bar. {{ mother.short }} signs over her airship."
        next_time: "{{ boss.short }} wears black. If there was a goodbye, the party drink free. If not, every clock in the house turns its face from them."
      wind:
        title: If they give him another evening
        text: "{{ teacher.short }} hands over his spellbook. {{ boss.short }} pays the party, and lets them out just before winding the clock. The last thing that they hear is {{ mother.short }} shouting at them to come back."
        next_time: It is still that evening. {{ teacher.short }} has had enough, and asks the party to tell {{ boss.short }} so.

  hr-plot-her-own-money:
    title: Her Own Money
    tier: 4
    values:
      bet: "{{ tier.min_stake * 2 }}"
    summary: Every coin in the house belongs to a dragon, whose hoard {{ boss }} secretly borrowed. The dragon, {{ dragon }}, has dropped in to play at {{ table }}. She would recognise her coins, so the party must cover her bets while the hoard is smuggled home.
    deadline: 11.00, when {{ dragon.short }} collects her winnings and goes home
    if_ignored: "{{ dragon.short }} is paid in her own coins. She burns open the cage, and takes all the money in the house, including the party's."
    boss:
      secret: Has spent some of the hoard, and replaced it with painted lead. When the dragon finds that, she will burn the nearest village.
      proof: Has gold paint under every fingernail, and will not let a house coin near the guest of honour.
      motive: To keep the dragon playing against the party's own money until 11.00. Pays {{ tier.min_stake * 10 }}.
      price: "{{ tier.min_stake * 20 }} in real gold, to replace the lead."
      buys: The hoard goes home whole, and the party may borrow any one relic from the cage.
      hook: Take every side bet that {{ dragon.short }} offers at {{ table }} until 11.00. Pay her from your own purses, keep what she loses, and never let her see a house coin. Pays {{ tier.min_stake * 10 }}, tomorrow.
      attitude: friendly
    cast:
      dragon:
        as: patron
        role: a dragon in human shape
        notice: a yawning lady who greets each of her coins by name
        motive: Wants the party's company, and six side bets of {{ bet }}. If told frankly, she would burn nothing, but ruin {{ boss.short }} with interest.
        carries: six stakes of {{ bet }}
        wealth: 3
        pronouns: she
        play: Bets twice an hour, kissing each coin goodbye.
      reeve:
        as: patron
        role: a village elder
        notice: a villager in a scorched hat, trying to catch someone's eye
        motive: Lives beside the lair, saw the hoard taken, and dares not speak. Offers a dragon-slaying arrow if the party tell the dragon.
        carries: a dragon-slaying arrow
        wealth: 1
        play: Cannot afford a bet, and hovers nearby.
        gambles: false
      cashier:
        as: cashier
        motive: Is wheeling the hoard out by the back way, and will finish at 11.00.
    players: [{who: "{{ dragon }}"}]
    rumours:
      - talk: "{{ dragon }} once burned a town over one missing spoon."
        truth: True. She did not ask who took it.
      - talk: "{{ reeve }} has been robbing a dragon. Pass it on."
        truth: False. {{ boss.short }} is preparing a culprit.
    clues:
      - room: back
        text: Sacks are labelled for a dragon's lair. One in ten holds lead, and the gold paint is wet.
      - text: "{{ dragon.short }} has been abroad for years, and not yet gone home. She boasts that she bites every coin."
      - text: At {{ table }}, the house's coins and {{ dragon.short }}'s own all bear the same tiny tooth mark.
    hours:
      - "{{ dragon.short }} sits down at {{ table }}. {{ boss.short }} throws a cloth over the house's coins, and asks loudly whether these distinguished strangers would like the honour of taking the lady's bets."
      - "{{ cashier }}'s wheelbarrow tips over. One coin from the hoard rolls the length of the {{ room.hall }}, past the party and straight towards {{ dragon.short }}'s foot. {{ reeve.short }} could stop it, and does not."
      - "{{ dragon.short }} is bored, and talks of going home early, to a lair that is still half empty. She will stay only if someone takes a side bet of {{ tier.min_stake * 8 }}."
      - "{{ dragon.short }} gathers her money, and examines each coin. {{ reeve.short }} kneels in front of her, too frightened to speak. The dragon asks the party what this is about."
    endings:
      ignored:
        next_time: The cage is black with soot, and {{ boss.short }} is paying winners in promissory notes.
      thrown_out:
        text: "{{ dragon.short }} is paid in her own coins, and burns open the cage. She has the party fetched from their cell, and offers them their freedom in return for the whole story."
        next_time: "{{ dragon.short }} sleeps in the vault. {{ boss.short }} asks the guests to lose quietly."
      tell:
        title: If the dragon finds out
        text: If they tell her, {{ dragon.short }} works out the interest and hands {{ boss.short }} the bill. If she finds a coin first, she burns open the cage. Either way the village is safe, and {{ reeve.short }} gives the arrow.
        next_time: "{{ dragon.short }} owns half the house, and counts it nightly. {{ boss.short }} holds the lamp."
      hide:
        title: If she goes home happy
        text: The party keep what they won, and {{ boss.short }} pays them {{ tier.min_stake * 10 }}. Unless the lead was replaced, {{ dragon.short }} finds it in three days. {{ reeve.short }} hurries home to empty the village.
        next_time: "{{ boss.short }} greets them as partners. If the dragon found lead, {{ reeve.short }} is at the front door, collecting for a burnt village."

  hr-plot-perfectly-happy:
    title: Perfectly Happy
    tier: 4
    summary: If {{ husband }} is ever perfectly happy, {{ boss }} gets his soul. {{ husband.short }} has stayed miserable for forty years, and the contract ends at midnight. But his wife insists that he play one game at {{ table }}, to win their old honeymoon cottage.
    deadline: 11.00, when {{ husband.short }} plays for the cottage
    if_ignored: "{{ husband.short }} wins the cottage. His wife kisses him, he smiles, and he drops dead. {{ boss.short }} bottles the soul."
    boss:
      secret: Bought a devil's claim on {{ husband.short }}'s soul. Then lured him and his wife here with a cottage, and rigged the game.
      proof: Knows one gloomy guest's favourite soup, song and chair, and has a small empty bottle ready.
      motive: To give {{ husband.short }} the best night of his life, and collect his soul.
      price: "{{ tier.min_stake * 30 }}, or another soul in place of {{ husband.short }}'s."
      buys: "{{ boss.short }} cancels the contract, and {{ husband.short }} may be as happy as he likes."
      hook: Old {{ husband.short }} has had a hard life. Laugh at his stories, admire his wife, and see that he wins at {{ table }} at 11.00. Pays {{ tier.min_stake * 8 }} if he smiles.
      attitude: friendly
    cast:
      husband:
        as: patron
        role: a retired clockmaker
        notice: an old man carefully putting a pebble into his own shoe
        motive: Signed to cure his wife's fever, and may not tell her. Offers {{ tier.min_stake * 6 }} if the party play against him and win.
        wealth: 2
        pronouns: he
        play: Bets the minimum, and tries hard to lose.
      wife:
        as: patron
        role: a clockmaker's wife
        notice: an old woman in her wedding dress, with a packed bag
        motive: Knows nothing of the contract, and will leave {{ husband.short }} tonight unless he wins. Offers her pearls if the party help him.
        carries: her pearls
        wealth: 2
        pronouns: she
        play: Never bets, and watches her husband's face.
        gambles: false
      dealer:
        as: dealer
        motive: Turns one die in {{ husband.short }}'s favour every game, on orders. Stops if challenged.
    players: [{who: "{{ husband }}"}]
    rumours:
      - talk: "{{ husband }} walked out of his own daughter's wedding."
        truth: True. He was enjoying it too much.
      - talk: "{{ husband }} cannot stand his wife. He never even looks at her."
        truth: False. Looking at her makes him dangerously happy.
    clues:
      - room: office
        text: The contract, in the desk, cannot be destroyed. It forbids {{ husband.short }} to tell his wife. Anyone else may.
      - text: "{{ wife.short }} says that he changed the night her fever broke. Told why, she will gladly keep him miserable."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.read }} shows {{ husband.short }} trying to lose, and {{ dealer }} turning dice to stop him.
    hours:
      - '{{ husband.short }} is served the soup that his mother used to make, and his face begins to soften. He seizes the nearest of the party and whispers, "Insult me. Quickly."'
      - A waiter brings {{ husband.short }} soft slippers, and takes away the shoe in which he keeps a pebble. Musicians start his wedding tune. {{ wife.short }} asks the party to make him dance.
      - "{{ boss.short }} has sent for the couple's first grandchild, and advances on {{ husband.short }} with the baby held out. The old man hides behind the party."
      - "{{ boss.short }} lays the cottage key on {{ table }}, and asks who will play against {{ husband.short }}. If nobody does, {{ dealer }} will. {{ wife.short }} stands behind her husband with her bag packed."
    endings:
      ignored:
        next_time: A bottle on {{ boss.short }}'s desk glows contentedly. {{ wife.short }} has learnt why, and is looking for thieves.
      thrown_out:
        text: "{{ husband.short }} wins, smiles and dies, and {{ boss.short }} bottles his soul. {{ wife.short }} finds a letter that explains everything. She pays the party's ransom with the cottage, and asks them to get the bottle."
        next_time: The bottle is in the cage, priced at {{ tier.min_stake * 40 }}. {{ boss.short }} will stake it against any living soul.
      spoil:
        title: If they keep him miserable
        text: The contract crumbles at midnight, and {{ husband.short }} pays. If nobody told {{ wife.short }} the truth, she has already left him. If she knows, she nags him without mercy until the last stroke, and then they both cry.
        next_time: "{{ boss.short }} is cool towards the party. {{ husband.short }} is either learning to laugh, or begging them to find his wife."
      delight:
        title: If they make him happy
        text: "{{ husband.short }} looks at his wife properly for the first time in forty years, and she sees that he adores her. Unless the party bought the contract, he dies of it. She gives them the pearls."
        next_time: "{{ boss.short }} has a drawer of such contracts, and offers the party steady work."

  hr-plot-last-believer:
    title: The Last Believer
    tier: 4
    summary: "{{ god }}, a powerless river god, will die if he loses his last believer, {{ priestess }}. She has demanded a sign, and will keep her faith only if she wins three games running at {{ table }}. {{ boss }} wants the party to rig the games."
    deadline: 11.00, when {{ priestess.short }} plays her three games
    if_ignored: "{{ priestess.short }} loses, stops believing, and leaves to build bridges. At midnight {{ god.short }}'s coat drops empty to the floor."
    boss:
      secret: Was once saved from drowning by {{ god.short }}. Faked his miracles with house money, until the owner noticed and the miracles stopped.
      proof: Keeps a river pebble in one pocket, and never sends one shabby guest a bill.
      motive: To keep {{ god.short }} alive, without being caught helping him again.
      price: A promise to build {{ god.short }} a shrine.
      buys: "{{ boss.short }} looks away from {{ table }}, and the party's first failed cheat there adds no Heat."
      hook: "{{ priestess.short }} will play three games at {{ table }} at 11.00. See that she wins them all, and that she never learns how. Pays {{ tier.min_stake * 10 }}."
      attitude: friendly
    cast:
      god:
        as: patron
        role: a shabby old god
        notice: an old man with wet trouser legs, slightly transparent
        motive: Is too ashamed to tell {{ priestess.short }} who he is. Begs the party to cheat for her. Promises that they will never drown.
        wealth: 1
        pronouns: he
        play: Has no money, and blows on people's dice.
        gambles: false
      priestess:
        as: patron
        role: a young priestess
        notice: a priestess in patched robes, reading a book about bridges
        motive: Longs to quit her empty temple and build bridges. Offers a staff that parts rivers if the party keep her games honest.
        wealth: 1
        pronouns: she
        play: Plays for no stake, and watches the ceiling.
      cashier:
        as: cashier
        motive: Knows that anyone who bets {{ tier.min_stake * 5 }} in {{ god.short }}'s name, and wins honestly, becomes a believer.
    players: [{who: "{{ priestess }}"}]
    rules_out: [retired god]
    rumours:
      - talk: One believer will keep a god alive, and anyone will do.
        truth: True. {{ boss.short }} is only grateful, which does not count.
      - talk: "{{ priestess }}'s god mended her temple roof in one night."
        truth: False. {{ boss.short }} sent builders.
    clues:
      - room: office
        text: Ten years of {{ priestess.short }}'s prayers are filed here, each with the bill that {{ boss.short }} paid to answer it.
      - text: "{{ god.short }} knows all {{ priestess.short }}'s prayers by heart. Pressed, he admits that she would be happier without him."
      - text: "{{ god.short }} fades whenever {{ priestess.short }} loses at {{ table }}. She lets the party handle her dice, so they can cheat."
    hours:
      - "{{ priestess.short }} announces her test to the ceiling, and asks the party to be her witnesses. Behind her, {{ god.short }} tries to move a die by divine will, and then by blowing on it."
      - "{{ priestess.short }} loses a practice game, and {{ god.short }}'s drink falls through his hand. He asks whether any of the party has ever thought of taking up a religion. It would be very little trouble."
      - "{{ priestess.short }} has a letter from a bridge builder, who will take her as apprentice tomorrow or never. She asks the party what to do. Then she asks {{ god.short }}, taking him for a kind old man."
      - "{{ priestess.short }} plays her three games. If she wins them all, she asks the party to swear that nobody cheated. {{ god.short }} takes off his hat, and waits to hear what they say."
    endings:
      ignored:
        next_time: An empty coat hangs by the bar, and {{ boss.short }} lets nobody move it. {{ priestess.short }} writes to say that her river has dried up.
      thrown_out:
        text: "{{ priestess.short }} sees the uproar, and puts off her test for a week. {{ boss.short }} offers to free the party, if they will find {{ god.short }} one new believer by then."
        next_time: "{{ god.short }} is only a voice and two wet footprints. {{ priestess.short }} has brought her own dice."
      sign:
        title: If they fake the sign
        text: "{{ priestess.short }} thanks her god, and leaves her book about bridges on the table. {{ god.short }} is solid again, and cannot meet anyone's eye. {{ boss.short }} pays, and the party will never drown."
        next_time: "{{ god.short }} has the book, and asks the party to take it to her with the truth."
      free:
        title: If they let her go
        text: "{{ priestess.short }} gives the party her staff, and {{ god.short }} wishes her luck with the bridges. He is gone at midnight, unless someone has become his believer by betting in his name."
        next_time: If {{ god.short }} has a new believer, he follows that person about, being helpful. If not, {{ boss.short }} will not speak to the party.

  hr-plot-sea-in-the-jug:
    title: The Sea in the Jug
    tier: 4
    summary: "{{ boss }} has a whole sea in a jug, and will give it to whoever has won most at {{ table }} by 10.00. {{ pilot }} wants the sea poured back where it belongs. {{ farmer }}, who now farms the seabed, wants it kept corked."
    deadline: 10.00, when the jug goes to the biggest winner
    if_ignored: "{{ farmer.short }} finishes {{ tier.min_stake * 4 }} ahead, and takes the jug home. It bursts there at midnight, and drowns thirty villages."
    boss:
      secret: Has cracked the jug beyond mending. At midnight it will burst, drowning everything for miles. Poured out before then, it empties slowly and safely.
      proof: Has wet cuffs and a smell of seaweed, and keeps one side of the jug turned to the wall.
      motive: To be rid of the jug. House law says that relics leave only as winnings.
      price: A promise that the owner will never hear who cracked the jug.
      buys: "{{ boss.short }} admits the crack, and lends the party a key to any world that they name."
      hook: Win the jug at {{ table }} by 10.00, and take it a long way off before midnight. Do not shake it. Pays {{ tier.min_stake * 8 }}, and you may keep the jug.
      attitude: friendly
    cast:
      pilot:
        as: patron
        role: a harbour pilot
        notice: a grey-haired pilot with one ear pressed to a jug
        motive: Has a father inside the jug, trapped with the fishing fleet for forty years. Offers a treasure chart to have the sea restored.
        carries: a treasure chart
        wealth: 2
        play: Bets wildly, and is broke by 9.00.
      farmer:
        as: patron
        role: a barley farmer
        notice: a farmer betting from thirty purses, each with a village's name
        motive: Speaks for thirty villages on the seabed, an hour away. Offers {{ tier.min_stake * 10 }} if the party win the jug and spare the farms.
        wealth: 3
        play: Bets the minimum, and wins slowly but steadily.
      barkeep:
        as: barkeep
        motive: Can lead the party to a desert world. A fleet poured out there can never return.
    players: [{who: "{{ pilot }}"}, {who: "{{ farmer }}"}]
    rumours:
      - talk: "{{ boss }} refused a fortune for that jug last week. Now it's a prize."
        truth: True. Last week it had no crack.
      - talk: "{{ pilot }} is wasting good money. The fishermen in that jug are long dead."
        truth: False. For them, only one night has passed.
    clues:
      - room: vault
        text: The jug's shelf drips brine. A potter's note says, "It will burst at midnight. Pour it out first."
      - text: "{{ barkeep }} heard something drop this morning, and has been mopping up seawater behind {{ boss.short }} ever since."
      - text: Only players at {{ table }} may handle the jug. DC {{ tier.security_dc }} {{ hr_skills.notice }} finds a growing crack, stopped with wax.
    hours:
      - "{{ boss.short }} sets the jug on {{ table }}, very gently, and opens the contest. {{ pilot.short }} invites the party to listen at the cork. They hear gulls, and men singing."
      - A live herring lands among the dice. {{ boss.short }} puts a hat over it. {{ farmer.short }} is {{ tier.min_stake * 2 }} ahead, and {{ pilot.short }} asks the party for a loan.
      - The last bets are called. The score to beat is {{ farmer.short }}'s {{ tier.min_stake * 4 }}. As the winner reaches for the jug, {{ pilot.short }} makes a grab at it, and it rolls towards the table's edge.
      - If the jug is still corked, its crack widens. A jet of seawater knocks someone flat, and a full-sized anchor follows. {{ pilot.short }} and {{ farmer.short }} both shout directions. There is one hour left.
    endings:
      ignored:
        next_time: Homeless farmers fill the house. {{ boss.short }} feeds them all, and will not say why.
      thrown_out:
        text: "{{ farmer.short }} wins the jug, finds the crack, and hands it straight back. {{ boss.short }} offers to free the party if they will carry it somewhere empty before midnight."
        next_time: A tide mark runs round the walls. {{ boss.short }} asks, privately, where they put it.
      home:
        title: If the sea goes home
        text: The sea refills its bed over three days, so the villagers escape but lose their farms. The fleet sails in. {{ pilot.short }} meets a father who is still thirty, and hands over the treasure chart.
        next_time: "{{ farmer.short }} is here with nine thousand people to house, and thinks that the party should help."
      away:
        title: If they keep it off the farms
        text: "{{ farmer.short }} pays. If the jug bursts, the fleet is lost. If it is poured out on the desert world, the fishermen land among cheering strangers, and can never come home. {{ pilot.short }}'s harbour stays dry."
        next_time: If the desert has its sea, {{ barkeep }} pours the party's drinks free, and {{ pilot.short }} asks the way there. If not, {{ pilot.short }} wants revenge.

  hr-plot-oldest-friend:
    title: Your Oldest Friend
    tier: 4
    values:
      debt: "{{ tier.min_stake * 20 }}"
    summary: The party remember {{ stranger }} as their oldest friend, but the memories are false. He won that friendship at dice from their real friend, {{ friend }}, whom they have forgotten. {{ boss }} will let the party play at {{ table }} to win it back.
    deadline: 12.00, when the false memories become permanent
    if_ignored: The party leave with {{ stranger.short }}. {{ friend.short }} loses her face, and becomes one of the house's silent servants.
    boss:
      secret: Tempts debtors to bet their friendships against the house's faceless servants. Whichever of the two is friendless at midnight must serve for ever.
      proof: Asks every guest in debt who would miss them, and writes down the answer.
      motive: To gain a fresh servant, and a second if one of the party plays and loses.
      price: "{{ debt }} to free the loser, or somebody else to serve instead."
      buys: Either {{ friend.short }} or {{ stranger.short }}, whoever lacks the friendship at midnight, walks out free.
      hook: A confused woman, {{ friend.short }}, is claiming to know you. Keep her away from {{ table }} until midnight, and believe nothing that she says. Pays {{ tier.min_stake * 6 }}.
      attitude: friendly
    cast:
      stranger:
        as: patron
        role: the party's oldest friend
        notice: a dear old friend, waving, who has saved you seats
        motive: Was a faceless servant, and dreads going back. Truly loves the party, and begs to stay. Will play if they all ask him.
        wealth: 2
        pronouns: he
      friend:
        as: patron
        role: a complete stranger
        notice: a woman with blurred features who knows all your names
        motive: Bet the party's friendship to clear a debt of {{ debt }}, and is ashamed. Begs them to win it back for her.
        wealth: 1
        pronouns: she
        play: Has nothing left to bet, and only watches.
        gambles: false
      dealer:
        as: dealer
        motive: Allows one side bet for the friendship. If the party's player loses, everyone forgets that character.
    players: [{who: "{{ stranger }}"}]
    rumours:
      - talk: "{{ boss }} never hires a servant, and never runs short of them."
        truth: True. Each was once a guest.
      - talk: "{{ friend }} reads minds, and poses as an old friend to rob people."
        truth: False. {{ boss.short }} put that about.
    clues:
      - room: back
        text: Faceless servants sit in rows. An empty stool is labelled "{{ friend.short }}". Under it are her letters from the party.
      - text: The party remember {{ stranger.short }} taking an arrow for them. He has no scar, but {{ friend.short }} has one.
      - text: At {{ table }}, {{ stranger.short }} rolls left-handed. The friend whom the party remember was always right-handed.
    hours:
      - "{{ stranger.short }} embraces the party. Ask each player for one fond memory of him. A woman at the next table, {{ friend.short }}, finishes the last story for them, correctly."
      - A faceless servant brings the drinks, and traces HELP on one character's palm. {{ stranger.short }} thanks the servant by name, and then goes very quiet.
      - "{{ friend.short }}'s face is fading like old ink. She shouts out a secret that only the party's oldest friend could know. {{ boss.short }} asks the party whether this person is bothering them."
      - Two servants bring a folded uniform, and wait for midnight. {{ stranger.short }} tells the party quietly, "I would never have bet you." {{ dealer }} calls for any last side bets.
    endings:
      ignored:
        next_time: One servant brings each of the party their favourite drink, unasked, and stands there until it is sent away.
      thrown_out:
        text: "{{ stranger.short }} sells all that he owns to ransom the party. Outside he confesses everything, and says that he knows the back way. There is just time for one game before midnight."
        next_time: "{{ boss.short }} has opened a file on each of the party, listing who would miss them."
      restore:
        title: If they play for the real friend
        text: If they win, their true memories return, and {{ stranger.short }} says goodbye before his face fades. If they lose, everyone forgets the character who played. {{ boss.short }} claims that character in a week, unless paid {{ debt }}.
        next_time: If they won, {{ friend.short }} has sworn off dice, and a left-handed servant saves their seats. If not, she serves their drinks.
      keep:
        title: If they keep the friend they have
        text: "{{ stranger.short }} is loyal to them for life. {{ friend.short }} says that she would have chosen the same. Unless the party have paid {{ debt }} to free her, she puts on the uniform."
        next_time: "{{ friend.short }} serves their drinks, and is to be sold next week. If she was freed, she introduces herself and asks to start again."

  hr-plot-one-honest-throw:
    title: One Honest Throw
    tier: 4
    summary: The angel {{ angel }} will burn Marrowgate, a city of swindlers, unless its mayor makes one honest throw at {{ table }}. Winning does not matter. The mayor, {{ mayor }}, is sure that it does, and has bought three ways to cheat from {{ boss }}.
    deadline: 10.00, when the mayor throws
    if_ignored: "{{ mayor.short }} cheats three ways at once, and wins. {{ angel.short }} finishes one last drink, and burns the city at midnight."
    boss:
      secret: Sold the mayor loaded dice, a lucky ring and the dealer's help, before learning what the throw was for. Dares not tell the angel.
      proof: Keeps offering to buy the mayor's ring, and hides whenever the angel looks round.
      motive: To have the party quietly undo all three tricks. Pays {{ tier.min_stake * 3 }} for each.
      price: A promise to keep {{ boss.short }}'s name from the angel.
      buys: "{{ boss.short }} explains how to undo each trick, and ignores any pocket that the party pick."
      hook: The mayor has loaded dice, a lucky ring and a bribed dealer. Get all three away from her before 10.00, and tell no angels. Pays {{ tier.min_stake * 3 }} for each.
      attitude: wary
    cast:
      mayor:
        as: patron
        role: the mayor of Marrowgate
        notice: a sweating mayor whose chain of office is painted tin
        motive: Fears for her grandchildren, and cannot be talked out of cheating. Offers {{ tier.min_stake * 10 }} if the party distract the angel while she throws.
        wealth: 3
        pronouns: she
        play: Offers small side bets, and saves her tricks.
      angel:
        as: patron
        role: a destroying angel
        notice: an angel reading a sack of letters, beside a smouldering sword
        motive: Wants justice for Marrowgate's ninety thousand victims. Offers one resurrection if the party let the mayor cheat, and then report it.
        wealth: 2
        play: Never bets, and reads letters from the victims.
        gambles: false
      dealer:
        as: dealer
        motive: Took {{ tier.min_stake * 2 }} to misread the mayor's throw. Will read it truly for {{ tier.min_stake * 4 }}.
    players: [{who: "{{ mayor }}"}]
    rumours:
      - talk: "{{ mayor }} is the most honest person in Marrowgate."
        truth: True. They held a search.
      - talk: "{{ angel }} will burn the city anyway if the mayor loses."
        truth: False. Even a throw that is accidentally honest counts.
    clues:
      - room: office
        text: A receipt made out to the mayor lists dice, one ring and "the goodwill of {{ dealer }}".
      - text: Flattered, {{ mayor.short }} shows off the loaded dice in her sleeve. DC {{ tier.security_dc }} {{ hr_skills.palm }} swaps them.
      - text: "{{ mayor.short }}'s ring glows near {{ table }}. She will stake it after losing two side bets to the party."
    hours:
      - "{{ angel.short }} reads the terms aloud, twice. {{ mayor.short }} winks, and asks the party what the angel really wants. She invites them to a few side bets, to warm up her wrist."
      - '{{ angel.short }} shows the party a letter. Marrowgate sold its writer a false cure, and her son died. "I have ninety thousand of these. Tell me why I should spare the place."'
      - "{{ mayor.short }} steps up to throw. If her tricks are gone, she freezes, and someone must talk her into rolling. Afterwards {{ angel.short }} asks the party whether the throw was honest."
      - If the city is saved, {{ mayor.short }} starts selling fake souvenirs, and {{ angel.short }} has noticed. If it is doomed, she begs the party to keep the angel talking while the people get out.
    endings:
      ignored:
        next_time: Ash blows under the front door. {{ mayor.short }} sits at the bar, still wondering which trick was spotted.
      thrown_out:
        text: "{{ angel.short }} will not judge amid such a scandal, and puts off the throw for a week. {{ boss.short }} frees the party, on condition that they spend the week teaching the mayor to play fair."
        next_time: "{{ mayor.short }} swears that she is a changed woman. She has four ways to cheat."
      spare:
        title: If they make her honest
        text: "{{ angel.short }} puts out the sword, and asks the party what to tell the victims. {{ boss.short }} pays {{ tier.min_stake * 9 }}. The grateful mayor pays as much again, in forged notes."
        next_time: "{{ angel.short }} has a list of what Marrowgate owes its victims, and wants the party to collect."
      report:
        title: If they report her cheating
        text: "{{ angel.short }} gives them a feather that will raise one person from the dead. If they plead, the people have until dawn to leave. Then the city burns."
        next_time: Marrowgate's survivors have settled at the tables. {{ boss.short }} is worn out, and suspects everybody.

  hr-plot-winter-plays-to-win:
    title: Winter Plays to Win
    tier: 4
    summary: Every year Winter, who calls herself {{ champion }}, loses five games to Spring on purpose. Tonight Winter means to win, and Spring has walked out. {{ boss }} needs the party to play for Spring at {{ table }}. Each game lost adds a fortnight's snow.
    deadline: 11.00, when the last two games are played
    if_ignored: Winter takes all five games by default. Snow lies ten weeks longer, and {{ miller.short }}'s valley starves.
    boss:
      secret: Joked to Winter's grandson that his grandmother was the greatest loser in history. The boy cried, and that is why she wants to win.
      proof: Keeps sending sweets to a small boy, who keeps sending them back.
      motive: To have the party play for Spring. Pays {{ tier.min_stake * 3 }} for each game won.
      price: Persuade the grandson to listen to an apology.
      buys: "{{ boss.short }} tells the boy why his grandmother always loses, and Winter concedes one game."
      hook: Spring has walked out of tonight's match. Wear her garland, play five games against Winter at {{ table }}, and try not to shiver. Pays {{ tier.min_stake * 3 }} for each game won.
      attitude: friendly
    cast:
      champion:
        as: patron
        role: Winter herself
        notice: a huge old woman in furs, with a small boy
        motive: Wants her grandson to see her win. Offers a frostproof cloak for fair play. Claims all five games if a cheating check fails.
        wealth: 3
        pronouns: she
        play: Plays only the match, slowly and honestly.
      miller:
        as: patron
        role: a hill miller
        notice: a thin miller pocketing the free bread
        motive: Feeds a valley that will starve if Spring loses three games. Begs the party to cheat, and offers the mill.
        wealth: 1
        play: Cannot afford a bet, and can hardly watch.
        gambles: false
      referee:
        as: dealer
        motive: Calls one game an hour from 8.00, and two at 11.00. No money is staked.
    players: [{who: "{{ champion }}"}]
    rumours:
      - talk: "{{ champion }} has lost six thousand years running, on purpose."
        truth: True. She does it so that people can eat.
      - talk: "{{ miller }} is hoarding grain, and wants a long winter."
        truth: False. The sacks hold sand, to prevent panic.
    clues:
      - room: side
        text: Winter's grandson waits here between games. He has never seen a flower. Shown one, he will want spring.
      - text: "{{ champion.short }} can refuse her grandson nothing. Once she has won twice, she would concede the rest if he asked."
      - text: At {{ table }}, {{ champion.short }} keeps turning to see whether her grandson is watching. Cheating just then has advantage.
    hours:
      - "{{ boss.short }} announces Winter, with no wins and six thousand losses. The crowd laughs, and every drink freezes. Spring's garland is held out to the party for the first game."
      - Before the second game, {{ miller.short }} passes the party a towel with loaded dice folded inside. Winter's grandson sees them, and asks loudly what they are.
      - During the third game, guests who have bet on Spring start throwing cushions. One knocks the grandson over. {{ champion.short }} rises, and it snows indoors until somebody calms her.
      - Before the last two games, {{ miller.short }} shows the table one villager's daily ration. It fits in a dice cup. {{ champion.short }} asks the party whether this is some trick.
    endings:
      ignored:
        next_time: The front door has to be dug out. {{ champion.short }} has the trophy, and her grandson has heard what it cost.
      thrown_out:
        text: Spring forfeits every game, but {{ champion.short }} hates to win that way. She freezes the lock off the party's cell, and offers one honest game on the doorstep, for ten weeks of snow or none.
        next_time: Guests still argue about the doorstep game. {{ boss.short }} is selling seats for a rematch.
      fair:
        title: If they play her fairly
        text: The snow lasts a fortnight longer for each game lost. {{ champion.short }} shakes hands and gives them the cloak. If she won three or more, {{ miller.short }} asks how they mean to feed four thousand people.
        next_time: "{{ champion.short }} calls them her old rivals. Snow never falls on a road that they are using."
      fix:
        title: If they cheat for Spring
        text: If they win three games uncaught, the valley is saved, and {{ miller.short }} signs over the mill. {{ champion.short }} tells her grandson that she did her best. He says that he does not mind, and he plainly does.
        next_time: "{{ champion.short }} has been replaying the match in her head, and has some questions. The party's drinks arrive frozen."

  hr-plot-double-or-nothing:
    title: Double or Nothing
    tier: 4
    summary: King {{ king }} has lost his kingdom to the lich {{ lich }} in thirty side bets at {{ table }}. At 11.00 he will bet his subjects' souls to win it back. Proving that he was cheated would cancel every bet, but {{ boss }} refuses to investigate.
    deadline: 11.00, when the king bets his subjects' souls
    if_ignored: The king loses again. {{ lich.short }} takes a million souls, and the kingdom becomes very orderly and very quiet.
    boss:
      secret: Knows that the dealer is cheating the king. Took a fee from each bet and spent it. Cancelling the bets means repaying every fee.
      proof: Wears a new ring on every finger, and studies the ceiling whenever the king throws.
      motive: To have the party sign a statement that the game is fair.
      price: "{{ tier.min_stake * 16 }}, to repay the fees."
      buys: "{{ boss.short }} cancels the bet for the souls, or all the bets, as the party choose."
      hook: The king keeps complaining, so the house needs independent witnesses. Watch {{ table }} until 11.00, see nothing wrong, and sign a statement to that effect. Pays {{ tier.min_stake * 8 }}.
      attitude: hostile
    cast:
      king:
        as: patron
        role: a ruined king
        notice: a man in a crown and a borrowed tablecloth
        motive: A tyrant who, if restored, will hang everyone who welcomed the lich. Offers a province if the party prove that he was cheated.
        wealth: 1
        pronouns: he
        play: Practises constantly, and never refuses a side bet.
      lich:
        as: patron
        role: a courteous lich
        notice: a skeleton in spectacles, reading a report on drains
        motive: Plays honestly and rules well, but does want the souls. Offers a staff of healing if the party let the bets stand.
        wealth: 3
        pronouns: she
        play: Bets only against the king, and takes notes.
      dealer:
        as: dealer
        motive: Cheats the king, who hanged {{ dealer }}'s father. Wrongly believes that the lich will refuse the souls.
    players: [{who: "{{ king }}"}, {who: "{{ lich }}"}]
    rules_out: [lich]
    rumours:
      - talk: Since {{ lich }} won that kingdom, the taxes have halved and the drains work.
        truth: True. Nobody there wants the king back.
      - talk: "{{ lich }} has bewitched the dice. Nobody wins thirty in a row."
        truth: False. She is as puzzled as anyone.
    clues:
      - room: back
        text: "{{ dealer }}'s bag holds loaded dice, and the warrant by which the king hanged {{ dealer }}'s father."
      - text: The king needs his crown to bet the souls, but would risk it in a side bet against {{ tier.min_stake * 6 }}.
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.notice }} sees {{ dealer }} switch the dice, but only when the king plays the lich.
    hours:
      - The king bets his boots against {{ lich.short }}, and loses. He rounds on the party, and commands them to watch the next throw and find out how it is done.
      - Three farmers arrive with a cheese for {{ lich.short }}, to thank her for a new bridge. While the king writes down their names, the farmers ask the party what tonight's bet is for.
      - "{{ lich.short }}'s porters carry in crates of very small bottles. {{ dealer }} finds a name on every label, and whispers to the party, 'That one is my sister. What are they for?'"
      - The king is called to {{ table }}, and asked to show his crown. {{ boss.short }} hands the party a pen, and a statement that all play has been fair. The room waits.
    endings:
      ignored:
        next_time: "{{ dealer }}'s sister has lost her soul with the rest. {{ dealer }} begs the party to steal one small bottle from the lich."
      thrown_out:
        text: "{{ lich.short }} will not play without witnesses, and puts off the bet for a week. {{ dealer }} unlocks the party's cell, confesses everything, and asks them what to do."
        next_time: The king is sleeping under {{ table }}, in his crown. {{ lich.short }} has ordered more bottles.
      expose:
        title: If they expose the cheat
        text: Every bet is cancelled, and the souls are safe. The king gives the party his worst province, and goes home with a list of names. {{ dealer }} gets a month in a cell.
        next_time: "{{ boss.short }} has repaid the fees, and is sour. The king's subjects have sent the party a cheese, with a plea for rescue inside."
      stand:
        title: If they let the bets stand
        text: "{{ lich.short }} keeps the kingdom, and hands over the staff of healing. If the party have won the king's crown, the souls are safe. Otherwise he bets them and loses, unless {{ dealer }} is persuaded to deal fairly."
        next_time: The king washes glasses at the bar. If the party hold his crown, {{ lich.short }} asks courteously what they would take for it.

  hr-plot-luck-locked-up:
    title: Luck Locked Up
    tier: 4
    summary: "{{ boss }} locked a cheat in the vault, and the cheat turned out to be Lady Luck. Outside this house, nothing now happens by chance. {{ general }}, who needs a lucky victory, wants her freed. {{ miner }}, who dreads mining accidents, wants her kept."
    deadline: 11.00, when the owner has Luck's cell sealed for ever
    if_ignored: Luck is sealed in, and {{ general.short }}'s city falls at dawn. The world has no more accidents, and no more narrow escapes.
    boss:
      secret: Longs to free Luck, but has sworn never to release a cheat. At Heat 4, will call the vault's guards out for ten minutes.
      proof: Keeps telling strangers, loudly, that any serious trouble at the tables would leave the vault unguarded.
      motive: To have somebody rescue Luck tonight, without being asked to.
      price: A promise to make the escape look difficult.
      buys: The first time that Heat would reach 5, {{ boss.short }} miscounts and it stays at 4.
      hook: Test the house's security. Be as suspicious as you can at {{ table }}, short of arrest, and report whether anyone could have reached the vault meanwhile. Pays {{ tier.min_stake * 10 }}.
      attitude: friendly
    cast:
      general:
        as: patron
        role: a besieged general
        notice: a general in dented armour, counting the guards
        motive: Must defend a city at dawn, hopelessly outnumbered. Will free Luck if the party raise Heat to 4. Offers a dukedom.
        wealth: 2
        play: Bets the minimum, and watches the guards.
      miner:
        as: patron
        role: a miner's widow
        notice: a woman in black, knitting, with her chair facing the cage
        motive: Lost her husband in a cave-in, and has three sons underground. Offers {{ tier.min_stake * 8 }} if the party report the general to the guards.
        wealth: 2
        pronouns: she
        play: Hates chance in any form, and only knits.
        gambles: false
      cashier:
        as: cashier
        motive: Has the key to Luck's cell, and will drop it helpfully once the guards have gone.
    rumours:
      - talk: Make enough trouble, and {{ boss }} must call out the vault's four guards.
        truth: True. At Heat 4, for ten minutes.
      - talk: "{{ miner }} is Luck in disguise. Touch her shawl."
        truth: False. She is tired of being touched.
    clues:
      - room: vault
        text: Once freed, Luck will collapse {{ miner.short }}'s mine, unless one character gives up their next three natural 20s.
      - text: "{{ miner.short }} has the mine's accident book. Every page is full until nine days ago, when Luck was arrested."
      - text: Dice at {{ table }} all roll towards Luck in the vault. Carried outside, they always land the same way.
    hours:
      - "{{ general.short }} tosses a coin out of the front door ten times, and it is always heads. The general explains why, and asks whether the party are any good at making trouble."
      - "{{ miner.short }} shows the party a picture of her sons. Since the accidents stopped, she has slept soundly for the first time in thirty years. She asks what the general wanted."
      - A messenger tells {{ general.short }} that the city's outer wall has fallen. Unless Luck is already free, the general charges at the vault's four guards alone. {{ miner.short }} draws breath to shout a warning.
      - The owner's masons come in with a cauldron of molten lead to seal the cell. They are lost, and ask the party the way to the vault. {{ boss.short }} has suddenly gone deaf.
    endings:
      ignored:
        next_time: This is the only place left where anything is uncertain. The queue is miles long, and {{ boss.short }} looks ill.
      thrown_out:
        text: The offender is locked in with Luck, who is delighted to have company. By a remarkable chance, the guards have overlooked a lockpick. The masons come to seal the cell at 11.00.
        next_time: "{{ boss.short }} has been ordered to search prisoners twice, and apologises while doing it."
      free:
        title: If they let Luck out
        text: Every glass in the house falls over. At dawn the enemy's king chokes on a fishbone, and {{ general.short }}'s city is saved. At noon {{ miner.short }}'s mine collapses, unless someone gave Luck three natural 20s.
        next_time: Each of the party may reroll one die a visit. {{ miner.short }} has brought either a cake or a list of the dead.
      keep:
        title: If they keep her in
        text: "{{ general.short }} is arrested, and the city falls. {{ miner.short }} pays from the miners' burial fund, which nobody needs now. Until Luck is freed, all natural 1s and 20s outside this house are rerolled."
        next_time: A tyrant has seized the mines, and only luck could beat him. {{ miner.short }} asks the party how hard the cell would be to open.

  hr-plot-passenger:
    title: The Passenger
    tier: 4
    values:
      soul: "[[hr-given-she]]"
    summary: "{{ boss }} is smuggling a soul out of Hell. The soul, {{ soul }}, hides inside {{ carrier }}, and jumps to anyone who beats her host in a side bet at {{ table }}. Hell's bailiff, {{ bailiff }}, has sealed the doors, and may search one guest."
    deadline: 10.00, when the bailiff makes the one search
    if_ignored: "{{ bailiff.short }} searches {{ carrier.short }} and finds {{ soul }}. Any host who is caught is damned too, so both are dragged to Hell."
    boss:
      secret: Has rescued sixty souls from Hell. This one, {{ soul }}, drowned forty sailors for their cargo. After 300 years, she is truly sorry.
      proof: Smells faintly of brimstone, and keeps steering good liars towards one nervous merchant.
      motive: To move {{ soul }} into a good liar, who will carry her to any temple.
      price: A promise to carry the next runaway too.
      buys: "{{ boss.short }} distracts the bailiff at the right moment, and one failed {{ hr_skills.lie }} check may be rerolled."
      hook: Beat {{ carrier.short }} in one side bet at {{ table }}. You may hear a voice afterwards. Behave normally, and visit a temple on the way home. Pays {{ tier.min_stake * 12 }}.
      attitude: wary
    cast:
      carrier:
        as: patron
        role: a spice merchant
        notice: a merchant arguing in whispers with nobody
        motive: Agreed to hide {{ soul }}, but is a hopeless liar with five children. Offers {{ tier.min_stake * 8 }} if one of the party takes her.
        wealth: 3
        play: Begs everyone for side bets, hoping to lose.
      bailiff:
        as: patron
        role: a bailiff from Hell
        notice: a tired figure in a smoking collar, watching everyone's hands
        motive: Is damned too, and needs one more capture to go free. Offers a blank pardon from Hell if the party name the host.
        wealth: 2
        play: Never bets, and sniffs everyone who does.
        gambles: false
      floorman:
        as: floorman
        motive: Also escaped from Hell. Will scorch every guest's coat, giving advantage on lies to the bailiff.
    players: [{who: "{{ carrier }}"}]
    rumours:
      - talk: If {{ bailiff }} searches the wrong guest, the doors open and the hunt is over.
        truth: True. The bailiff then serves another century.
      - talk: The thing inside {{ carrier }} eats you from within.
        truth: False. She only talks, and apologises.
    clues:
      - room: back
        text: Sixty broken iron collars from Hell are hidden here, with letters of thanks to {{ boss.short }}.
      - text: "{{ carrier.short }} sometimes answers in an old woman's voice. This is {{ soul }}, who confesses everything if asked gently."
      - text: Whoever wins {{ soul }} at {{ table }} smells of smoke, and needs DC {{ tier.security_dc }} {{ hr_skills.lie }} to avoid the search.
    hours:
      - "{{ bailiff.short }} draws a line of fire across the front door, behind the party, and reads the warrant. Everyone backs away from {{ table }}. {{ carrier.short }} is left there, begging for a side bet."
      - "{{ bailiff.short }} reads out the names of the forty sailors whom {{ soul }} drowned, and watches every face. Her host begins to weep, and somebody must think of a reason."
      - "{{ bailiff.short }} allows one last side bet at {{ table }}, and then lines up the guests. Pulling on a very long glove, the bailiff asks the party who should be searched."
      - If the search failed, {{ bailiff.short }} has an hour left before returning to Hell, and asks the party for company. If it succeeded, {{ floorman }} asks them to help snatch {{ soul }} back before midnight.
    endings:
      ignored:
        next_time: "{{ carrier.short }}'s five children wait at the front door. {{ boss.short }} is planning a rescue, and needs hands."
      thrown_out:
        text: As the guards close in, {{ carrier.short }} loses a hasty side bet to the offender. {{ soul }} jumps across, and is carried off to the cell, beyond the bailiff's reach. She is very good at locks.
        next_time: "{{ bailiff.short }} has worked it out, and waits at {{ table }} with a new warrant."
      smuggle:
        title: If they get her past the bailiff
        text: The bailiff searches the wrong guest, and must serve another century. At the temple, {{ soul }} tells the party where her stolen cargo is buried. She asks that the sailors' families have half, and is gone.
        next_time: "{{ boss.short }} has another runaway for the party to carry. It is {{ bailiff.short }}."
      surrender:
        title: If they give her up
        text: "{{ bailiff.short }} takes {{ soul }}, spares her host as a favour to the party, and is free at last. The party have a blank pardon, which will release any one soul from Hell."
        next_time: "{{ boss.short }} has had to stop the rescues, and keeps asking whose name the party will put on the pardon."

  hr-plot-saints-knuckles:
    title: The Saint's Knuckles
    tier: 4
    values:
      fee: "{{ tier.min_stake * 4 }}"
      child: "[[hr-given-she]]"
    summary: "{{ boss }} owns dice carved from the fingers of {{ saint }}, a living saint. A win with them at {{ table }} cures any illness, by passing it to the saint. One more illness will kill her. {{ father }} needs that cure for his dying daughter."
    deadline: 12.00, when {{ father.short }}'s daughter dies of fever
    if_ignored: At 11.00 {{ father.short }} pawns his soul for the stake, and wins. The girl lives. {{ saint.short }} crumbles to dust, and so do the dice.
    boss:
      secret: Knows that players who hold the cup together share the illness, and spare the saint. Hides this, because it would scare off customers.
      proof: Insists that only one hand touches the cup, and will not say why.
      motive: To sell cures, at a stake of {{ fee }} a game. Thinks the saint is exaggerating.
      price: Another relic that would draw as many customers.
      buys: "{{ boss.short }} hands over the dice, and tells how a sickness may be shared."
      hook: A sick old woman, {{ saint.short }}, means to steal the bone dice from {{ table }}. Watch her until closing. Pays {{ tier.min_stake * 6 }}, or one free game with them.
      attitude: wary
    cast:
      saint:
        as: patron
        role: a very sick pilgrim
        notice: a coughing woman in bandages, with no bones in one hand
        motive: Bears nine centuries of other people's illnesses. Begs the party to swap the dice for fakes, and offers immunity to disease.
        wealth: 1
        pronouns: she
        play: Never bets, and flinches at every throw.
        gambles: false
      father:
        as: patron
        role: a stonemason
        notice: a big man carrying a small girl in a blanket
        motive: Has tried every spell, and cannot afford the stake. Begs the party to play for his daughter, {{ child }}. Offers his labour for life.
        carries: his tools and wedding ring
        wealth: 1
        pronouns: he
        play: Has too little to bet, and keeps counting.
        gambles: false
      barkeep:
        as: barkeep
        motive: Was cured by the dice, and would do anything to repay {{ saint.short }}.
    rumours:
      - talk: "{{ boss }} charged a duke a fortune to cure his hangover."
        truth: True. The saint still has it.
      - talk: "{{ saint }} brought the fever that's killing that little girl."
        truth: False. But {{ father.short }} is starting to believe it.
    clues:
      - room: vault
        text: The dice's casket reads, "Hold the cup together, and share the burden." Each sharer permanently loses 1 Constitution.
      - text: "{{ barkeep }} had a withered arm until winning with the dice, and points out the same arm on {{ saint.short }}."
      - text: At {{ table }}, {{ saint.short }} flinches whenever the bone dice rattle, except when two people touch the cup.
    hours:
      - A baron plays with the bone dice to cure his gout. {{ saint.short }} cries out, and clutches at the party to keep from falling. The baron loses, and goes to borrow another stake.
      - "{{ father.short }} lays his tools and wedding ring on {{ table }}, and is told that they are not enough. He asks one of the party to hold {{ child }} while he goes round with his hat."
      - "{{ child }} wakes, and offers {{ saint.short }} half her blanket. The saint asks the party not to tell her the child's name. Meanwhile the baron is back with his stake, and asking for the dice."
      - Unless {{ child }} is cured, {{ boss.short }} offers {{ father.short }} three games in exchange for his soul, and holds out a pen. {{ father.short }} cannot read, and asks the party whether it is a fair contract.
    endings:
      ignored:
        next_time: "{{ father.short }} works here, without a soul, and does not look up when {{ child }} visits. Sick pilgrims are turned away."
      thrown_out:
        text: "{{ barkeep }} pockets the bone dice during the uproar, and brings them to the party, with {{ father.short }} and {{ saint.short }} close behind. It is nearly midnight, and the dice will work anywhere."
        next_time: "{{ boss.short }} is selling throws with copies, and would pay the party to keep quiet."
      cure:
        title: If they play for the child
        text: On a win, {{ child }} sits up and asks for supper. If the party shared the cup, {{ saint.short }} lives. If not, she says that she could never have refused a child, and crumbles with her dice.
        next_time: If the cup was shared, whole villages now come to hold it, and {{ boss.short }} charges by the hand. If not, {{ boss.short }} blames the party.
      rest:
        title: If they give the saint her bones
        text: "{{ saint.short }}'s hand is whole, and no disease will touch the party again. Unless {{ child }} was cured first, {{ father.short }} wins with the fake dice, and nothing happens. He turns to the party for an explanation."
        next_time: "{{ boss.short }} has lost the house's best trade. {{ father.short }} is carving either a shrine or a small headstone."

  hr-plot-steady-hand:
    title: A Steady Hand
    tier: 4
    for: osk-meanwhile
    boss: {}
    summary: "{{ boss }}'s fist holds a die that could end the world, and is going numb. {{ surgeon }} will clasp that fist shut for life, if she can first grip a pebble until 11.00. Her son, {{ son }}, wants her to fail."
    deadline: 11.00, when {{ surgeon.short }} takes hold of the fist
    if_ignored: "{{ surgeon.short }} takes hold, and the world is safe while she lives. Her son's wife dies, for want of an operation."
    cast:
      surgeon:
        as: patron
        role: a famous surgeon
        notice: a grey-haired woman dicing one-handed, with the other fist shut
        motive: Lost a patient, and would rather hold a fist than operate again. Offers her healing knife if the party stop her son gambling.
        wealth: 3
        pronouns: she
        play: Bets the minimum, one-handed, and never blinks.
      son:
        as: patron
        role: a surgeon's son
        notice: a young man dropping trays behind a woman who never blinks
        motive: Needs his mother to operate on his dying wife. Offers {{ tier.min_stake * 10 }} if the party win his soul, to make her let go.
        wealth: 2
        pronouns: he
        play: Offers reckless side bets where his mother sees.
      floorman:
        as: floorman
        motive: Knows that a soul lost in a side bet can be saved, if someone catches it.
    players: [{who: "{{ son }}"}, {who: "{{ surgeon }}"}]
    rumours:
      - talk: "{{ surgeon }} once finished an operation during an earthquake."
        truth: True. Nothing shakes her but danger to her son.
      - talk: "{{ son }} only wants his mother home for her money."
        truth: False. No other surgeon or spell can save his wife.
    clues:
      - room: side
        text: Two old gods say that the fist will open in nine days. The die's carver could make it harmless.
      - text: "{{ son.short }} has begged his mother to operate. She refused, because she no longer trusts her hands."
      - text: At {{ table }}, {{ surgeon.short }}'s grip loosens whenever her son loses. She would drop the pebble to catch his soul.
    hours:
      - '{{ boss.short }} puts a pebble in {{ surgeon.short }}''s hand, and invites the party to try to make her drop it. "Best we find out now." Shouts, jokes and tickling have no effect at all.'
      - "{{ boss.short }}'s little finger starts to lift by itself. Every candle dims, and the two old gods in the {{ room.side }} stand up. {{ boss.short }} asks the nearest character to press the finger back down."
      - "{{ son.short }} lays his soul on {{ table }}, in front of his mother, and asks who will take the side bet. If the party will not, a demon prince starts struggling out of his chair."
      - '{{ boss.short }} holds out the mossy fist. "It''s for good, mind. Anyone know a reason she shouldn''t?" If {{ surgeon.short }} has dropped her pebble, {{ boss.short }} looks at the party''s hands instead.'
    endings:
      ignored:
        next_time: "{{ boss.short }} and {{ surgeon.short }} walk the floor hand in hand. Nobody dares tell her that her son's wife has died, in case she lets go."
      thrown_out:
        text: "{{ surgeon.short }} takes hold of the fist, but trembles whenever her son is mentioned. {{ boss.short }} visits the party's prison, and will free them if they go and find the god who carved the die."
        next_time: Fly, {{ boss.short }}'s sheepdog, keeps {{ son.short }} penned in a corner, where nothing can happen to him and alarm his mother.
      home:
        title: If they make her let go
        text: "{{ surgeon.short }} drops the pebble, catches her son's soul perfectly, and goes home to operate. {{ son.short }} pays. {{ boss.short }} has nine days left, and asks the party to find the god who carved the die."
        next_time: "{{ boss.short }} has tied the fist shut with baling twine, and asks how the search is going."
      hold:
        title: If they help her hold on
        text: "{{ surgeon.short }} gives the party her knife, which heals what it cuts, and takes hold of the fist. The world is safe while she lives. {{ son.short }} asks whether any of them could learn surgery by morning."
        next_time: "{{ surgeon.short }} cuts up {{ boss.short }}'s dinner with her free hand. The die still feels like a one."
