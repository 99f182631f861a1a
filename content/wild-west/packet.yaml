# The hours of a western night, and what follows a bust. The packet's sentences are in packet-words.yaml.
sheets:
  ww-night:
    replaces: hr-night
    title: A Night at {{ venue.name }}
    values:
      side_game: dramatic-gambling  # the night's big hand
      strip_scenes: 4               # so that poker keeps to one page
    fields: {}

tables:
  # The first hour: a patron makes contact, and passes on a rumour.
  ww-beat-meeting:
    replaces: hr-beat-meeting
    title: Striking Up
    audience: gm
    rows:
      - "**{{ one.name }}** asks the party for a match, then for tobacco, then for a paper, and pays with news:"
      - "**{{ one.name }}** has bet that the party are from Missouri, comes over to settle it, and stays to say:"
      - "**{{ one.name }}** advises one of the party not to sit with their back to the door, and has more advice where that came from:"
      - "**{{ one.name }}** moves a hat off the only free chair, looks the party over for some time, and says:"
      - "**{{ one.name }}** wants to know what is being said where the party came from, and offers in trade:"
      - "**{{ one.name }}** stands the party a round, on the ground that everyone else here has heard this:"

  # The second hour: something happens to the room, and leaves an opening.
  ww-beat-incident:
    replaces: hr-beat-incident
    title: Goings-On
    audience: gm
    rows:
      tier 1:
        - A drover rides in and orders for two. Whoever backs the horse out (DC {{ tier.security_dc }} {{ ww_skills.persuade }}) takes 1 off the Heat.
        - Somebody shoots the lamp, on no particular grounds. Until another is lit, a round later, palming is at +2.
        - A rattlesnake comes out from under the stove, and table B is left with its stakes on it. DC {{ tier.security_dc }} {{ ww_skills.palm }} bags the snake, and the players chip in {{ tier.min_stake * 8 }}.
        - Six ladies come in and sing a temperance hymn, all the verses. Play stops for two rounds. Whoever signs the pledge takes 1 off the Heat, until seen drinking.
        - "A dust storm gets in at every crack. For a round nobody can see across a table: palming is at +2, and no tell can be read."
        - Two hands from [[ww-ranch]] square off over whose horse is uglier, and want a stranger to judge. DC {{ tier.security_dc }} {{ ww_skills.persuade }} satisfies both. A miss is a scene.
        - The barber pulls a tooth on table C, where the light is best. Holding the patient down (DC {{ tier.security_dc }} {{ ww_skills.force }}) pays {{ tier.min_stake * 4 }} and the tooth.
        - A steer looks in at the door, and then the rest of it comes. Everyone grabs for the stakes. DC {{ tier.security_dc }} {{ ww_skills.notice }} sees whose went where, and earns a friend.
        - The mail comes, and the room empties to the bar to hear it read. For a round the floorman is listening too, and no run of wins is counted.
        - A boy on his first trip up the trail bets his boots at table B, and loses. They can be bought back for {{ tier.min_stake * 4 }}, and his whole outfit will hear who did it.
      tier 2:
        - A shot goes off in the workings underneath, and every die in the house turns over. Each of the party may take back their latest dice bet, won or lost.
        - A prospector walks in, drops a rock on the bar and faints. The room crowds round, and for a round palming is at +2. DC {{ tier.security_dc }} {{ ww_skills.search }} shows that it is fool's gold.
        - A curtain catches, and two hose companies arrive and fight for the honour. Whoever puts it out meanwhile takes 1 off the Heat.
        - A poke of dust bursts over table B. The house will pay {{ tier.min_stake * 4 }} to whoever gets it out of the felt (DC {{ tier.security_dc }} {{ ww_skills.search }}), and will not search their fingernails.
        - A new millionaire buys champagne for the house, and washes his feet in the rest. For two rounds no big payout draws any Heat.
        - The editor and a reader exchange five shots across the room, and hit a painting. Disarming either (DC {{ tier.security_dc }} {{ ww_skills.force }}) takes 1 off the Heat.
        - The shift changes, and eighty miners come in at once. In the crush anyone may change tables unseen, and start a run of wins afresh.
        - A sack of flour is auctioned for the hospital, and each buyer gives it back to be sold again. A bid of {{ tier.min_stake * 5 }} takes 1 off the Heat.
        - One leg of table C goes through the floor, into somebody's tunnel. A voice below complains. DC {{ tier.security_dc }} {{ ww_skills.palm }} saves the stakes, and earns {{ tier.min_stake * 3 }}.
        - The gold scales stick, and the cage needs someone with no friends in town to check them. DC {{ tier.security_dc }} {{ ww_skills.reckon }} does it, for {{ tier.min_stake * 4 }} and a look inside the safe.
      tier 3:
        - Everything stops with a jolt, and no reason is given. The stakes slide to one end of table B, and DC {{ tier.security_dc }} {{ ww_skills.lie }} comes away with {{ tier.min_stake * 2 }} extra.
        - The rival line draws level, and the whole room goes to the windows to bet on the race. For a round palming is at +2.
        - A senator rises to say a few words. Play stops for two rounds. Whoever gets him to sit down (DC {{ tier.security_dc }} {{ ww_skills.persuade }}) takes 1 off the Heat.
        - A Russian count shoots at wildlife through the window, without opening it. Getting the rifle away politely (DC {{ tier.security_dc }} {{ ww_skills.persuade }}) earns {{ tier.min_stake * 3 }} from his secretary.
        - A spark comes in and settles in a dowager's bustle. DC {{ tier.security_dc }} {{ ww_skills.notice }} sees it first. Putting it out without a word of explanation is a scene.
        - A man put off last month goes by outside, bearded, shaking his fist by a campfire. The staff all go to wave, and for a round no run of wins is counted.
        - Two cattle kings cut the cards for a county, and want a stranger to shuffle. The winner tips {{ tier.min_stake * 4 }}. The loser remembers faces.
        - A couple who met at supper are married at table C by a judge who keeps his seat. Standing witness takes 1 off the Heat.
        - A photographer lets off his flash powder, and nobody can see for a round. Palming is at +2. The plate, which shows who tried, costs {{ tier.min_stake * 2 }}.
        - A lady's pet alligator is missing from its hatbox. Feet stay off the floor until DC {{ tier.security_dc }} {{ ww_skills.search }} finds it, for a reward of {{ tier.min_stake * 3 }}.

  # The third hour: a second patron's trouble can wait no longer.
  ww-beat-crisis:
    replaces: hr-beat-crisis
    title: Somebody's Trouble
    audience: gm
    rows:
      - "**{{ two.name }}** sits down by the party, says \"I am not one to complain,\" and tells the whole story. {{ floorman }}, the floorman, is in earshot."
      - "{{ floorman }}, the floorman, has **{{ two.name }}** by the collar over a bar bill of {{ tier.min_stake * 2 }}. Whoever pays it gets the whole story, and a friend."
      - "**{{ two.name }}** asks one of the party to witness a will, written just now on a playing card, and on being asked why, explains."
      - "**{{ two.name }}** is loading a pistol under the table, badly, and dropping the cartridges. Whoever hands one back hears the whole trouble."
      - A drunk calls **{{ two.name }}** a liar, and the room clears a lane. Stepping in is a scene, for 1 Heat, and earns the whole story and a friend.
      - "**{{ two.name }}** has been watching the party for an hour, and comes over. \"You look like people who have been in trouble. How is it done?\""

  # The fourth hour: the pit boss has a use for the party.
  ww-beat-offer:
    replaces: hr-beat-offer
    title: The Boss Talks Business
    audience: gm
    rows:
      - "**{{ boss.name }}** sets a bottle on the party's table, and does not let go of it until they have heard a proposition. **{{ three.name }}** is all ears."
      - "**{{ boss.name }}** asks whether the party are particular about their work. **{{ three.name }}** has already said that they are not."
      - "**{{ boss.name }}** has the party shown to the office, shuts the door, and offers cigars and a job. **{{ three.name }}** asks afterwards what it paid."
      - "**{{ three.name }}** mentions that the last people hired here have not been back for their wages. **{{ boss.name }}** comes up just then, hiring."
      - "**{{ boss.name }}** will forget 1 Heat for five minutes of the party's time. **{{ three.name }}** wanted the job, and takes it hard."
      - "**{{ boss.name }}** needs somebody who is not known here and would not be missed, and says so. **{{ three.name }}** offers to hold the party's money meanwhile."

  # The last round of the night.
  ww-beat-last-call:
    replaces: hr-beat-last-call
    title: Closing Time
    audience: gm
    rows:
      tier 1:
        - The barkeep shakes the lamp, and judges that there is one more round in it.
        - The swamper starts throwing down tomorrow's sawdust, over whoever is lying there. One last round.
        - A trail boss puts his head in and says "Daylight's at four." One last round, played standing.
        - The piano player shuts the lid and lies down on it. One last round.
      tier 2:
        - The midnight whistle blows, and the next shift wants the chairs. One last round.
        - The cashier starts sacking the dust, and the guards get down their shotguns. One last round.
        - The band plays "Home, Sweet Home" to a room with no plans to go there. One last round.
        - Men with blankets are waiting for the tables, which are let as beds. One last round.
      tier 3:
        - A steward goes through with a soft gong, and another behind him with the bills. One last round.
        - The dealers take out their watches, and agree on which town's midnight it is. One last round.
        - Shoes are being collected for blacking, some with the guests still in them. One last round.
        - The lamps are turned down one by one, and the country shows in the windows. One last round.

  # What the penalty leaves open for the offender.
  ww-bust-aftermath:
    replaces: hr-bust-aftermath
    title: After a Bust, Out West
    audience: gm
    rows:
      tier 1:
        - The landing is in the horse trough. [[ww-person]], who sets bones and sells glass, is waiting beside it, and for {{ tier.min_stake * 4 }} will tell of a back way in.
        - "[[ww-person]] paces off the distance from the window, finds it a record, and stands supper on the strength of it. The whole town is friendly for a week."
        - The offender wakes in a wagon, [[2d6]] miles out. The driver, [[ww-person]], went through the same window in June, and has been thinking about it since.
        - The offender's hat stays inside, nailed over the bar with the others. [[ww-person]] will steal it back for {{ tier.min_stake * 8 }}, or hold the ladder for nothing.
      tier 2:
        - The marshal is [[ww-person]], and arrest means [[1d3+1]] days in a played-out tunnel with a door on it. The last tenant dug a little, and struck colour.
        - The marshal means [[1d3+1]] days of mending [[ww-street]] in leg irons. [[ww-person]], on the same chain, used to deal here and knows how the safe is kept.
        - The marshal holds the offender [[1d3+1]] days for Judge [[ww-person]], who is short a juror in a mining suit and will trade.
        - The marshal means [[1d3+1]] days in jail. An agent of [[ww-company]] will go bail, for one trip riding guard on a road where guards get used up.
      tier 3:
        - It is [[2d6*5]] miles to [[ww-town]]. The debt is to {{ lender | default('the line') }}, at {{ rate | default('10% a month') }}. Its collector, {{ collector | default('a tall man') }}, is already there and has ordered dinner.
        - The only roof in sight belongs to [[ww-person]], put off here six years ago, who sells water and a mule. The debt to {{ lender | default('the line') }} runs at {{ rate | default('10% a month') }}.
        - The debt to {{ lender | default('the line') }} runs at {{ rate | default('10% a month') }}. In {{ days_to_pay | default(14) }} days [[ww-person]] of the rival line will offer to buy it up, for a plan of the strongroom.
        - A woodcutting gang under [[ww-person]] comes by in [[1d3+1]] days, and needs a hand. It works for {{ lender | default('the line') }}, which takes the wages against {{ rate | default('10% a month') }}.
