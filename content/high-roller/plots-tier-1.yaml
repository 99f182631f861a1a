# Plots for tier 1, the Back-Alley Ring: small sums that matter terribly.
# The comment above each gives its mood, the boss's part and what the table is for.

plots:
  # Family. The boss is an ally. Lose on purpose, and do not be seen to.
  hr-plot-not-charity:
    title: Not Charity
    tier: 1
    values:
      rent: "{{ tier.min_stake * 30 }}"
      fee: "{{ tier.min_stake * 20 }}"
    summary: "{{ laundress }}, a laundress, is {{ rent }} short of her rent, but refuses gifts and loans. {{ boss }} wants the party to let her win it at {{ table }}. The laundress's daughter, {{ daughter }}, wants her to lose, and retire at last."
    deadline: 12.00, when the bailiff padlocks her wash-house
    if_ignored: "{{ laundress.short }} loses her last coin, and then the wash-house. She sleeps in its doorway rather than live with her daughter."
    boss:
      secret: Lodged with {{ laundress.short }} twenty years ago, and stole her savings. She still blames her daughter. The boss longs to repay her without confessing.
      proof: The stocking that held the savings is in the office chest, with {{ laundress.short }}'s name stitched on it.
      motive: To pay the rent unseen. Gives the party {{ rent }} to lose, and {{ fee }} afterwards.
      price: Get the money to {{ laundress.short }}, and never say whose it was.
      buys: The boss will swear to the watch, once, that the party was here all night.
      hook: Take {{ rent }} of the boss's money, and lose it to {{ laundress }} in side bets at {{ table }} before midnight. She must believe that she won fairly. Pays {{ fee }}.
      attitude: friendly
    cast:
      laundress:
        as: patron
        role: a laundress
        notice: a coughing old laundress, counting the same few coins
        motive: Offers the party hourly side bets of {{ tier.min_stake * 10 }}. Losing on purpose takes DC {{ tier.security_dc }} {{ hr_skills.lie }}, or she hands the money back.
        wealth: 1
        pronouns: she
        play: Makes only side bets, and watches every hand.
      daughter:
        as: patron
        role: a grocer's wife
        notice: a woman in a good hat, glaring at the laundress
        motive: Fears that another winter's washing will kill her mother, and has a bed ready. Offers the party {{ fee }} to win instead.
        wealth: 3
        pronouns: she
        play: Never bets. Stands behind her mother, tutting.
        gambles: false
      cashier:
        as: cashier
        motive: Has overpaid {{ laundress.short }} nine times, on the boss's orders. She always brings the money back.
    players: [{who: "{{ laundress }}"}]
    rumours:
      - talk: "{{ boss }} sends the same clean sheets to the laundress every week."
        truth: True. It is an excuse to pay her.
      - talk: "{{ daughter }} stole her own mother's savings, and married on them."
        truth: False. The boss stole them.
    clues:
      - room: office
        text: In the chest is the stocking that held {{ laundress.short }}'s savings, marked with her name. {{ boss.short }} was the thief.
      - text: "{{ daughter.short }}, asked kindly, recalls who else knew where the savings were hidden: the lodger, {{ boss.short }}."
      - text: Between bets {{ laundress.short }} describes the theft. DC {{ tier.security_dc }} {{ hr_skills.read }} sees {{ boss.short }} mouth the stolen sum before she says it.
    hours:
      - "{{ boss.short }} drops a purse beside {{ laundress.short }} and walks on. The laundress sends it back, raps on {{ table }} and offers the party a side bet of {{ tier.min_stake * 10 }}."
      - "{{ laundress.short }} coughs until she has to be held up. She will take no water from a thief, so {{ daughter.short }} asks the party to carry the cup over. Then the laundress calls for the second bet."
      - The bailiff comes in to wait, and sets his padlock on the bar. Before the third bet, {{ laundress.short }} asks one of the party, to their face, whether anyone has put them up to anything.
      - "{{ laundress.short }} counts her money. If she is short, she stakes her wedding ring against the rest. If not, she offers one last bet for fun. Either way, {{ daughter.short }} begs the party to win."
    endings:
      ignored:
        next_time: "{{ laundress.short }} is in the parish infirmary. {{ boss.short }} asks the party to carry soup there, and to say that it was going spare."
      thrown_out:
        text: "{{ laundress.short }} follows the party out to see to their bruises. She has dice in her apron, and will play on the doorstep until midnight. {{ daughter.short }} comes too."
        next_time: Any clothes that the party bled on are waiting at the bar, washed and ironed, with a bill.
      lose:
        title: If they lose the rent to her
        text: '{{ laundress.short }} pays the bailiff coin by coin, and advises the party to give up dice. {{ boss.short }} pays them {{ fee }}. {{ daughter.short }} says, "You''ve killed her," and goes home alone.'
        next_time: "{{ laundress.short }} is thinner, perfectly happy and short of the rent again. She has saved the party a seat."
      win:
        title: If they leave her short
        text: The padlock goes on, and {{ daughter.short }} pays {{ fee }}. {{ laundress.short }} will not live with a thief. She goes home with her daughter only if someone tells her who really took the savings.
        next_time: If {{ laundress.short }} learnt the truth, she comes weekly, looking much better, to collect her savings from {{ boss.short }}. If not, she sleeps outside.

  # Folk horror. The boss is a villain. Cheat on another player's behalf.
  hr-plot-not-without-his-wages:
    title: Not Without His Wages
    tier: 1
    values:
      burial: "{{ tier.min_stake * 80 }}"
      fee: "{{ tier.min_stake * 40 }}"
    summary: "{{ bargeman }} drowned a fortnight ago, yet plays at {{ table }} every night. He will not go home empty-handed. After one win he would walk home, name his killer and lie down for good. {{ boss }} makes sure that {{ bargeman.short }} always loses."
    deadline: 12.00, when the tide takes his body out to sea
    if_ignored: The tide takes {{ bargeman.short }}. Without a body, his widow cannot claim {{ burial }} from his burial club, and their children go to the workhouse.
    boss:
      secret: Robbed {{ bargeman.short }} of his wages on the towpath, and pushed him into the river. {{ bargeman.short }} will remember this on reaching home.
      proof: "{{ bargeman.short }}'s wage packet is in the office desk. It has dripped for a fortnight, and will not burn."
      motive: To keep the dead man losing until midnight. Pays {{ fee }} for help.
      price: Sit beside {{ bargeman.short }} until midnight, and see that he never wins.
      buys: The boss hands over the dealer's loaded dice at closing, and overlooks one cheat.
      hook: Sit with {{ bargeman }}, the wet gentleman at {{ table }}, until midnight. Keep other people away from his dice, and do not mention the river. Pays {{ fee }}.
      attitude: wary
    cast:
      bargeman:
        as: patron
        role: a very wet bargeman
        notice: a dripping bargeman with an empty stool on each side
        motive: Does not know that he is dead. Begs the party to change his luck and walk him home. Can offer only pebbles.
        wealth: 1
        pronouns: he
        play: Bets one wet coin an hour, and loses.
      widow:
        as: patron
        role: a net-mender
        notice: a woman in new black, keeping out of the bargeman's sight
        motive: His widow. Begs the party to keep him losing, so her children never see what the river did. Offers his best boots.
        wealth: 1
        pronouns: she
        play: Never bets, and keeps her face hidden.
        gambles: false
      dealer:
        as: dealer
        motive: Gives {{ bargeman.short }} loaded dice, on orders. {{ bargeman.short }} wins only if the party cheats for him.
    players: [{who: "{{ bargeman }}"}]
    rumours:
      - talk: "{{ boss }} came back muddy to the knees, the night the bargeman vanished."
        truth: True. It was mud from the towpath.
      - talk: "{{ widow }} pushed her man in, for the burial money."
        truth: False. She was sitting up with his supper.
    clues:
      - room: office
        text: Water drips from the desk. Inside is {{ bargeman.short }}'s wage packet, which shows that {{ boss.short }} robbed him.
      - text: Asked gently, {{ bargeman.short }} opens his clenched fist. It holds a button that he tore from {{ boss.short }} as he fell.
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.notice }} shows that {{ bargeman.short }}'s dice are loaded, and that {{ boss.short }} dreads every throw.
    hours:
      - The lamps burn low and {{ bargeman.short }} walks in, leaving puddles. He sits down by one of the party, asks them to blow on his dice, and remarks that he cannot get dry.
      - A small eel slides from {{ bargeman.short }}'s sleeve on to {{ table }}. He stares at it, and asks the party whether he looks all right. Behind him, {{ widow.short }} signals to them not to tell him.
      - '{{ widow.short }}''s youngest comes in, barefoot, looking for her. The child sees a familiar back across the room, shouts "Dad!" and starts to run. The party is standing in between.'
      - River water creeps under the front door and winds round {{ bargeman.short }}'s ankles. If he has won, he asks the party the way home. If not, he begs for help with one last bet.
    endings:
      ignored:
        next_time: "{{ bargeman.short }}'s stool is still wet, and nobody will move it. {{ widow.short }} sweeps the floor here for scraps, and thanks {{ boss.short }} for the work."
      thrown_out:
        text: The party lands in a trail of wet footprints. {{ dealer }} slips out, confesses to the loaded dice, and offers to let one of them in by the back way at 11.00.
        next_time: Unless the party went back, {{ bargeman.short }} is gone. There are wet footprints outside their lodgings each morning.
      home:
        title: If they get him home
        text: The children run to the door, and will have nightmares for years unless the party has covered his face. {{ bargeman.short }} names {{ boss.short }} as his killer, says goodnight and lies down. The burial club pays {{ burial }}.
        next_time: A dead man's word is no evidence, but the whole street heard it. {{ boss.short }} pays {{ widow.short }} a bargeman's wage every week.
      river:
        title: If they keep him losing
        text: At midnight {{ bargeman.short }} says, "Tell her I tried," and follows the water out. {{ boss.short }} pays {{ fee }}, and {{ widow.short }} hands over the boots. Her children have been spared the sight, but she cannot feed them.
        next_time: "{{ boss.short }} greets the party as friends. The office desk still drips, and {{ widow.short }} has begun to wonder why."

  # Hunger and folk horror. The boss is a villain. Win a prize that nobody should want.
  hr-plot-white-loaf:
    title: The White Loaf
    tier: 1
    values:
      deceased: "[[hr-given-he]]"
      prize: "{{ tier.min_stake * 50 }}"
    summary: "{{ boss }} offers a loaf for the longest winning run at {{ table }}, and {{ prize }} for eating it. {{ docker }} leads, with three wins. But the loaf has lain on the corpse of {{ deceased }}, a rent collector. Whoever eats it takes on his sins."
    deadline: 11.00, when the loaf goes to the winner
    if_ignored: "{{ docker.short }} eats the loaf. By morning he is as cruel as {{ deceased }} was, and has taken the dead man's job."
    boss:
      secret: Was paid {{ tier.min_stake * 150 }} by {{ deceased }}'s family to pass on his sins. The rite works only if the loaf is won in a game.
      proof: A letter from {{ deceased }}'s family is in the office desk, wrapped round the fee. It explains the whole rite.
      motive: To see dead {{ deceased }}'s sins eaten in a loaf, or the ghost will haunt the street.
      price: Get the loaf eaten tonight, by anyone but the boss.
      buys: The boss hands over the dead man's keys, which open half the doors in the street.
      hook: "{{ seamstress }} is putting people off tonight's prize with silly stories. Keep her away from {{ table }}, and see that the winner eats the whole loaf before leaving. Pays {{ tier.min_stake * 30 }}."
      attitude: friendly
    cast:
      docker:
        as: patron
        role: a laid-off docker
        notice: a big, gentle docker whose belt has three new holes
        motive: Has three starving children. Begs the party not to beat his run. Would eat the loaf for {{ prize }}, even knowing the truth.
        wealth: 1
        pronouns: he
        play: Has stopped betting, and guards his lead.
        gambles: false
      seamstress:
        as: patron
        role: a seamstress
        notice: a thin seamstress, the only one not looking at the bread
        motive: "{{ deceased }} evicted her mother, who froze. Offers a silver thimble if the party wins the loaf and burns it, so he never rests."
        wealth: 2
        pronouns: she
        play: Bets the minimum, and never wins twice running.
      barkeep:
        as: barkeep
        motive: Knows that the winner may share the loaf. Forty willing eaters suffer only one nightmare each.
    players: [{who: "{{ seamstress }}"}]
    rules_out: [rent collector]
    rumours:
      - talk: "{{ boss }} left the rent collector's wake with something under a cloth."
        truth: True. It was the loaf.
      - talk: "{{ docker }} hasn't any children. He borrows them to beg with."
        truth: False. They are waiting outside.
    clues:
      - room: hall
        text: The loaf lies on {{ table }}, ice cold. A shroud's weave, printed underneath, shows that it touched a corpse.
      - text: "{{ seamstress.short }} sewed {{ deceased }}'s shroud. She tells anyone who listens that she saw this loaf on his chest."
      - text: Whoever wins beside the loaf suddenly remembers evicting a family. DC {{ tier.security_dc }} Religion reveals that it holds someone's sins.
    hours:
      - "{{ boss.short }} uncovers the loaf, and forty hungry people go quiet. A child reaches for a crumb, and {{ seamstress.short }} slaps the hand away. {{ docker.short }} demands to know why, and both appeal to the party."
      - "{{ docker.short }} leans over to smell the loaf. Then he tells an old woman, in a dry little voice, that she is three weeks behind with her rent. Frightened, he asks the party what he just said."
      - Three businesslike knocks sound at the front door. Nobody is there, but there is grave clay on the step. {{ boss.short }} asks the party to go and look, and stays well back.
      - "{{ boss.short }} brings the loaf and a knife to whoever had the longest run. That is {{ docker.short }}, unless someone has won four bets running. {{ seamstress.short }} picks up a lamp, and the knocking starts again."
    endings:
      ignored:
        next_time: "{{ docker.short }} is well fed, and collecting rents at the door. His children ask the party whether it can be undone."
      thrown_out:
        text: The party lands among {{ docker.short }}'s children. At 10.00 a man in a shroud comes up the street, knocking at each door. {{ boss.short }} will readmit anyone who offers to deal with him.
        next_time: Unless the party went back, {{ docker.short }} ate the loaf. He has bought up their bar bill, and wants it paid.
      eaten:
        title: If they see it eaten
        text: The knocking stops, and {{ boss.short }} pays the winner {{ prize }}. A lone eater turns cruel until a priest lifts the sins. Getting the whole room to share takes DC {{ tier.security_dc }} {{ hr_skills.persuade }}. {{ seamstress.short }} refuses her piece.
        next_time: "{{ deceased }} has a handsome tombstone, and {{ seamstress.short }} is on trial for what she did to it. {{ boss.short }} has an order for another loaf."
      burnt:
        title: If they burn it
        text: The loaf screams as it burns, and nobody gets the {{ prize }}. {{ docker.short }} goes out to tell his children. {{ seamstress.short }} hands over her thimble, and sleeps well for the first time in years.
        next_time: "{{ deceased }}'s ghost knocks for the rent at every door, every night. {{ boss.short }} will pay {{ tier.min_stake * 100 }} to have him stopped."

  # Sport. The boss is a bungling bookmaker. Draw Heat as a diversion.
  hr-plot-still-in-play:
    title: Still in Play
    tier: 1
    values:
      fee: "{{ tier.min_stake * 20 }}"
    summary: The street's two ends, Uppers and Downers, are playing football for a year's use of the only clean pump. {{ runner }} has ducked in here with the ball under her dress, posing as pregnant. {{ boss }} wants a draw, and has guards blocking both doors.
    deadline: 11.00, when the match ends; the first goal wins
    if_ignored: Nobody scores, so the parish locks the pump. Both ends of the street drink ditchwater for a year.
    boss:
      secret: Took {{ tier.min_stake * 400 }} in bets on the match, and has spent it. Only after a draw would there be no winners to pay.
      proof: The box of match bets in the cage is full of gravel. The boss's book shows that nobody bet on a draw.
      motive: To keep the ball indoors until 11.00. Would be mobbed for touching it.
      price: Keep the ball indoors until 11.00, or lend the boss {{ tier.min_stake * 400 }}.
      buys: The boss tells the guards that the party can do no wrong, and Heat returns to 0.
      hook: "{{ runner }}, at {{ table }}, is in a delicate condition. See that she stays in her seat until 11.00, and that nobody bumps into her. Pays {{ tier.min_stake * 30 }}."
      attitude: wary
    cast:
      runner:
        as: patron
        role: an expectant fishwife
        notice: a hugely pregnant fishwife with mud to the thighs
        motive: A Downer, whose side has drunk ditchwater for years. Pays {{ fee }} for help getting through the back way, where she can score.
        carries: the ball
        wealth: 2
        pronouns: she
        play: Bets the minimum, one hand under her belly.
      captain:
        as: patron
        role: the Uppers' captain
        notice: a man with one shoe, looking under all the tables
        motive: Needs the pump, because the Uppers have fever. Pays {{ fee }} to have the ball found and brought out by the front door.
        wealth: 2
        pronouns: he
        play: Too busy hunting for the ball to bet.
        gambles: false
      floorman:
        as: floorman
        motive: Loves football. Hints that the guards will leave both doors if the party reaches Heat 4.
    players: [{who: "{{ runner }}"}]
    rumours:
      - talk: "{{ boss }} has bought a lot of nice things since taking bets on the match."
        truth: True. The punters' money paid for them.
      - talk: The ball's in the river. {{ captain }} kicked it there himself.
        truth: False. The boss started that one.
    clues:
      - room: cage
        text: The box of match bets is full of gravel, which shows that {{ boss.short }} cannot pay either side.
      - text: "{{ runner.short }}'s husband is at the bar, being congratulated. He admits that she was not pregnant at breakfast."
      - text: When {{ runner.short }} leans over {{ table }} to throw, DC {{ tier.security_dc }} {{ hr_skills.notice }} sees the ball's laces through her dress.
    hours:
      - "{{ captain.short }} limps in and searches everyone's bags for the ball, starting with the party's. He finds {{ runner.short }} a comfortable stool. She asks the party, through her teeth, whether they follow football."
      - The ball springs a leak, with a long, thin whistle. {{ runner.short }} blames the nearest of the party. Then she whispers that she needs a patch, and someone with good lungs.
      - A midwife arrives, rolling up her sleeves, because some kind person has sent for her. She asks the party to help carry {{ runner.short }} to the {{ room.side }}. One minute's examination will reveal the ball.
      - The parish bell begins to strike, and the match ends on the last stroke. Whoever has the ball has three combat rounds to get it through a door. {{ boss.short }} pretends to faint across the nearest one.
    endings:
      ignored:
        next_time: The pump is chained, and both sides are ill. {{ boss.short }} is selling water by the jug, and cannot meet anyone's eye.
      thrown_out:
        text: It takes every guard to throw the party out. {{ runner.short }} escapes by the back way, and meets six Uppers ten yards from the goal. She passes the ball to the party.
        next_time: Whatever the party did with the ball, there is a song about it. Half of the room will not speak to them.
      downers:
        title: If they help the Downers
        text: "{{ runner.short }} is safely delivered of a goal, and pays {{ fee }}. The Downers get the pump, and carry the party round the street. Then they come in for their winnings, and {{ boss.short }} cannot pay."
        next_time: "{{ boss.short }} is paying off the Downers weekly. {{ captain.short }} has buried two neighbours, and asks the party to help him steal water."
      uppers:
        title: If they help the Uppers
        text: Two hundred Uppers roar away with the ball and score. {{ captain.short }} pays {{ fee }}, and the sick get clean water. {{ runner.short }} takes down the party's names. The Uppers come for their winnings, and {{ boss.short }} cannot pay.
        next_time: "{{ boss.short }} is paying off the Uppers weekly. The party has been picked for next year's match, and the Downers are training for them."

  # The watch, and comedy. The boss is in a fix. Make a hopeless player look like a cheat.
  hr-plot-bed-for-the-winter:
    title: A Bed for the Winter
    tier: 1
    values:
      fee: "{{ tier.min_stake * 10 }}"
    summary: Each month {{ boss }} hands the watch one cheat, who gets ninety days in a warm cell. Tonight {{ soldier }} and {{ maid }} both want arresting. The constable will take whoever first wins three bets running at {{ table }}, but both are hopeless players.
    deadline: 11.00, when the constable leaves with one prisoner
    if_ignored: The constable arrests the dealer instead. {{ soldier.short }} sleeps in the frost and loses a foot. {{ maid.short }} never sees her father again.
    boss:
      secret: Sells the monthly arrest to people who want a warm bed. Has sold tonight's to both {{ soldier.short }} and {{ maid.short }}, for {{ fee }} each.
      proof: A book in the office lists volunteer cheats for months to come, with deposits paid. Tonight has two names.
      motive: To supply one convincing cheat. The watch has noticed that its prisoners bring luggage.
      price: Rig three wins for one of the two, and keep the other quiet.
      buys: The boss has a word with the constable, who loses one charge against the party.
      hook: Help either {{ soldier }} or {{ maid }} to win three bets running at {{ table }} before 11.00, and so be arrested for cheating. Neither could win a raffle unaided. Pays {{ tier.min_stake * 20 }}.
      attitude: friendly
    cast:
      soldier:
        as: patron
        role: an old soldier
        notice: an old soldier with his bedroll packed and ready
        motive: Is homeless, and no lodging will have him, because he shouts in his sleep. Offers his medal if the party rigs his dice.
        carries: his medal
        wealth: 1
        pronouns: he
        play: Bets the minimum, and loses unless helped.
      maid:
        as: patron
        role: a scullery maid
        notice: a scullery maid trying to look like a hardened criminal
        motive: Her father is in that cell, allowed no visitors, until his convict ship sails tomorrow. Offers {{ tier.min_stake * 10 }} to have her dice rigged.
        wealth: 2
        pronouns: she
        play: Bets the minimum, sneers, and loses unless helped.
      dealer:
        as: dealer
        motive: Is too clumsy to rig dice. Warns that any other crime earns only a whipping.
    players: [{who: "{{ soldier }}"}, {who: "{{ maid }}"}]
    rumours:
      - talk: Last month's cheat shook hands with {{ boss }} on the way out.
        truth: True. He has booked again for next year.
      - talk: "{{ maid }} is the deadliest dice sharp on the river."
        truth: False. She is spreading it herself.
    clues:
      - room: office
        text: A book lists volunteer cheats, with deposits paid. It shows that {{ boss.short }} has sold tonight's arrest twice.
      - text: '{{ soldier.short }} proudly shows his receipt from {{ boss.short }}, for "one arrest". {{ maid.short }}, if asked, has one just like it.'
      - text: At {{ table }}, {{ soldier.short }} and {{ maid.short }} keep spare dice in plain view and look round hopefully. Both want arresting.
    hours:
      - "{{ maid.short }} announces that she is about to cheat, throws, and loses. {{ soldier.short }} tries to palm a die, and it lands in the party's drink. He asks them for a lesson."
      - "{{ soldier.short }} and {{ maid.short }} discover that they hold receipts for the same arrest. Each hears the other's story, and goes very quiet. Neither can bear to give way, so they ask the party to judge."
      - The constable stamps in with snow on her hat and one pair of manacles. She sits down at {{ table }}, and asks the party whether they have seen anything suspicious. Both volunteers look at them imploringly.
      - The constable stands up to go, and calls the party as witnesses. If either volunteer has won three running, DC {{ tier.security_dc }} {{ hr_skills.lie }} convinces her that she has a real cheat. Otherwise she takes {{ dealer }}.
    endings:
      ignored:
        next_time: "{{ dealer }} is back, bailed and bitter. {{ soldier.short }} begs at the door on a crutch, and {{ maid.short }} asks every sailor for news."
      thrown_out:
        text: The constable is outside, delighted to meet real cheats. She will arrest one of the party, unless they name their ringleader. {{ soldier.short }} and {{ maid.short }} are both in the doorway, pointing at themselves.
        next_time: "{{ boss.short }} asks whether one of the party would care to be caught again, for a fee of {{ fee }}."
      stove:
        title: If they get the soldier arrested
        text: "{{ soldier.short }} marches off in step with the constable, leaving his medal on {{ table }}. {{ maid.short }} cries into her apron. The soldier will carry a message to her father, if anyone thinks of it."
        next_time: "{{ soldier.short }} has put on weight. He sends out the last words that {{ maid.short }}'s father left for her, and asks the party to deliver them."
      father:
        title: If they get the maid arrested
        text: "{{ maid.short }} gets seven hours with her father, and ninety days to follow. {{ soldier.short }} salutes her, and unrolls his blanket in the snow. He will lose a foot unless someone takes him in."
        next_time: "{{ maid.short }} has lost her job, and gained a name as a dice sharp. Real criminals keep asking the party for an introduction."

  # Gangs and family. The boss is an ally. Play both sides, and perhaps contrive a tie.
  hr-plot-three-all:
    title: Three All
    tier: 1
    values:
      child: "[[hr-given-she]]"
      fee: "{{ tier.min_stake * 40 }}"
    summary: Gang chief {{ mother }} gave her baby, {{ child }}, to her rival, {{ fosterer }}, as a hostage. Twelve years on, both claim her. {{ boss }}, the umpire, has the party settle it with six bets at {{ table }}. Wins score for {{ mother.short }}, losses for {{ fosterer.short }}.
    deadline: 11.00, after two bets each at 9.00, 10.00 and 11.00
    if_ignored: A drunk plays instead, and {{ mother.short }} wins. {{ child }} is dragged off screaming, and the gangs are at war by morning.
    boss:
      secret: "Slipped a clause into the gangs' truce: after a tie, {{ child }} chooses her own home. Has secretly bought her an apprenticeship at a bakery."
      proof: "{{ child }}'s apprenticeship papers are in the office desk, paid for by the boss and dated tomorrow."
      motive: To make the score three all, though both gangs will then blame the umpire.
      price: Make it a tie, and see {{ child }} safely to the bakery.
      buys: The boss names the party as deputy umpires, whom no gang in the street may touch.
      hook: "Settle a quarrel between two gangs by playing six bets at {{ table }}: two each at 9.00, 10.00 and 11.00. Pushes are replayed. The boss hints that three wins and three losses would be best. Pays {{ tier.min_stake * 20 }}."
      attitude: friendly
    cast:
      mother:
        as: patron
        role: chief of the Gutter Cats
        notice: a scarred woman clutching a brand-new doll
        motive: Has watched her daughter from across the street for twelve years. Pays {{ fee }} if the party wins at least four bets.
        wealth: 3
        pronouns: she
        play: Does not bet. Watches the party's hands.
        gambles: false
      fosterer:
        as: patron
        role: chief of the Tar Boys
        notice: a huge man with a child's scarf round his wrist
        motive: Loves {{ child }} as his own. Pays {{ fee }} if the party loses four bets. Hiding a deliberate loss takes DC {{ tier.security_dc }} {{ hr_skills.lie }}.
        wealth: 3
        pronouns: he
        play: Does not bet, and can hardly watch.
        gambles: false
      floorman:
        as: floorman
        motive: Guards {{ child }} in the {{ room.back }}. Lets in anyone who will ask her what she wants.
    rumours:
      - talk: The hostage girl was seen at dawn with {{ boss }}, covered in flour.
        truth: True. She was trying out at the bakery.
      - talk: "{{ fosterer }} keeps that poor girl on a chain."
        truth: False. He learnt to plait hair for her.
    clues:
      - room: office
        text: In the desk are papers apprenticing {{ child }} to a baker from tomorrow. They show that {{ boss.short }} plans a tie.
      - text: "{{ child }}, if asked, says that she is sick of both gangs, and wants to be a baker."
      - text: During the bets, DC {{ tier.security_dc }} {{ hr_skills.read }} shows that {{ boss.short }} always hopes for whichever side is behind.
    hours:
      - Both gangs pile their knives on the bar. {{ boss.short }} reads out the truce, mumbling the part about a tie, and asks the party, as strangers, to play the bets. Each chief then wants a private word.
      - '{{ child }} is brought out to watch the first two bets. {{ mother.short }} offers her the doll, and she says, "Thank you, missus." She slips the party a warm bun, and whispers that she made it herself.'
      - The third and fourth bets are played. The chief who is behind, or {{ fosterer.short }} if the score is level, demands to search the party's sleeves. There are fewer knives on the bar than there were.
      - The last two bets are played, with both gangs standing on their stools. {{ boss.short }} calls the score and sends for {{ child }}. She comes out, hides behind the party, and asks them what happens now.
    endings:
      ignored:
        next_time: The street is barricaded at both ends. {{ child }} has run away from both gangs, and each chief offers {{ fee }} to find her first.
      thrown_out:
        text: A drunk takes over the bets. At 10.00 {{ child }} picks the lock of the back way and finds the party. She wants an escort to the bakery, and both gangs will follow.
        next_time: Each gang thinks that the party was working for the other. {{ boss.short }} lets them in by the back way.
      chief:
        title: If they win for either chief
        text: The winner pays {{ fee }}, and takes {{ child }} home. The loser goes for the knives. DC {{ tier.security_dc }} {{ hr_skills.persuade }}, with a promise of weekly visits, stops the fight.
        next_time: "{{ child }} is the best picklock in the street, and never smiles. One gang stands the party drinks, and the other follows them home."
      tie:
        title: If they make it a tie
        text: "{{ child }} chooses the bakery. Both chiefs look as though they had been stabbed, and neither pays. With no hostage there is no truce, and {{ boss.short }} asks the party for protection until closing."
        next_time: "{{ boss.short }} has an arm in a sling. The gangs fight everywhere but outside the bakery, where both chiefs queue every morning."

  # Romance. The boss is in love. Win a person, then decide what to do with him.
  hr-plot-pawned-bridegroom:
    title: The Pawned Bridegroom
    tier: 1
    values:
      fee: "{{ tier.min_stake * 20 }}"
    summary: "{{ groom }} has pawned himself to the house to escape marrying {{ bride }} at dawn. He cannot read, and dares not tell her that {{ boss }} wrote his love letters. The boss will not sell him, but must stake him once at {{ table }}."
    deadline: 10.00, when the boss plays one challenger, best of three
    if_ignored: "{{ bride.short }} plays for {{ groom.short }} and loses. He washes the house's pots for a year, and she never learns why he jilted her."
    boss:
      secret: Wrote {{ groom.short }}'s love letters, and fell in love with {{ bride.short }}'s replies. Does not know that {{ barkeep }}, behind the bar, wrote those for her.
      proof: Forty letters addressed to the groom are in the office desk, worn soft with reading.
      motive: To keep the groom in pawn, so that the love letters go on coming.
      price: Bring the boss one more love letter, or the person who wrote them.
      buys: The boss frees the groom, and will forge one letter for the party, in any handwriting.
      hook: Offer to play for {{ bride }} at 10.00, and lose. Then find out, tactfully, whether she could ever care for someone in the gambling trade. Pays {{ tier.min_stake * 30 }}.
      attitude: wary
    cast:
      groom:
        as: patron
        role: a drayman in pawn
        notice: a drayman in wedding clothes, with a pawn ticket round his neck
        motive: Thinks that {{ bride.short }} loves only the letters. Offers the wedding ring if the party wins him and puts him on the midnight barge.
        carries: the wedding ring
        wealth: 1
        pronouns: he
        play: Cannot bet, being the property of the house.
        gambles: false
      bride:
        as: patron
        role: an oyster seller
        notice: a furious young woman with her hair in curling rags
        motive: Cannot read either, and hides it. Pays {{ fee }} if the party wins the groom for her. It takes a {{ tier.min_stake * 10 }} side bet.
        wealth: 2
        pronouns: she
        play: Has never gambled, and throws dice overarm.
      barkeep:
        as: barkeep
        motive: Wrote {{ bride.short }}'s replies, and meant every word. Would love to know who really wrote {{ groom.short }}'s letters.
    players: [{who: "{{ bride }}"}]
    rumours:
      - talk: "{{ boss }} asked me what rhymes with oyster."
        truth: True. It was for a love letter.
      - talk: "{{ groom }} has a wife already, up the river."
        truth: False. He would rather people thought so.
    clues:
      - room: office
        text: The desk holds forty love letters signed "{{ bride.short }}". The handwriting matches the bar's price list, so {{ barkeep }} wrote them.
      - text: "{{ barkeep }} can recite the groom's letters by heart, and, if pressed, admits to answering them."
      - text: At {{ table }}, {{ bride.short }} and {{ groom.short }} each study the pawn ticket upside down. Plainly neither can read.
    hours:
      - "{{ bride.short }} marches in and slaps her savings down at the cage. {{ boss.short }} says that the groom is not for sale, but may be played for at 10.00. The bride looks round for someone who understands dice."
      - "{{ groom.short }} gets a note from the bride, and asks the party to read it to him, as he has something in his eye. It is beautiful. Behind the bar, {{ barkeep }} is mouthing the words."
      - "{{ groom.short }} is stood on {{ table }}, and {{ boss.short }} calls for one challenger. The side bet is {{ tier.min_stake * 10 }} against the groom, best of three. The boss tries one shaky cheat, which DC {{ tier.security_dc }} {{ hr_skills.notice }} spots."
      - "{{ bride.short }} corners {{ groom.short }}, and demands that he read his last letter aloud, to her face. He holds it, and looks at the party. Someone could prompt him, or tell the truth."
    endings:
      ignored:
        next_time: "{{ groom.short }} is washing pots, and {{ bride.short }} has stopped writing. Neither {{ boss.short }} nor {{ barkeep }} can understand why the other is so miserable."
      thrown_out:
        text: "{{ bride.short }} follows the party out with a new plan, which is to steal the groom. He is locked in the cage overnight, and {{ barkeep }} will leave the back way unbarred."
        next_time: "{{ boss.short }} has posted a notice about stolen property. It describes {{ groom.short }}, and is unexpectedly moving."
      altar:
        title: If they bring him to the altar
        text: Bride and groom each wait for the other to sign the register. Then both make a cross, stare, and laugh until the priest complains. {{ bride.short }} pays {{ fee }}, and wonders who has been writing to whom.
        next_time: "{{ boss.short }} and {{ barkeep }} have worked it out, and are too shy to speak. They pay the party to carry notes across the room."
      barge:
        title: If they help him run
        text: "{{ groom.short }} gives the party the ring, worth {{ tier.min_stake * 30 }}. He leaves on a coal barge, swearing to come back when he can read. {{ bride.short }} waits at the altar until noon."
        next_time: A note has come for {{ bride.short }}, four words long and badly spelt. She asks the party, privately, what it says.

  # Family, and a mystery. The boss is the victim. Catch a cheat.
  hr-plot-lucky-baby:
    title: The Lucky Baby
    tier: 1
    values:
      fee: "{{ tier.min_stake * 30 }}"
    summary: A baby was abandoned here last week, and whoever holds it at {{ table }} always wins. The house's owner has given {{ boss }} until 11.00 to prove that someone is cheating. Failing that, the baby will be sold to {{ pawnbroker }} as a lucky charm.
    deadline: 11.00, when the baby is sold or the cheat named
    if_ignored: "{{ pawnbroker.short }} buys the baby for {{ tier.min_stake * 100 }}. It brings him no luck, and within a month he leaves it at the workhouse."
    boss:
      secret: Dotes on the baby, and has pawned nearly everything to hide how much the house is losing. Is knitting it a hat.
      proof: The office chest holds pawn tickets for nearly all that the boss owns, and a very small, very bad hat.
      motive: To stop the losses and keep the baby nearby. Pays {{ fee }} for the cheat's name.
      price: Give the owner a believable culprit, so that the baby is not sold.
      buys: The boss lets the party keep all that they won with the baby, and clears their Heat.
      hook: Take a turn holding the baby, play a few bets at {{ table }}, and report by 11.00 how the trick is done. Support the head. Pays {{ fee }}.
      attitude: friendly
    cast:
      pawnbroker:
        as: patron
        role: a pawnbroker
        notice: a pawnbroker hung with charms, holding a new silver rattle
        motive: Would give a lucky child warmth and schooling. Pays {{ tier.min_stake * 50 }} if the party tests the luck and swears that it is real.
        wealth: 3
        pronouns: he
        play: Touches all his charms before each small bet.
      nurse:
        as: patron
        role: a rag sorter
        notice: a ragged woman who looks up whenever the baby stirs
        motive: Is homeless, but nurses the baby and longs to keep it. Begs the party to expose the cheat, so that nobody buys it.
        wealth: 1
        pronouns: she
        play: Never bets. Hovers near whoever has the baby.
        gambles: false
      dealer:
        as: dealer
        motive: The baby's penniless parent. Rigs the wins to get it a rich home. Fears a beating.
    players: [{who: "{{ pawnbroker }}"}]
    rumours:
      - talk: That baby brought no luck on {{ dealer }}'s night off.
        truth: True. The dealer is rigging the dice.
      - talk: "{{ nurse }} stole that child from the fairies."
        truth: False. She found it here, like everyone else.
    clues:
      - room: back
        text: The baby's crate is lined with a dealer's apron. The name inside shows that {{ dealer }} left it.
      - text: "{{ nurse.short }} has seen {{ dealer }} creep in to sing to the baby, and will say so to anyone kind."
      - text: Anyone who bets while holding the baby may, with DC {{ tier.security_dc }} {{ hr_skills.notice }}, see {{ dealer }} tip a die.
    hours:
      - The queue to hold the baby reaches the door. A winner hurries off to the cage, and dumps the child in the arms of one of the party. Their next bet at {{ table }} wins.
      - Two gamblers quarrel over whose turn it is, and the baby slips from its shawl. One of the party can catch it. If not, {{ dealer }} does, diving across the table, and cannot explain why.
      - "{{ pawnbroker.short }} demands a test: three bets at {{ table }}, with one of the party holding the baby. {{ dealer }} rigs all three to win. Losing one takes DC {{ tier.security_dc }} {{ hr_skills.palm }}, and puts the buyer off."
      - "{{ pawnbroker.short }} lays {{ tier.min_stake * 100 }} on the bar, ready to buy if the luck is real. {{ boss.short }}, holding the baby, asks the party in front of everyone whether it is luck or cheating. {{ dealer }} has turned grey."
    endings:
      ignored:
        next_time: "{{ dealer }} makes mistakes all night, then asks the party how hard it is to break into a workhouse."
      thrown_out:
        text: At 10.00 {{ nurse.short }} runs out with the baby under her shawl, and begs the party to hide her. The first pursuer is {{ dealer }}, in tears, who confesses everything.
        next_time: "{{ boss.short }} asks loudly where the baby went, and quietly gives the party a small hat to take there."
      disprove:
        title: If they disprove the luck
        text: "{{ pawnbroker.short }} leaves, and {{ nurse.short }} keeps the baby. The owner has {{ dealer }} beaten, unless the party takes the blame or invents a culprit with DC {{ tier.security_dc }} {{ hr_skills.lie }}. {{ boss.short }} pays {{ fee }}, in small change."
        next_time: "{{ nurse.short }} and the baby live in the {{ room.back }}, which the owner does not know. {{ dealer }} takes a great many breaks."
      swear:
        title: If they swear that it is real
        text: "{{ pawnbroker.short }} pays the party, and carries the baby off in a fur rug. {{ dealer }} has got it a rich home, and cannot speak for crying. {{ nurse.short }} follows the rug down the street."
        next_time: The baby is plump and warm. {{ pawnbroker.short }} brings it weekly to check that it is still lucky, and {{ dealer }} needs help rigging the dice.

  # Farce. The boss is a swindler. Keep someone in her seat.
  hr-plot-moonlight-flit:
    title: The Moonlight Flit
    tier: 1
    values:
      arrears: "{{ tier.min_stake * 120 }}"
    summary: Six families next door are fleeing, owing {{ arrears }} in rent. Bailiffs watch the street, so {{ boss }} lets them carry their furniture through here and out by the back way. Their deaf landlady, {{ landlady }}, sits at {{ table }} with her back turned.
    deadline: 11.00, when the tenants' cart leaves, loaded or not
    if_ignored: "{{ landlady.short }} turns round at 10.00 and seizes the furniture. The families flee without it, and she must sell her empty house to {{ boss.short }}."
    boss:
      secret: Wants to buy the house next door cheaply, so had a false surveyor tell its tenants that it is collapsing. It is sound.
      proof: An unsigned deed in the office sells the house next door to the boss, and calls it "sound throughout".
      motive: To see every tenant gone tonight, and to be thanked for it.
      price: Keep the landlady playing until the cart has gone.
      buys: The boss gives the party a room next door, free for a year, with no questions asked.
      hook: Some poor neighbours are moving house, and it would only upset their landlady to know. Keep {{ landlady }} winning at {{ table }} until 11.00, so that she does not turn round. Pays {{ tier.min_stake * 20 }}.
      attitude: friendly
    cast:
      landlady:
        as: patron
        role: a landlady
        notice: a small, deaf landlady with an enormous ring of keys
        motive: Turns round after losing two bets running. Faces debtors' prison without her rents. Pays {{ tier.min_stake * 10 }} to learn why her tenants avoid her.
        wealth: 2
        pronouns: she
        play: Bets the minimum, three times an hour.
      tenant:
        as: patron
        role: a cobbler
        notice: a cobbler standing very casually in front of a wardrobe
        motive: A tenant, who believes that the house will fall on his children. Offers the party new boots to rig {{ landlady.short }}'s dice until 11.00.
        wealth: 1
        pronouns: he
        play: Too busy shifting furniture to bet.
        gambles: false
      cashier:
        as: cashier
        motive: Posed as the surveyor, in a false beard, and is ashamed. Ducks whenever a tenant passes.
    players: [{who: "{{ landlady }}"}]
    rumours:
      - talk: "{{ boss }} has been pricing wallpaper for six sets of rooms."
        truth: True. The boss expects to own next door soon.
      - talk: "{{ landlady }} knows her house is falling down, and doesn't care."
        truth: False. It is sound, and nobody told her otherwise.
    clues:
      - room: office
        text: An unsigned deed sells the house next door to {{ boss.short }}, and calls it "sound throughout". The survey was false.
      - text: "{{ tenant.short }}, asked about the surveyor, recalls a slipping beard and a voice just like {{ cashier }}'s."
      - text: "After a win, {{ landlady.short }} chats: {{ boss.short }} keeps offering to buy her house, and admires its strong walls."
    hours:
      - A bed comes in at the front door and crosses the room on tiptoe. {{ landlady.short }} has just lost a bet, and will turn round if she loses the next. {{ tenant.short }} looks wildly at the party.
      - A clock is carried past, and strikes right behind {{ landlady.short }}. Even she hears it. She says that one of her tenants has a clock just like that, and asks the party where the noise came from.
      - The last bed jams in the back way with a grandmother in it. Shifting it takes DC {{ tier.security_dc }} {{ hr_skills.force }}. Meanwhile {{ landlady.short }} takes out a little mirror to powder her nose.
      - The cart is about to leave, and {{ tenant.short }} asks whether there is anything else that he should know. Behind him, {{ boss.short }} is heading for {{ landlady.short }} with a glass of gin, a deed and a pen.
    endings:
      ignored:
        next_time: "{{ boss.short }} owns next door. The families live under a bridge, and ask the party to steal back their beds from the saleroom."
      thrown_out:
        text: The party lands beside the cart, and is handed one end of a dresser. At 10.00 {{ cashier }} comes out, admits to being the false surveyor, and begs them to tell the tenants.
        next_time: Unless the party spoke up, {{ boss.short }} owns next door. {{ cashier }} slips them the false beard and a signed confession.
      flit:
        title: If they help the tenants get away
        text: The families escape to a damp shed across the river. {{ landlady.short }} thanks the party for the nicest evening that she has had in years. She goes home, and calls out goodnight to an empty house.
        next_time: "{{ boss.short }} owns next door, and has doubled the rents. The party's boots are ready. {{ landlady.short }} writes from debtors' prison, hoping for another game."
      tell:
        title: If they tell the landlady
        text: "{{ landlady.short }} sits on the nearest bed and claims all the furniture. If the party exposes the false survey, the families move back in, and she forgives half their debt. If not, they leave with nothing."
        next_time: "{{ boss.short }} is cold to the party. If the false survey was exposed, slops from next door hit the boss every morning."

  # Crime and the gallows. The boss is a coward with a conscience. Get a thing staked.
  hr-plot-price-of-a-coat:
    title: The Price of a Coat
    tier: 1
    values:
      thief: "[[hr-given-he]]"
      sworn: "{{ tier.min_stake * 50 }}"
      paid: "{{ tier.min_stake * 8 }}"
    summary: "{{ thief }} hangs at dawn for stealing {{ boss }}'s coat. The hangman, {{ hangman }}, is at {{ table }} with his only rope. If he gambles it away, he must buy one from {{ thief }}'s sister, {{ sister }}. Hers will break, and a broken rope means a pardon."
    deadline: 12.00, when the hangman goes home to bed
    if_ignored: "{{ hangman.short }} gambles away everything but the rope. {{ thief }} is hanged at dawn, very competently."
    boss:
      secret: Swore in court, from vanity, that the coat cost {{ sworn }}, enough to hang a thief. It cost {{ paid }}. Perjurers lose an ear.
      proof: A rag dealer's ticket for {{ paid }} is still pinned inside the coat, which hangs in the office.
      motive: To save {{ thief }} without admitting the lie. Pays {{ tier.min_stake * 30 }} for the hangman's rope.
      price: Win the rope, and never ask what the coat cost.
      buys: The boss pays {{ tier.min_stake * 30 }} and throws in the coat, never wishing to see it again.
      hook: Get {{ hangman }}, the hangman, to stake his rope in a side bet at {{ table }}, and win it before midnight. Stealing will not do, because the town replaces a stolen rope. Pays {{ tier.min_stake * 30 }}.
      attitude: wary
    cast:
      hangman:
        as: patron
        role: the town hangman
        notice: a mild little man sitting on a coil of rope
        motive: Begs the party to stop him gambling. Stakes his rope after losing three side bets. Will be flogged if a hanging goes wrong.
        carries: his only rope
        wealth: 2
        pronouns: he
        play: Cannot refuse a side bet, however he tries.
      sister:
        as: patron
        role: the town's only ropemaker
        notice: a red-eyed ropemaker with a long parcel on her knees
        motive: Pays the party {{ tier.min_stake * 20 }} to win the hangman's rope. Stealing it is no use, because the town would replace a stolen one.
        carries: a rope that will break
        wealth: 2
        pronouns: she
        play: Never bets. The hangman will not play her.
        gambles: false
      barkeep:
        as: barkeep
        motive: Saw the coat bought for {{ paid }}. Would tell the magistrate, if the party came too.
    players: [{who: "{{ hangman }}"}]
    rules_out: [hangman]
    rumours:
      - talk: "{{ boss }} hasn't had a night's sleep since the coat thief was sentenced."
        truth: True. The boss lied at the trial.
      - talk: "{{ hangman }} enjoys his work, you know."
        truth: False. He gambles to forget it.
    clues:
      - room: office
        text: Inside the coat is a rag dealer's ticket for {{ paid }}, which shows that {{ boss.short }} lied in court.
      - text: "{{ sister.short }} swears that the coat's fur collar is cat. {{ barkeep }}, if pressed, admits that the coat was cheap."
      - text: Over the dice, {{ hangman.short }} says that the coat looked cheap, and that proving so would stop the hanging.
    hours:
      - "{{ hangman.short }} shakes hands with the party, and guesses each one's weight exactly. He gives them his purse, and says not to return it however much he begs. Within minutes he is begging."
      - "{{ hangman.short }} shows the party a drawing by his daughter, and says that the last hangman to botch a job got forty lashes. Then he proposes a side bet, and hopes aloud that they will refuse."
      - "A gaoler brings a message from the cell: {{ thief }} is sorry about the coat, and only took it because he was cold. {{ boss.short }} drops a tray, then asks the party whether anything can be done."
      - "{{ sister.short }} unwraps the rope that she hopes to sell. {{ hangman.short }} runs it through his fingers, and stops where she has cut the core. He quietly asks the party what they would do in his place."
    endings:
      ignored:
        next_time: "{{ boss.short }} has burnt the coat, and goes about shivering. {{ sister.short }} sits near the door every night, plaiting something."
      thrown_out:
        text: "{{ hangman.short }} finds the party at midnight, and asks to be walked home. He has the rope on his shoulder, dice in his pocket and no wish to sleep."
        next_time: If {{ thief }} lived, the party's drinks are free, and {{ boss.short }} will not say why. If not, the boss hides from them.
      rope:
        title: If they win the rope
        text: "{{ hangman.short }} buys {{ sister.short }}'s rope, knowing quite well that it will break. At dawn it snaps, and {{ thief }} walks free with a sprained ankle. At noon the hangman gets forty lashes."
        next_time: "{{ hangman.short }} is out of work and cannot lean back. {{ thief }} is the house's potboy, in a coat that {{ boss.short }} will not discuss."
      truth:
        title: If they spare the hangman
        text: "{{ hangman.short }} goes home with his rope. The party can still save {{ thief }} by taking the coat's ticket, or {{ barkeep }}, to the magistrate before dawn. That cuts his sentence to a month, and convicts {{ boss.short }} of lying."
        next_time: If the party saw the magistrate, {{ boss.short }} has one ear, and sleeps soundly on the other. If not, {{ sister.short }} is waiting for them.

  # Crime. The boss is a villain. Win at the table maximum, then show the coins or swap them.
  hr-plot-lead-money:
    title: Lead Money
    tier: 1
    values:
      fee: "{{ tier.min_stake * 30 }}"
      hoard: "{{ tier.min_stake * 600 }}"
    summary: "{{ boss }} pays big wins at {{ table }} in forged lead coins, which the whole street now uses. {{ inspector }}, a Mint inspector, needs to see the party paid in lead. She would then seize the street's coins, ruining the baker, {{ baker }}."
    deadline: 11.00, when the Mint's inspector gives up and leaves
    if_ignored: "{{ inspector.short }} leaves without proof, and the forging goes on. Next week {{ baker.short }}'s wife is branded for spending a lead coin across town."
    boss:
      secret: Forges the coins, and keeps the house's real silver. All {{ hoard }} of it is in the bolt-hole, and would repay the street.
      proof: The moulds are in the {{ room.back }}. There are fresh splashes of lead on the boss's shoes.
      motive: To find strangers who will spend lead coins across town. Has not noticed the inspector.
      price: Change a bag of lead coins for good ones, far from here.
      buys: The boss pays the party in real silver from now on, and overlooks one cheat.
      hook: Take a bag of small change across town tomorrow, and exchange it for gold at five different shops. Do not drop it, bite it or leave it anywhere warm. Pays {{ tier.min_stake * 20 }}.
      attitude: friendly
    cast:
      inspector:
        as: patron
        role: a travelling spoon seller
        notice: a spoon seller who bites every coin that she is given
        motive: Wants to catch the forger, but may not gamble. Pays {{ fee }} if the party wins a maximum bet and surrenders the coins.
        wealth: 2
        pronouns: she
        play: Never bets. Watches every payout.
        gambles: false
      baker:
        as: patron
        role: the street's baker
        notice: a floury baker whose purse clunks when it should clink
        motive: His savings are all lead. Offers a year's bread if the party wins a maximum bet, then shows the inspector real silver instead.
        wealth: 2
        pronouns: he
        play: Bets the minimum, always in lead.
      cashier:
        as: cashier
        motive: Will reveal where the real silver is, if the party promises protection from the Mint.
    players: [{who: "{{ baker }}"}]
    rumours:
      - talk: "{{ boss }} buys a lot of old drainpipe, for someone with no drains."
        truth: True. It is melted down for coins.
      - talk: "{{ baker }} makes those funny coins in his oven."
        truth: False. Everyone just spends them in his shop.
    clues:
      - room: back
        text: Coin moulds hidden here show that {{ boss.short }} is the forger. In law, only a witnessed payout is proof.
      - text: "{{ baker.short }}, if pressed, admits that he has seen {{ boss.short }} casting coins. He will never say so in court."
      - text: Coins won on a maximum bet bend like lead. Swapping them for silver unseen takes DC {{ tier.security_dc }} {{ hr_skills.palm }}.
    hours:
      - A coin in the party's change bends in half. The regulars all look at the ceiling. {{ inspector.short }} picks it up, shows her badge under the table, and asks for their help.
      - "{{ baker.short }} takes the party aside and opens his purse. It holds twenty years' savings, all lead. The local miller accepts it, he says. If it is seized, the street will have no bread."
      - A porter comes in with a forger's brand fresh on his hand. He only tried to buy shoes across town. He asks the party whether the real forger will ever be punished.
      - "{{ inspector.short }} has six constables outside. If she still lacks proof, she lends the party one last maximum bet. {{ baker.short }} slips them real silver, collected from the whole street, to show her instead."
    endings:
      ignored:
        next_time: Nobody across town will take money from this street. {{ baker.short }} has no flour, and asks the party to buy some for him.
      thrown_out:
        text: "{{ inspector.short }} follows the party out. She still needs a winner, and offers to take one of them back in, disguised as her apprentice, with a hat and a tray of spoons."
        next_time: Unless the party went back, nothing has changed. {{ boss.short }} sends over a few coins for their bruises, all lead.
      expose:
        title: If they give the inspector her proof
        text: "{{ inspector.short }} pays {{ fee }}. Her constables arrest {{ boss.short }}, and seize every lead coin in the street. {{ baker.short }} and his neighbours are ruined, unless the party gets the silver in the bolt-hole to them first."
        next_time: The owner has bought {{ boss.short }}'s release, and the boss wears one glove to hide the brand. Everyone bites their winnings.
      swap:
        title: If they fool the inspector
        text: "{{ inspector.short }} bites the silver, apologises and goes to search another street. {{ baker.short }} weeps with relief. His savings are safe, so long as he never spends them anywhere else."
        next_time: A loaf is waiting for the party. {{ boss.short }} has begun forging gold, and two more neighbours have been branded.

  # Gangs, family and the watch. The boss is a bystander. The bets are a message.
  hr-plot-word-from-mother:
    title: A Word from Mother
    tier: 1
    values:
      lender: "[[hr-person]]"
      fee: "{{ tier.min_stake * 40 }}"
    summary: "{{ burglar }} means to rob a moneylender tonight, and suspects {{ boss }} of informing. The real informer is {{ burglar.short }}'s mother, {{ mother }}, who warns the watch with coded bets at {{ table }}. He is keeping her beside him, so someone else must place them."
    deadline: 10.00, the last chance to signal the watch
    if_ignored: At 11.00 {{ burglar.short }} robs {{ lender }}, the moneylender, and burns the street's debts. He knifes a doorkeeper, and is later hanged.
    boss:
      secret: Knows that {{ mother.short }} informs on her son, but takes the blame to protect her. She once nursed the boss through a fever.
      proof: A notebook in the office lists {{ mother.short }}'s bets on five nights, each beside the address of a robbery that the watch stopped.
      motive: To reach closing time unstabbed, without giving {{ mother.short }} away.
      price: Convince {{ burglar.short }} that the informer is someone who has left town.
      buys: The boss teaches the party the code, which sends the watch to any door in the district.
      hook: "{{ burglar }} thinks that the boss talks to the watch. Act as bodyguards until closing and change his mind, but do not try to find the real informer. Pays {{ tier.min_stake * 30 }}."
      attitude: wary
    cast:
      burglar:
        as: patron
        role: a gang leader
        notice: a young tough with a new knife and a hand-knitted muffler
        motive: Means to burn the moneylender's book, and free the whole street from debt. Pays the party {{ fee }} for the informer's name.
        wealth: 3
        pronouns: he
        play: Never bets before a job. Watches everyone.
        gambles: false
      mother:
        as: patron
        role: a pea seller
        notice: a stout old woman, shelling peas much too fast
        motive: Fears that {{ burglar.short }} will hang. Offers free dinners if the party signals the address by betting {{ tier.min_stake * 3 }}, {{ tier.min_stake }}, then {{ tier.min_stake * 4 }}.
        wealth: 1
        pronouns: she
        play: Is forbidden to bet tonight. Shells peas.
        gambles: false
      floorman:
        as: floorman
        motive: Spies for the watch, and trusts only the code. Has promised {{ mother.short }} to arrest nobody.
    rules_out: [watch informer]
    rumours:
      - talk: Five times the watch has scared {{ burglar }} off, and never once arrested him.
        truth: True. His mother informs on that condition.
      - talk: "{{ boss }} sells names to the watch."
        truth: False. But the gang believes it.
    clues:
      - room: office
        text: A notebook shows that {{ mother.short }}'s bets on five nights were code for houses that {{ burglar.short }} meant to rob.
      - text: "{{ burglar.short }} boasts that he tells his plans to nobody at all. He only talks them over with his mum."
      - text: "{{ floorman }} notes every stake at {{ table }}. Signalling takes DC {{ tier.security_dc }} {{ hr_skills.lie }}, or {{ burglar.short }} notices and threatens the party."
    hours:
      - "{{ burglar.short }} sticks his knife in the bar, and says that nobody leaves his sight tonight, not even Mum. {{ mother.short }} hands the party a bag of peas. Inside are {{ tier.min_stake * 8 }} and a note listing three bets."
      - A weaver comes in weeping, because {{ lender }}, the moneylender, has seized her loom. {{ burglar.short }} promises that by morning nobody here will owe a thing. Then he asks the party who they think the informer is.
      - "{{ floorman }} is about to go for supper, and lingers by {{ table }} for three more bets. It is the last chance to signal. {{ burglar.short }} pulls up a stool beside the party, and invites them to play."
      - The gang sets out. If the watch was warned, {{ burglar.short }} is back in ten minutes, and takes {{ boss.short }} by the collar. If not, {{ mother.short }} begs the party to go after him.
    endings:
      ignored:
        next_time: The street is out of debt, and there is a ballad about {{ burglar.short }}'s hanging. {{ mother.short }} has to hear it every night.
      thrown_out:
        text: "{{ mother.short }} comes out to empty her pea pods, and whispers the moneylender's address. The watch will not listen to strangers, but the party can stop the robbery by making enough noise there at 11.00."
        next_time: If the party stopped the robbery, a hot dinner is waiting for them at the bar. If not, {{ mother.short }} is in black.
      signal:
        title: If they send the signal
        text: The gang finds constables on the step, and nobody dies. The street stays in debt. {{ burglar.short }} will wound {{ boss.short }} unless the party gives him another culprit. The truth makes him cry.
        next_time: "{{ lender }} has seized three more looms. {{ mother.short }} asks whether the party could steal the book of debts, quietly, before her son tries again."
      robbery:
        title: If they side with the burglar
        text: "{{ burglar.short }} burns the book of debts. He kills the doorkeeper, unless the party goes along and stops him. If they name his mother, he pays {{ fee }}, unwinds his muffler and leaves it on her knee."
        next_time: "{{ burglar.short }} is the street's hero. If he killed the doorkeeper, he is also in the death cell, and {{ mother.short }} begs for a rescue."

  # Dorcas Tripe's twelfth funeral. Win back a debt, or see that nobody does.
  hr-plot-twelfth-funeral:
    title: The Twelfth Funeral
    tier: 1
    for: dorcas-tripe
    boss: {}
    values:
      carter: "[[hr-given-he]]"
      debt: "{{ tier.min_stake * 90 }}"
    summary: "{{ boss }} was ordered to kill {{ carter }} the carter for debt, and is faking his funeral instead. His wife, {{ wife }}, wants the debt won back at {{ table }}, so he can stay. But if he reappears, the owner will hunt eleven other fake corpses."
    deadline: 11.00, when the coffin leaves for the town gate
    if_ignored: "{{ wife.short }} loses, and stops the coffin in front of the owner. {{ carter }} sneezes, and runs. The owner starts hunting the other eleven debtors."
    cast:
      wife:
        as: patron
        role: the carter's widow
        notice: a dry-eyed widow who has brought a man's supper
        motive: Cannot leave town, because her father is bedridden. Offers a horse if the party wins three bets running at 10.00, cancelling the debt.
        wealth: 1
        pronouns: she
        play: Bets only at 10.00, if nobody else will.
      mourner:
        as: patron
        role: a hired mourner
        notice: a veiled mourner who keeps counting the doors
        motive: Her son, Perkin Sallow, is one of the eleven. Offers the party {{ tier.min_stake * 30 }} to play for the debt and lose.
        wealth: 2
        pronouns: she
        play: Never bets. Wails on the quarter hour.
        gambles: false
      floorman:
        as: floorman
        motive: The owner's spy. Will test the corpse with a pin at 9.00, unless Heat reaches 2.
    rules_out: [hired mourner, night-soil carter]
    rumours:
      - talk: "{{ boss }} sends two dinners into that office, and she's only little."
        truth: True. One is for the carter, in the bolt-hole.
      - talk: Perkin Sallow's ghost has been seen on his own doorstep.
        truth: False. Perkin is alive, and came back homesick.
    clues:
      - room: back
        text: The coffin has air holes, a cushion and eleven sets of initials inside. Its passengers have all been alive.
      - text: Clement, the coffin-bearer, confides that the dead cough when he carries them. One of them said thank you.
      - text: While the debt is played for at {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.notice }} sees the corpse cross its fingers.
    hours:
      - "{{ boss.short }} hands round ham. It is too late to pay {{ carter }}'s {{ debt }} debt, but custom lets a widow play for it, once. {{ wife.short }} claims that right for 10.00, and asks the party to throw."
      - "{{ carter }} is laid out on the bar, floured white. {{ floorman }} strolls towards him with a hatpin, but must go and watch the party instead if Heat reaches 2. Otherwise, covering the yelp takes DC {{ tier.security_dc }} {{ hr_skills.lie }}."
      - The debt is played for at {{ table }}, and three wins running cancel it. A second veiled mourner comes to watch, in a man's boots. {{ mourner.short }} hisses, "Perkin!" and begs the party to hide her son.
      - Clement shoulders the coffin. The owner is waiting in the street to see it pass. {{ wife.short }} blocks the doorway, and asks the party whether she should let her husband go.
    endings:
      ignored:
        next_time: "{{ boss.short }} is still on her crate, with a spy at each elbow. She slips the party eleven addresses that need a warning."
      thrown_out:
        text: The party wakes in the street, hands folded, wearing black armbands. A note from {{ boss.short }} says that the coffin passes at 11.00, and that {{ wife.short }} will try to stop it. They can help or hinder her.
        next_time: "{{ boss.short }} says how well the party looked laid out, and asks whether they have thought of doing it professionally."
      marker:
        title: If they win back the debt
        text: "{{ carter }} sits up in his coffin, a free man, and the party gets his horse. Passing this off as a miracle takes DC {{ tier.security_dc }} {{ hr_skills.lie }} or Religion. If that fails, the owner sends for a spade."
        next_time: If the owner believed in the miracle, pilgrims queue to touch the coffin. If not, {{ boss.short }} needs eleven graves filled convincingly by morning.
      funeral:
        title: If they see the funeral through
        text: "{{ carter }} sneezes just as the coffin passes the owner, and the party had better wail. Beyond the town gate he climbs out, and {{ wife.short }} has one minute to say goodbye. {{ mourner.short }} pays {{ tier.min_stake * 30 }}."
        next_time: The coffin is back, with twelve sets of initials. {{ wife.short }} asks the party to carry a pie forty miles to a dead man.
