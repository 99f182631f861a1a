# Plots for tier 2, the Boomtown Gambling Hall: ore, paper and a town that was not here last year.
# The comment above each gives its mood, the boss's part and what the table is for.
# "The big hand" is the night's round of dramatic gambling.

plots:
  # Rescue. The boss is a thief and an ally. Win the one thing that its owner will not give.
  ww-plot-ten-feet-of-rock:
    title: Ten Feet of Rock
    tier: 2
    values:
      mine: "[[ww-mine]]"
      pay: "{{ tier.min_stake * 40 }}"
    summary: A cave-in has trapped five miners. {{ boss }} has a secret tunnel, off the bolt-hole, that ends ten feet from them. {{ wife }} could blast through if she had the mine's map. The superintendent, {{ manager }}, has it, but has forbidden any blasting.
    deadline: 11.00, when the five run out of air
    if_ignored: At the last minute, {{ wife.short }} blasts without the map. The roof falls, killing her and three of the five.
    boss:
      secret: Dug the tunnel to steal ore from {{ mine }}. Has heard the men knocking, and told only {{ wife.short }} and the barkeep.
      proof: The bolt-hole is tracked with blue clay, which is found only in {{ mine }}.
      motive: To save the men without {{ manager.short }} seeing the tunnel. Pays the party {{ pay }} for the map.
      price: Swear that the men dug their own way out.
      buys: The party may use the bolt-hole, and hide in the tunnel, whenever they need to.
      hook: The boss wants the party to win the map in {{ manager }}'s coat, without telling him why. Pays {{ pay }}, and afterwards could use anybody who can carry rock.
      attitude: friendly
    cast:
      wife:
        as: patron
        role: a miner's wife
        notice: a dry-eyed woman sitting on a keg, well away from the lamps
        motive: Lends the party her gunpowder to bet. Blasting by the map (DC {{ tier.security_dc }} {{ ww_skills.reckon }}) frees her husband and the rest. Failure kills two.
        carries: a keg of gunpowder
        wealth: 1
        pronouns: she
        play: Will not leave her keg to play.
        gambles: false
      manager:
        as: patron
        role: a mine superintendent
        notice: a man with torn fingernails, losing as fast as he can
        motive: Thinks the men dead. Blasting killed two rescuers, so he wants {{ wife.short }}'s gunpowder. Bets the map against it in the 10.00 big hand.
        carries: the map of the mine
        wealth: 3
        pronouns: he
        play: Bets high and carelessly, wanting to lose.
      barkeep:
        as: barkeep
        motive: Slips into the tunnel every hour and knocks back, so that the men keep hoping.
    players:
      - {who: "{{ manager }}", bonus: 6, note: "Bets the map against the gunpowder, and for once wants to win."}
    rules_out: [in the workings, shift changes]
    rumours:
      - talk: "{{ boss }} ships ore every month, and does not own a mine."
        truth: True. It goes out in beer kegs.
      - talk: "{{ manager }} stopped the digging to save the company a day's wages."
        truth: False. He dug until they dragged him off.
    clues:
      - text: Knocking comes from the bolt-hole, five at a time. All five men are alive.
      - text: "{{ manager.short }}, shown the tunnel, will only dig by hand. That saves four men, and he reports the boss."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} sees mine clay on the boss's knees. The boss has been underground tonight.
    hours:
      - A collection is taken for the five widows. {{ wife.short }} refuses her share, says that she is not a widow, and asks whether any of the party is good at cards.
      - "{{ manager.short }} stops with his glass half raised and asks if the party heard knocking. He has been hearing it since noon, everywhere. {{ boss.short }} calls loudly for a song."
      - Unless he is already digging, {{ manager.short }} lays the map on {{ table }} for the big hand. "Put up that gunpowder," he says. "When I win, it goes in the creek. I have buried enough people today."
      - If the men are still trapped, {{ barkeep }} whispers that the knocks have almost stopped, and {{ wife.short }} asks who will help her blast. If they are out, the mine's owner arrives, and wants an explanation.
    endings:
      ignored:
        next_time: Two survivors drink free and do not talk. {{ boss.short }} has bricked up the tunnel, and still goes in to listen.
      thrown_out:
        text: "{{ wife.short }} meets them where the bolt-hole comes out, and lets them into the tunnel. She can send {{ manager.short }} outside for air at 10.00, with the map in his coat."
        next_time: Any miner who came out alive has a word with the floorman, and the party is let in.
      blast:
        title: If they blast through
        text: A good blast frees all five, and a bad one three. They file through the office, blue with clay, and ask for beer. {{ manager.short }} counts them twice and does not ask how.
        next_time: No miner in town will let the party pay for anything. {{ boss.short }} is shipping ore again, and has partners.
      dig:
        title: If they show the superintendent the tunnel
        text: "This is the only way left if the gunpowder is lost. He has twenty men digging within ten minutes. Four miners come out alive. Roll a d6: on 1 or 2, the dead man is {{ wife.short }}'s husband. Then {{ manager.short }} reports the tunnel."
        next_time: "{{ boss.short }} is out on bail, and owes the company ten years' pay. The tunnel is now the mine's escape road."

  # Swindle. The boss is the villain. The party is invited to be cheated, and would do well to accept.
  ww-plot-honest-by-accident:
    title: Honest by Accident
    tier: 2
    values:
      paid: "{{ tier.min_stake * 60 }}"
      worth: "{{ tier.min_stake * 1200 }}"
      fee: "{{ tier.min_stake * 30 }}"
    summary: "{{ boss }} sprinkled gold dust in an abandoned mine, and sold it to {{ teacher }} for {{ paid }}. {{ teacher.short }} has discovered the trick, and will bet the deed against strangers to recover her money. She does not know that the mine is really full of silver."
    deadline: 11.00, when the assayer announces the silver
    if_ignored: A player hired by the boss wins the deed in the big hand at 10.00. An hour later the mine is worth {{ worth }}.
    boss:
      secret: Saw the assayer's report early, and knows that the mine is worth {{ worth }}. Dares not offer to buy it back, or {{ teacher.short }} would guess.
      proof: An early copy of the assay is in the office desk, with tear stains on it.
      motive: To have the party win the deed and hand it over. Lends {{ paid }}, and pays {{ fee }}.
      price: The deed, or failing that a tenth share in it.
      buys: The boss names every other faked mine in the district, having faked them all.
      hook: The boss claims to feel terrible about selling {{ teacher }} a bad mine, and wants it back before it hurts anybody else. Lends the party {{ paid }} to play for the deed, and pays {{ fee }} for it.
      attitude: friendly
    cast:
      teacher:
        as: patron
        role: a retired schoolteacher
        notice: a grey woman praising her mine, and blushing to the ears
        motive: "Spent her savings, and hates deceiving anyone. Offers the party a side bet in the big hand at 10.00: her deed against {{ paid }}."
        carries: the deed to the mine
        wealth: 1
        pronouns: she
        play: Apologises whenever she bluffs.
      digger:
        as: patron
        role: an old prospector
        notice: an old man who cannot take his eyes off a folded paper
        motive: Dug that mine for nine years, then lost it over a bar bill. Offers the party half if they win it for him.
        wealth: 1
        pronouns: he
        play: Gave up betting when he lost the mine.
        gambles: false
      cashier:
        as: cashier
        motive: Weighed out the gold dust for the trick, is sorry, and tells anyone who asks twice.
    players:
      - {who: "{{ teacher }}", bonus: 3, note: "Bets the deed against {{ paid }}."}
      - {who: "Hired player", bonus: 9, note: "Sits in only if the party will not play for the boss."}
    rules_out: [prospector, assayer]
    rumours:
      - talk: "{{ boss }} fired a shotgun down a mine, and sold the mine next day."
        truth: True. It was loaded with gold dust.
      - talk: "{{ digger }} is cracked. There was never anything in that claim."
        truth: False. He stopped one foot short.
    clues:
      - room: office
        text: The desk holds an early copy of the assayer's report. The gold is fake, but the silver is real.
      - text: "{{ digger.short }} has seen the black rock that {{ teacher.short }} dug out and threw away. He knows that it is silver."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.read }} shows that {{ teacher.short }} thinks the deed worthless, while the boss craves it.
    hours:
      - "{{ teacher.short }} tells the party that her mine is a splendid opportunity. She reads this off a card. Then she anxiously asks whether they have families depending on them."
      - "{{ teacher.short }} props up a leg of {{ table }} with a black rock from her claim. {{ digger.short }} crawls under, comes out weeping, and asks the party for a word in private."
      - Unless she has been told about the silver, {{ teacher.short }} puts up the deed for the big hand. She whispers to the party that it is not too late to keep their money.
      - The county assayer, who tests every mine that is sold, tacks up the result. {{ teacher.short }} corrects the spelling, then takes in the figure. She turns to see who has the deed.
    endings:
      ignored:
        next_time: "{{ boss.short }} wears a diamond like a doorknob. {{ teacher.short }} washes the glasses, and {{ digger.short }} digs the same hole for wages."
      thrown_out:
        text: "{{ teacher.short }} follows them out, since people who have been thrown out of a place seem easier to swindle. She will play the big hand on a barrel head, with {{ digger.short }} holding the lantern."
        next_time: "{{ boss.short }} is cordial if the party has any share in the mine, and otherwise has forgotten their names."
      win:
        title: If they win the deed
        text: "{{ teacher.short }} says that she meant to rob them and has been served right. {{ boss.short }} and {{ digger.short }} each hold out a hand for the deed. Whoever does not get it hires a lawyer by morning. If the party loses instead, {{ teacher.short }} keeps both the mine and the {{ paid }}."
        next_time: The mine pays its holder {{ fee }} a month, after lawyers. {{ teacher.short }} takes in mending, unless somebody cut her in.
      tell:
        title: If they tell her about the silver
        text: "{{ teacher.short }} takes the deed off the table, promises the party {{ fee }} from the first load, and thanks {{ boss.short }} publicly for the bargain. {{ digger.short }} walks up the hill to look at his old mine."
        next_time: A brick school is going up, named for {{ boss.short }}, who has to pass it daily. {{ digger.short }} is the janitor.

  # Tall tale. The boss is a speculator. Beat a reader of faces by playing without looking.
  ww-plot-good-grazing:
    title: Good Grazing
    tier: 2
    values:
      fee: "{{ tier.min_stake * 40 }}"
    summary: This town was built on {{ herder }}'s sheep pasture. He has won every building but the jail at cards, and will demolish them. Tonight he bets them all for the jail. The mayor, {{ mayor }}, needs him beaten. {{ boss }} wants him to win.
    deadline: 11.00, when the big hand decides who owns the town
    if_ignored: "{{ herder.short }} wins, and spares only this house. Nine hundred people must move before winter, and buy lots in a swamp from {{ boss.short }}."
    boss:
      secret: Taught {{ herder.short }} poker, on his promise to spare this house. Has bought the only other building land for miles, which is a swamp.
      proof: The office desk holds the deed to the swamp, and a map dividing it into Lakeview Lots.
      motive: To see the town evicted. Pays the party {{ tier.min_stake * 30 }} to play for the mayor and lose.
      price: Find somebody to buy the swamp for {{ tier.min_stake * 100 }}.
      buys: The boss explains how the sheepherder wins, and how to beat him.
      hook: The boss wants the party to volunteer as the town's champions against {{ herder }}, and then lose. Pays {{ tier.min_stake * 30 }}, with first choice of some land that is going to be popular.
      attitude: friendly
    cast:
      herder:
        as: patron
        role: an old sheepherder
        notice: a shy old man with a crook and a sackful of deeds
        motive: His wife's grave is under the jail. Offers the party fifty sheep to lose. Reads faces perfectly.
        carries: the deeds to the town
        wealth: 3
        pronouns: he
        play: Watches faces, and hardly glances at his cards.
      mayor:
        as: patron
        role: the town's mayor
        notice: a mayor in a sash, whose hat has already been gambled away
        motive: Knew about the grave, and built anyway. Has nine hundred people to house. Pays the party {{ fee }} to win the big hand.
        carries: the key of the jail
        wealth: 2
        play: Has lost enough, and only watches.
        gambles: false
      dealer:
        as: dealer
        motive: Deals honestly, and rents a room that will be pulled down. Wants the sheepherder beaten.
    players:
      - {who: "{{ herder }}", bonus: 14, note: "Against anyone who leaves their hidden d20 unseen, take 12 off his totals."}
    rumours:
      - talk: "{{ herder }} can tell what a sheep is thinking, and finds people easier."
        truth: True. He has never needed to cheat.
      - talk: "{{ mayor }} paid the old man a fair price for this land."
        truth: False. The town went up while he was shearing.
    clues:
      - room: office
        text: The desk holds the boss's poker lessons for {{ herder.short }}. They warn him against opponents who ignore their own cards.
      - text: "{{ dealer }} saw {{ herder.short }} lose just once, to a drunk who forgot to look at his own cards."
      - text: DC {{ tier.security_dc }} {{ ww_skills.read }} shows {{ herder.short }} reading faces. Against anyone who leaves their hidden d20 unseen, he has −12.
    hours:
      - "{{ herder.short }} invites the party to a friendly deal at {{ table }}. He tells each of them what cards they hold, and which of them is homesick. Then he asks if they have ever lost a home."
      - Forty sheep come in at the front door, having eaten the schoolyard bare. The schoolteacher follows with her pupils, and asks the party where they are supposed to go in December.
      - "{{ herder.short }} asks the party to carry some wild flowers to the jail, and leave them in the second cell. {{ mayor.short }} overhears, turns red, and offers them a drink instead."
      - "{{ herder.short }} empties his sack of deeds on to {{ table }}, and {{ mayor.short }} adds the key of the jail. The whole town crowds in for the big hand. The mayor holds out a chair for the party."
    endings:
      ignored:
        next_time: This house stands alone among sheep. {{ boss.short }} is rich, and the customers walk in from the swamp, coughing.
      thrown_out:
        text: The marshal locks them in the jail, where a headstone is set in the floor. {{ herder.short }} visits it at 10.00. He is willing to play the big hand there, through the bars.
        next_time: If they saved the town, the mayor has paid their fine. If not, the jail is gone, and so is the record.
      beat:
        title: If they win the town back
        text: "{{ mayor.short }} pays, and the town cheers. {{ herder.short }} folds his empty sack, and asks whether he may still visit the jail. The party can shame the mayor into moving the jail off the grave (DC {{ tier.security_dc }} {{ ww_skills.persuade }})."
        next_time: "{{ boss.short }} is trying to raise ducks. If the jail was not moved, {{ herder.short }} gets himself arrested every Sunday, carrying flowers."
      lose:
        title: If they lose to the sheepherder
        text: "{{ herder.short }} counts out fifty sheep. {{ boss.short }} pays, and unrolls a map of the swamp. The old man pulls down the jail first. The party can persuade him to spare the rest until spring (DC {{ tier.security_dc }} {{ ww_skills.persuade }})."
        next_time: Grass is growing in the main street, round one grave. {{ boss.short }} is thriving, and nobody from the swamp will sell the party anything.

  # Sport. The boss is a well-meaning fool. Draw Heat to stop a fight, or keep it going and win back the purse.
  ww-plot-fight-to-the-finish:
    title: A Fight to the Finish
    tier: 2
    values:
      purse: "{{ tier.min_stake * 100 }}"
      fee: "{{ tier.min_stake * 10 }}"
    summary: Two boxers, the Deacon and the Mule, have been fighting here since noon. {{ boss }} has gambled away their prize, {{ purse }}, to {{ sharp }}, and is dragging out the fight in the hope of winning it back. The doctor, {{ doctor }}, wants it stopped now.
    deadline: 11.00, when the hundredth round kills the Deacon
    if_ignored: The Deacon dies on his feet. The Mule finds the prize bag full of iron washers, and is arrested for manslaughter.
    boss:
      secret: Bet the prize this morning, hoping to double it so that the loser could be paid too. Both boxers have hungry children.
      proof: The prize bag on show in the cage is full of iron washers.
      motive: To have the party win the prize back. Has no cash, so stakes the family home.
      price: Get {{ purse }} into the bag before anybody opens it.
      buys: The boss tells the party, ever after, which way a fight is going to go.
      hook: The boss wants {{ purse }} won from {{ sharp }} in the big hand at 10.00. Until then, neither boxer may be counted out. Lends the deed to a house as the stake, and will pay {{ fee }} when able.
      attitude: wary
    cast:
      doctor:
        as: patron
        role: the ringside doctor
        notice: a doctor who has stopped looking at the watch, and started shouting
        motive: Knows that the Deacon will lose an eye at 10.00. Begs the party to reach Heat 4, when the marshal stops the fight.
        wealth: 2
        play: Never leaves the side of the ring.
        gambles: false
      sharp:
        as: patron
        role: a sporting gambler
        notice: the only player who sits facing away from the fight
        motive: Has bet on a long fight. Will risk the prize in the big hand at 10.00, but only if the boxers fight on.
        carries: the prize, {{ purse }}
        wealth: 3
      floorman:
        as: floorman
        motive: Referees, with orders to count slowly. A count of ten has taken four minutes.
    players:
      - {who: "{{ sharp }}", bonus: 9, note: "Stakes the prize, {{ purse }}, against the deed to the house where the boss lives."}
    rules_out: [doctor]
    rumours:
      - talk: "{{ boss }} sends beef tea to whichever boxer is losing."
        truth: True. The one who is winning gets laudanum.
      - talk: "{{ doctor }} has money on a draw, and that is all the fuss."
        truth: False. The Deacon really is dying.
    clues:
      - room: cage
        text: The prize bag hangs here on show, stained with rust. It is full of iron washers.
      - text: The Deacon, asked between rounds, says that the prize bag clanked like iron when it was hung up.
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} sees that {{ sharp.short }}'s banknotes are still in wrappers marked "Prize".
    hours:
      - Round 76. The Mule goes through the ropes and lands on the party. {{ boss.short }} begs them to stand him up again (DC {{ tier.security_dc }} {{ ww_skills.force }}). {{ doctor.short }} begs them to sit on him.
      - The Deacon, who no longer knows what town this is, calls the party over to his corner. He tells them his children's names, and asks them to go and check that the prize money is safe.
      - If the fight is still on, the Deacon's left eye closes for good, and {{ sharp.short }} stacks the prize, {{ purse }}, on {{ table }} for the big hand. Otherwise the gambler starts to leave with it.
      - If the fight is still on, the Mule begs the party to stop it, as he dares not hit the man again. If it is over, both wives ask the party to see them paid.
    endings:
      ignored:
        next_time: "{{ boss.short }} pays two families out of wages every Saturday, and has had the ropes burned."
      thrown_out:
        text: The marshal comes for them, sees the fight and stops it. {{ sharp.short }} is arrested too, with the prize money, and will play the big hand in the cell to pass the time.
        next_time: "{{ doctor.short }} has paid their fine. {{ boss.short }} lets them in if they brought the prize money back."
      stop:
        title: If they stop the fight early
        text: It is a draw, and the Deacon keeps his eye. The bag is opened, and the crowd goes for {{ boss.short }}. The Deacon asks the party what he is supposed to feed his children.
        next_time: "{{ boss.short }} has a broken nose, and is paying off the prize by the week. {{ doctor.short }} treats the party free."
      play:
        title: If they play for the prize
        text: If they win, {{ floorman }} calls a draw, and each boxer gets half. If they lose, {{ boss.short }} climbs into the ring and confesses. Either way, {{ doctor.short }} makes them hold the lamp while the Deacon is stitched.
        next_time: The Deacon wears a patch. If he was paid, he and the Mule keep a feed store, and never disagree.

  # Revenge. The boss is the victim of good publicity. Plant a card, or catch one being planted.
  ww-plot-fourteen-notches:
    title: Fourteen Notches
    tier: 2
    values:
      town: "[[ww-town]]"
      father: "[[ww-given-he]]"
      fee: "{{ tier.min_stake * 16 }}"
    summary: The newspaper says that {{ boss }} has shot fourteen men. Its editor, {{ editor }}, invented the killings. Now {{ daughter }} has come to avenge number nine, her missing father. A cheat may lawfully be shot, so she means to plant an ace on the boss.
    deadline: 10.00, when {{ daughter.short }} plays the boss in the big hand
    if_ignored: "{{ daughter.short }} is seen planting the ace, but still shoots {{ boss.short }} through the lung. She gets twenty years."
    boss:
      secret: Has never fired a gun. Only the false reputation keeps a gang of six from taking over the town. Their scout is here tonight.
      proof: The famous revolver has fourteen notches in the grip, and the maker's grease still in the barrel.
      motive: To survive and still be feared. Dares not refuse {{ daughter.short }}'s challenge, or tell her the truth.
      price: Get the young woman out of town with nobody shot and nothing printed.
      buys: The boss stands behind the party in one quarrel, and the other side goes home.
      hook: The boss expects {{ daughter }} to plant an ace during the big hand, and wants the party to sit in and stop her. Pays {{ fee }}, and would hate, the boss says, to have to kill again.
      attitude: hostile
    cast:
      daughter:
        as: patron
        role: a farmer in mourning
        notice: a young woman in black, with a very well kept revolver
        motive: Worships her father. Offers the party her farm to plant the ace for her (DC {{ tier.security_dc }} {{ ww_skills.palm }}). Otherwise she will try it herself.
        carries: a revolver and a spare ace
        wealth: 1
        pronouns: she
        play: Plays only the big hand, and badly.
      editor:
        as: patron
        role: a newspaper editor
        notice: an inky player, writing an obituary and hoping not to need it
        motive: Took the victims' names from unclaimed mail. Pays the party {{ fee }} to catch {{ daughter.short }} with the ace (DC {{ tier.security_dc }} {{ ww_skills.notice }}), ensuring her banishment.
        wealth: 2
      barkeep:
        as: barkeep
        motive: Keeps the unclaimed mail, and has never had to mop blood off this floor.
    players:
      - {who: "{{ boss }}", bonus: 7, note: "Cannot refuse to play, and has wide sleeves."}
      - {who: "{{ daughter }}", bonus: 2, note: "Is there to plant the ace, and not to win."}
    rules_out: [editor]
    rumours:
      - talk: "{{ daughter }} was out behind the livery all day, shooting the heads off nails."
        truth: True. She does not miss.
      - talk: "{{ boss }} shot number nine for humming."
        truth: False. Number nine simply ran away from his family.
    clues:
      - room: back
        text: Among the unclaimed mail is a new forwarding address. {{ daughter.short }}'s father, {{ father }}, lives in {{ town }} with another wife.
      - text: "{{ editor.short }}, pressed, admits inventing the killings to scare off the gang. The fourteen graves hold sandbags."
      - text: When a cork pops near {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.read }} sees that the famous killer is terrified of bangs.
    hours:
      - "{{ daughter.short }} walks up to {{ boss.short }}, gives her father's name, and asks for a hand of cards at ten. The room goes still. Then she asks the party to show her where he fell."
      - A stranger at the bar asks the party if they have ever seen {{ boss.short }} actually shoot. He is scouting for a gang that wants the town. Behind him, {{ editor.short }} nods at them frantically.
      - Unless she has learned the truth, {{ daughter.short }} sits down to the big hand and lays her revolver beside her cards. She has left a chair for the party next to {{ boss.short }}, whose sleeves are wide.
      - "{{ editor.short }} must go to press, and has three headlines ready: FIFTEEN NOTCHES, KILLER SLAIN and AN APOLOGY. The party is asked, as eyewitnesses, which to print. The gang's scout waits for his copy."
    endings:
      ignored:
        next_time: "{{ boss.short }} has lived, wheezes, and is carrying a petition for {{ daughter.short }}'s pardon from table to table."
      thrown_out:
        text: The marshal takes them past the graveyard, where a dog has dug up number six and found sandbags. {{ editor.short }} pays their fine for their silence, and lets them in by the back way.
        next_time: The paper has reported the party shot while escaping. Two of their creditors have given up.
      hush:
        title: If they keep the secret
        text: Caught with the ace, {{ daughter.short }} is put on the coach, and {{ editor.short }} pays. If the party planted it for her instead, {{ boss.short }} takes the bullet, lives, and still does not tell her.
        next_time: The gang has moved on. {{ daughter.short }} has spent all that she has left on a marble headstone for her father.
      tell:
        title: If they tell her the truth
        text: "{{ daughter.short }} reads her father's new address twice, begs {{ boss.short }}'s pardon, and asks the fare to {{ town }}. She takes the revolver. Unless the party persuades her to keep quiet (DC {{ tier.security_dc }} {{ ww_skills.persuade }}), the scout hears everything."
        next_time: Number nine has been reported dead again, this time correctly. If the scout heard, six gunmen drink here free, and {{ boss.short }} needs help.

  # Romance. The boss is the lover. Play another's hand, and win it or throw it.
  ww-plot-snow-in-the-pass:
    title: Snow in the Pass
    tier: 2
    values:
      fee: "{{ tier.min_stake * 20 }}"
      pearls: "{{ tier.min_stake * 30 }}"
    summary: An opera company has waited here eleven weeks for the mountain pass to open. It never closed. {{ boss }} forges the snow reports, being secretly in love with the star, {{ singer }}. {{ singer.short }} knows, and wants a proposal. Her manager, {{ manager }}, wants to leave.
    deadline: 12.00, when the last coach leaves that can save the tour
    if_ignored: "{{ singer.short }} waits on. The company misses its opening in San Francisco, twenty singers lose their living, and the boss is blamed."
    boss:
      secret: Invents a blizzard every morning, and pays the hotel bills of twenty singers. Is too shy to discuss anything with {{ singer.short }} but the weather.
      proof: The office desk holds blank telegraph forms, and a report of an avalanche, dated next week.
      motive: To keep {{ singer.short }} here without confessing. Plays the big hand to win, from sheer fright.
      price: Tell the company that the pass is buried in snow.
      buys: The boss forges the party one telegram, from anybody, saying anything.
      hook: The boss wants the party to tell {{ manager }} that they crossed the pass today and lost a mule in the snow. Pays {{ fee }} if they keep shivering until the midnight coach has gone.
      attitude: wary
    cast:
      singer:
        as: patron
        role: a contralto
        notice: a handsome woman of fifty in furs, fanning herself
        motive: Offers the party {{ pearls }} to play the big hand for her at 11.00. If they win, the boss must answer one question truthfully.
        carries: pearls worth {{ pearls }}
        wealth: 2
        pronouns: she
        play: Cannot play, but hums behind the players.
        gambles: false
      manager:
        as: patron
        role: an opera manager
        notice: a frantic figure holding a telegram and a fresh-picked daisy
        motive: Offers the party {{ fee }} to lose, since {{ singer.short }} has promised to leave if beaten. Without her, the company is ruined.
        wealth: 1
      floorman:
        as: floorman
        motive: Delivers the forged telegrams, with flour on both shoulders for snow. Is tired of it.
    players:
      - {who: "{{ boss }}", bonus: 9, note: "Plays to win, from fright. Take 4 off while {{ singer.short }} hums."}
    rumours:
      - talk: "{{ boss }} has sat through the same opera forty times, and is tone deaf."
        truth: True. Always in the same seat.
      - talk: "{{ singer }} is wild to be gone. She keeps her trunks packed."
        truth: False. They are empty. She has priced a house.
    clues:
      - room: office
        text: The desk holds next week's snow reports, and eleven drafts of a proposal that all turn into weather.
      - text: "{{ singer.short }}, asked about the pass, says that she picnicked there weeks ago. She is waiting for the boss."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.read }} sees the boss blush whenever {{ singer.short }} hums. Humming gives the boss −4.
    hours:
      - "{{ floorman }} brings a telegram reporting thirty feet of snow, and wolves. {{ manager.short }}, who has just found a daisy, looks at the party's dusty boots and asks which way they came."
      - The chorus, who have taken jobs in the mines, corner the party. The tenor has a baby in San Francisco that he has never seen. He asks if there is any hope of leaving.
      - "{{ singer.short }} sings a love song straight at {{ boss.short }}, who remarks that it looks like more snow. The singer asks the party to tell her honestly whether she is a fool."
      - "{{ singer.short }} challenges {{ boss.short }} to the big hand, and asks the party to play it for her. The boss goes white, and accepts. {{ manager.short }} has the trunks carried through the room, one at a time."
    endings:
      ignored:
        next_time: The chorus works in the mines, and can be heard from the street. {{ singer.short }} gives piano lessons, and does not come in.
      thrown_out:
        text: The marshal, who has not missed a performance, offers to forget the fine if the singer stays. {{ manager.short }} offers to smuggle them back inside, in helmets, as the chorus.
        next_time: The floorman knows them only without the helmets, which they may keep.
      stay:
        title: If they win for her
        text: "{{ singer.short }} asks if the pass is open. {{ boss.short }} admits that it is, and then, the hard part being over, proposes. The singer pays the party in pearls. The coach leaves without her."
        next_time: The two are married. The company failed without her, and {{ manager.short }} is back, selling pencils and blaming the party.
      go:
        title: If they lose for her
        text: "{{ manager.short }} pays, and twenty singers go up the pass in full voice. {{ boss.short }} hands {{ singer.short }} into the coach and says that it should be a fine night for it."
        next_time: "{{ singer.short }} is a triumph in San Francisco. {{ boss.short }} has written one true telegram, and asks the party to send it before courage fails."

  # Stock swindle. The boss is the company's paymaster. Catch a cheat, or be caught in the cheat's place.
  ww-plot-strike-pay:
    title: Strike Pay
    tier: 2
    values:
      mine: "[[ww-mine]]"
      nightly: "{{ tier.min_stake * 20 }}"
      sale: "{{ tier.min_stake * 10000 }}"
      fee: "{{ tier.min_stake * 30 }}"
    summary: "{{ buyer }} is about to buy a mine with no ore left. To prevent an inspection, the owners are paying their own miners to strike. {{ boss }} passes on the money by letting the strike leader, {{ leader }}, win at cards. The buyer is suspicious."
    deadline: 11.00, when the buyer signs for {{ sale }}
    if_ignored: "{{ buyer.short }} signs. The miners get the year's wages that they are owed, and four hundred railroad widows lose their pensions."
    boss:
      secret: Devised the false strike at {{ mine }}, for a tenth of the sale. Has its leader, {{ leader.short }}, win {{ nightly }} every night.
      proof: The cage's book shows each night's loss repaid by the mine's owners, under "Timber".
      motive: To have the party blamed for the rigged games. Pays {{ fee }} and their fine.
      price: Get caught slipping {{ leader.short }} a king, and claim to have marked every deck.
      buys: The boss warns the party, ever after, which shares to sell.
      hook: The boss wants the party caught slipping {{ leader }} a king in the big hand. They are to confess to marking the house's decks for weeks, out of sympathy for labour. Pays {{ fee }} and their fine.
      attitude: wary
    cast:
      leader:
        as: patron
        role: the strike leader
        notice: a gaunt miner, raking in a pot with no sign of pleasure
        motive: Two hundred miners are owed a year's wages, and get them only if the mine sells. Begs the party to take the blame.
        wealth: 2
        play: Bets without looking at the cards.
      buyer:
        as: patron
        role: a pension fund's trustee
        notice: a careful Easterner, writing down who wins each hand
        motive: Invests railroad widows' pensions. Pays the party {{ fee }} to find who rigs the big hand at 10.00. Won't sign if it is the house.
        carries: a bank draft for {{ sale }}
        wealth: 3
        play: Watches every hand, and plays none.
        gambles: false
      dealer:
        as: dealer
        motive: Deals the strike leader kings from the bottom. If caught, names the boss at once.
    players:
      - {who: "{{ leader }}", bonus: 12, note: "That counts the kings from the bottom. With an honest deal, take 10 off."}
      - {who: "{{ regulars.1 }}", bonus: 5, note: "Has lost for sixty-three nights, and is paid to."}
    rules_out: [in the workings, shift changes]
    rumours:
      - talk: The owners gave in on every demand, and {{ leader }} thought of more.
        truth: True. The latest is a piano down the mine.
      - talk: They hit a wall of solid silver the day before the strike.
        truth: False. They hit granite. {{ boss.short }} started the story.
    clues:
      - room: cage
        text: The book shows the mine's owners repaying the house for every hand that {{ leader.short }} has won.
      - text: Any striker, after two drinks, admits that the ore ran out in March, but would never tell the buyer.
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ ww_skills.notice }} catches {{ dealer }} dealing kings to {{ leader.short }}. The house is losing on purpose.
    hours:
      - "{{ leader.short }} wins with four kings, for the sixty-third night, and hands the pot to a line of children with flour sacks. {{ buyer.short }} asks the party what they would put the odds at."
      - One of the owners comes in to be shouted at. {{ leader.short }} calls him a bloodsucker, forgets the next line, and is prompted by him. Then the owner drops the script at the party's feet.
      - The big hand is called. {{ buyer.short }} offers the party a chair, and asks them to watch everyone's hands. {{ boss.short }} has left a spare king on the seat.
      - "{{ buyer.short }} dips a pen, shows the party a widow's letter about her plans for the dividend, and asks if they know any reason not to sign. The strikers have gone quiet."
    endings:
      ignored:
        next_time: The miners have been paid, and have moved on. {{ boss.short }} has a carriage. {{ buyer.short }} is down the mine alone, with a pick.
      thrown_out:
        text: "{{ buyer.short }} takes them for the cheats, and visits the jail at 10.30 to hear it from their own mouths. {{ leader.short }} comes too. Whatever they say there decides the sale."
        next_time: If the mine sold, their fine has been paid and their chairs are waiting. If not, the floorman has taken the chairs away.
      blame:
        title: If they take the blame
        text: They are marched out through cheering strikers, and {{ buyer.short }} signs. The strike is settled in four minutes. {{ boss.short }} pays in full, and {{ leader.short }} cannot look at them.
        next_time: There is a union song about the party. There is also a letter from a widow, asking if they knew.
      expose:
        title: If they catch the dealer
        text: "{{ buyer.short }} pays the party, and caps the pen. The owners leave by the night stage, and the miners are never paid. {{ leader.short }} asks the party to come and explain it to the families."
        next_time: "{{ boss.short }}, by order of the miners' court, runs a soup line in the {{ room.side }}. The widows have sent the party a quilt."

  # Horror. The boss is an unwitting accomplice. Lose everything, and be believed.
  ww-plot-board-and-lodging:
    title: Board and Lodging
    tier: 2
    values:
      brother: "[[ww-given-he]]"
      ruin: "{{ tier.min_stake * 20 }}"
      fee: "{{ tier.min_stake * 40 }}"
    summary: Every month {{ widow }} hires a ruined gambler for her hidden mine, then pulls up the ladder. She lowers food only in return for gold. The mine has none, so the men send up rings and teeth. {{ boss }} has guessed, but cannot find them.
    deadline: 12.00, when {{ widow.short }} leaves with her next victim
    if_ignored: "{{ assayer.short }} shoots {{ widow.short }} at her wagon. Nobody finds the mine, under her hen house in remote Crow Gulch, and four men starve."
    boss:
      secret: Recommended all six of {{ widow.short }}'s hired men, meaning it kindly, and told each that he was lucky. Four are still alive.
      proof: The office desk holds six men's unclaimed mail, and the boss's notes recommending them.
      motive: To get the party hired, and so find the mine. Lends {{ ruin }}, and pays {{ fee }}.
      price: Rescue the men, and never tell them who got them the job.
      buys: The boss tears up the party's debts here, and any that they run up next time.
      hook: The boss wants the party to go broke in the big hand, in front of {{ widow }}, and accept the work that she offers. Pays {{ fee }} for rescuing her hired men, and advises against going down any ladder.
      attitude: friendly
    cast:
      widow:
        as: patron
        role: a widow with a claim
        notice: a plump old woman, handing round doughnuts to the losers
        motive: Believes that her mine is rich. Hires anyone who loses {{ ruin }} in the big hand at 11.00 and seems friendless (DC {{ tier.security_dc }} {{ ww_skills.lie }}).
        wealth: 3
        pronouns: she
        play: Bets small nuggets, and watches the losers.
      assayer:
        as: patron
        role: an assayer
        notice: a grey-faced assayer, with one hand in a coat pocket
        motive: Found a brother's gold tooth among her nuggets, and thinks him dead. Pays the party {{ ruin }} to lure {{ widow.short }} outside, to be shot.
        carries: a pistol and a gold tooth
        wealth: 2
      cashier:
        as: cashier
        motive: Warns that {{ widow.short }} shakes off anyone who follows her, and that no threat makes her talk.
    players:
      - {who: "{{ widow }}", bonus: 6, note: "Bets nuggets, and attends only to who loses most."}
      - {who: "The drifter", bonus: 1, note: "Plays on her loan, and is hired unless one of the party loses {{ ruin }}."}
    rules_out: [assayer]
    rumours:
      - talk: "{{ widow }} buys less flour every month, for all the men she hires."
        truth: True. Two have starved.
      - talk: That widow's hired men all get rich and go home. You never see one again.
        truth: False. She pulls up the ladder.
    clues:
      - room: cage
        text: One of {{ widow.short }}'s nuggets is a flattened ring, freshly scratched "4 alive". Shown it, {{ assayer.short }} postpones the shooting.
      - text: "{{ widow.short }}, asked about her boys, says fondly that they sing at night, and work best when hungry."
      - text: At {{ table }}, {{ widow.short }} bets a nugget. DC {{ tier.security_dc }} {{ ww_skills.notice }} sees that it is a gold tooth.
    hours:
      - "{{ widow.short }} gives each of the party a doughnut and asks if anyone at home is expecting them. She makes one of them smile, looks at the teeth, and says that they have been well cared for."
      - "{{ assayer.short }} asks after a brother, {{ brother }}. {{ widow.short }} says that he was a good producer, but has about run out. Right beside the party, a pistol clicks in the assayer's pocket."
      - A young drifter loses his last coin at table B, and {{ widow.short }} puts her shawl round him. She has room in the wagon for him, unless somebody needier turns up.
      - The big hand is called. {{ widow.short }} tells the worst loser to bring any companions along, as she is thinking of digging a second shaft. {{ assayer.short }} looks to the party for a signal.
    endings:
      ignored:
        next_time: The shaft was found in the autumn, by a man after the hens. {{ boss.short }} no longer recommends anything to anyone.
      thrown_out:
        text: They are in the street with their winnings seized, and nobody to speak for them. A wagon stops. "You poor things," says {{ widow.short }}. {{ assayer.short }} is crossing the road behind her.
        next_time: If they brought anyone up, {{ boss.short }} has forgotten that they were ever put out.
      ride:
        title: If they go home with her
        text: "{{ widow.short }} drives two hours, moves the hens, and holds the lantern over the ladder. She has a shotgun under her apron. Four men are below, {{ brother }} among them. If she is overpowered, all four come up alive, asking whether they sent enough gold."
        next_time: Four men live in the {{ room.back }} at {{ boss.short }}'s expense, on soup. {{ assayer.short }} does the party's assays free.
      shoot:
        title: If they bring her to the assayer
        text: "{{ assayer.short }} fires. The widow dies asking who will feed her boys, so they must be alive. Her mule knows the way home, if anyone thinks to follow it. It grazes for three days on the way, and only two men survive."
        next_time: "{{ assayer.short }} was acquitted in five minutes, and asks the party, each time, which day {{ brother }} died."
