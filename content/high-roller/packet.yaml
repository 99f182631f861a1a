# What `gen packet` rolls besides the venue. Its pages are in packet-pages.yaml, and its sentences in packet-words.yaml.
sheets:
  hr-night:
    title: A Night at {{ venue.name }}
    audience: gm
    values:
      hours: 4
      rounds_an_hour: 6
      strip_rounds: 24        # unless --rounds is given, or a strip has a page to fill
      strip_scenes: 6         # for a game whose one round is a whole scene
      tables_tried: 2         # by a character who has no favourite game
      bets_in_hand: 5         # a cautious character keeps to tables at which the purse covers this many
      forecast_nights: 200
      high_stake_percent: 25  # of the purse, for a patron who bets big
      credit_stakes: 10       # what the cage will lend, in minimum stakes
      known_cheat_heat: 0     # our own option: the Heat at which a party starts once it has been busted anywhere
      side_game: none         # the id of a game that is dealt every night besides the floor's. A contest is the big hand, at table A
      guards: {1: thug, 2: thug, 3: veteran, 4: shield guardian}
      # How far ahead or behind a patron goes before stopping, in per cent of the purse brought.
      temperaments:
        cautious: {stops_up: 100, stops_down: 50}
        steady: {stops_up: 200, stops_down: 75}
        bluffer: {stops_up: 300, stops_down: 100}
        reckless: {stops_up: 1000, stops_down: 100}
    fields:
      venue: {sheet: venue, same_seed: true}
      boss: "{{ venue.boss }}"
      one: "{{ venue.patrons | first }}"
      two: "{{ venue.patrons.2 | default(one) }}"
      three: "{{ venue.patrons | last }}"
      # The plot has a beat for each hour. These stand in where there is none, or where one is rerolled.
      meeting:
        text: "[[hr-beat-meeting]] *\"{{ (venue.rumours | last).talk }}\"* {{ (venue.rumours | last).truth }}"
        from: venue.plot.hours.1
        label: The first hour
      incident: {roll: hr-beat-incident, from: venue.plot.hours.2, label: The second hour}
      lull: {roll: hr-beat-incident, label: A lull}
      crisis: {roll: hr-beat-crisis, from: venue.plot.hours.3, label: The third hour}
      offer: {roll: hr-beat-offer, from: venue.plot.hours.4, label: The fourth hour}
      last_call: {roll: hr-beat-last-call}
      # A campaign's own venue may have no staff and no terms.
      regulars: {sheet: hr-bystander, count: 5, with: {name: "{{ venue.regulars[number - 1].name | default([[hr-given-name]]) }}"}}
      dealers: {sheet: hr-bystander, count: 4, with: {name: "{{ venue.dealers[number - 1].name | default([[hr-given-name]]) }}"}}
      lender: "{{ venue.terms.lender | default([[hr-noble-house]]) }}"
      rate: "{{ venue.terms.interest | default(10) }}% a {{ venue.terms.period | default('month') }}"
      days_to_pay: "{{ venue.terms.days | default(14) }}"
      collector: "{{ venue.terms.collector | default([[hr-person]]) }}"
      floorman: "{{ venue.floorman | default([[hr-given-name]]) }}"
      cashier: "{{ venue.cashier | default([[hr-given-name]]) }}"
      aftermath: {roll: hr-bust-aftermath}
      spare: {sheet: hr-spare-event, with: {boss: "{{ venue.boss }}"}}
      last_spare: {sheet: hr-spare-event, with: {boss: "{{ venue.boss }}"}}
      trouble: {roll: cage-trouble, audience: gm}
      trouble_scene: "{{ [[hr-trouble-scene]] if trouble.scene | default(0) else trouble }}"
      whammy: "[[1d100]]"
      again: {sheet: hr-return, with: {boss: "{{ venue.boss }}"}}

  hr-bystander:
    title: "{{ name }}"
    fields:
      name: {roll: hr-given-name}

  hr-spare-event:
    title: "{{ event }}"
    audience: gm
    fields:
      boss: {sheet: pit-boss}
      event: {roll: downtime-events}
      event_scene: "{{ [[hr-event-scene]] if event.scene | default(0) else event }}"

tables:
  # The first hour: a patron makes contact, and passes on a rumour.
  hr-beat-meeting:
    title: First Meetings
    audience: gm
    rows:
      - "**{{ one.name }}** takes one of the party for an old friend, is mortified, and makes up for it with gossip:"
      - "**{{ one.name }}** asks the luckiest-looking of the party to blow on the dice, and pays for the favour with news:"
      - "**{{ one.name }}** drops a purse at the party's feet. Whoever hands it back is drawn aside and told:"
      - "**{{ one.name }}** wants a stranger to settle an argument about the rules, and afterwards murmurs:"
      - "**{{ one.name }}** begs the party to stand close and look like friends until someone has gone by, then offers:"
      - "**{{ one.name }}** points out which seat has lost all week, and throws in a second tip for nothing:"
      - "**{{ one.name }}** has been sent the party's drinks by mistake, brings them over, and stays to say:"
      - "**{{ one.name }}** bets the party a drink that they have not heard the latest:"

  # The second hour: something happens to the room, and leaves an opening.
  hr-beat-incident:
    title: Incidents on the Floor
    dealt: true
    audience: gm
    rows:
      tier 1:
        - Someone shouts "Watch!" and every light goes out. It is only a drunk. For one round nobody can see the dice, and palming has advantage.
        - A goat, staked and lost at table A, refuses to change owners. Whoever shifts it (DC {{ tier.security_dc }} Animal Handling) takes 1 off the Heat.
        - A small boy comes to fetch his father home, and cannot remember which one he is. He saw everything that the party did last round, and costs {{ tier.min_stake }}.
        - The ceiling lets go a bucketful over table B. Play there stops for two rounds while everyone claims the wet coins. DC {{ tier.security_dc }} {{ hr_skills.lie }} claims {{ tier.min_stake * 6 }}.
        - Two sisters fall out over a die and take the stools to each other. Parting them takes 1 off the Heat. Taking bets on them is a scene.
        - A loser eats the dice at table C. The house will pay {{ tier.min_stake * 5 }} for the loan of a set, and will not look at them closely.
        - The stew pot catches fire, and the regulars bet on it. Whoever puts it out (DC {{ tier.security_dc }} Survival) takes 1 off the Heat, and is booed.
        - A porter bets that he can lift table B with the game on it, and is half right. DC {{ tier.security_dc }} Acrobatics saves the stakes, and their owners give {{ tier.min_stake * 4 }}.
        - A preacher gets on a stool and denounces the room, sin by sin. For a round everyone is listening for their own, and palming has advantage.
        - The barrel runs dry. Whoever fetches the next from [[hr-street]] (DC {{ tier.security_dc }} {{ hr_skills.force }}) drinks free, and it counts as Taking a Walk.
        - A fishwife's mother has come to see where the money goes, and wants it explained. Whoever plays a round for her keeps half of any win, on her {{ tier.min_stake * 4 }}.
        - The dealer at table C gets hiccups, and the dice keep leaving the table. A good fright (DC {{ tier.security_dc }} {{ hr_skills.threaten }}) cures it, earns {{ tier.min_stake * 3 }} and is not a scene.
      tier 2:
        - A runner brings word that [[hr-ship]] is lost. Half the room goes white and one man orders wine. For a round the dealers are not watching, and palming has advantage.
        - An inspector of weights arrives to try the dice, and wants an independent witness. Whoever serves is alone with table A's dice for a full minute.
        - The cage is {{ tier.min_stake * 3 }} out, and no door opens until it balances. DC {{ tier.security_dc }} {{ hr_skills.search }} finds the carried figure and takes 1 off the Heat.
        - A bankrupt auctions his coat, his seat and his pew from the top of table B. The pew, at {{ tier.min_stake * 2 }}, is directly behind the magistrate's.
        - Apprentices of [[hr-guild]] carry in a new master, singing. For two rounds nobody can hear a call, and no run of wins is counted.
        - Two partners dissolve their firm across table C, item by item. They need a stranger to roll for the warehouse, and the winner tips {{ tier.min_stake * 4 }}.
        - A sample of pepper bursts over table B. DC {{ tier.security_dc }} {{ hr_skills.endure }} keeps both eyes open, and whoever does has advantage on palming for a round.
        - A fire insurer's brigade bursts in to drill, and carries out everyone who holds a policy. Whoever goes quietly has Taken a Walk, and is paid {{ tier.min_stake }}.
        - A corn factor chokes on a fishbone, while his heirs look on. DC {{ tier.security_dc }} Medicine shifts it. He pays {{ tier.min_stake * 5 }}, after getting two other quotations.
        - The ropemakers' annual toast comes round, and every stranger must reply to it. DC {{ tier.security_dc }} Performance takes 1 off the Heat. Mentioning hanging is a scene.
        - A money changer's tray goes over, and the coin of nine countries with it. DC {{ tier.security_dc }} History sorts it, for a fee of {{ tier.min_stake * 3 }}. He has counted it.
        - A tailor's dummy, left in a chair at table C, has won twice. The tailor and the chair's last tenant both claim the {{ tier.min_stake * 8 }}, and give a quarter for a ruling.
      tier 3:
        - A royal cousin arrives incognito, with trumpets. Everyone must face the door and bow, dealers too. For that round palming has advantage.
        - A necklace breaks over table A, and sixty pearls go under the feet of the nobility. Returning one takes 1 off the Heat. Keeping it is worth {{ tier.min_stake * 2 }}.
        - The heir of [[hr-noble-house]] throws a glove at a rival and hits one of the party. DC {{ tier.security_dc }} {{ hr_skills.persuade }} laughs it off. Anything else is a scene, and dawn.
        - A soprano sings, and it is ruin to be seen playing. Whoever sits out two rounds and weeps (DC {{ tier.security_dc }} Performance) takes 1 off the Heat.
        - Every lantern flares at once round a dowager, who is forty years older than she was. While she is helped out, minor magic needs no {{ hr_skills.sneak }} for a round.
        - A countess stakes her husband at table B and loses him to the nearest of the party. He knows everyone's debts, and would rather not go back.
        - A lapdog swallows a die at table B, with {{ tier.min_stake * 10 }} on the throw. DC {{ tier.security_dc }} Animal Handling gets it back, showing a six, and the winner tips {{ tier.min_stake }}.
        - Court mourning is declared for a foreign king, and ends ten minutes later. Anyone who can lend something black is paid {{ tier.min_stake }} by a marquis in pink.
        - A mouse crosses the floor, and the nobility takes to the chairs. Whoever catches it (DC {{ tier.security_dc }} {{ hr_skills.palm }}) is toasted, and takes 1 off the Heat.
        - A duchess calls for blind man's buff, and has the floorman blindfolded. For one round the party is not Watched, whatever the Heat.
        - Two earls reach table C's last chair together, and neither can sit first. DC {{ tier.security_dc }} History settles the precedence, earning {{ tier.min_stake * 2 }} and an enemy.
        - A balloonist is carried in, having come down in the street, and the room crowds round. For two rounds no run of wins is counted.
      tier 4:
        - The last minute is withdrawn for inspection. Each of the party may take back their latest bet, won or lost. The Heat that it drew stays.
        - A god comes in to use the cloakroom. True seeing is switched off for everyone's safety, and for one round palming has advantage.
        - A soul slips off the pile at table A and hides in one of the party's pockets. Handing it in takes 1 off the Heat. It asks them not to.
        - The party comes in at the door, an hour younger, and is told that it is already here. DC {{ tier.security_dc }} {{ hr_skills.persuade }} decides which lot may stay.
        - The number seven is won outright at table B and taken home. Until the hour is out, any seven that a player rolls is rolled again.
        - Gravity is called to the office. For a round stakes drift between the tables, and DC {{ tier.security_dc }} Acrobatics comes down with {{ tier.min_stake }} extra.
        - A guest sheds a skin and leaves it in the chair, still playing. Whoever tells the dealer takes 1 off the Heat. Whoever plays it wins {{ tier.min_stake }} before it crumples.
        - Everyone's voice moves one seat to the left for a round. DC {{ tier.security_dc }} {{ hr_skills.lie }} places a bet in an archdevil's, and he covers it, up to {{ tier.min_stake }}.
        - A flood myth breaks out at table B. DC {{ tier.security_dc }} {{ hr_skills.force }} gets two of every stake on to a tray, and the players give {{ tier.min_stake * 2 }}.
        - The odds go on strike for a round, and the dice at table B are open to argument. DC {{ tier.security_dc }} {{ hr_skills.persuade }} sets one to any face, and is not cheating.
        - A small universe begins in somebody's glass, and takes the nearest of the party for its god. One good commandment (DC {{ tier.security_dc }} Religion) brings tithes of {{ tier.min_stake * 2 }}.
        - A truth gets loose from table C and runs up a leg. That person cannot lie until the hour is out, and the floorman, touched, takes 1 off the Heat.

  # The third hour: a second patron's trouble can wait no longer.
  hr-beat-crisis:
    title: Patrons in Trouble
    audience: gm
    rows:
      - "**{{ two.name }}** has run out of evening, corners the kindest of the party and tells the whole story. {{ floorman }}, the floorman, is close enough to hear."
      - "{{ floorman }}, the floorman, accuses **{{ two.name }}** of switching a die. It is untrue. Speaking up adds 1 Heat, and earns the whole story and a friend."
      - "**{{ two.name }}** pushes a note into one of the party's hands and walks on. It says what {{ two.they | verb('need') }}, and \"the back way, ten minutes\"."
      - "**{{ two.name }}** tries the office door, and sees that the party saw. Silence is worth {{ tier.min_stake * 2 }} and an explanation. Telling {{ boss.name }} takes 1 off the Heat."
      - "**{{ two.name }}** faints across a table. Whoever helps hears the whole trouble, mumbled, before {{ two.they | verb('come') }} round, denying all of it."
      - "**{{ two.name }}** offers one of the party a single throw, highest d20: a favour against a favour. The favour that {{ two.they | verb('want') }} is no small one."

  # The fourth hour: the pit boss has a use for the party.
  hr-beat-offer:
    title: The Pit Boss Comes Over
    audience: gm
    rows:
      - "**{{ boss.name }}** sends for whoever has won most, lets them expect the worst, and offers work. **{{ three.name }}** listens at the door."
      - "**{{ boss.name }}** takes over the deal at the party's table and talks business between throws. **{{ three.name }}** will pay to know what was said."
      - "**{{ three.name }}** warns the party to refuse whatever comes next. A minute later **{{ boss.name }}** arrives with a proposal."
      - "**{{ boss.name }}** recites the party's bets from memory, admires their nerve, and has a use for it. **{{ three.name }}** was asked first, and said no."
      - "**{{ boss.name }}** offers to forget 1 Heat if the party will hear a proposal. **{{ three.name }}** overhears, and wants to be cut in."
      - "**{{ three.name }}** has told **{{ boss.name }}** that the party are people who get things done. Both come over, each expecting thanks."

  hr-beat-last-call:
    title: Last Calls
    audience: gm
    rows:
      tier 1:
        - The candle is down to the nail. One more throw, and whoever owns the stools wants them back.
        - Someone starts mopping, with the players still on the floor. One last throw.
        - The lookout wants his bed. One last throw, then out in twos, not looking like friends.
      tier 2:
        - A clerk rules a double line under the day. There is room above it for one more bet.
        - The porter goes round with the coats, whether they are wanted or not. One last round.
        - The dealers cap their ink and look at the clock. One last round, and all accounts fall due.
      tier 3:
        - Carriages are called in order of rank, which leaves the party time for one last round.
        - The orchestra begins the piece that means go home. It lasts exactly one round.
        - Footmen put out every second candle, as a hint. One last round.
      tier 4:
        - The stars are taken in, a constellation at a time. There is light for one more round.
        - Tomorrow has arrived and is waiting in the lobby. The house can keep it there for one round.
        - The dealers begin forgetting the guests, from the far end. One last round.

  # What the penalty leaves open.
  hr-bust-aftermath:
    title: After a Bust
    audience: gm
    rows:
      tier 1:
        - They land in [[hr-street]], in something. [[hr-person]] is waiting there to sell them a way back in, for {{ tier.min_stake * 10 }} and a change of hats.
        - They come round in a handcart in [[hr-street]]. Its owner, [[hr-person]], was thrown out last week and has been making plans.
        - They are chalked on a wall in [[hr-street]] by morning. [[hr-person]] drew them, and for {{ tier.min_stake * 5 }} will add whiskers.
      tier 2:
        - The watch is Sergeant [[hr-person]], and arrest means [[1d3+1]] days in the lock-up in [[hr-street]]. A member of [[hr-guild]] could stand bail, and would want a favour.
        - The watch holds them [[1d3+1]] days for Magistrate [[hr-person]], who lost heavily here last month and would love to hear how it is done.
        - The watch means [[1d3+1]] days picking rope under Sergeant [[hr-person]], and a notice posted at [[hr-guild]], where prices go up by a tenth.
      tier 3:
        - "{{ lender | default('A noble house') }} holds the debt, at {{ rate | default('10% a month') }}. Its steward, {{ collector | default('a cousin') }}, calls in {{ days_to_pay | default(14) }} days, and would take a discreet burglary in place of the interest."
        - "{{ lender | default('A noble house') }} holds the debt, at {{ rate | default('10% a month') }}. In {{ days_to_pay | default(14) }} days its heir, {{ collector | default('a cousin') }}, will need seconds for a duel, and will bring it up."
        - "{{ lender | default('A noble house') }} holds the debt, at {{ rate | default('10% a month') }}, and means to stake it here in {{ days_to_pay | default(14) }} days. The likely winner is [[hr-person]], who is worse."
      tier 4:
        - The cell is the inside of a die, still in use. The ransom is [[1d3+1]] relics, or the contract is [[2d6]] years of dealing. [[hr-person]], in the next pip, is nearly through the wall.
        - The cell is one wet afternoon, repeated. The ransom is [[1d3+1]] relics, or the contract is [[2d6]] collections from gods in arrears. [[hr-person]] brings the tea and can be bribed.
        - They are bound into a painting in the corridor. The ransom is [[1d3+1]] relics, or the contract is [[2d6]] years of bearing omens. [[hr-person]] comes to clean the frame, and leaves a gap.
