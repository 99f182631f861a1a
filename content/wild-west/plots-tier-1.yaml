# Plots for tier 1, the Trail-Town Saloon. "The big hand" is a round of dramatic gambling.
# The comment above each gives its mood, the boss's part and what the table is for.

plots:
  # Drought. The boss is a villain. Get a thing staked, and win it.
  ww-plot-thousand-hides:
    title: A Thousand Hides
    tier: 1
    summary: "{{ drover }}'s herd is dying of thirst. {{ farmer }} has a pond, but fears that her cows will catch cattle fever. At 11.00 they play the big hand for the water. {{ boss }} owns a secret spring, but wants the herd dead, for its hides."
    deadline: 12.00, when the herd smells water and stampedes
    if_ignored: "{{ farmer.short }} wins, but the herd stampedes to her pond anyway. Her farm is flattened, and half the cattle die in the crush."
    boss:
      secret: Has contracted to ship a thousand hides by Friday. The spring is two miles north, and could water everyone. Three riflemen guard it.
      proof: The hide contract and the deed to the spring are in the office desk, under one pin.
      motive: To make {{ drover.short }} lose, and then buy his dead cattle cheaply.
      price: If publicly accused, bets the spring in the big hand, against the party's horses.
      buys: If the party wins, the boss calls off the riflemen and lets the herd drink.
      hook: The boss wants {{ drover }} kept peaceable when he loses tonight. Pays {{ tier.min_stake * 12 }}, with a week's work afterwards for anybody who can use a skinning knife.
      attitude: wary
    cast:
      drover:
        as: patron
        role: a trail boss
        notice: a drover with split lips, who will not touch his drink
        motive: The herd is thirty poor families' savings, and does carry fever. Offers the party two steers to win the big hand for him.
        wealth: 2
        pronouns: he
        play: Saves everything for the big hand.
      farmer:
        as: patron
        role: a dairy farmer
        notice: a woman in a sunbonnet, with six cowbells on a string
        motive: Lost six cows to the last herd's fever, and has five left. Offers the party {{ tier.min_stake * 20 }} to play for her instead.
        wealth: 1
        pronouns: she
        play: Bets the minimum, and counts it twice.
      dealer:
        as: dealer
        motive: Has orders to deal the farmer's side good cards (+2), and is ashamed.
    players:
      - {who: "{{ farmer }}", bonus: 5, note: "Her side has 2 more while the dealer helps. She stands down if the party plays for her."}
      - {who: "{{ drover }}", bonus: 5, note: "He stands down if the party plays for him."}
      - {who: "{{ boss }}", bonus: 7, note: "Sits in only if accused, and then bets the spring."}
    rules_out: [trail boss, steer]
    rumours:
      - talk: "{{ boss }} has bought every sack of salt in town, and hired twelve skinners."
        truth: True. They were told to come at sunup.
      - talk: "{{ farmer }} lets other herds drink. She's only holding out for more money."
        truth: False. {{ boss.short }} put that about.
    clues:
      - room: office
        text: The desk holds the deed to the spring and the hide contract. The boss needs the herd dead.
      - text: "{{ dealer }}, asked how the house gets fresh watercress in a drought, draws a map to the spring."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} catches {{ dealer }} slipping {{ farmer.short }} aces whenever the boss nods.
    hours:
      - The thirsty cattle can be heard from here. {{ boss.short }} sends round free sandwiches, full of fresh watercress. {{ drover.short }} asks the party if they passed any water at all on the way in.
      - "{{ farmer.short }} lays six cowbells on {{ table }} and names each dead cow. A young cowhand mutters that her barn would burn nicely. She asks the party to make him unsay it."
      - A rider reports that the lead steers have gone blind. {{ boss.short }} brings out a contract to buy each dead animal for {{ tier.min_stake * 2 }}. {{ drover.short }} cannot read, and asks the party whether to sign.
      - The big hand is called, and both sides ask who is playing for them. {{ boss.short }} comes to watch. This is the party's last chance to bring up the spring. Outside, the wind is turning.
    endings:
      ignored:
        next_time: The whole town smells of hides. {{ farmer.short }} washes glasses here, and {{ drover.short }} has not found the nerve to go home.
      thrown_out:
        text: They land beside the house's water cart, which is dripping. Its tracks lead north to the spring. The three riflemen there are owed a month's pay, and will listen to offers.
        next_time: "{{ boss.short }} has hired a fourth rifleman, and has the party's drinks served without water."
      spring:
        title: If they open the spring
        text: The herd drinks until dawn, and only nine die. {{ drover.short }} gives the party two steers. {{ farmer.short }} sends a cheese, and {{ boss.short }} is left with twelve skinners to pay.
        next_time: "{{ boss.short }} sells water by the head, makes more than the hides would have brought, and has not forgiven anybody."
      pond:
        title: If they play only for the pond
        text: If {{ drover.short }} wins, the herd drinks, and its fever kills the five cows. If {{ farmer.short }} wins, the party has an hour to help drive the herd off, and it dies on the trail. Whoever they won for pays them.
        next_time: The loser now works for {{ boss.short }}, has learned about the spring, and asks the party's help with revenge.

  # Tall tale. The boss is an ally. Win against a better player, and be thanked by nobody.
  ww-plot-mare-that-comes-home:
    title: The Mare That Comes Home
    tier: 1
    values:
      seat: "{{ tier.min_stake * 4 }}"
      bonus: "{{ tier.min_stake * 40 }}"
    summary: Every week {{ boy }} sells seats in the big hand, with his mare as the prize. She always comes home by morning. Tonight {{ showman }} means to win this marvel for a distant circus. The truth is that {{ boss }} keeps stealing her back.
    deadline: 10.00, the big hand, at {{ seat }} a seat
    if_ignored: "{{ showman.short }} wins, and ships the mare three hundred miles. {{ boy.short }} leaves the gate open for her all winter."
    boss:
      secret: Has risked hanging fourteen times to bring the mare home, because {{ boy.short }}'s family lives on the seat money. Cannot fetch her from the circus.
      proof: In the office chest are a muddy slicker, a sack of carrots and four rag boots made to fit a horse.
      motive: To have the party win the mare, and leave her stable unlocked. Pays {{ tier.min_stake * 12 }}.
      price: Keep the mare in the county, and never tell {{ boy.short }} the truth.
      buys: The boss will steal any one horse in town for the party, and ask no questions.
      hook: The boss wants the party to win the mare, put her in the livery barn and sleep soundly. Pays {{ tier.min_stake * 12 }} and the price of their seats, and advises against growing fond of her.
      attitude: friendly
    cast:
      boy:
        as: patron
        role: a farm boy
        notice: a barefoot boy with a halter, selling seats at {{ seat }} each
        motive: Believes that his mare can come home from anywhere. Gets {{ bonus }} if the circus wins her, so offers the party {{ tier.min_stake * 8 }} to lose.
        carries: the seat money, in his hat
        wealth: 1
        pronouns: he
        play: Sells the seats, and never takes one.
        gambles: false
      showman:
        as: patron
        role: a circus owner
        notice: somebody in a frogged red coat, out at both elbows
        motive: Needs a real marvel, or forty performers go unpaid. Pays the party {{ tier.min_stake * 16 }} to learn whether the mare is genuine.
        wealth: 2
      barkeep:
        as: barkeep
        motive: Knows about the thefts. Wants them ended before some winner sits up with a shotgun.
    players:
      - {who: "{{ showman }}", bonus: 7, note: "Plays for the mare."}
      - {who: "{{ regulars.1 }}", bonus: 2, note: "Has bought a seat, as every week."}
    rumours:
      - talk: "{{ boss }} can't stay awake the day after the mare's been won."
        truth: True. It is a twelve-mile walk, at night.
      - talk: "{{ boy }} taught that mare to pick a padlock with her lips."
        truth: False. The boss does it, with a hairpin.
    clues:
      - room: office
        text: The chest holds carrots and four rag boots for muffling hooves. The boss has been leading her home.
      - text: "{{ barkeep }} suggests turning the mare loose outside. She gets lost behind the trough, so somebody must be helping her."
      - text: Past winners at {{ table }} all recall free whiskey from the boss, and then sleeping through the night.
    hours:
      - "{{ boy.short }} leads the mare in to be admired, and offers the party seats. She walks straight to {{ boss.short }} and searches every pocket for carrots. The boss claims never to have met her."
      - "{{ showman.short }} unrolls a poster of THE HOMING HORSE, already printed, then brings out a chain and two padlocks for the mare's journey. The party is invited to test them."
      - The big hand is called. {{ boy.short }} tells the mare that it will be a longer walk this time, and to be careful of rivers. He hands the party her halter to hold.
      - Last week's winner comes in with a noose. He has measured some boot prints beside the mare's tracks, and asks the party to help him check every foot in the house. The prints are {{ boss.short }}'s.
    endings:
      ignored:
        next_time: "{{ boss.short }} has traced the mare to a brickyard, where the circus sold her, and needs company on a long ride."
      thrown_out:
        text: They land beside the hitching rail, where the mare stands unwatched. {{ barkeep }} comes out to remark that nobody can win a horse that is not there.
        next_time: If the mare went missing early, she is now said to foresee the future, and seats cost double.
      keep:
        title: If they win the mare
        text: "{{ boy.short }} is sore at losing his {{ bonus }}, and {{ showman.short }} goes off to disband the circus. At two in the morning {{ boss.short }} falls over a bucket in the livery barn. By dawn the mare is home."
        next_time: "{{ boss.short }} has a heavy cold, and asks whether the party would mind taking her back this week."
      tell:
        title: If they expose the trick
        text: "{{ showman.short }} pays the party, and no longer wants the mare. Fourteen past winners demand a hanging, but will settle for {{ seat }} each from the boss. {{ boy.short }} asks who has been walking all that way for him."
        next_time: "{{ boy.short }} sweeps here for a wage, and the mare ploughs. {{ boss.short }} still walks out some nights, with a carrot."

  # Romance. The boss is a guilty bystander. Goad two players into betting their keepsakes.
  ww-plot-object-matrimony:
    title: Object, Matrimony
    tier: 1
    values:
      purse: "{{ tier.min_stake * 40 }}"
    summary: "{{ bride }} and {{ groom }} are engaged by mail, under pen names, and have never met. Tonight, as strangers, they have quarrelled. Whichever does worse in the 11.00 big hand must leave town. {{ boss }} knows who they are, but dares not say."
    deadline: 12.00, when the loser leaves on the stagecoach
    if_ignored: "{{ bride.short }} wins, and {{ groom.short }} keeps his word and leaves. Next morning she waits at the church for him, all day."
    boss:
      secret: Keeps the town's mail, and has steamed open all sixty of their letters. Admitting it means prison. Knows that each carries half a locket.
      proof: The office desk holds a kettle, a paste pot and a copy of every letter, with the best parts underlined.
      motive: To have the party goad both into betting their lockets. Pays {{ tier.min_stake * 16 }}.
      price: See them married, with no mention of the mail.
      buys: The boss tells what is in anybody's letters, for a year back.
      hook: The boss wants the party to join the big hand, and needle {{ bride }} and {{ groom }} into a side bet that empties their pockets. Pays {{ tier.min_stake * 16 }}, will not say why, and has been crying.
      attitude: friendly
    cast:
      bride:
        as: patron
        role: a lady just arrived
        notice: a woman in a travelling dress, shuffling much too well
        motive: Signs her letters Violet. Will not believe, without proof, that {{ groom.short }} is her Lonesome. Offers the party {{ tier.min_stake * 8 }} to signal his cards.
        carries: half a locket
        wealth: 2
        pronouns: she
        play: Cheats neatly, and only against {{ groom.short }}.
      groom:
        as: patron
        role: a homesteader
        notice: a big man with a raw haircut, being rude to a lady
        motive: Signs his letters Lonesome, and is just as hard to convince. Offers the party a pig to catch {{ bride.short }} cheating (DC {{ tier.security_dc }} {{ ww_skills.notice }}).
        carries: half a locket
        wealth: 1
        pronouns: he
        play: Bets whatever {{ bride.short }} bets, and glares.
      cashier:
        as: cashier
        motive: Has heard the letters read aloud. Lends the party {{ purse }} for a side bet.
    players:
      - {who: "{{ bride }}", bonus: 7, note: "That counts the ace in her cuff. Caught with it, she has 3 less."}
      - {who: "{{ groom }}", bonus: 4, note: "Cares only to finish ahead of her."}
    rules_out: [the mail]
    rumours:
      - talk: Letters that go through {{ boss }} always come out a little damp.
        truth: True. It is the kettle.
      - talk: "{{ groom }} has a wife already. I saw him buying curtains."
        truth: False. He has not yet got a house for them.
    clues:
      - room: office
        text: The desk holds copies of sixty love letters. The boss has pencilled in the writers' real names.
      - text: "{{ cashier }} sighs that those two used to say such lovely things to each other, and explains if pressed."
      - text: If goaded (DC {{ tier.security_dc }} {{ ww_skills.persuade }}), each covers a {{ purse }} side bet with half a locket. The halves match.
    hours:
      - "{{ groom.short }} says that the woman he is marrying has never touched a card. {{ bride.short }} says that her intended is a gentleman, and washes. Each asks the party to agree that the other is a disgrace."
      - "{{ groom.short }} asks the party to help with a speech. He marries tomorrow, and will know his bride at the church by half a locket. {{ bride.short }}, catching only the speech, pities the bride."
      - An ace drops from {{ bride.short }}'s cuff and lands by the party's feet. {{ groom.short }} has not seen it yet. {{ boss.short }} has, and is making faces at the party to step on it.
      - The big hand is called, and the party may sit in. Side bets must be agreed now. The stagecoach driver looks in to say that he has one seat left.
    endings:
      ignored:
        next_time: "{{ bride.short }} deals at table B. She still writes to Lonesome, and {{ boss.short }} asks the party to go and find him."
      thrown_out:
        text: "{{ cashier }} brings out their hats and tells them the whole story. The loser will be at the stagecoach office by midnight, trying to pay the fare with half a locket."
        next_time: If the stage was stopped, there is wedding cake saved for them. If not, {{ boss.short }} has given up reading the mail.
      both:
        title: If they bring the locket together
        text: The halves lie side by side on the table. At last {{ bride.short }} says, "You told me you had a porch." He says, "You told me you taught Sunday school." They marry next morning.
        next_time: They come in on Saturdays to quarrel, holding hands. {{ boss.short }} misses the letters, and has started on the banker's.
      one:
        title: If they help one beat the other
        text: The winner pays the party, and goes happily to bed to be fresh for the wedding. The loser takes the stagecoach. {{ boss.short }} confesses everything, and offers the party the fastest horses in town.
        next_time: Unless they caught the stagecoach, the winner has learned who the loser was, and wants the party to help search.

  # Comedy. The boss is a profiteer. Catch the dealer, then win or throw the hand.
  ww-plot-eleven-to-one:
    title: Eleven to One
    tier: 1
    values:
      thief: "[[ww-person]]"
      board: "{{ tier.min_stake * 24 }}"
    summary: A jury has lodged here for forty days over a stolen hog. The thief has confessed, but {{ holdout }} votes not guilty. He will give in if the foreman, {{ foreman }}, beats him in the nightly big hand. {{ boss }} rigs it to tie.
    deadline: 11.00, the last big hand before the judge leaves
    if_ignored: Another tie. The judge orders the jury kept here until he returns in spring, and eleven jurors' wheat rots in the field.
    boss:
      secret: Bills the county {{ board }} a day for lodging the jury, and keeps {{ holdout.short }} happy with the best bed and daily pie.
      proof: The county's bills are in the office desk, already made out and dated through to April.
      motive: To prevent a verdict. Pays the party {{ tier.min_stake * 12 }} to keep everyone's eyes off the dealer.
      price: Find other lodgers worth {{ board }} a day, or threaten to show the bills.
      buys: The boss orders an honest deal, and lets the party eat at the county's expense.
      hook: The boss wants {{ foreman }} kept talking about wheat while the big hand is dealt. Pays {{ tier.min_stake * 12 }}, and will list the party as witnesses, so that the county buys their supper.
      attitude: friendly
    cast:
      foreman:
        as: patron
        role: the jury's foreman
        notice: a farmer rubbing an ear of wheat to pieces
        motive: Has a harvest spoiling. Pays the party {{ tier.min_stake * 20 }} to play tonight's hand for the other eleven, and win. Will thrash {{ holdout.short }} afterwards.
        wealth: 2
      holdout:
        as: patron
        role: the twelfth juror
        notice: a happy old man, darning socks for eleven angry people
        motive: Lived alone for nineteen years, and loves the company. Offers the party his mule to lose. Would vote guilty if offered a home.
        wealth: 1
        pronouns: he
        play: Plays slowly, to make the evening last.
      dealer:
        as: dealer
        motive: Makes the big hand a tie, whatever is rolled, unless exposed first. Longs to be admired.
    players:
      - {who: "{{ holdout }}", bonus: 5, note: "The hand is a tie, whatever is rolled, until the dealer is exposed."}
      - {who: "{{ foreman }}", bonus: 3, note: "Stands down if the party plays for the eleven."}
    rumours:
      - talk: "{{ boss }} has ordered twelve winter blankets, and a Christmas goose."
        truth: True. The county paid for them.
      - talk: "{{ holdout }} was bribed. They say he got half the hog."
        truth: False. He just likes the company.
    clues:
      - room: office
        text: The desk holds bills for the jury's board, made out through April. The boss expects no verdict.
      - text: "{{ holdout.short }}, asked about home, says that he once went three years without hearing his name. He dreads going back."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} catches {{ dealer }} setting aside two equal hands. Flattery also gets a confession.
    hours:
      - The jury votes, eleven to one. {{ holdout.short }} says that he would like to hear the part about the gate again. {{ foreman.short }} lunges at him, and only the party is near enough to step between.
      - The thief, {{ thief }}, is brought over from jail and confesses again, with gestures. The sentence would have been only ten days. The prisoner begs the party for help in sounding guiltier.
      - The jurors' families arrive to say that hail is coming, and the wheat must be cut. {{ holdout.short }} has baked them a cake. He asks the party to carry it over, as people seem short with him.
      - The judge stands in the door with his bag, and allows one last big hand. He asks whether anybody objects to the dealer. Unless the party exposes {{ dealer }} now, it will be another tie.
    endings:
      ignored:
        next_time: The jury is still here, and has stopped speaking to {{ holdout.short }}. He says that it is still better than it was.
      thrown_out:
        text: They come to rest at the feet of the judge, who is waiting for the stage. He will hear a complaint against the house, or swear them in as bailiffs, who cannot be kept out.
        next_time: "{{ boss.short }} has billed the county for the damage, and for the party, as exhibits."
      verdict:
        title: If they get a verdict
        text: "{{ holdout.short }} votes guilty. {{ foreman.short }} pays, and eleven jurors run for their wheat. The old man stays to strip the twelve beds. The party can talk the foreman into hiring him instead of thrashing him (DC {{ tier.security_dc }} {{ ww_skills.persuade }})."
        next_time: "{{ boss.short }} is repaying the county. {{ holdout.short }} either lives with the foreman's family, or has stolen a hog to get a trial."
      hung:
        title: If they prevent a verdict
        text: The judge leaves. {{ boss.short }} pays, and {{ holdout.short }} hands over his mule, which he no longer needs to talk to. The jurors' families go home to cut wheat by lantern, and beg the party to help.
        next_time: The jury has a glee club, and three of its farms are for sale. {{ boss.short }} is bidding on them.

  # Ghost story. The boss is a victim. Cheat to give another player one particular hand.
  ww-plot-let-him-knock:
    title: Let Him Knock
    tier: 1
    summary: Last winter {{ widow }}'s husband froze to death, knocking at the front door. A player inside said, "Let him knock, I've got four queens." The dead man still knocks nightly. She has come to shoot {{ boss }} for it, but the player was {{ doctor }}.
    deadline: 11.00, when the knocking comes and she shoots
    if_ignored: "{{ widow.short }} shoots {{ boss.short }} through the lung, and goes to prison. {{ doctor.short }} saves the patient and says nothing. The knocking goes on."
    boss:
      secret: Took the blame because {{ doctor.short }} is the county's only doctor. Believes, rightly, that the knocking ends when {{ doctor.short }} confesses and opens the door.
      proof: January's score sheet, in the office chest, credits the doctor with four queens at 11.00.
      motive: To stop the knocking and stay alive. Pays {{ tier.min_stake * 20 }}, but will not name the doctor.
      price: Get the pistol from {{ widow.short }} without hurting her.
      buys: The boss tells what happened in January, and leaves the rest to the party's judgement.
      hook: Something knocks here every night at 11.00. The boss has opened the door to it, and so has the preacher, but it wants somebody else. Pays {{ tier.min_stake * 20 }} to have it stopped, and advises keeping coats on.
      attitude: wary
    cast:
      widow:
        as: patron
        role: a homesteader's widow
        notice: a woman facing the front door, one hand under her shawl
        motive: Offers the party her husband's saddle to find out who spoke. Will shoot whoever they name, but would spare one who confessed.
        carries: a pistol
        wealth: 1
        pronouns: she
        play: Sits out every hand.
        gambles: false
      doctor:
        as: patron
        role: the doctor
        notice: a man in a buffalo coat, shivering on a warm night
        motive: Pays the party {{ tier.min_stake * 20 }} to take {{ widow.short }} home. Confesses if they slip him four queens in the 11.00 big hand (DC {{ tier.security_dc }} {{ ww_skills.palm }}).
        wealth: 3
        pronouns: he
        play: Throws away every queen that he is dealt.
      dealer:
        as: dealer
        motive: Dealt that night, and kept the four queens. Will lend them to the party.
    players:
      - {who: "{{ doctor }}", bonus: 5, note: "Dealt four queens, he lays them down and confesses."}
      - {who: "{{ regulars.1 }}", bonus: 3, note: "Sat in that night too, and folds at the first knock."}
    rules_out: [doctor, dust storm]
    rumours:
      - talk: "{{ doctor }} hasn't sent a bill since January, or been seen to sleep."
        truth: True. He has saved twelve lives since that night.
      - talk: "{{ widow }} has her eldest boy do that knocking with a stick."
        truth: False. Watchers outside hear it, and see nobody.
    clues:
      - room: office
        text: The chest holds last winter's score sheet. At 11.00 that night, the doctor won {{ tier.min_stake * 8 }} with four queens.
      - text: "{{ dealer }} wears four queens in a hatband, and admits, if asked, that the doctor held them that night."
      - text: At {{ table }}, {{ doctor.short }} flinches from every queen. The cards that he has held are rimmed with frost.
    hours:
      - The regulars move their chairs away from the front door, without remark. {{ widow.short }} asks the party where they were last January. Since it was not here, she trusts them, and tells her story.
      - The water bucket freezes over. {{ doctor.short }} brings {{ widow.short }} a bottle for her youngest's cough. She tells the party that he is the one decent man in town, and asks them to drink to him.
      - Fine snow is sifting in under the front door, out of a clear night. {{ boss.short }} asks two of the party to witness a will, and leaves everything to {{ widow.short }}'s children.
      - The big hand is being dealt when three knocks sound at the front door. The next three are lower down. If {{ widow.short }} is still here, she draws her pistol and asks the party who did it.
    endings:
      ignored:
        next_time: "{{ boss.short }} runs the floor from a cot. The front door has been nailed shut, and the knocking has moved to the back way."
      thrown_out:
        text: Outside, a line of snowy footprints is coming in from the prairie, one step at a time. It will reach the front door at 11.00. Nobody will stop the party from following it in.
        next_time: Something that walked beside them once now knocks, very gently, wherever they sleep. It wants the doctor brought.
      confess:
        title: If they make the doctor confess
        text: He confesses, and opens the door. A chill crosses the room and stops beside {{ widow.short }}. She lays down the pistol and pulls out a chair for it. Soon there is only meltwater on the floor.
        next_time: The nights are quiet. Half the county refuses to see {{ doctor.short }}, and two have died untreated. {{ widow.short }} still sends for him.
      shield:
        title: If they shield the doctor
        text: "{{ widow.short }} is disarmed or taken home, and curses them steadily. {{ doctor.short }} pays, and goes out to deliver a baby. The knocking lasts until one, and ends at the very bottom of the door."
        next_time: "{{ boss.short }} is alive and shunned, and trade is poor. {{ doctor.short }} has lost two fingers to frostbite, in summer."

  # Comedy of lies. The boss is a bystander. Out-lie a liar.
  ww-plot-late-lamented:
    title: The Late Lamented
    tier: 1
    values:
      nobody: "[[ww-given-he]]"
      wages: "{{ tier.min_stake * 120 }}"
    summary: "{{ cook }}'s trail crew invented a cowhand, {{ nobody }}, to draw extra pay, and then reported him drowned. {{ boss }} is holding his wages, {{ wages }}, for his family. Now a false widow, {{ widow }}, has brought a marriage certificate. The crew cannot expose her without confessing."
    deadline: 12.00, when the wages go to whoever holds the certificate
    if_ignored: "{{ widow.short }} is paid. {{ cook.short }} angrily blurts out the truth, and the crew's employer has them all jailed for fraud."
    boss:
      secret: Knows that {{ nobody }} never lived, but has hidden {{ tier.min_stake * 40 }} of missing house money by writing it down as his unpaid bar bill.
      proof: The cage's book shows {{ nobody }} drinking here during weeks when his crew was in Texas.
      motive: To pay somebody quietly, before anyone doubts that {{ nobody }} existed.
      price: Swear before the room to having known {{ nobody }}.
      buys: The boss divides the wages however the party suggests, if both claimants will sign.
      hook: The boss wants the party to pose as old friends of {{ nobody }}, and get his crew and his widow to agree about the money. Pays {{ tier.min_stake * 8 }}, and a drink to his memory.
      attitude: friendly
    cast:
      cook:
        as: patron
        role: a trail cook
        notice: an old cook in a black armband, looking more angry than bereaved
        motive: Meant the money for a one-legged friend, dismissed unpaid. Pays the party {{ tier.min_stake * 12 }} to win the certificate in the big hand at 11.00.
        wealth: 2
      widow:
        as: patron
        role: a new widow
        notice: a woman in deep mourning, playing poker through the veil
        motive: The crew's employer worked her husband to death. Pays the party {{ tier.min_stake * 12 }} to vouch for her. Bets the certificate only if caught lying.
        carries: the marriage certificate
        wealth: 1
        pronouns: she
        play: Bets small, and sobs when she is watched.
      barkeep:
        as: barkeep
        motive: Overheard the crew's scheme, and sent for {{ widow.short }}, a cousin with children to feed.
    players:
      - {who: "{{ widow }}", bonus: 6, note: "Bets the certificate only if she has been caught lying."}
      - {who: "{{ cook }}", bonus: 3, note: "Stands down if the party plays for the crew."}
    rules_out: [trail cook]
    rumours:
      - talk: "{{ boss }} says {{ nobody }} was short. The cook says he was six foot four."
        truth: True. The widow says that he varied.
      - talk: "{{ cook }} held that poor boy under, for his wages."
        truth: False. But it could get the cook hanged.
    clues:
      - room: back
        text: "{{ nobody }}'s bedroll is stored here. It holds a fence post in a hat, so he never existed."
      - text: "{{ barkeep }}, told about the one-legged friend, is ashamed and admits to forging the certificate."
      - text: At {{ table }}, {{ widow.short }} confirms any story about {{ nobody }}. Two conflicting stories (DC {{ tier.security_dc }} {{ ww_skills.lie }}) catch her lying.
    hours:
      - The crew drinks to {{ nobody }}, with straight faces. {{ widow.short }} sweetly asks what his last words were. {{ cook.short }} panics, points at the party, and says that they were standing nearer.
      - "{{ widow.short }} tells how {{ nobody }} proposed. She does it so well that even the crew, who invented him, burst into tears. She asks the party for a memory of their own."
      - A deputy reports that an old skeleton has been found in the river. He needs somebody to say whether it is {{ nobody }}. The cook, the widow and the boss all point to the party.
      - "{{ boss.short }} lays the wages on {{ table }} and calls the big hand. The crew's one-legged friend, for whom the money was meant, comes in on a crutch. He asks the party who died."
    endings:
      ignored:
        next_time: The crew is mending the county road in chains. {{ widow.short }} takes them dinner daily, and wants help with a jailbreak.
      thrown_out:
        text: The one-legged friend picks them up, and tells them the crew's secret. He points out that one of them could walk back in, soaking wet, as {{ nobody }}. Nobody inside would dare deny it.
        next_time: If {{ nobody }} rose from the dead, whoever played him has a wife, a bar bill and a job.
      crew:
        title: If they win the certificate
        text: "{{ cook.short }} pays the party. The wages buy the friend a cork leg and a set of harness tools. {{ widow.short }} takes off the veil, which she bought for her real husband, and asks about work."
        next_time: "{{ widow.short }} washes glasses here. The employer who cheated them all is coming to town, and she wants help emptying his wallet."
      swear:
        title: If they vouch for the widow
        text: She collects the wages, and pays the party. If they tell her about the one-legged friend, she leaves a third of the money in his hat. {{ cook.short }} will never feed them again.
        next_time: "{{ nobody }} has a headstone and a ballad. {{ boss.short }} reports that a second widow has written, from Missouri."

  # Imposture. The boss is an ally. Draw Heat, and stop short of Busted.
  ww-plot-pa-comes-to-town:
    title: Pa Comes to Town
    tier: 1
    values:
      agent: "[[ww-person]]"
    summary: "{{ daughter }} is hiding her father's death until midnight, when she turns twenty-one and can claim his homestead. {{ mover }} wants the land, and has fetched a government agent to check on Pa. {{ boss }} has false whiskers, and needs somebody to wear them."
    deadline: 11.00, when the agent decides who gets the homestead
    if_ignored: No Pa appears. {{ mover.short }} gets the homestead, and {{ daughter.short }}'s four small brothers are sent to four different farms.
    boss:
      secret: Had Pa, a homesteader, thrown out in March. The fall killed him. Told his girl {{ daughter.short }} it was his heart, and feeds the family.
      proof: Pa's hat is in the office chest, stove in, with a receipt for one coffin.
      motive: To have a party member impersonate Pa, a famously bad loser, at {{ table }}. Pays {{ tier.min_stake * 12 }}.
      price: Save the homestead, and never tell {{ daughter.short }} how Pa died.
      buys: If the party is ever Busted here, they are walked gently to the door, with no beating.
      hook: The boss wants one of the party to wear Pa's coat and whiskers, lose at {{ table }} and be hateful about it. The land agent, {{ agent }}, has never met Pa. Pays {{ tier.min_stake * 12 }}.
      attitude: friendly
    cast:
      daughter:
        as: patron
        role: a homesteader's daughter
        notice: a young woman with a ploughman's hands, watching the clock
        motive: Offers the party a calf to play Pa. Tantrums that reach Heat 4 convince the agent. At Heat 5, the whiskers fall off.
        wealth: 1
        pronouns: she
        play: Stands behind Pa's chair, whispering advice.
        gambles: false
      mover:
        as: patron
        role: a landless farmer
        notice: a gaunt farmer with a filing paper, folded very small
        motive: A newcomer with three children, who all live in a wagon. Offers the party a fiddle for proof that Pa is dead.
        wealth: 1
      floorman:
        as: floorman
        motive: Threw Pa out that night, and dreads another accident. The party's first scene draws no Heat.
    players:
      - {who: "{{ agent }}", bonus: 5, note: "The government agent, who is there to see how Pa takes losing."}
      - {who: "{{ mover }}", bonus: 2, note: "Watches the whiskers more than the cards."}
    rumours:
      - talk: "{{ boss }} has sent flour out to that homestead every week since March."
        truth: True. Nobody asked for it.
      - talk: "{{ mover }} is grabbing land for a cattle company. Those children are hired."
        truth: False. They are real, and one is ill.
    clues:
      - room: office
        text: The chest holds Pa's crushed hat and a coffin receipt. He is dead, and not from his heart.
      - text: "{{ floorman }} weeps if asked about Pa, and admits to burying him behind the livery barn."
      - text: "The regulars at {{ table }} know that Pa is dead, and coach any impostor: bite the cards, blame Ohio."
    hours:
      - "{{ daughter.short }} holds Pa's coat up to each of the party in turn, until it fits. She says that he never thanked anyone in his life, and asks to hear them snarl."
      - The agent, {{ agent }}, sits down at {{ table }} with a file of Pa's letters to the government. If there is a Pa, he is invited to repeat what he called the President.
      - "{{ daughter.short }}'s smallest brother wanders in, asking loudly if they are going to visit Pa's grave tomorrow. The agent has not quite heard. {{ mover.short }} kneels down and asks him to say it again."
      - The agent calls the big hand, to see Pa lose. {{ mover.short }} demands that Pa name his sons (Matthew, Mark, Luke and Bub). If there is no Pa, the agent asks the party what they know.
    endings:
      ignored:
        next_time: "{{ mover.short }} has a roof, and no neighbour who will speak. {{ daughter.short }} works here, and means to steal her brothers back."
      thrown_out:
        text: "{{ floorman }} lays them down outside as gently as eggs. {{ daughter.short }} persuades the agent to ride out to the homestead at 11.00. It is dark there, and a second Pa could be in bed."
        next_time: If the trick held, the agent has written to Washington that the old man is failing, and was almost civil.
      pa:
        title: If they pass for Pa
        text: The agent, having been called an entirely new name, signs with real pleasure. At midnight {{ daughter.short }} claims the land herself. {{ mover.short }} goes out to tell three children that the wagon is moving on.
        next_time: Pa has died officially, and the party is asked to the funeral. The wagon got four miles, and is still there.
      law:
        title: If they prove him dead
        text: "{{ mover.short }} gets the homestead, and hands over the fiddle. The party can talk both families into sharing the land (DC {{ tier.security_dc }} {{ ww_skills.persuade }}). If {{ daughter.short }} has seen the crushed hat, she makes {{ boss.short }} tell how Pa died."
        next_time: Unless the families are sharing, {{ boss.short }} has four small boys living in the {{ room.back }}, and is raising them badly but devotedly.

  # Lynch law. The boss is a coward. Win enough to empty the cash drawer.
  ww-plot-oil-of-peppermint:
    title: Oil of Peppermint
    tier: 1
    values:
      herder: "[[ww-given-he]]"
      loot: "{{ tier.min_stake * 240 }}"
      drawer: "{{ tier.min_stake * 40 }}"
    summary: A mailbag is missing, with {{ loot }} and a leaking bottle of peppermint oil inside. The stagecoach driver, {{ driver }}, blames a bandit. A posse will hang {{ herder }}, a sheepherder who smells of peppermint. In fact the bag fell off, and {{ boss }} kept it.
    deadline: 11.00, when the hanging follows the big hand
    if_ignored: "{{ herder }} is hanged from a wagon tongue. In his pocket they find a stick of peppermint candy, half eaten."
    boss:
      secret: Hid the loot in the cage, where it has scented every banknote. Has only {{ tier.min_stake * 20 }} in coin to pay winners. Dares not confess.
      proof: The empty mailbag is in the office chest, under a heap of onions.
      motive: To stop anyone winning more than {{ tier.min_stake * 20 }}, which would bring out the peppermint notes.
      price: Find a way to return the money with nobody hanged.
      buys: The boss hands over the bag, the money and the key to the {{ room.back }}.
      hook: The boss offers the party {{ tier.min_stake * 8 }} and free drinks to stay away from the cards tonight, and {{ tier.min_stake * 8 }} more if they can think of a way to delay the hanging.
      attitude: hostile
    cast:
      sister:
        as: patron
        role: a sheepherder
        notice: a woman in a sheepskin, sniffing every banknote that passes
        motive: "{{ herder }}'s sister. Wants him cleared, not outlawed. Smelled peppermint at the cage, so lends the party {{ drawer }} to win with. Nobody believes her."
        carries: "{{ drawer }} to lend the party"
        wealth: 2
        pronouns: she
        play: Changes small notes all night, and sniffs them.
      driver:
        as: patron
        role: the stage driver
        notice: a bandaged driver, being stood drinks and not enjoying them
        motive: Fell asleep, lost the bag and invented the bandit. Offers the party {{ tier.min_stake * 16 }} to sneak {{ herder }} from the {{ room.back }}, past two guards.
        wealth: 2
      cashier:
        as: cashier
        motive: Has orders to pay out the coin first. Has a heavy cold, and smells nothing.
    players:
      - {who: "The captain", bonus: 4, note: "Leads the posse, and has a good nose. The house pays the winner."}
      - {who: "{{ driver }}", bonus: 2, note: "Is too wretched to attend to the cards."}
    rules_out: [stage driver, sheepherder, the mail]
    rumours:
      - talk: "{{ boss }} drove in by the stage road today, and has chewed onions ever since."
        truth: True. They are to cover the peppermint.
      - talk: "{{ driver }} fought that bandit for ten minutes, and took a bullet."
        truth: False. There is nothing under the bandage.
    clues:
      - room: office
        text: The mailbag is in the chest, under onions. Its strap is worn through, so it fell off by itself.
      - text: "{{ driver.short }}'s bandit grows with each telling. Taken aside (DC {{ tier.security_dc }} {{ ww_skills.persuade }}), the driver admits that there was none."
      - text: Any win above {{ tier.min_stake * 20 }} is paid in peppermint notes, right under the nose of the posse's captain.
    hours:
      - The posse votes to hang {{ herder }} at once, and then to have a drink first. {{ sister.short }} puts {{ drawer }} in front of the party and asks if they are any good at cards.
      - "{{ driver.short }} is stood on a chair to describe the robbery. The bandit is now six feet tall. {{ herder }}, brought out to be looked at, is five feet two, and asks the party to feed his dog."
      - A winner at table B goes to cash in, and {{ boss.short }} hurries over to pay him in whiskey. The posse's captain, who has forgotten to bring a rope, asks to borrow the party's.
      - The captain calls for the big hand before the hanging. The house must pay the winner, and {{ boss.short }} protests that it is getting late. The captain asks the party if they are in.
    endings:
      ignored:
        next_time: "{{ sister.short }} has been paid for a fleece with a peppermint note. She has traced it here, and is cleaning a rifle."
      thrown_out:
        text: From outside they hear {{ herder }} praying inside the {{ room.back }}. {{ driver.short }} is there with a crowbar. {{ sister.short }} comes to stop the escape, since an outlaw would forfeit the family's land.
        next_time: If he got away, the posse believes that the party were his gang, and {{ boss.short }} sends them a ham, unsigned.
      clear:
        title: If they bring out the money
        text: The whole table smells peppermint. The posse frees {{ herder }}, and turns to {{ boss.short }} with the rope. The driver's confession, or the worn strap, reduces the sentence to drinks all round. Otherwise they hang the boss, but the rope breaks.
        next_time: "{{ boss.short }} cannot abide peppermint, or rope. {{ driver.short }} walks behind a plough. The party has mutton for life."
      run:
        title: If they break him out
        text: "{{ herder }} reaches the border, an outlaw for good, and {{ driver.short }} pays the party. The town makes {{ sister.short }} sell her flock to replace the {{ loot }}."
        next_time: The poor box has had {{ loot }} from nobody, and the church smells of peppermint. {{ sister.short }} has noticed.
