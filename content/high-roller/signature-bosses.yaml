# Four written pit bosses, one a tier, printed on the pit-boss sheet.
# They are our own invention, and no part of "The High Roller's Handbook".
sheets:
  # Tier 1. The tell, the price and the trick all lead to the man in the bolt-hole.
  dorcas-tripe:
    like: pit-boss
    tier: 1
    summary: A layer-out of the dead who has buried eleven debtors, all of them now doing well.
    fields:
      pronouns: she
      name: Dorcas Tripe
      origin: halfling, once a layer-out of the dead
      look: Three feet of black bombazine on a beer crate. Has a knotted string round her neck and two pennies in her apron.
      voice: Speak low and cosy, and discuss people as if they had just died.
      greeting: Ah, don't you look peaceful. Sit down, my lamb.
      warning: Such clever hands, they'll say. And no age at all.
      verdict: Well, you had a good run. Take the feet, Clement.
      tell: Measures debtors with her string. If she goes round the waist too, she means them to live, and eat.
      motive: To hold one more funeral by Saturday. The owner has ordered a carter killed over {{ 9 gp }}, and wants to see the box go by.
      secret: Has never killed anyone. The eleven debtors who made her name left town alive, in the same coffin. The twelfth is in the bolt-hole.
      proof: Her joiner has sold her one coffin in six years, and twice been called in to enlarge the holes.
      price: Walk behind a coffin to the town gate, and cry loudly if it sneezes.
      buys: She will stage a funeral for any one of the party who needs to disappear.
      attitude: friendly
      trick_name: The Two Pennies
      trick: {roll: hr-trick-dorcas}
      counter: Any regular can say what the pennies are for. Stop at one, or put it back in her apron with DC {{ tier.security_dc }} {{ hr_skills.palm }}.
      clear: Hems a shroud, and holds it up against passers-by. Asks thin players when they last ate.
      watched: Has her crate carried to the party's table, posts a floorman, and asks which hymns they like.
      pressured: Ties up the old dice in a little jaw-cloth and brings out new. Caps the bets, "so there's something for the family".
      busted: Takes the bets. Has cheats clubbed, calling out the places that mend. They wake in the street with their hands folded.
      muscle: "**Clement**, a coffin-bearer who shoulders people and walks off at a slow march. Has heard the coffin cough, thinks himself haunted, and would turn for an exorcism."
      muscle_stats: thug
      armour_class: 12
      hit_points: 22
      deception: 2
      sleight: 3
      wager: Bets {{ tier.min_stake * 50 }} against your boots that you can't lie dead on the bar while the room does its worst. Two DC {{ tier.security_dc }} {{ hr_skills.endure }} checks. It is an audition, and a winner is offered work.
      hook: Number seven, Perkin Sallow, has got homesick and been seen on his own doorstep. Get him out of town again before the owner's Friday round, or convince the street that he is a ghost. Pays {{ tier.min_stake * 180 }}, in pennies.

  # Tier 2. Everything he does comes back to one ship.
  barnaby-strake:
    like: pit-boss
    tier: 2
    summary: An underwriter who will not admit that a ship has sunk, and pays her crew out of the cage.
    fields:
      pronouns: he
      name: Barnaby Strake
      origin: hobgoblin, once a marine underwriter
      look: Parade-straight in a fine coat worn through at the elbows, with a tide table where the handkerchief should be.
      voice: Be dry and exact, and never say "lost". Things are "overdue".
      greeting: Good evening. You look a fair risk. What are you carrying?
      warning: You are riding very low in the water for what you declared.
      verdict: Your winnings are overdue. I should not wait on the quay.
      tell: Breaks off at high water to look at the door. For that round, cheating has advantage.
      motive: To find the *Constant Harriet* before Friday, when she will be seven years out, the law will call her sunk, and her accounts will be opened.
      secret: Passed the ship as sound without going aboard, because it was raining. He has paid her thirty hands' wages ever since, out of the cage.
      proof: Thirty families on Capstan Row draw pay from a shipping office that is a cupboard. His is the only key.
      price: News of a green two-master with a mended figurehead. He checks it, and a lie costs 2 Heat.
      buys: He tells them the truth about the ship, and lets one missed cheat pass without Heat.
      attitude: wary
      trick_name: General Average
      trick: {roll: hr-trick-barnaby}
      counter: Keep one of the party at the cheapest table, ready to lose. DC {{ tier.security_dc }} History knows the custom, which never covers a bust.
      clear: Inspects every stool, hinge and lamp chain personally, and then again. Takes nobody's word that a thing is sound.
      watched: Posts a floorman, and quotes the table a premium on the party's reaching the door. It goes up each round.
      pressured: Condemns the dice as unseaworthy, issues new ones, and chalks a load line on the table that no stake may pass.
      busted: Seizes the winnings as salvage, and offers the fine or the watch. The fine goes into thirty small envelopes.
      muscle: "**Ishbel Garrow**, a bosun who clears a table with a boarding pike. Her wife sailed in the ship. She loves him for never giving up, and would turn on learning why."
      muscle_stats: veteran
      armour_class: 14
      hit_points: 49
      deception: 5
      sleight: 3
      wager: Stakes his own spyglass and {{ tier.min_stake * 30 }} against a month of your time at sea, on a heading of his choice. One hand of Dragon's Eye. He never takes a Breath that he has not worked out.
      hook: A bottle has come ashore with a note in the mate's writing, dated this spring. It gives a reef, and asks who surveyed the hull. Bring them home by Friday for {{ tier.min_stake * 80 }}, which is all he has. He will be on the quay.

  # Tier 3. The manners, the silver and the markers are one long revenge.
  honorine-delacaille:
    like: pit-boss
    tier: 3
    summary: The arbiter of good breeding, who is buying up the family whose plates she used to scrape.
    fields:
      pronouns: she
      name: Honorine Delacaille
      origin: tiefling, reputedly an exiled marquise
      look: Oyster silk, gilded horns, and long gloves that never come off. Dukes check their cuffs as she passes.
      voice: Speak slowly and sweetly. Correct one small thing in whatever was said to you.
      greeting: One says 'good evening', never 'hello'. There. Now you are perfect.
      warning: One palms with the left, my dear. The right is for being kissed.
      verdict: It is 'to whom do I owe it'. Do practise. You will be asking for years.
      tell: Half rises when a service bell rings, and is then savage for an hour. Cheat before it, never after.
      motive: To win the last share of Aumerle Court by the midsummer ball, and go in by the front door. Old Lady Aumerle will not stake it.
      secret: Was Nan, the Aumerles' scullion, turned out in the snow at twelve over a missing spoon. She learnt her manners through a serving hatch.
      proof: The Aumerles' old cook would know the lye scars under those gloves, and still sets a crust aside on her birthday.
      price: One piece of the Aumerle silver, however come by. She has half the service, and most wants one spoon.
      buys: She clears the party's Heat. For the missing spoon, she lets Lady Aumerle keep her home for life.
      attitude: wary
      trick_name: Below Stairs
      trick: {roll: hr-trick-honorine}
      counter: DC {{ tier.passive_insight }} {{ hr_skills.read }} sees that she watches the footmen's faces and never the dice. Ask the potboy what he is called.
      clear: Shows the party which fork to use, so kindly that it stings for days. Sees that the staff have sat down to eat.
      watched: Sends a floorman to stand behind their chairs, and asks who their people are. Softens if they admit to having none.
      pressured: Has the dice taken away to be washed, and limits the bets. Runs a finger along the cheat's cuff, and looks at it.
      busted: Has their pockets turned out before the whole room, as hers were. Earnings seized, marker signed, and out for good by the back.
      muscle: "**Mr Loveday**, a first footman who kills with a carving fork and spills nothing. As boot boy he hid the spoon, for a joke. He would do anything to keep that from her."
      muscle_stats: assassin
      armour_class: 15
      hit_points: 91
      deception: 7
      sleight: 6
      wager: Stakes an entry into any drawing room in the realm against a month in her scullery. Each lays a table for nine courses, from memory, and you need DC {{ tier.security_dc }} History. Anyone who has been in service has advantage.
      hook: Lady Aumerle has not touched dice in fifty years, and is said to have been ferocious. Get her to a table by midsummer, for {{ tier.min_stake * 40 }}. She will come gladly. She recognised Nan years ago, and has been practising.

  # Tier 4. One throw, still in the air, explains the rest.
  osk-meanwhile:
    like: pit-boss
    tier: 4
    summary: A shepherd who caught the die that would have ended the world, and has not opened that hand since.
    fields:
      pronouns: they
      name: Osk Meanwhile
      origin: human, a shepherd nine thousand years ago
      look: A sunburnt youth in a wet sheepskin, to whom archangels give way. The left fist is shut, and has moss on it.
      voice: Talk like a farmhand leaning on a gate. Leave long gaps, and never hurry.
      greeting: Evening. Come far? Most have.
      warning: I've seen a fox look like that. Nice fox, too.
      verdict: Come by, now. In you go. It's dry, at least.
      tell: Grips the shut fist whenever any die shows a one, and for that round notices nothing else.
      motive: To find someone with a steady hand, and soon. Last week, for the first time, they got pins and needles.
      secret: Two gods once diced for whether the world should go on. Osk, who had come in after a ewe, caught the die. It has not landed yet.
      proof: The two old guests in the side room have been staring at one spot on the table for nine thousand years. Both would love a chat.
      price: Cut up their dinner, lace their boot, and tell them what the grass is doing at home.
      buys: Osk admits to wanting company as much as help, and lets the party decide who takes hold.
      attitude: friendly
      trick_name: Not Landed Yet
      trick: {roll: hr-trick-osk}
      counter: Leave a winning die in Osk's hand and walk away from the stake. Nobody ever has. Heat drops to 0, and Osk looks hard at your hands.
      clear: Counts the guests in, by an old rhyme, and again every hour. Gets a demon prince unstuck from a chair.
      watched: Whistles two notes. A floorman goes wide round the party and lies down where they can see it.
      pressured: Changes the dice for sheep's knuckles and caps the bets. The party find that they have been standing closer and closer together.
      busted: Pens them on a small hillside outside time, where it is always about to rain. Looks in daily until the ransom comes.
      muscle: "**Fly**, a sheepdog, since promoted to planetar, who herds with the flat of a greatsword. Would lie down for anyone who said \"That'll do\" and meant it."
      muscle_stats: planetar
      armour_class: 16
      hit_points: 142
      deception: 8
      sleight: 8
      wager: Stakes any relic in the cage against a hundred years of your time. Hold a pebble in your fist while they talk of this and that. It takes three DC {{ tier.security_dc }} saves, of Constitution, Wisdom and Charisma, and two will win.
      hook: By the feel of it, the die is going to be a one. Find the god who carved it and learn how to load it from outside a fist, before the numbness reaches the thumb in nine days. Pays {{ tier.min_stake * 50 }}, and the world goes on.
