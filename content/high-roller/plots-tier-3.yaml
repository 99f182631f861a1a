# Plots for tier 3, the Grand Gilded Casino. The last belongs to a written boss.

plots:
  # Statecraft. The boss is an ally, and the table is for beating someone who always wins.
  hr-plot-queens-luck:
    title: The Queen's Luck
    tier: 3
    values:
      fee: "{{ tier.min_stake * 20 }}"
    summary: >-
      {{ queen }} is the young queen, in disguise. Her court rigs all her games, so she believes
      that she can never lose. At 11.00 she will declare a hopeless war. {{ boss }} wants the party
      to win against her first, at {{ table }}.
    deadline: 11.00, when the queen declares war
    if_ignored: The queen wins all night, and declares war. She will lead six thousand soldiers against forty thousand.
    boss:
      secret: Rigged a game to cheer up the queen when she was six, and has arranged every win since. Deceiving the queen is treason.
      proof: A child's letter in the office desk thanks {{ boss.short }} for 'the day I turned lucky'.
      motive: To have the queen lose without discovering the rigging. Pays {{ fee }}.
      price: A pardon for all the staff, in the queen's own writing.
      buys: "{{ boss.short }} confesses to the queen, and overlooks any cheating in the queen's games."
      hook: >-
        The masked young lady at {{ table }} badly needs to lose. Take her three side bets, and win
        two of them by any means, for {{ fee }}. Do not bow.
      attitude: friendly
    cast:
      queen:
        as: patron
        role: a masked young lady
        notice: a masked lady who sits without looking for the chair
        motive: Offers three side bets of {{ tier.min_stake * 2 }}, each on her winning the next round. If she loses two, she calls off the war.
        wealth: 3
        pronouns: she
        play: Bets the maximum, and yawns when she wins.
      exile:
        as: patron
        role: an exiled baron
        notice: a baron in a scorched coat, praying over the dice
        motive: The enemy holds his town and daughters, and only war can free them. Offers {{ fee }} if the party let the queen win.
        wealth: 3
        pronouns: he
        play: Never bets. Stands behind the queen, praying.
        gambles: false
      dealer:
        as: dealer
        motive: Changes one die a round in the queen's favour. Plays honestly for a {{ tier.min_stake * 4 }} bribe.
    players: [{who: "{{ queen }}"}]
    rules_out: [incognito, royal tutor, royal person]
    rumours:
      - talk: A man who nearly beat {{ queen }} was made ambassador to a glacier.
        truth: True. He is still there.
      - talk: Our army is twice the size of theirs. The generals all say so.
        truth: False. Ours is outnumbered more than six to one.
    clues:
      - room: office
        text: Twelve years of bills to the palace, 'for Her Majesty's luck', show that every win was arranged.
      - text: "{{ exile.short }} admits that the war needs a miracle. He honestly believes that the queen's luck will supply one."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.notice }} sees {{ dealer }} turn a die for the queen. The queen has no idea.
    hours:
      - >-
        {{ queen.short }} drops a die on the floor. Three dukes call it a winner before it stops.
        She asks the party, kindly, what losing feels like.
      - >-
        {{ exile.short }} shows the party a portrait of his daughters. The enemy has held them for a
        year, with two hundred other families. He asks the party what they would do.
      - >-
        A general spreads his plans on the bar. {{ queen.short }} strikes out the winter boots,
        since she is always lucky with weather. She offers to prove her luck against the party, now.
      - >-
        A secretary brings the declaration of war. {{ queen.short }} unmasks, and the room kneels.
        Before she decides, she asks the party whether her dice have always been honest.
        {{ boss.short }} turns pale.
    endings:
      ignored:
        next_time: Half the room is in mourning. The queen is a prisoner, and {{ boss.short }} is collecting for the ransom.
      thrown_out:
        text: >-
          The queen has never seen anyone thrown out, and follows to ask what it was like. She
          offers her three side bets in the street, with no dealer to help her.
        next_time: A royal note obliges the house to admit the party. {{ dealer }} cannot look them in the eye.
      beat:
        title: If they beat the queen
        text: >-
          She stares at the dice, asks for the true size of her army, and tears up the declaration.
          {{ boss.short }} pays {{ fee }}. {{ exile.short }} leaves without a word.
        next_time: The queen wants honest opponents every week. {{ exile.short }} begs the party to rescue his daughters, since nobody else will.
      flatter:
        title: If they let her win
        text: >-
          She declares war, and {{ exile.short }} pays {{ fee }}. She thinks the party such good
          losers that she offers them places in the front rank.
        next_time: The baron's town is free, and the army is trapped in it. {{ boss.short }} asks the party to get the queen out.

  # Succession. The boss is a villain, and the table is a drinking game.
  hr-plot-loser-drinks:
    title: The Loser Drinks
    tier: 3
    values:
      brother: "[[hr-given-he]]"
      loss: "{{ tier.min_stake * 4 }}"
      fee: "{{ tier.min_stake * 30 }}"
    summary: >-
      The Grand Duke's widow, {{ widow }}, is hiding her pregnancy from his murderous brother, {{ brother }}.
      {{ boss }} has set a test: each hour, the biggest loser at {{ table }} must drink a pint of
      brandy. {{ widow.short }} dare not drink, and refusing will give her away.
    deadline: 11.00, when the widow's ship can take her abroad
    if_ignored: "{{ widow.short }} spills two cups, and refuses the third. The duke's brother locks her in a tower, and no birth is ever announced."
    boss:
      secret: Is paid by the duke's brother, {{ brother }}, who inherits unless there is a child. Rigs the widow's dice to lose {{ loss }} an hour.
      proof: The brother's letter is in the office desk, and the widow's dice come from {{ boss.short }}'s own pocket.
      motive: To hand {{ widow.short }} the brandy at 9.00, 10.00 and 11.00. Leaving early counts as refusing.
      price: "{{ tier.min_stake * 40 }}, or a post at court."
      buys: "{{ boss.short }} ends the test, and tells the brother that the widow drank like a trooper."
      hook: >-
        The widow at {{ table }} needs company. Keep her in her seat until 11.00, bet small, and
        report what she does with her brandy. The job pays {{ tier.min_stake * 10 }}.
      attitude: wary
    cast:
      widow:
        as: patron
        role: the Grand Duke's widow
        notice: a young widow who has turned pale at the oysters
        motive: Wants to raise her child abroad, in safety. Offers {{ fee }} if the party lose more than she does each hour, and drink.
        wealth: 3
        pronouns: she
        play: Bets the minimum, and loses {{ loss }} an hour.
      chamberlain:
        as: patron
        role: the old chamberlain
        notice: an old courtier with a tiny rattle in his pocket
        motive: Only an heir can keep {{ brother }} from the throne. Offers {{ tier.min_stake * 20 }} if the party persuade {{ widow.short }} to announce the pregnancy and stay.
        wealth: 3
        pronouns: he
      barkeep:
        as: barkeep
        motive: Pours the brandy. Drinkers must pass a DC {{ tier.security_dc }} {{ hr_skills.endure }} save, or blurt out a secret.
    players: [{who: "{{ widow }}"}]
    rumours:
      - talk: The duke had two sons once. Their uncle took them boating.
        truth: True. They drowned, though the chamberlain was guarding them.
      - talk: "{{ widow }} is running off to a lover, with the duke barely cold."
        truth: False. Her maids spread it, to explain the ship.
    clues:
      - room: office
        text: A letter from {{ brother }} says, 'Find out if she is expecting. I have a quiet tower ready.'
      - text: "{{ barkeep }} heard of the pregnancy from the palace laundry, and tells only those who defend the widow."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.notice }} shows that {{ widow.short }}'s dice are loaded, and that one hand guards her belly.
    hours:
      - >-
        {{ boss.short }} has a silver pint cup carried in, and announces the forfeit as a quaint old
        custom. {{ widow.short }} is already losing. She asks the party, brightly, whether they have
        good heads for brandy.
      - >-
        The first cup is poured. {{ chamberlain.short }} shows the party a petition from nine
        villages that {{ brother }} has emptied to make a deer park. He asks them to imagine the
        whole duchy treated so.
      - >-
        {{ brother }} arrives with a doctor, and serves the second cup himself. He stands behind the
        widow's chair, and asks the party whether they think that she looks well.
      - >-
        As the last cup is poured, {{ widow.short }} faints against the party. The doctor starts
        across the room. Every footman somehow gets in his way, which gives the party one minute to
        act.
    endings:
      ignored:
        next_time: Grand Duke {{ brother }} has the best chair. A laundress brings the party a plan of a tower, stitched into a shirt.
      thrown_out:
        text: >-
          The widow's coachman is waiting outside. He can fetch her out by the back way, if one of
          the party will put on her spare veil and take her seat.
        next_time: Whatever {{ boss.short }} has ordered, no servant here can remember that the party were ever barred.
      drink:
        title: If they drink for the widow
        text: >-
          She pays {{ fee }}, and sails. {{ brother }} is proclaimed Grand Duke at midnight.
          {{ chamberlain.short }} gives the party the rattle that he had bought for the heir.
        next_time: Taxes have doubled, and {{ boss.short }} has a medal. An unsigned letter says that the baby will be named after the party's hardest drinker.
      declare:
        title: If they persuade the widow to stay
        text: >-
          She announces the heir. The room kneels, and {{ brother }} kneels last.
          {{ chamberlain.short }} pays {{ tier.min_stake * 20 }}. She tells the party that keeping
          her alive for six months is now their job.
        next_time: She rules well, and has survived two suspicious accidents. {{ boss.short }} offers to sell the party the date of the third.

  # Tragedy. The boss is an ally, and the table is for ruining a man to save his life.
  hr-plot-debt-of-honour:
    title: A Debt of Honour
    tier: 3
    values:
      purse: "{{ tier.min_stake * 12 }}"
      fee: "{{ tier.min_stake * 10 }}"
      wife: "[[hr-given-she]]"
    summary: >-
      {{ master }}, a great swordsman, is secretly going blind. He has challenged his best pupil,
      {{ pupil }}, and means to let her kill him. The law forbids a debtor to duel, so {{ boss }}
      wants the party to ruin {{ master.short }} at {{ table }}.
    deadline: 11.00, when the duel begins in the {{ room.hall }}
    if_ignored: "{{ master.short }} drops his guard, and {{ pupil.short }} kills him. His widow gets a pension. His pupil never forgives herself."
    boss:
      secret: Loves {{ master.short }} like a father, and has hidden his blindness for a year. Has the staff call every die aloud for him.
      proof: The staff's orders, in the office, forbid moving any chair between the door and {{ master.short }}'s seat.
      motive: To have the party win {{ master.short }}'s last {{ purse }}, and then one more bet on credit.
      price: Paid work for {{ master.short }} that he cannot mistake for charity.
      buys: "{{ boss.short }} clears the party's Heat, and repays whatever they have lost to the swordsman."
      hook: >-
        Swordsman {{ master.short }}, at {{ table }}, has only {{ purse }}. Win it all in side bets by
        11.00, and keep going until he is in debt. Keep the winnings, and take {{ fee }} besides.
      attitude: friendly
    cast:
      master:
        as: patron
        role: a fencing master
        notice: a straight-backed old man who pours wine by ear
        motive: His sick wife gets a pension only if he dies fighting. Offers his sword, worth {{ tier.min_stake * 30 }}, if the party serve as seconds.
        carries: his sword, worth {{ tier.min_stake * 30 }}
        wealth: 2
        pronouns: he
        play: Bets boldly, and never looks at the dice.
      pupil:
        as: patron
        role: a young duellist
        notice: a young officer writing farewell letters at the bar
        motive: Expects to be killed, and cannot think how she offended {{ master.short }}. Offers {{ fee }} if the party stop the duel without shaming him.
        wealth: 2
        pronouns: she
        play: Is too busy writing farewells to play.
        gambles: false
      dealer:
        as: dealer
        motive: Knows that {{ master.short }} proudly accepts any side bet up to {{ tier.min_stake * 8 }}, even on credit.
    players: [{who: "{{ master }}"}]
    rules_out: [duellist]
    rumours:
      - talk: "{{ master }} walked straight past the Crown Prince on Tuesday, without a nod."
        truth: True. He never saw him.
      - talk: "{{ pupil }} keeps visiting the old man's wife. The duel is over a love affair."
        truth: False. She only delivers the medicine.
    clues:
      - room: cage
        text: The master's sword waits here, newly blunted. A letter tied to it tells {{ pupil.short }} that he chose to die.
      - text: "{{ pupil.short }} recalls that when {{ master.short }} threw his glove at her, he missed. He has never missed anything before."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.read }} shows that {{ master.short }} cannot see the dice. Cheating him is done with advantage.
    hours:
      - >-
        A guest moves a chair, and {{ master.short }} walks into it. In the silence he asks the
        nearest of the party, very softly, to say that they tripped him.
      - >-
        {{ pupil.short }} kneels, and apologises for whatever she did. {{ master.short }} calls her
        a coward, though his hand is shaking. She asks the party to find out what she has done
        wrong.
      - >-
        The swordsman's wife, {{ wife }}, arrives in a wheeled chair with the scarf that he forgot. She thinks
        that he is giving a lesson, and asks the party why everyone is staring.
      - >-
        The tables are pushed back. {{ boss.short }} asks, as the code requires, whether either
        fighter owes anything to anyone present, and looks at the party.
    endings:
      ignored:
        next_time: "{{ boss.short }} keeps {{ master.short }}'s chair empty. {{ pupil.short }} drinks beside it, and picks fights with better and better swordsmen."
      thrown_out:
        text: >-
          {{ master.short }} comes out alone for air, and cannot find the door again. He has to ask
          the party for an arm. He has dice in his pocket, and still refuses no bet.
        next_time: "{{ boss.short }} lets the party back in if the old man lived, and otherwise will not hear their names."
      ruin:
        title: If they put him in debt
        text: >-
          The duel is off until he pays, and he will never sell his sword. {{ boss.short }} and
          {{ pupil.short }} each pay {{ fee }}. {{ master.short }} tells the party that they have robbed his wife of
          her medicine.
        next_time: He teaches fencing by touch, and brings the party one coin a week. {{ wife }} needs a cure that he cannot afford.
      second:
        title: If they stand as his seconds
        text: >-
          They point him the right way. He fights one perfect minute, then drops his guard and dies.
          The party get his sword, and the task of telling {{ wife }}.
        next_time: The pension has paid for {{ wife }}'s cure. {{ pupil.short }} has learnt that the party knew, and sends them a challenge.

  # Horror. The boss is a villain, and the prize at the table is a trap with one good use.
  hr-plot-newest-of-the-family:
    title: The Newest of the Family
    tier: 3
    values:
      family: "[[hr-noble-house]]"
      baby: "[[hr-given-she]]"
      fee: "{{ tier.min_stake * 10 }}"
    summary: >-
      Every seventh year, a ghostly nurse steals the newest member of {{ family }}. To save her
      small son, {{ marquise }} must adopt a stranger tonight. She is staking a blank adoption deed
      at {{ table }}, and trying to lose. {{ boss }} has recommended the party.
    deadline: 11.00, when the nurse comes (use a wraith)
    if_ignored: "{{ bystander }} wins the deed, and happily signs it. The nurse picks {{ bystander.short }} up like a baby, and walks out for ever."
    boss:
      secret: Takes {{ tier.min_stake * 40 }} to find a victim whom nobody will miss. Found the last one too, and has heard the nurse's lullaby ever since.
      proof: The office chest holds the last victim's hat, and a list of tonight's guests with the friendless ones ticked.
      motive: To see one of the party win the deed and sign it.
      price: Anything that stops the lullaby, even for one night.
      buys: "{{ boss.short }} tells the whole story, and sends every guard to stand against the nurse."
      hook: >-
        A lonely marquise wants to adopt an heir with some spirit. Give her a game at {{ table }},
        for {{ tier.min_stake * 4 }}. Whoever wins her deed and signs it will have a title for life.
      attitude: friendly
    cast:
      marquise:
        as: patron
        role: a gracious marquise
        notice: a smiling marquise with a child asleep under her cloak
        motive: Stakes the deed in a side bet, since a gift would look suspicious. Promises whoever signs a title and {{ fee }} yearly.
        carries: the adoption deed
        wealth: 3
        pronouns: she
        play: Plays as badly as she possibly can.
      mourner:
        as: patron
        role: a gentleman in black
        notice: a man in rented mourning who watches the door
        motive: Lost his brother to the last deed. Offers {{ fee }} if the party win this one and burn it, which dooms the boy.
        wealth: 2
        pronouns: he
        play: Will not touch the dice.
        gambles: false
      barkeep:
        as: barkeep
        motive: Knows that the nurse only wants her own dead baby, {{ baby }}. Nobody has ever asked.
    players: [{who: "{{ marquise }}"}]
    rumours:
      - talk: "{{ marquise }} has adopted before. Charming fellow. One never sees him now."
        truth: True. The nurse took him two hours later.
      - talk: That family's ghost cannot abide cold iron. A horseshoe will finish her.
        truth: False. If driven off, she returns the next night.
    clues:
      - room: office
        text: Eleven old deeds show that whoever is named becomes the family's newest member. Even a dead person would count.
      - text: "{{ barkeep }} says that {{ baby }} died while the nurse was tending the family's heir. Adopting {{ baby }} would end the haunting."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.read }} shows that {{ marquise.short }} is terrified of winning. She offers rematches until she loses.
    hours:
      - >-
        {{ marquise.short }} lays the deed on {{ table }}, and asks whether the party have any
        family who would miss them. Somewhere, a woman is humming.
      - >-
        Every drink in the house turns to warm milk. {{ mourner.short }} tells the party that this
        is how it began last time, and asks who has the deed.
      - >-
        The little boy wakes, and wanders towards the front door with his arms up. He tells whoever
        stops him that the nice lady says it is bedtime.
      - >-
        A grey woman, nine feet tall, stoops in with an empty shawl, asking, 'Which is the little
        one?' She will take whoever the deed names, or else the boy. There is just time to write.
    endings:
      ignored:
        next_time: There is a new hat in the office chest. {{ boss.short }} has not slept, and hums without noticing.
      thrown_out:
        text: >-
          The nurse is already waiting in the street, and asks whether they have seen her baby,
          {{ baby }}. Then {{ marquise.short }} runs out after them, with the deed and a pair of
          dice.
        next_time: "{{ boss.short }} offers to lift any ban, and begs for help. Unless the nurse got her own baby, she will be back in seven years."
      adopt:
        title: If they name the nurse's own baby
        text: >-
          A baby appears in the nurse's shawl, and she leaves for good. {{ marquise.short }} gives
          the party {{ tier.min_stake * 40 }}. {{ mourner.short }} asks them bitterly who will
          answer for his brother.
        next_time: A servant's child has a tomb among the nobles. {{ boss.short }} sleeps again. {{ mourner.short }} is suing for murder, and wants the party as witnesses.
      burn:
        title: If they burn the deed
        text: >-
          The nurse comes for the boy, and {{ marquise.short }} stands in her way with a fruit
          knife. She loses him unless the party fight. {{ mourner.short }} pays {{ fee }}, and
          cannot watch.
        next_time: Nobody will dice with {{ family }}. The marquise offers all that she owns to anyone who will follow the nurse to her lair.

  # Opera. The boss is a victim, and the table is for one big win, exactly on cue.
  hr-plot-top-note:
    title: The Top Note
    tier: 3
    values:
      fee: "{{ tier.min_stake * 16 }}"
      loan: "{{ tier.min_stake * 100 }}"
    summary: >-
      The soprano {{ diva }} sings here tonight, but has lost her famous top note. Her maid,
      {{ maid }}, usually sings it from hiding, and now refuses. {{ boss }} wants the note drowned
      by the house trumpets, which salute any win at a table's maximum.
    deadline: 10.00, when the song starts. It lasts three rounds
    if_ignored: "{{ diva.short }} misses the note, and loses her pension. {{ maid.short }} is too shy to step forward unasked. {{ boss.short }} must refund every ticket."
    boss:
      secret: Took {{ loan }} from the cage to fund the concert, and promised refunds if the note is missed. Learnt about the maid only today.
      proof: The cage holds {{ boss.short }}'s IOU, pinned to a ticket that promises 'the Note, or your money back'.
      motive: To have the party win a maximum bet at {{ table }}, in the song's third round.
      price: Any end to the song that leaves nobody asking for a refund.
      buys: "{{ boss.short }} removes 2 Heat, and lends the party a box at the opera for life."
      hook: >-
        Win a maximum bet at {{ table }} in the third round after the soprano starts singing, no
        sooner and no later. The job pays {{ tier.min_stake * 10 }}. Cheat if need be, but do not
        get caught.
      attitude: friendly
    cast:
      diva:
        as: patron
        role: a great soprano
        notice: a vast fur with a frightened woman inside it
        motive: Is penniless, and earns a royal pension if tonight goes well. Offers her tiara, worth {{ fee }}, if the trumpets hide the note.
        carries: her tiara, worth {{ fee }}
        wealth: 1
        pronouns: she
        play: Keeps away from the tables, and gargles.
        gambles: false
      maid:
        as: patron
        role: the soprano's maid
        notice: a maid whose yawn makes the glasses ring
        motive: Wants a career. Offers a tenth of her future fees if the party let the soprano fail, then shout for the maid.
        wealth: 1
        pronouns: she
        play: Watches the dice, with nothing to bet.
        gambles: false
      floorman:
        as: floorman
        motive: Cues the trumpets, and cannot be bribed. A maximum win adds 1 Heat, as usual.
    rules_out: [soprano]
    rumours:
      - talk: "{{ diva }} once hit that note while swallowing an oyster. I was there."
        truth: True. Her maid was behind a screen.
      - talk: The soprano's maid is blackmailing her, and has had thousands.
        truth: False. The maid has not even had her wages.
    clues:
      - room: side
        text: The soprano's folding screen waits here. It has a hole cut in it, level with the maid's mouth.
      - text: "{{ diva.short }}, treated gently, confesses everything. She knows that the maid is the better singer, and has never said so."
      - text: When the party first win, {{ maid.short }} squeals with excitement. It is the famous note, and a glass cracks.
    hours:
      - >-
        A duke wins at the maximum, and six trumpets blast the powder off every wig.
        {{ boss.short }} watches thoughtfully, then asks the party whether they are musical.
      - >-
        {{ diva.short }} dismisses {{ maid.short }} in front of everyone, then cannot undo her own
        cloak. Each woman asks the party to make the other apologise.
      - >-
        The song begins, and play goes on. In the first round the room hushes. In the second, people
        weep. In the third, {{ diva.short }} takes a deep breath, and looks at the party.
      - >-
        The opera's director buys the party a drink. He has guessed that there are two singers, but
        has only one contract. He asks the party whose name belongs on it.
    endings:
      ignored:
        next_time: "{{ diva.short }} takes the guests' cloaks here, and {{ maid.short }} mends them. {{ boss.short }} is working without pay."
      thrown_out:
        text: >-
          The six trumpeters are resting by the back way, and grumbling about their wages. For
          {{ tier.min_stake * 6 }} they will go home, or lend the party their trumpets and uniforms.
        next_time: "{{ boss.short }} offers to lift any ban, in return for the party's silence. {{ floorman }} now counts the trumpeters."
      drown:
        title: If the trumpets sound on cue
        text: >-
          Everyone swears that it was the finest note of her life. {{ diva.short }} gets her
          pension, and hands over the tiara. {{ boss.short }} pays {{ tier.min_stake * 10 }}.
          {{ maid.short }} goes to pack.
        next_time: "{{ boss.short }} is solvent and grateful. {{ maid.short }} sings for coins in the street, and stops when the party pass."
      silence:
        title: If they shout for the maid
        text: >-
          {{ maid.short }} sings the note, and is famous by midnight. {{ diva.short }} loses her
          pension, unless the party persuade her to present the maid as her pupil.
        next_time: The party's tenth comes to {{ tier.min_stake * 4 }} a month. {{ boss.short }} is still fending off demands for refunds.

  # Diplomacy. The boss is a well-meaning liar, and the table is for keeping a man in his seat.
  hr-plot-faithful-translation:
    title: A Faithful Translation
    tier: 3
    values:
      fee: "{{ tier.min_stake * 20 }}"
    summary: >-
      {{ boss }}, interpreting at peace talks, has ended a war by secretly promising one island to
      both sides. An islander, {{ islander }}, has found out. She will tell our envoy, Marshal
      {{ marshal }}, if he leaves {{ table }} before the treaty is signed.
    deadline: 11.00, when the envoys sign at {{ table }}
    if_ignored: "{{ marshal.short }} leaves the table at 10.00, and hears about the island. He tears up the treaty, and the war goes on."
    boss:
      secret: Wrote each side a different treaty, in its own language. Hopes that both armies will disband before anyone visits the island.
      proof: "{{ boss.short }}'s notebook, in the office, has two columns, headed 'What he said' and 'What I said'."
      motive: To have the party keep the marshal seated, by cheating in his favour. Pays {{ fee }}.
      price: A plan for the island that both sides would really accept.
      buys: "{{ boss.short }} writes the plan into both treaties, and adds one clause of the party's choosing."
      hook: >-
        Keep the marshal at {{ table }} until 11.00, for {{ fee }}. He bets twice an hour, and gets
        up if he loses both, so fix his dice. It will save a great many lives.
      attitude: friendly
    cast:
      marshal:
        as: patron
        role: a marshal turned envoy
        notice: an old marshal with three black armbands
        motive: Wants an honest peace, but will hear no politics at dice. Bets twice an hour, and leaves the table if he loses both.
        wealth: 3
        pronouns: he
        play: Bets the minimum, and ponders for ages.
      islander:
        as: patron
        role: an island schoolteacher
        notice: a woman in sea boots, with two dictionaries
        motive: Fears that both sides will invade her home. Offers pearls worth {{ tier.min_stake * 12 }} if the party get the marshal away from the table.
        carries: pearls worth {{ tier.min_stake * 12 }}
        wealth: 1
        pronouns: she
        play: Is not allowed near the tables.
        gambles: false
      floorman:
        as: floorman
        motive: Keeps {{ islander.short }} away from {{ table }}, on orders. Carrying a message for her adds 1 Heat.
    players: [{who: "{{ marshal }}"}]
    rumours:
      - talk: The enemy's envoy shouted for ten minutes. {{ boss }} said that it meant 'charmed'.
        truth: True. It concerned the marshal's mother.
      - talk: "{{ islander }} is an assassin, sent to kill the peace."
        truth: False. {{ boss.short }} spread it, to keep her away.
    clues:
      - room: side
        text: The enemy's envoy sits here with both treaties. Their maps show the island in different colours.
      - text: "{{ islander.short }} speaks both languages. She has overheard that each side would free the island, if the other did."
      - text: Whenever {{ marshal.short }} wins, he toasts 'our new island'. The enemy's envoy makes the same toast, in his own language.
    hours:
      - >-
        The enemy's envoy draws a finger across his throat. {{ boss.short }} explains that he is
        admiring the marshal's collar, and begs the party to agree. {{ marshal.short }} calls for
        dice.
      - >-
        {{ islander.short }} sends the marshal a pastry with a note inside. It reaches the party by
        mistake, and says, 'Compare the maps.' The marshal asks whether they are going to eat that.
      - >-
        While {{ boss.short }} is called away, the enemy's envoy makes a short, fierce speech.
        {{ marshal.short }} asks the party what it meant, and will believe whatever they say.
      - >-
        Both treaties are brought to {{ table }}. {{ marshal.short }} touches his three black
        armbands, one for each son killed in the war. He asks the party whether they would sign.
    endings:
      ignored:
        next_time: Recruiting sergeants work the front door. {{ boss.short }} has been forbidden to translate so much as a menu.
      thrown_out:
        text: >-
          {{ islander.short }} is thrown out just after them. She has found spare uniforms and masks
          in the enemy envoy's coach, and can pass the party back in as his servants.
        next_time: "{{ boss.short }} tells the guards that 'barred for life' was a mistranslation. {{ floorman }} now looks under every mask."
      seat:
        title: If they keep the marshal seated
        text: >-
          The envoys sign and embrace, each murmuring a threat. Bells ring across the city, and
          {{ boss.short }} pays {{ fee }}. {{ islander.short }} asks the party which army her pupils
          should hide from first.
        next_time: The peace holds. Two governors sail for the island next week, and {{ boss.short }} needs the party to stop them meeting.
      tell:
        title: If they let the truth out
        text: >-
          {{ islander.short }} hands over the pearls, and translates faithfully. Both envoys reach
          for their swords. The party have time for one speech. Only a proposal to free the island
          will save the peace.
        next_time: Either the war is back, or there is a very small new country with the party on its coins. {{ boss.short }} claims the credit.

  # Spies and servants. The boss is cornered, and the table is for giving a password.
  hr-plot-nightingale:
    title: The Nightingale
    tier: 3
    values:
      pay: "{{ tier.min_stake * 40 }}"
      fee: "{{ tier.min_stake * 20 }}"
    summary: >-
      For years {{ boss }} has sold servants' gossip to the Crown, as reports from an imaginary spy
      called the Nightingale. Tonight the Crown's spymaster, {{ spymaster }}, insists on meeting
      this genius at {{ table }}. {{ boss.short }} wants one of the party to play the part.
    deadline: 11.00, when the spymaster stops waiting
    if_ignored: "{{ spymaster.short }} realises that he was cheated, and quietly stops paying. Forty old servants lose their pensions, and six innocent foreigners hang."
    boss:
      secret: Spends the spy's pay on pensions for forty old servants. Picked six real foreigners from an almanac, and named them as the Nightingale's informers.
      proof: The Nightingale's reports are drafted in the office, on the backs of the house's laundry lists.
      motive: To fool the spymaster, and split his {{ pay }} with the party.
      price: Another way to pay the pensions, which cost {{ fee }} a year.
      buys: "{{ boss.short }} hands over the almanac and a confession, and tells the party one secret about any noble."
      hook: >-
        Pose as a famous spy for an hour. At {{ table }}, win a bet, lose one and win one, as a
        signal. Then answer three questions, and look weary. The job pays {{ fee }}.
      attitude: friendly
    cast:
      spymaster:
        as: patron
        role: a collector of moths
        notice: a mild man whom nobody remembers letting in
        motive: "Awaits a signal of three bets: win, lose, win. Then asks three questions. Pays if the party pass two DC {{ tier.security_dc }} {{ hr_skills.lie }} checks."
        wealth: 3
        pronouns: he
        play: Bets the minimum, and watches everyone else.
      agent:
        as: patron
        role: a foreign dancing teacher
        notice: a dancing teacher who keeps her back to the wall
        motive: Her country will hang her father and five others as the Nightingale's informers. Offers {{ fee }} for public proof that no Nightingale exists.
        wealth: 2
        pronouns: she
      barkeep:
        as: barkeep
        motive: Collects the servants' gossip. Slips real secrets to a false Nightingale, which gives advantage on {{ hr_skills.lie }}.
    players: [{who: "{{ spymaster }}"}]
    rumours:
      - talk: No servant who knows {{ boss }} ever ends in the poorhouse.
        truth: True. The Crown pays for them, without knowing it.
      - talk: The Nightingale once escaped from a fortress disguised as its governor's wife.
        truth: False. But the spymaster will ask how.
    clues:
      - room: back
        text: Forty pension packets lie beside a foreign almanac with six names ticked. The almanac would prove the fraud.
      - text: "{{ barkeep }}, if tipped, admits that every one of the Nightingale's secrets was overheard by a servant."
      - text: When anyone wins and then loses at {{ table }}, {{ boss.short }} mouths 'Now win!' DC {{ tier.security_dc }} {{ hr_skills.read }} notices the prompting.
    hours:
      - >-
        {{ boss.short }} offers the party a cloak, and a list of the Nightingale's accomplishments
        to learn. It includes nine languages, singing and a wooden leg.
      - >-
        A drunken bishop wins, loses and wins by accident. {{ spymaster.short }} starts towards him,
        and so does {{ agent.short }}, with a knife behind her fan. {{ boss.short }} begs the party
        to remove the bishop.
      - >-
        {{ spymaster.short }} sits down by the party. If they have given the signal, he asks where
        the enemy's fleet is, whom its king loves, and how they escaped that fortress. Otherwise he
        invites them to bet.
      - >-
        {{ spymaster.short }} shuts his watch, and asks the party for one good reason to believe in
        the Nightingale. Behind him, {{ agent.short }} holds up her father's spectacles, and mouths,
        'Please.'
    endings:
      ignored:
        next_time: An old footman begs at the front door. {{ boss.short }} must now spy for nothing, and the servants have stopped sharing their gossip.
      thrown_out:
        text: >-
          {{ spymaster.short }} thinks that only a master spy would leave a room like that. His
          coach picks the party up, and he asks his three questions. {{ agent.short }} has taken the
          driver's place.
        next_time: The servants let the party in by the back way. {{ boss.short }} needs to know exactly what they told the spymaster.
      pose:
        title: If they play the Nightingale
        text: >-
          {{ spymaster.short }} pays {{ pay }} with tears in his eyes, and the pensions are safe. He
          grants his hero one favour. The six foreigners hang, unless the party ask him to ransom
          them.
        next_time: Sealed orders for the Nightingale wait at the bar. The enemy now has a good portrait of the party, and {{ boss.short }} is very sorry.
      expose:
        title: If they prove the Nightingale false
        text: >-
          {{ agent.short }} pays {{ fee }}, and rides for the border. The six go free. Both
          countries laugh at {{ spymaster.short }}, who stops the payments and remembers the party's
          faces.
        next_time: "{{ boss.short }} is selling furniture to pay the pensions. In every great house, the party's soup arrives cold."

  # Romance. The boss profits by a mistake, and the table is for catching a cheat.
  hr-plot-grounds-for-divorce:
    title: Grounds for Divorce
    tier: 3
    values:
      fee: "{{ tier.min_stake * 12 }}"
    summary: >-
      Only public disgrace can end a noble marriage. Count {{ husband }} wrongly thinks that his
      wife, {{ wife }}, loves {{ boss }}. To free her, he is cheating at {{ table }} as clumsily as
      possible. {{ wife.short }} adores him, and is paying {{ boss.short }} not to catch him.
    deadline: 11.00, when a judge who could divorce them goes home
    if_ignored: "{{ husband.short }} cannot get caught, so he joins the army, hoping to make his wife a widow instead. She never learns why."
    boss:
      secret: Takes a jewel from the wife weekly, and lets her visits look like an affair. Has told her that the count's cheating is an illness.
      proof: The countess's jewels are in the office chest, each ticketed with a date and 'for not noticing'.
      motive: To keep the husband uncaught, and the wife paying.
      price: "{{ tier.min_stake * 20 }}, or a promise not to tell the owner about the jewels."
      buys: "{{ boss.short }} returns the jewels, and explains the visits to the husband."
      hook: >-
        The count at {{ table }} has a little weakness. Fill the seats beside him until 11.00, lose
        politely, and see nothing whatever. The house repays any losses, and adds
        {{ tier.min_stake * 6 }}.
      attitude: wary
    cast:
      husband:
        as: patron
        role: a shy count
        notice: a count with dice falling out of both sleeves
        motive: Needs an accuser. Offers {{ fee }} if the party lose two side bets to him, then denounce him to the judge.
        wealth: 3
        pronouns: he
        play: Cheats on every throw, as obviously as possible.
      wife:
        as: patron
        role: a chilly countess
        notice: a countess with pale marks where her rings were
        motive: Is too shy to admit her love. Offers a necklace worth {{ fee }} if the party take the blame for him, adding 2 Heat.
        carries: a necklace worth {{ fee }}
        wealth: 1
        pronouns: she
        play: Only watches her husband, pretending not to.
        gambles: false
      dealer:
        as: dealer
        motive: Has orders to ignore the cheating. Knows that the count would believe only his wife's letters.
    players: [{who: "{{ husband }}"}]
    rumours:
      - talk: "{{ wife }} slips into the office every week, and comes out wearing less."
        truth: True. She leaves one jewel behind each time.
      - talk: The count's marriage was arranged, and neither has ever cared a pin.
        truth: False. Each secretly begged for it.
    clues:
      - room: office
        text: "The chest holds nine jewels, and {{ wife.short }}'s letters to {{ boss.short }}: 'Spare my husband. I love him.'"
      - text: "{{ dealer }} has overheard both husband and wife rehearsing declarations of love, alone, and can recite them."
      - text: Anyone at {{ table }} sees the count cheat. DC {{ tier.security_dc }} {{ hr_skills.read }} shows that he longs to be caught.
    hours:
      - >-
        {{ husband.short }} throws a die with a six on every side. {{ dealer }} studies the felt.
        The count turns to the party and asks, hopefully, whether they noticed anything.
      - >-
        {{ wife.short }} stumbles against her husband, and picks his pocket. She drops his loaded
        dice into the lap of one of the party, and whispers, 'Please.'
      - >-
        {{ husband.short }} has written {{ boss.short }} a list: how his wife likes her tea, and
        what to do when she has nightmares. He cannot face delivering it, and asks the party to.
      - >-
        The judge calls for her cloak. {{ husband.short }} takes out an army enlistment form, in
        case he is still married, and asks the party to witness it. {{ wife.short }} asks them what
        he is signing.
    endings:
      ignored:
        next_time: "{{ wife.short }} sits in his old seat, reading the casualty lists. She wants someone to fetch him home. {{ boss.short }} misses the income."
      thrown_out:
        text: >-
          {{ husband.short }} follows them out to ask how they did it. {{ wife.short }} follows him
          with his coat. The party have them both alone until the judge's coach comes.
        next_time: "{{ dealer }} lets the party in by the back way, desperate to hear what was said."
      denounce:
        title: If they denounce him
        text: >-
          He thanks them, pays {{ fee }} and is barred. The judge ends the marriage.
          {{ wife.short }} slaps his accuser and bursts into tears, which puzzles him very much.
        next_time: The countess wants help courting a disgraced man, against her family's orders. {{ boss.short }} still has the jewels.
      save:
        title: If they save the marriage
        text: >-
          Taking the blame earns the necklace, but he will try again next week. Showing him her
          letters ends it for good. He reads them twice, and asks her to dance.
        next_time: If he has read the letters, the couple hold hands at {{ table }}, and lose honestly. {{ boss.short }} is returning one jewel a week.

  # Fashion. The boss is a villain, and the table is for drawing Heat.
  hr-plot-death-of-a-colour:
    title: Death of a Colour
    tier: 3
    values:
      fee: "{{ tier.min_stake * 16 }}"
      street: "[[hr-street]]"
    summary: >-
      This season's green dye is poison, and {{ boss }} makes it. Tonight the royal wardrobe
      mistress, playing at {{ table }}, will choose it for the whole court. Warnings have failed, so
      {{ dyer }} wants the party to wear green and make it look vulgar.
    deadline: 11.00, when the wardrobe mistress announces the court's colour
    if_ignored: The court wears green. By spring, thirty dyers and two duchesses are dead, and looking pale is all the rage.
    boss:
      secret: Has known for a year that the dye kills, and has paid for nine quiet funerals. Wears green only over a protective lining.
      proof: Turn back {{ boss.short }}'s cuff. A lining of oiled silk keeps every thread of green off the skin.
      motive: To keep the party out of green, or well behaved, until the colour is announced.
      price: A safe new colour to sell, and a noble seen wearing it.
      buys: "{{ boss.short }} closes the dyeworks, and lets the party behave as badly as they like."
      hook: >-
        A dyer has got in with a bundle of green clothes. Take it from her, and see that nobody
        unsuitable wears green before 11.00. The job pays {{ tier.min_stake * 10 }}.
      attitude: hostile
    cast:
      dyer:
        as: patron
        role: a dyer in borrowed gloves
        notice: a coughing woman with green fingernails and a bundle
        motive: Is dying of the dye. Offers {{ tier.min_stake * 6 }} if the party wear her green outfits at {{ table }}, and misbehave to Heat 4.
        wealth: 1
        pronouns: she
        play: Has no money to spare for dice.
        gambles: false
      tailor:
        as: patron
        role: a society dressmaker
        notice: a dressmaker darting about to adjust other people
        motive: Has spent sixty seamstresses' wages on green silk, and must sell it. Offers {{ fee }} if the party keep green respectable until 11.00.
        wealth: 3
      floorman:
        as: floorman
        motive: Lost a sister to the dye. Once tonight, will hold Heat at 4 instead of 5.
    players: [{who: "The wardrobe mistress"}]
    rumours:
      - talk: They say that the green is deadly. So daring! I have ordered six gowns.
        truth: True. Warnings only help sales.
      - talk: "{{ dyer }} is paid by the people who make mauve."
        truth: False. {{ boss.short }} started that one.
    clues:
      - room: office
        text: The desk holds nine undertaker's bills for dyers in {{ street }}, and an alchemist's warning, dated last year.
      - text: "{{ tailor.short }} admits that eleven seamstresses are ill in bed, and that all eleven were sewing the green."
      - text: Players at {{ table }} have sores under their green cuffs. DC {{ tier.security_dc }} Medicine identifies arsenic, harmless for one night.
    hours:
      - >-
        A duchess in green faints across the party. Three ladies ask her how she gets so pale.
        {{ dyer.short }} loosens the duchess's collar, and asks the party to help get the gloves
        off.
      - >-
        The wardrobe mistress sees a banker scratch his back with a fan like hers, and has her own
        destroyed. Then she turns her eyeglass on the party, and asks who they are.
      - >-
        One of {{ tailor.short }}'s seamstresses, delivering a green sash, collapses by the bar.
        {{ boss.short }} asks the party to carry her out quietly, by the back way.
      - >-
        The wardrobe mistress taps her glass to make the announcement. First she looks the party up
        and down, and asks their opinion of green.
    endings:
      ignored:
        next_time: The whole room is green and coughing. {{ boss.short }} has a second dyeworks, and {{ dyer.short }} has a small grave.
      thrown_out:
        text: >-
          The wardrobe mistress was looking the other way, and missed it. She goes out to announce
          the colour from her coach at 11.00. One outrage in green, in the street, will still change
          her mind.
        next_time: "{{ boss.short }} has hung the party's portraits at the door, as a guide to what not to wear. Any change of clothes gets them in."
      disgrace:
        title: If they make green vulgar
        text: >-
          The wardrobe mistress says, 'Oh dear,' and chooses mauve. Within minutes, dukes are
          leaving in tablecloths. {{ dyer.short }} pays {{ tier.min_stake * 6 }}, and laughs until
          she coughs. {{ tailor.short }} is ruined.
        next_time: Everyone is in mauve. Sixty unpaid seamstresses want work from the party, and {{ boss.short }} has a full warehouse and a grudge.
      behave:
        title: If they keep green in fashion
        text: >-
          Green is chosen, and {{ tailor.short }} pays {{ fee }}. The seamstresses get their wages.
          {{ dyer.short }} shakes hands with each of the party, and the stain lasts a week.
        next_time: The court is falling ill. {{ tailor.short }} is horrified, and begs the party to help steal back two hundred gowns.

  # A lost heir. The boss is a protector, and the table is for staking everything.
  hr-plot-family-trick:
    title: The Family Trick
    tier: 3
    values:
      family: "[[hr-noble-house]]"
      daughter: "[[hr-given-she]]"
      fee: "{{ tier.min_stake * 20 }}"
    summary: >-
      A dying duchess, {{ duchess }}, seeks her lost grandchild, whom she will know by a family
      trick with dice. {{ boss }} has supplied an impostor, {{ claimant }}. The real heir is
      {{ dealer }}, the dealer at {{ table }}, who wants nothing to do with {{ duchess.short }}.
    deadline: 10.00, when the duchess signs her will, after one round
    if_ignored: "{{ claimant.short }} inherits {{ family }}, and nurses the duchess kindly to the end. She dies without meeting her real grandchild."
    boss:
      secret: Sheltered the duchess's disowned daughter, {{ daughter }}, and raised her child. Promised the dying {{ daughter }} that the duchess would never find that child.
      proof: A box in the office holds {{ daughter }}'s letters to her mother, all returned unopened.
      motive: To see the impostor inherit, so that {{ dealer }} is left in peace.
      price: Proof that the duchess is sorry, and will demand nothing of {{ dealer }}.
      buys: "{{ boss.short }} lends the office for a meeting, and tells {{ dealer }} to go in."
      hook: >-
        Tell an old duchess that the young man with her is the image of his late mother,
        {{ daughter }}. This white lie pays {{ tier.min_stake * 10 }}. Make only small bets at
        {{ table }} while she is watching.
      attitude: wary
    cast:
      duchess:
        as: patron
        role: a dying duchess
        notice: a fierce old woman who studies everybody's hands
        motive: Disowned her daughter, and longs to apologise. Doubts {{ claimant.short }}. Offers {{ fee }} if the party can show her anyone doing the trick.
        wealth: 3
        pronouns: she
        play: Never bets, but studies everybody's hands.
        gambles: false
      claimant:
        as: patron
        role: a long-lost grandson
        notice: a young man reading something written on his cuff
        motive: An orphaned actor who has come to love {{ duchess.short }}. Offers {{ fee }}, once he inherits, if the party swear that he is genuine.
        wealth: 1
        pronouns: he
        play: Bets small, and fumbles the dice.
      dealer:
        as: dealer
        motive: Uses the trick, a flick of the little finger, only to save a player from ruin.
    players: [{who: "{{ claimant }}"}]
    rumours:
      - talk: Nobody has ever been quite ruined at {{ table }}. The last bet always wins.
        truth: True. The dealer sees to it.
      - talk: "{{ claimant }} is slowly poisoning the old lady."
        truth: False. It is medicine, and he buys it himself.
    clues:
      - room: office
        text: A portrait in the desk shows {{ daughter }} with a child on her knee. It is labelled '{{ dealer }}, aged three'.
      - text: "{{ claimant.short }}, asked about his mother, repeats one speech word for word. Pressed, he admits that {{ boss.short }} wrote it."
      - text: Stake your last coin at {{ table }}, or pretend to (DC {{ tier.security_dc }} {{ hr_skills.lie }}). {{ dealer }}'s finger flicks, and you win.
    hours:
      - >-
        {{ duchess.short }} asks {{ claimant.short }} to show her the family trick. He shoots a die
        into the party's drinks, blames an old wound, and silently begs them to back him up.
      - >-
        A young officer stakes his last coin at {{ table }}, and a die turns over by itself, or
        seems to. {{ duchess.short }} was coughing, and missed it. She asks the party what they saw.
      - >-
        A notary opens the will on {{ table }}. {{ duchess.short }} says that she will watch one
        last round before she signs, and would like to see somebody play as if it mattered.
      - >-
        {{ duchess.short }} has a fainting fit, and calls for her grandchild. {{ claimant.short }}
        and {{ dealer }} both start forward, then stop. Each looks to the party.
    endings:
      ignored:
        next_time: "{{ claimant.short }} is a generous duke. {{ dealer }} wears a black ribbon, and asks whether the duchess said anything at the end."
      thrown_out:
        text: >-
          {{ dealer }} slips out to return a stake that they left, and stays to ask what the duchess
          is like. {{ duchess.short }} will come out to her coach at 11.00, and could still change the will.
        next_time: "{{ boss.short }} offers to forget the ban, if the party will forget who the dealer is."
      reveal:
        title: If they reveal the true heir
        text: >-
          {{ duchess.short }} says, 'Your mother did it just like that,' and apologises. She pays
          {{ fee }}. {{ dealer }} listens, then finishes the shift. {{ claimant.short }} gives the
          party the duchess's medicine, with careful instructions, and leaves.
        next_time: "{{ dealer }} owns forty farms, hates it, and still deals here. {{ boss.short }} has not forgiven the party."
      vouch:
        title: If they vouch for the actor
        text: >-
          {{ duchess.short }} signs. Later she tells the party that she knows he is false, but he
          warms her slippers. She gives them a letter of apology, in case they ever meet the real
          heir.
        next_time: The duchess is dead, and {{ claimant.short }} pays {{ fee }}. {{ boss.short }} would like the duchess's letter burnt.

  # A heist. The boss stands in the way, and the table is for breaking the bank.
  hr-plot-great-seal:
    title: The Great Seal
    tier: 3
    values:
      bank: "{{ tier.min_stake * 12 }}"
      fee: "{{ tier.min_stake * 30 }}"
    summary: >-
      The Chancellor, {{ chancellor }}, pawned the realm's Great Seal here, and {{ boss }} refuses
      to return it. Without it, no famine relief can be sent, and nobody can be hanged. It is in the
      vault, which is opened only to pay big winners.
    deadline: 12.00, when the grain barges leave, full or empty
    if_ignored: The barges leave empty, and a county starves. Nine condemned bread rioters live long enough to win their appeal.
    boss:
      secret: Has been repaid, but keeps the Seal to save a grown godchild, one of nine bread rioters waiting to be hanged.
      proof: The cage's ledger shows the loan repaid. {{ boss.short }} sends a basket to the prison every morning.
      motive: To keep the Seal locked up until the rioters' appeal next week.
      price: The rioters' death warrants, burnt. Replacing them would take a month.
      buys: "{{ boss.short }} opens the vault, and hands over the Seal."
      hook: >-
        The vault must stay shut tonight, so nobody may win {{ bank }} at the tables. Distract
        anyone who gets ahead at {{ table }}, and win nothing much yourselves. The job pays
        {{ tier.min_stake * 10 }}.
      attitude: wary
    cast:
      chancellor:
        as: patron
        role: a sleepless statesman
        notice: a grey statesman chained to a red case
        motive: Dare not send guards, fearing scandal. Offers {{ fee }} for the Seal. Will seal both the grain order and nine death warrants.
        wealth: 3
        pronouns: he
        play: Cannot resist a bet, and usually loses.
      advocate:
        as: patron
        role: the rioters' advocate
        notice: an advocate betting small and counting the table's coin
        motive: Needs one more week to win the rioters' appeal. Offers {{ tier.min_stake * 8 }} if the party keep the Seal from the Chancellor.
        wealth: 2
      cashier:
        as: cashier
        motive: Opens the vault for two minutes if the party's winnings at the tables reach {{ bank }}.
    rumours:
      - talk: Nobody has been hanged, knighted or taxed for a month. It is rather restful.
        truth: True. All three need the Seal.
      - talk: "{{ boss }} has sold the Great Seal to a foreign power."
        truth: False. It is still in the vault.
    clues:
      - room: vault
        text: Following {{ cashier }} in takes DC {{ tier.security_dc }} {{ hr_skills.sneak }}. The Seal is in a hatbox, ticketed 'Loan repaid'.
      - text: "{{ advocate.short }} admits that {{ boss.short }} is paying for the defence, and is godparent to one of the rioters."
      - text: While betting, {{ chancellor.short }} forgets his open case. The grain order and death warrants could be read, or stolen.
    hours:
      - >-
        {{ chancellor.short }} asks for his property at the cage, in a whisper. {{ boss.short }}
        loudly asks him to describe it. He retreats, and asks the party whether they are lucky.
      - >-
        A bargeman pushes in, and shows the party the bread that his village is eating. It is mostly
        bark. He asks them which of these gentlemen is the government.
      - >-
        A rioter's mother comes to thank {{ advocate.short }} for another day of her son's life. She
        takes the party for lawyers, and asks them to promise that he will not hang.
      - >-
        The barge horns sound: one hour is left to load. {{ chancellor.short }} offers the party his
        last {{ tier.min_stake * 10 }}, as a stake or a bribe. {{ advocate.short }} sits down
        opposite, and reads out the nine names.
    endings:
      ignored:
        next_time: The rioters are free, and the city is full of starving farmers. {{ boss.short }} feeds them at the back way, and cannot eat.
      thrown_out:
        text: >-
          {{ chancellor.short }} joins them outside. As a young rake he often left by the bolt-hole,
          and can lead them back in through it. He will try to win the {{ bank }} himself, while
          they watch the vault.
        next_time: The vault has a second lock. {{ boss.short }} will lift a ban only if the godchild is alive.
      deliver:
        title: If they give the Chancellor the Seal
        text: >-
          He pays {{ fee }}, and seals every paper in his case. The barges leave full. The nine
          rioters hang at dawn, unless the party have stolen the warrants.
        next_time: A county drinks the party's health. If the rioters hanged, {{ boss.short }} wears black, and does not speak to the party.
      withhold:
        title: If they keep it from him
        text: >-
          {{ advocate.short }} pays {{ tier.min_stake * 8 }}, and wins the appeal. The barges leave
          empty, unless the party stole the grain order and sealed it themselves. Anything else that
          they sealed is law too.
        next_time: The godchild carries drinks here, and {{ boss.short }} denies the party nothing. The Chancellor's clerks are checking every recent decree.

  # Sport. The boss is a bystander, and the table is for losing on purpose.
  hr-plot-widows-handicap:
    title: The Widows' Handicap
    tier: 3
    values:
      fee: "{{ tier.min_stake * 20 }}"
      load: "{{ tier.min_stake * 4 }}"
    summary: >-
      An admiral's two widows, {{ first_wife }} and {{ second_wife }}, will race sedan chairs round
      the {{ room.hall }} for the last place in his tomb. Each must carry any coin that she wins
      tonight. {{ boss }} is taking bets, and knows that the admiral is alive.
    deadline: 10.00, when the race starts
    if_ignored: The chairs collide, and burst into the {{ room.back }}. The widows find the admiral there, and wreck the house chasing him.
    boss:
      secret: Is hiding the admiral in the {{ room.back }}. He faked his drowning, and has come back to watch his wives fight over him.
      proof: The dead admiral's favourite rum is on {{ boss.short }}'s own account, and goes to the {{ room.back }} every hour.
      motive: To keep the admiral hidden. If he is seen alive, every bet must be refunded.
      price: The admiral, removed from the building without being recognised.
      buys: "{{ boss.short }} clears the party's Heat, and overlooks any foul in the race."
      hook: >-
        An elderly gentleman in the {{ room.back }} is supposed to be dead, and keeps wandering out.
        See that nobody recognises him before the house closes. The job pays
        {{ tier.min_stake * 10 }}.
      attitude: wary
    cast:
      first_wife:
        as: patron
        role: the admiral's first wife
        notice: a tiny dowager feeling the footmen's calves
        motive: "Bought his ships, and was divorced. Offers {{ fee }} to be carried to victory: pass two of three DC 18 {{ hr_skills.force }} checks."
        wealth: 3
        pronouns: she
        play: Takes any side bet, and gloats.
      second_wife:
        as: patron
        role: the admiral's second wife
        notice: a widow in racing black, refusing all food
        motive: Nursed him for twenty years, and inherited nothing. Offers her last {{ tier.min_stake * 12 }} if the party carry her instead, with the same checks.
        wealth: 2
        pronouns: she
        play: Takes any side bet, and counts her winnings.
      cashier:
        as: cashier
        motive: Pays in heavy coin. Each {{ load }} lost to a widow gives her rival's bearers +2.
    players: [{who: "{{ first_wife }}"}, {who: "{{ second_wife }}"}]
    rules_out: [admiral]
    rumours:
      - talk: "{{ first_wife }} needs new bearers, and so does her rival. Both teams are drunk."
        truth: True. Each widow sent the other's team a barrel.
      - talk: The admiral's ghost walks here. I smelt his pipe.
        truth: False. It is his pipe, but no ghost.
    clues:
      - room: back
        text: Behind the stores are a hammock, a spyhole and the admiral, who has bet on both wives.
      - text: "{{ cashier }} took a bet tonight in the admiral's handwriting, and the ink was still wet."
      - text: After a round at {{ table }} with the party, the widows compare notes. Neither ever saw his body.
    hours:
      - >-
        The widows are weighed in, with insults. {{ cashier }} explains that winnings are paid in
        heavy small change, and ride in the chair. {{ first_wife.short }} prods the largest of the
        party, and asks to see a trot.
      - >-
        The admiral, dressed as a waiter in a false beard, asks the party which lady seems more
        heartbroken. {{ boss.short }} sees him, and drops a glass. {{ second_wife.short }} is coming
        this way.
      - >-
        The race starts, with footmen carrying any chair that the party do not. Roll {{ hr_skills.force }} for
        the dash past the cage, the turn through spilt oysters, and the finish, where the widows
        fence with sticks.
      - >-
        The widows share a bottle, and agree that he was a wonderful man. A sob comes from the
        {{ room.back }}. The widows ask the party to go and see who that is.
    endings:
      ignored:
        next_time: The widows are firm friends. The admiral is working off the damage, and {{ boss.short }} has banned all vehicles.
      thrown_out:
        text: >-
          Neither widow will give up such promising bearers, so the race moves to the street. The
          admiral follows to watch, under a tablecloth.
        next_time: The street race is to be annual. {{ boss.short }} takes the bets, and will serve the party on the doorstep.
      race:
        title: If they keep the admiral hidden
        text: >-
          If their widow won, she pays, and goes to measure the tomb. The loser asks the party what
          she has left to live for. The admiral leaves in a laundry basket, and {{ boss.short }}
          pays {{ tier.min_stake * 10 }}.
        next_time: "{{ boss.short }} did well from the bets, and buys the party dinner. The admiral is back, and wants help attending his own memorial."
      reveal:
        title: If they produce the admiral
        text: >-
          Every bet is refunded. The widows look at him, then at each other. They offer the party
          {{ fee }} to carry them in pursuit. He gets one minute's start.
        next_time: The widows have sold the tomb and taken a villa. {{ boss.short }} is still refunding bets, and sighs at the party.

  # The written boss. Her secret, motive, price and hook are in signature-bosses.yaml.
  hr-plot-missing-spoon:
    title: The Missing Spoon
    tier: 3
    for: honorine-delacaille
    boss: {}
    values:
      fee: "{{ tier.min_stake * 40 }}"
    summary: >-
      {{ boss }}, once a servant called Nan at Aumerle Court, has bought all but one share of it.
      Old Lady Aumerle, here under the name {{ dowager }}, holds that share. {{ boss.short }} offers
      the party {{ fee }} to win it at {{ table }}.
    deadline: 11.00, when Lady Aumerle's carriage comes
    if_ignored: Lady Aumerle goes home with her share. Her cook is murdered on the way by {{ boss.short }}'s footman, Mr Loveday, who takes a spoon.
    cast:
      dowager:
        as: patron
        role: a country widow
        notice: an old lady in darned gloves, who makes the footmen straighten
        motive: Stakes her share on the best of three side bets. If the party lose, {{ boss.short }} must publicly admit to having been Nan.
        carries: the last share in Aumerle Court
        wealth: 1
        pronouns: she
        play: Plays ferociously, after fifty years away.
      cook:
        as: patron
        role: the widow's old cook
        notice: a stout old servant with one hand in her apron
        motive: Has found the spoon that Nan was accused of stealing. Offers it if the party lose, so that Lady Aumerle keeps her home.
        carries: the spoon
        wealth: 1
        pronouns: she
        play: Does not hold with gambling.
        gambles: false
      barkeep:
        as: barkeep
        motive: Warns anyone polite that Mr Loveday, the first footman, means to kill the cook.
    players: [{who: "{{ dowager }}"}]
    rumours:
      - talk: "{{ boss }} owns every Aumerle fork and ladle, and polishes them herself."
        truth: True. She lacks only one spoon.
      - talk: The Aumerles once threw out a thieving scullion, who froze to death.
        truth: False. Nan was innocent, and is now {{ boss.short }}.
    clues:
      - room: back
        text: Mr Loveday's unsent confession says that he hid the spoon as a boy, and let Nan take the blame.
      - text: "{{ cook.short }} found the spoon in Mr Loveday's childhood boot. He blocks her whenever she goes near {{ boss.short }}."
      - text: At {{ table }}, Lady Aumerle absently calls {{ boss.short }} 'Nan'. She also palms one die, which DC {{ tier.security_dc }} {{ hr_skills.notice }} sees.
    hours:
      - >-
        Lady Aumerle rings a little service bell from her bag. {{ boss.short }} half rises, and is
        savage for an hour. The old lady asks the party whether anyone here plays dice.
      - >-
        {{ cook.short }} asks the party to take {{ boss.short }} a crust in a napkin, as she used to
        save for Nan. Mr Loveday offers to show the cook the {{ room.back }}, alone. She looks at
        the party.
      - >-
        Lady Aumerle announces her real name, and repeats her terms to the room. {{ boss.short }}
        corrects her grammar, and accepts. She may not play in her own house, so both women turn to
        the party.
      - >-
        The carriage is announced. Mr Loveday, with a carving fork in his sleeve, asks the party to
        get him the spoon and say nothing. He offers his savings, {{ tier.min_stake * 18 }}, and he
        is crying.
    endings:
      ignored:
        next_time: "{{ boss.short }} missed the midsummer ball at Aumerle Court. She has heard of the old cook's death, and asks the party to find the killer."
      thrown_out:
        text: >-
          They leave by the back way, where Mr Loveday has cornered {{ cook.short }}. If they save
          her, she gives them the spoon. One sight of it gets them back inside.
        next_time: "{{ boss.short }} receives them if they bring the spoon. Otherwise the servants regret that she is not at home."
      win:
        title: If they win the share
        text: >-
          {{ boss.short }} pays {{ fee }}. Lady Aumerle hands over the door key, and says, 'It
          sticks, Nan. I was wrong about the spoon.' For once, {{ boss.short }} finds nothing to
          correct.
        next_time: "{{ boss.short }} entered Aumerle Court by the front door, and has not been back. She asks the party, offhand, where Lady Aumerle is lodging."
      lose:
        title: If they lose, and take the spoon
        text: >-
          {{ boss.short }} takes off her gloves, shows a scullion's scars, and says her old name.
          Every servant bows. {{ cook.short }} gives the party the spoon. {{ boss.short }} asks
          where it was found, with Mr Loveday standing behind her.
        next_time: Lady Aumerle has asked {{ boss.short }} to tea, by the front door. Mr Loveday polishes one spoon daily, unasked.
