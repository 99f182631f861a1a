# Plots for tier 3, the Riverboat or Palace Car. Each must suit both a boat and a train.
# "The big hand" is a round of dramatic gambling.
# The comment above each plot gives its mood, the boss's part and what the table is for.

plots:
  # Farce. The boss is a victim. Get Busted, on time, in a house that will not take offence.
  ww-plot-hundredth-passenger:
    title: The Hundredth Passenger
    tier: 3
    values:
      oldstop: "[[ww-town]]"
      fee: "{{ tier.min_stake * 10 }}"
    summary: By law, the line must open a stop wherever it has thrown off a hundred passengers. {{ boss }} has thrown off ninety-nine at one spot, where they have founded a town, Indignation. Its mayor, {{ mayor }}, needs one more. So tonight the staff forgive everything.
    deadline: 11.00, when Indignation goes by. The law expires at midnight
    if_ignored: Nobody is thrown off. Indignation gets no stop, and faces the winter sixty miles from the nearest sack of flour.
    boss:
      secret: Chose Indignation's site out of pity, because it has water. Has bribed every passenger not to complain tonight, but {{ hotelier.short }} refused the money.
      proof: The office log gives the same milepost ninety-nine times, with a note of the blankets left there.
      motive: To throw nobody off tonight. A new stop would cost the boss a year's pay.
      price: A promise from Indignation to make good the boss's pay, and hang nobody.
      buys: The boss throws the party off at whatever moment they name, owing nothing.
      hook: The boss warns that somebody may ask the party to misbehave tonight. Pays {{ tier.min_stake * 5 }} if they do not, and as much again if they keep {{ hotelier }} in a good temper until 11.00.
      attitude: friendly
    cast:
      mayor:
        as: patron
        role: the mayor of Indignation
        notice: a sunburnt passenger in evening dress patched with flour sacks
        motive: Is already counted, and has no ticket, so cannot complain. Offers {{ fee }} if one of the party is Busted at 11.00 exactly.
        wealth: 2
        play: Cheats openly, from habit, and is forgiven.
      hotelier:
        as: patron
        role: a hotel keeper
        notice: a red-faced woman at cards, counting to ten
        motive: Her own town would lose its stop. Offers the party {{ tier.min_stake * 6 }} to behave. But at Heat 4, any open cheating makes her complain.
        wealth: 3
        pronouns: she
        play: Plays strictly by the rules, breathing hard.
      floorman:
        as: floorman
        motive: Must excuse everything. Heat stops at 4, and nobody is Busted, until a cheated passenger complains.
    players:
      - {who: "{{ hotelier }}", bonus: 12, note: "Plays by the rules. At Heat 4, open cheating makes her complain."}
      - {who: "{{ regulars.1 }}", bonus: 8, note: "Has been bribed, and smiles at anything."}
    rules_out: [hotel keeper, put off]
    rumours:
      - talk: A man fired a pistol in here at supper, and {{ boss }} apologised to him.
        truth: True. He was given free champagne.
      - talk: "{{ mayor }} has no town. It's three tents and a swindle."
        truth: False. It has a school, and six babies.
    clues:
      - room: office
        text: The log shows ninety-nine thrown off at one spot. The rule book says that any complaint forces a Bust.
      - text: "{{ floorman }}, longing to throw somebody off, whispers that one complaint would do it, and that {{ hotelier.short }} is unbribed."
      - text: At {{ table }}, cheated players just smile and finger their bribes. Only {{ hotelier.short }} turns purple, and bends a spoon.
    hours:
      - Five aces fall out of a passenger's sleeve. {{ floorman }} returns them, saying that it could happen to anyone. {{ mayor.short }} draws the party aside and asks if they have ever been really objectionable.
      - "{{ hotelier.short }} shows the party a photograph of her town, {{ oldstop }}. Four hundred people there live off the stop that Indignation would take. She says that she is perfectly calm, and cracks the frame."
      - "{{ boss.short }} presents the party with cigars, a ham and a certificate of good conduct, dated tomorrow. Two stewards are assigned to follow them about and take the blame."
      - The big hand is called, and {{ hotelier.short }} sits in. The bonfires of Indignation show ahead, and its band can be heard. {{ mayor.short }} offers to hold the party's coats. They have five minutes.
    endings:
      ignored:
        next_time: Indignation has taken to robbing the line, and is good at it. {{ boss.short }} would like the party to carry terms.
      thrown_out:
        text: They are thrown off too soon, at the wrong spot. {{ mayor.short }} jumps after them with an idea. Indignation is mostly tents. If it is moved here by midnight, a lawyer could argue that they count.
        next_time: If it was moved, the town has a daily stop and no water, and wants to discuss that with them.
      leave:
        title: If they get thrown off at Indignation
        text: "{{ floorman }} throws them beautifully. They land on a mattress held by the town council. {{ mayor.short }} pays, and settles their debt to the line. {{ hotelier.short }} realises that her complaint has cost {{ oldstop }} its stop."
        next_time: The line stops at Indignation, where {{ boss.short }} stays out of sight. {{ oldstop }} is emptying, and {{ hotelier.short }} blames the party.
      behave:
        title: If they behave themselves
        text: Indignation goes by, and its band falls silent by ones and twos. {{ hotelier.short }} pays. {{ mayor.short }} asks to be let off anywhere, and is politely carried on to the end of the line.
        next_time: "{{ boss.short }} is as strict as ever, but a barrel of flour falls off at the same milepost on every run."

  # Sport. The boss is a reckless ally. Win the fuel, or lose it on purpose.
  ww-plot-ten-tons-of-bacon:
    title: Ten Tons of Bacon
    tier: 3
    values:
      stake: "{{ tier.min_stake * 20 }}"
    summary: The line is racing a rival for the mail contract, and its fuel is gone. {{ boss }} is burning the furniture. {{ packer }}'s ten tons of bacon would burn hot enough to win, but must be won at cards. {{ wife }} fears an explosion.
    deadline: 11.00, when the last of the furniture is burned
    if_ignored: The fire dies four miles short. The line loses the contract, and three hundred workers lose their jobs.
    boss:
      secret: "Forged the cracked boiler's certificate. If the bacon is burned, roll a d6: on 1 or 2 the boiler bursts, killing the six stokers."
      proof: The inspector's true report is in the office desk, with a sheet on which the boss practised the signature.
      motive: To win the race. Lends the party {{ stake }} to play for the bacon, and pays {{ tier.min_stake * 10 }}.
      price: The bacon, or any other ten tons that will burn.
      buys: The boss gives each of the party a pass on the line for life.
      hook: The boss lends the party {{ stake }} to win {{ packer }}'s bacon, and pays {{ tier.min_stake * 10 }} if the line finishes first at midnight. The boss would also like their chairs.
      attitude: friendly
    cast:
      packer:
        as: patron
        role: a pork packer
        notice: a stout passenger in the last armchair, refusing to rise
        motive: "Has bet on the rival, so will not sell. Cannot resist a side bet: the bacon against {{ stake }}, in the 11.00 big hand."
        carries: the bill of lading for the bacon
        wealth: 3
        play: Accepts any bet.
      wife:
        as: patron
        role: the head stoker's wife
        notice: a woman in a calico dress, listening to the engine
        motive: Her husband and two grown sons are stokers. Offers the party {{ tier.min_stake * 3 }} of her savings to play for the bacon and lose.
        carries: her savings, {{ tier.min_stake * 3 }}
        wealth: 1
        pronouns: she
        play: Never plays.
        gambles: false
      barkeep:
        as: barkeep
        motive: Knows that the stokers saw the crack, and that they voted to risk it for their jobs.
    players:
      - {who: "{{ packer }}", bonus: 12, note: "Bets the bacon against {{ stake }}."}
    rules_out: [everything stops, rival line]
    rumours:
      - talk: "{{ boss }} sent the stokers champagne, and couldn't look them in the eye."
        truth: True. The boss has measured the crack.
      - talk: "{{ wife }} is paid by the other side to spread a scare."
        truth: False. They offered, and she threw them out.
    clues:
      - room: office
        text: The desk holds the inspector's real report. The boiler is cracked, and safe only with a wood fire.
      - text: "{{ barkeep }} holds six farewell letters from the stokers, who know about the crack. Volunteers could take their places."
      - text: At {{ table }}, {{ packer.short }} cheerfully recalls the last cracked boiler that burned bacon. It was found in two counties.
    hours:
      - The rival's lights draw level, close enough to trade insults. Stewards go through with axes and take the piano. One asks the party to stand, and to lend a hand with the sideboard.
      - There is a bang from the direction of the engine. {{ boss.short }} calls it a champagne cork. {{ wife.short }} brings the party a rivet from the boiler, still hot, and asks them what they call it.
      - "{{ wife.short }}'s younger son is carried in, fainting from the heat. He asks the party who is ahead, and tries to go back to his shovel. She begs them to hold him down."
      - The last chair has gone, and the players kneel round {{ table }}. {{ packer.short }} calls the big hand, and asks who wants to play for the bacon. The rival is a hundred yards ahead.
    endings:
      ignored:
        next_time: The furniture is rented and the stewards are unpaid. {{ boss.short }} has heard of another contract, and another race.
      thrown_out:
        text: They are thrown off at full speed. The rival picks them up, and its owner offers {{ tier.min_stake * 5 }} for what they know. At 11.00 the two racers run close enough for the party to jump back.
        next_time: Both sides believe that the party was spying for the other, and {{ boss.short }} asks their rates.
      burn:
        title: If they burn the bacon
        text: They win by a length, smelling like breakfast. Roll a d6. On 1 or 2 the boiler bursts at the finish, killing the stokers. A party member who is stoking survives with DC {{ tier.security_dc }} {{ ww_skills.endure }}.
        next_time: The line has the mail and a new boiler. {{ wife.short }} either brings the party a pie, or comes in black to look at them.
      keep:
        title: If they lose the bacon on purpose
        text: The rival's whistle fades ahead. Six stokers come in alive, jobless and furious. {{ wife.short }} pays, though her husband will not speak to her. {{ boss.short }} asks the party how they mean to repay {{ stake }}.
        next_time: Half the crew is gone. {{ boss.short }} has been shown the inside of the old boiler, and is quieter about the party.

  # Drama. The boss once lied, and is now telling the truth. Play for a sick man's life.
  ww-plot-yellow-jack:
    title: Yellow Jack
    tier: 3
    values:
      patient: "[[ww-given-he]]"
    summary: A steward, {{ patient }}, lies sick in the {{ room.back }}. The passengers fear yellow fever, and want him abandoned in the wilds. Their leader, {{ mother }}, will let the big hand decide. {{ boss }} swears that it is only malaria, and needs someone to beat her.
    deadline: 11.00, when the big hand decides whether {{ patient }} stays
    if_ignored: "{{ patient }} is left on a blanket, forty miles from a roof, and dies on the second day. It was malaria."
    boss:
      secret: Lied about a real yellow fever case last year. Nine passengers died, including two of {{ mother.short }}'s children. This time it really is malaria.
      proof: Last year's log is in the office chest, with "yellow fever" scraped out and "malaria" written over it.
      motive: To have the party beat {{ mother.short }}, without having to confess last year's lie. Pays {{ tier.min_stake * 10 }}.
      price: Keep {{ patient }} aboard, and stand by the boss during a confession.
      buys: The boss confesses to {{ mother.short }}, before the whole room, and puts it in writing.
      hook: The boss wants the party to beat {{ mother }} in the big hand, so that a sick steward can stay aboard. Pays {{ tier.min_stake * 10 }}, and the floorman will overlook one cheat.
      attitude: friendly
    cast:
      mother:
        as: patron
        role: a sugar planter's widow
        notice: a woman in black, winning, with a child asleep beside her
        motive: Offers the party {{ tier.min_stake * 10 }} to lose. If beaten, she takes her last child off into the wilds, unless the boss confesses the lie.
        wealth: 3
        pronouns: she
        play: Plays coldly and well, and never drinks.
      surgeon:
        as: patron
        role: a shabby army surgeon
        notice: a man in a frayed coat, explaining something that nobody heeds
        motive: Knows that it is malaria, but looks too shabby to be believed. Begs the party to win, by cheating if necessary.
        carries: a bottle of quinine
        wealth: 1
        pronouns: he
        play: Stays with his patient, and never plays.
        gambles: false
      cashier:
        as: cashier
        motive: Nursed last year's sick, and no longer knows whether to believe the boss.
    players:
      - {who: "{{ mother }}", bonus: 13, note: "If she wins, {{ patient }} is put off."}
    rumours:
      - talk: "{{ boss }} sends flowers to nine graves, and never a card."
        truth: True. They are last year's passengers.
      - talk: "{{ surgeon }} is no doctor. He won that bag at cards."
        truth: False. He ran a fever hospital for six years.
    clues:
      - room: back
        text: "{{ patient }}'s chart shows chills every second day, eased by quinine. That is malaria, and the passengers are safe."
      - text: '{{ cashier }} saw the boss scrape "yellow fever" out of last year''s log, which is in the office chest.'
      - text: At {{ table }}, {{ mother.short }} keeps two small shoes beside her cards. The boss said "malaria" last year too, she explains.
    hours:
      - The passengers have drawn a chalk line ten feet from the {{ room.back }}, and no steward will cross it. {{ surgeon.short }} needs someone to carry in water and hold the lamp. Everyone watches who does.
      - The line passes a town, where armed men refuse to take the sick steward in. {{ mother.short }} sits down beside the party and asks, gently, whether they have children.
      - "{{ mother.short }}'s little girl is found in the {{ room.back }}, giving {{ patient }} her doll. A frightened passenger says that the child must be put off too, and the crowd looks ready to agree unless somebody speaks."
      - The engine slows. There is nothing outside but frogs. Two stewards come in with a stretcher, and wait. {{ mother.short }} calls the big hand, and asks who is playing for the sick man.
    endings:
      ignored:
        next_time: Nobody else fell ill. The stewards serve in perfect silence, and {{ mother.short }} rides this run often, looking out at one place.
      thrown_out:
        text: "{{ surgeon.short }} tosses them a bottle of quinine. A woodcutter knows a short cut to the place where {{ patient }} will be put off at 11.00. They can sneak back aboard there, or nurse him themselves."
        next_time: If they saved him, no steward on the line will take their money, or remember their faces for a detective.
      aboard:
        title: If they keep him aboard
        text: "{{ mother.short }} wakes her daughter and asks to be let off in the dark. If {{ boss.short }} confesses, she strikes the boss once, reads the surgeon's chart, and stays. {{ patient }}'s fever breaks at dawn."
        next_time: "{{ patient }} is back at work. {{ boss.short }} has either confessed, and sleeps better, or is paying searchers to find a woman and a child."
      leave:
        title: If they let him be put off
        text: "{{ mother.short }} pays, and cannot look at the stretcher. {{ surgeon.short }}, who had counted on the party, gets off with it, carrying his bag and one canteen. He asks if any of them is coming."
        next_time: Both men lived, barely. {{ surgeon.short }} has had the passengers' names printed in the newspapers. {{ boss.short }} supplied the list.

  # Hold-up. The boss is an accomplice. Learn a tell.
  ww-plot-thirty-rifles:
    title: Thirty Rifles
    tier: 3
    values:
      toll: "{{ tier.min_stake * 40 }}"
    summary: The outlaw {{ outlaw }} demands {{ toll }}, or thirty riflemen waiting ahead will open fire. {{ boss }} always pays him. Tonight the line's detective, {{ detective }}, forbids it, and has a Gatling gun in the {{ room.back }}. The riflemen are really widows and children, holding broomsticks.
    deadline: 11.00, when the false riflemen come within range
    if_ignored: "{{ detective.short }} fires at the lanterns on the ridge, and learns at dawn who was holding them. {{ outlaw.short }} is hanged."
    boss:
      secret: Knows that the real gang died years ago, and keeps a quarter of each payment. Cannot warn {{ detective.short }} without confessing to that.
      proof: In the office desk are five receipts for {{ toll }}, and five for a quarter less, signed by the widows.
      motive: To have the party steal the gun's crank, so that the line must pay. Offers {{ tier.min_stake * 5 }}.
      price: Stop the shooting, and leave the boss's share out of it.
      buys: The boss lends a steward's jacket and the key to the {{ room.back }}, where the gun is.
      hook: The boss pays {{ tier.min_stake * 5 }} for the Gatling gun's crank, without which it cannot fire, and speaks of avoiding a misunderstanding. The door of the {{ room.back }} is locked (DC {{ tier.security_dc }} {{ ww_skills.palm }}).
      attitude: wary
    cast:
      outlaw:
        as: patron
        role: a famous outlaw
        notice: a courtly old man at cards, given a great deal of room
        motive: Feeds his dead gang's families. Offers the party {{ tier.min_stake * 3 }} to back his story. Thinks the Gatling a bluff, and surrenders if shown it.
        carries: the gang's only gun
        wealth: 2
        pronouns: he
        play: Bluffs constantly, and turns his ring.
      detective:
        as: patron
        role: the line's detective
        notice: a neat passenger with gun oil on one cuff
        motive: Ignores hearsay. Pays the party {{ tier.min_stake * 10 }} to spot the outlaw's tell in the 10.00 big hand. Once convinced, arrests everyone without firing.
        wealth: 2
      dealer:
        as: dealer
        motive: Has a mother and sister among the false riflemen, and thinks the gun a rumour.
    players:
      - {who: "{{ outlaw }}", bonus: 12, note: "Turns his ring whenever his hidden die is 10 or less."}
      - {who: "{{ regulars.1 }}", bonus: 8, note: "Is afraid to beat him, and folds at the last."}
    rules_out: [detective]
    rumours:
      - talk: Five times {{ outlaw }} has stopped us, and never a shot fired.
        truth: True. They own one gun, and it is his.
      - talk: "{{ detective }} has nothing in that crate but a sewing machine."
        truth: False. It is a loaded Gatling gun.
    clues:
      - room: office
        text: The desk holds receipts signed by twelve widows, for three quarters of each payment. The boss kept the rest.
      - text: "{{ dealer }}, told that the gun is real, drops the deck and admits who the riflemen are."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.read }} spots {{ outlaw.short }}'s tell. He turns his ring when bluffing, or mentioning his riflemen.
    hours:
      - "{{ outlaw.short }} taps a glass, regrets the intrusion and names his terms. {{ detective.short }} declines, and mentions a Gatling gun. The outlaw says that he admires a good bluff, and invites the party to cards."
      - "{{ outlaw.short }} describes his men one by one, with their crimes. A child's drawing of a horse falls out of his coat, by the party's feet. He says that it is a map."
      - "{{ outlaw.short }} sits down to the big hand, and keeps a chair for the party. {{ detective.short }} stands behind them, and murmurs that any sign of how the man lies would be worth money."
      - Thirty lanterns show on a ridge ahead, some of them rather low to the ground. Unless it has been disabled, {{ detective.short }} wheels out the gun, and asks the party for one good reason to wait.
    endings:
      ignored:
        next_time: "{{ detective.short }} has resigned, and drinks here. {{ dealer }} still deals, and has been asking which compartment the directors use."
      thrown_out:
        text: They are taken prisoner by a girl of eight with a broom, and led by a short cut to the ridge. Her people are lighting lanterns, and will not put them out without a good reason.
        next_time: If the ridge was dark, {{ outlaw.short }} was laughed off at the next stop. The families are alive, hungry and expecting suggestions.
      call:
        title: If they call his bluff
        text: "Whether they spot his tell or show him the gun, {{ detective.short }} learns who is on the ridge, and has to sit down. {{ outlaw.short }} gets ten years. The widows are arrested too, unless the party offers the detective a better prize: the receipts that expose {{ boss.short }}."
        next_time: "{{ boss.short }} is on half pay, if named. Twelve families have nothing coming in, and the older boys have bought real rifles."
      back:
        title: If they back his bluff
        text: With the gun disabled, {{ detective.short }} must let the line pay. {{ outlaw.short }} waves his hat, and the lanterns dip. Shown the gun afterwards, he turns grey, pays the party and retires.
        next_time: The gang has a new chief, who knits. {{ boss.short }} has given up the quarter share. {{ detective.short }} is looking into the party.

  # Romance. The boss is a villain. Win a fortune from someone who wants to lose it, and hold it in trust.
  ww-plot-hers-is-his:
    title: What's Hers Is His
    tier: 3
    values:
      ranch: "[[ww-ranch]]"
      debt: "{{ tier.min_stake * 200 }}"
    summary: Beyond the next border, a wife's property becomes her husband's. {{ bride }}, married yesterday, has just learned that {{ groom }} wanted her ranch. She cannot legally give it away, so she means to lose it to the party at cards. {{ boss }} arranged the marriage.
    deadline: 11.00, when the line crosses the state border
    if_ignored: "{{ groom.short }} gets the ranch, and sells it to pay his debts. {{ bride.short }} never speaks to him again. {{ boss.short }} takes a tenth."
    boss:
      secret: Introduces bankrupts to rich passengers, for a tenth of the fortune. {{ groom.short }} has fallen in love and tried to back out, but was threatened.
      proof: The cage's book lists nine weddings, each with the boss's commission. A letter from {{ groom.short }} is folded inside.
      motive: To see {{ groom.short }} get the ranch. Pays the party {{ tier.min_stake * 10 }} to play and lose.
      price: The lost commission, {{ tier.min_stake * 20 }}, or silence about eight earlier weddings.
      buys: The boss tears up the contract with {{ groom.short }}, and orders an honest deal.
      hook: The boss says that a nervous bride, {{ bride }}, may try to gamble away her home tonight. Pays the party {{ tier.min_stake * 10 }} to accept her challenge, and see that her husband wins.
      attitude: friendly
    cast:
      bride:
        as: patron
        role: a newly married rancher
        notice: a sunburnt woman in wedding silk, reading a law book
        motive: Bets the ranch in the 10.00 big hand, playing to lose. Pays the party {{ tier.min_stake * 5 }} to win it and hold it for her.
        carries: the deed to {{ ranch }}
        wealth: 3
        pronouns: she
        play: Throws away good cards, glaring at her husband.
      groom:
        as: patron
        role: a ruined banker
        notice: a handsome man with rice in his hair, looking wretched
        motive: Loves {{ bride.short }}, but owes {{ debt }} to farmers who trusted his bank. Joins the big hand to win, and begs the party to fold.
        wealth: 1
        pronouns: he
        play: Plays well, and cannot meet her eye.
      dealer:
        as: dealer
        motive: Has orders to deal the husband good cards (+2). Will disobey if asked kindly.
    players:
      - {who: "{{ groom }}", bonus: 12, note: "Has 2 more while the dealer helps him."}
      - {who: "{{ bride }}", bonus: 0, note: "Bets the ranch, and plays to lose it to the party."}
    rules_out: [are married]
    rumours:
      - talk: There have been nine weddings aboard this year, and {{ boss }} cried at every one.
        truth: True. The boss was paid for every one.
      - talk: "{{ groom }} has a mistress, and sends her every coin he gets."
        truth: False. It goes to his bank's ruined customers.
    clues:
      - room: cage
        text: The cage's book holds {{ groom.short }}'s letter, begging the boss to release him. Shown it, {{ bride.short }} will hear him out.
      - text: "{{ dealer }} heard {{ groom.short }} rehearsing a confession all last night, and the boss threatening him with debtors' prison."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.read }} sees that {{ groom.short }} winces at every good card. He hates doing this.
    hours:
      - "{{ bride.short }} throws her bouquet at {{ groom.short }}, hard. She then looks the party over as she would cattle, and asks whether they could be trusted with {{ ranch }} and two thousand cows."
      - An old farmer, travelling on a borrowed ticket, shows the party his bank book. His savings were in {{ groom.short }}'s bank, and are promised back tomorrow. The farmer asks whether they think that the promise is good.
      - "{{ bride.short }} lays her deed on {{ table }} and calls the big hand. {{ groom.short }} takes a chair, and she cannot stop him. She pushes the other chair towards the party with her foot."
      - A steward announces the border. A cattle buyer offers {{ debt }} in cash to whoever now holds the deed, with no questions asked. {{ bride.short }} and {{ groom.short }} both turn to see what the party will do.
    endings:
      ignored:
        next_time: "{{ bride.short }} rides this run, warning rich passengers about the boss. {{ boss.short }} would pay the party to make her stop."
      thrown_out:
        text: "{{ bride.short }} jumps off after them, with her deed and a deck, on the safe side of the border. {{ groom.short }} jumps after her, and sprains an ankle. The big hand can be played on a stump."
        next_time: "{{ boss.short }} lost a commission by throwing them off, and is now careful to keep them aboard."
      hers:
        title: If they win the ranch for her
        text: "{{ bride.short }} pays, and trusts them with the deed until she is home. {{ groom.short }} seems relieved, and goes to face his creditors. If she has read his letter, she offers him work as a cowhand."
        next_time: If hired, {{ groom.short }} is repaying the farmers from her cattle sales, and courting her properly. If not, he is in prison. {{ boss.short }} is sulking.
      his:
        title: If they let the husband win
        text: "{{ boss.short }} pays. {{ groom.short }} sells the ranch, and sixty farmers get back all but the boss's tenth of their savings. {{ bride.short }} leaves her ring in his glass, and tells the party that she had thought them honest."
        next_time: "{{ groom.short }} has saved enough to buy back one cow, and asks the party to deliver it. {{ boss.short }} is planning a tenth wedding."

  # Suspense. The boss is a dupe. Keep someone seated past his stop.
  ww-plot-gentleman-gets-off:
    title: The Gentleman Gets Off Here
    tier: 3
    values:
      cover: "{{ tier.min_stake * 200 }}"
      behind: "{{ tier.min_stake * 10 }}"
    summary: "{{ shipper }} insures trunks, puts bombs in them, and gets off early. Tonight's is in the {{ room.back }}, set for midnight. Only he can disarm it, so {{ widow }} wants him kept at cards past his stop. {{ boss }} thinks her the bomber."
    deadline: 11.00, the last stop before the bomb goes off
    if_ignored: "{{ shipper.short }} gets off at 11.00, and {{ widow.short }} is put off under arrest. At midnight the bomb kills twelve. The insurers pay {{ cover }}."
    boss:
      secret: Took {{ tier.min_stake * 5 }} from {{ shipper.short }} to stow the trunk unopened, and supposes from the ticking that it holds smuggled watches.
      proof: The trunk is not on the manifest in the office, but its claim check is pinned to the boss's new banknotes.
      motive: To prove that {{ widow.short }} caused three earlier explosions, and to keep everyone away from the trunk.
      price: Proof of what is in the trunk, and no mention of the bribe.
      buys: The boss will either evacuate everyone at the stop, or skip the stop, as the party prefers.
      hook: The boss has noticed that {{ widow }} was aboard before three explosions, and left ahead of each. Pays the party {{ tier.min_stake * 4 }} to watch her, search her bag and find a reason to put her off.
      attitude: wary
    cast:
      widow:
        as: patron
        role: a purser's widow
        notice: a woman with a burn-scarred hand, watching one man's watch
        motive: "{{ shipper.short }}'s first bomb killed her husband. Lends the party {{ behind }} to bet against him. Raising an alarm would let him escape."
        carries: "{{ behind }} to lend the party"
        wealth: 2
        pronouns: she
      shipper:
        as: patron
        role: a dealer in clocks
        notice: a plump, kindly man with his overcoat already on
        motive: Offers the party {{ tier.min_stake * 5 }} to remove {{ widow.short }}. If beaten in the 11.00 big hand, demands a rematch and misses his stop.
        wealth: 3
        pronouns: he
        play: Cannot bear to leave the table a loser.
      floorman:
        as: floorman
        motive: Frees any passenger held by force. Loaded the trunk, and was told never to tip it.
    players:
      - {who: "{{ shipper }}", bonus: 12, note: "If beaten, he demands a rematch and misses his stop."}
    rumours:
      - talk: "{{ widow }} was on three runs that blew up, and left each one early."
        truth: True. She was trailing {{ shipper.short }}, without proof.
      - talk: "{{ shipper }} is hurrying home to a sick wife, poor soul."
        truth: False. He has a horse waiting, and no wife.
    clues:
      - room: back
        text: The trunk ticks, and smells of nitroglycerine. DC {{ tier.security_dc }} {{ ww_skills.reckon }} shows that moving or forcing it would detonate it.
      - text: "{{ floorman }} saw {{ shipper.short }} wind up something inside the trunk, and then choose the seat furthest from it."
      - text: At {{ table }}, {{ shipper.short }} refuses IOUs from anyone staying aboard, however rich. He does not expect them to live.
    hours:
      - "{{ shipper.short }} gives sweets to two children, and asks how far they are going. Hearing that it is all the way, he gives them the whole bag. Then he asks the party to help him avoid {{ widow.short }}."
      - "{{ boss.short }} has {{ widow.short }}'s bag searched. It holds clippings about three explosions, and her husband's scorched cap badge. She begs the party to say that she is travelling with them."
      - A nurse, wanting quiet, settles two children in the {{ room.back }}, beside a trunk with a soothing tick. {{ widow.short }} goes white, and begs the party to move them without saying why.
      - The stop is called, and will last five minutes. {{ shipper.short }} buttons his coat, sees the money on {{ table }}, and says that there is just time for the big hand.
    endings:
      ignored:
        next_time: The line has rebuilt the {{ room.back }}. {{ widow.short }} is to hang for the bomb, and {{ boss.short }}, who knows better, has a plan and needs help.
      thrown_out:
        text: A woodcutter lends them mules, and the stop is six miles off across a bend. They can be there when {{ shipper.short }} steps down, with five minutes to get him back aboard.
        next_time: If they got him back aboard, {{ boss.short }} has cancelled their debt. If not, there is a brass plate with twelve names.
      hold:
        title: If they keep him past his stop
        text: "{{ shipper.short }} looks up from the rematch, and notices that they are moving. His nerve lasts until 11.40. Then he screams for a buttonhook, and disarms the bomb before sixty witnesses. {{ widow.short }} holds the lamp."
        next_time: "{{ shipper.short }} has been hanged. {{ boss.short }} opens every trunk personally. Some passengers have realised that the party gambled with their lives, and snub them."
      warn:
        title: If they get everyone off instead
        text: If {{ shipper.short }} wins the hand, there is still time for this. Sixty people stand well back and watch the trunk explode, with all the evidence. Nobody is scratched. The bomber has slipped away, and {{ widow.short }} says that his next victims will be the party's fault.
        next_time: The damage is repaired, and {{ boss.short }} stands them dinner. A telegram from {{ widow.short }} gives the name of another line, and a date.

  # Dilemma. The boss is a villain. Win one prize that two people need.
  ww-plot-bearer-is-forgiven:
    title: The Bearer Is Forgiven
    tier: 3
    values:
      son: "[[ww-given-he]]"
      seat: "{{ tier.min_stake * 10 }}"
    summary: The governor has paid his gambling debts with a signed, blank pardon. {{ boss }} makes it the prize in the big hand. {{ mother }} wants it for her guilty son, who hangs tomorrow. {{ partner }} wants it for an innocent friend, jailed for life.
    deadline: 11.00, the last telegraph office before the hanging
    if_ignored: The boss's hired player wins at 10.00, and the pardon is sold to a land swindler. The governor sleeps until his term has ended.
    boss:
      secret: Drugged the governor, and got two pardons signed. Keeps the second in a boot, in case of being arrested for the drugging.
      proof: The office blotter shows the governor's signature twice, beside a bottle of sleeping drops.
      motive: To sell seats at {{ seat }} each, and have a hired player win the pardon back.
      price: Silence. If shown the office blotter, bets the second pardon against the first.
      buys: The boss plays one more big hand, in person, and the winner has both pardons.
      hook: The boss expects {{ mother }} and {{ partner }} to take losing hard, and {{ mother.short }} has a pistol. Pays the party {{ tier.min_stake * 5 }} to sit between them, and see that neither tries to wake the governor.
      attitude: wary
    cast:
      mother:
        as: patron
        role: a ranch woman
        notice: a weathered woman learning poker from a printed card
        motive: Her son {{ son }}, twenty, shot a storekeeper in a panic. Sold her ranch for a seat, and begs the party to take it.
        carries: a pistol, and a ticket for one seat
        wealth: 1
        pronouns: she
        play: Dares not play the hand herself.
        gambles: false
      partner:
        as: patron
        role: a freight contractor
        notice: a prosperous passenger with a worn bundle of prison letters
        motive: Gave the mistaken evidence that jailed the friend, twelve years ago. Will buy the party a seat, and pays {{ tier.min_stake * 20 }} for the pardon.
        wealth: 3
      barkeep:
        as: barkeep
        motive: Drugged the governor on the boss's orders, and guided his pen. Is terrified of arrest.
    players:
      - {who: "Hired player", bonus: 12, note: "Plays to win the pardon back for the boss."}
      - {who: "{{ boss }}", bonus: 13, note: "Plays only a second hand, alone against the party, for both pardons."}
    rules_out: [governor]
    rumours:
      - talk: "{{ boss }} has been limping since supper, and won't have that boot looked at."
        truth: True. The second pardon is in it.
      - talk: "{{ mother }}'s boy never did it. He was home in bed."
        truth: False. She has never claimed so.
    clues:
      - room: office
        text: The blotter shows tonight's date and the governor's signature, twice over. There is a second pardon.
      - text: "{{ barkeep }}, promised safety, admits that the governor signed two pardons, and will sleep until his term ends tomorrow."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} sees the boss signal to the hired player, and keep patting one boot.
    hours:
      - The governor is carried through to bed, snoring. {{ boss.short }} shows the pardon round, under a glass dish. {{ mother.short }} asks the party whether a straight beats a full house.
      - "{{ partner.short }} reads the party this month's letter from prison. The friend has a cough now, and bears no grudge. {{ mother.short }}, who has overheard, says that a cough can wait, and her son hangs at dawn."
      - The big hand is called. A woman in black stops behind the party's chairs. {{ son }} shot her husband, a storekeeper, and she is attending the hanging. She lays the dead man's photograph beside their cards.
      - The telegraph office comes in sight, and a steward brings a pen to whoever holds the pardon. {{ mother.short }} and {{ partner.short }} both look to the party. There is just time to challenge {{ boss.short }} for the second pardon.
    endings:
      ignored:
        next_time: "{{ son }} was hanged, and the friend is still inside. {{ boss.short }} has been introduced to the new governor, who likes a game."
      thrown_out:
        text: "{{ barkeep }} throws their coats after them, with the blotter in a pocket. A telegraph hut stands nearby. One message would have a marshal waiting at the next stop, and make {{ boss.short }} eager to bargain."
        next_time: If charged, {{ boss.short }} produced a full pardon from one boot, and is back at work with nothing in reserve.
      guilty:
        title: If they pardon the guilty son
        text: The telegram arrives with six hours to spare. {{ mother.short }} has nothing to pay with, and says so. Unless they won the second pardon too, {{ partner.short }} sits down to write another letter to the prison.
        next_time: "{{ son }} works for the storekeeper's widow, unpaid and unforgiven. {{ partner.short }}, if still in need, has the plans of the prison."
      innocent:
        title: If they pardon the innocent friend
        text: "{{ partner.short }} pays, and cannot hold the pen. Unless they won the second pardon too, {{ mother.short }} asks the steward what time it gets light, and whether the line carries coffins."
        next_time: A grey stranger with a cough rides this run, just to look out. {{ boss.short }} charges the party double for everything.

  # Comic mystery. The boss is an old friend of the guilty. Bait a cheat into showing off.
  ww-plot-two-on-a-chain:
    title: Two on a Chain
    tier: 3
    values:
      bait: "{{ tier.min_stake * 20 }}"
    summary: "{{ marshal }} and {{ sharp }} are handcuffed together. Each claims to be a marshal taking the other, a cardsharp, to prison. Their papers have vanished, so {{ boss }} asks the party to judge. The real cardsharp is {{ sharp.short }}, who looks exactly like a marshal."
    deadline: 12.00, when a sheriff arrests whichever man the party names
    if_ignored: The sheriff goes by looks. {{ marshal.short }} serves five months before the mistake is found, and {{ sharp.short }} draws the marshal's pay.
    boss:
      secret: Once cheated alongside {{ sharp.short }}, who went to jail rather than name a partner. Stole the marshal's badge, warrant and key to repay him.
      proof: The badge, the warrant and the key are in the office chest, wrapped in an old photograph of two partners.
      motive: To free {{ sharp.short }}, and let the party be blamed for the mistake.
      price: Let {{ sharp.short }} go free, by any means.
      buys: The boss hands over the badge and key, and pays the marshal's pension if it is lost.
      hook: The boss wants the party to play cards with two handcuffed men, and then tell the sheriff which is the marshal. Pays {{ tier.min_stake * 5 }}, and advises going by appearances.
      attitude: friendly
    cast:
      marshal:
        as: patron
        role: a shifty man in handcuffs
        notice: an unshaven man with a twitch, chained at the left wrist
        motive: The real marshal, a month from his pension. Offers the party {{ tier.min_stake * 3 }} to believe him. Keeps winning, because his prisoner slips him aces.
        wealth: 1
        pronouns: he
        play: Wins constantly, to his own horror.
      sharp:
        as: patron
        role: a distinguished man in handcuffs
        notice: a clear-eyed man with a grey moustache, chained at the right
        motive: Faces ten years for beating the line's president at cards, honestly for once. Offers the party {{ tier.min_stake * 10 }} to call {{ marshal.short }} the cardsharp.
        wealth: 3
        pronouns: he
        play: Loses on purpose, unless the stakes are huge.
      cashier:
        as: cashier
        motive: Has bet on the answer, and lends the party {{ bait }} to test the pair at cards.
    players:
      - {who: "{{ sharp }}", bonus: 16, note: "Folds on purpose, unless there is a side bet of {{ bait }}. Then he palms cards."}
      - {who: "{{ marshal }}", bonus: 10, note: "That counts the aces that his prisoner slips him."}
    rumours:
      - talk: "{{ boss }} sent one of them his brandy without asking how he takes it."
        truth: True. It went to {{ sharp.short }}.
      - talk: "{{ marshal }} is the sharp. I saw that face on a poster."
        truth: False. It was a temperance poster.
    clues:
      - room: office
        text: The chest holds the badge, the key, a warrant describing {{ sharp.short }}, and his photograph, arm in arm with {{ boss.short }}.
      - text: "{{ cashier }} has noticed that {{ marshal.short }} asks for a receipt for everything. Only a government officer would."
      - text: A {{ bait }} side bet in the 11.00 big hand tempts {{ sharp.short }} to palm cards. DC {{ tier.security_dc }} {{ ww_skills.notice }} catches him.
    hours:
      - The handcuffed men arrest each other, in the same words. {{ sharp.short }} says them better. {{ marshal.short }} stamps, and a watch that he has never seen falls out of his sleeve. Both appeal to the party.
      - A drunk draws a pistol on a steward, beside the party. {{ marshal.short }} leaps at him, dragging {{ sharp.short }}, who arrives in time to take the credit. The passengers ask the party who moved first.
      - "{{ marshal.short }} falls asleep, after three nights on guard. {{ sharp.short }} keeps the chain still so as not to wake him, and quietly asks the party if they know how long ten years is."
      - "{{ boss.short }} calls the big hand, and suggests playing for pennies. {{ cashier }} holds up {{ bait }} where the party can see it. {{ sharp.short }} asks them, as a kindness, not to tempt him."
    endings:
      ignored:
        next_time: "{{ sharp.short }} has been promoted, and is the best marshal the district ever had. {{ marshal.short }} is out, and looking for him."
      thrown_out:
        text: The sheriff finds them on a short cut to the stop, and asks what they know. Sworn in as deputies, they can board again at midnight, with the right to search anything.
        next_time: They are still deputies, as nobody has unsworn them. {{ boss.short }} is very correct, and keeps the office locked.
      truth:
        title: If they name the real cardsharp
        text: "{{ sharp.short }} bows, and returns several watches. {{ marshal.short }} pays, and asks for a receipt. If told that the charge is unjust, he can be talked into letting his prisoner escape later (DC {{ tier.security_dc }} {{ ww_skills.persuade }})."
        next_time: "{{ marshal.short }} has his pension. Unless the prisoner escaped, {{ boss.short }} bears a grudge, and seats the party next to the engine."
      lie:
        title: If they swear to the wrong man
        text: "{{ marshal.short }} is led off, explaining. {{ sharp.short }} pays, with money that the party finds was theirs, and then pays again properly. {{ boss.short }} opens a bottle that has been kept for years."
        next_time: "{{ marshal.short }} is free, without a pension. He has a notebook with the party's names in it, and nothing else to do."
