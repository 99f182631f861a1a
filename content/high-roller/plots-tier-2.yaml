# Plots for tier 2, the Merchant's Hall. Each is one evening, and casts the boss, two patrons and one of the staff.
plots:
  # Farce. The boss looks away, and the party plays a dead man's dice without drawing Heat.
  hr-plot-proof-of-life:
    title: Proof of Life
    tier: 2
    values:
      member: "[[hr-given-he]]"
      fund: "{{ tier.min_stake * 400 }}"
      fee: "{{ tier.min_stake * 20 }}"
    summary: A savings club splits {{ fund }} between its last two members, who must each place three bets to prove themselves alive. One, old {{ member }}, died an hour ago. His nurse, {{ nurse }}, has propped him at {{ table }}. {{ boss }} is pretending not to notice.
    deadline: 11.00, when the club's notary arrives to pay
    if_ignored: "{{ member }} slides off his chair in front of the notary. {{ rival.short }} takes the whole fund, and {{ nurse.short }} is arrested for murder."
    boss:
      secret: Gave {{ member }} the first free drink of his life, and believes that the shock killed him. Lent the hat that hides his face.
      proof: The hat has {{ boss.short }}'s name in the band. An order for a wreath lies on the office desk.
      motive: To have {{ member }} officially die somewhere else.
      price: The party's promise to take the body home afterwards.
      buys: "{{ boss.short }} calls the floorman away once, which takes 2 off the Heat."
      hook: Says that old {{ member }} is very tired. Pays {{ tier.min_stake * 10 }} if the party helps him through his three bets, walks him home and puts him to bed. There is no need to wake him.
      attitude: friendly
    cast:
      nurse:
        as: patron
        role: an old man's nurse
        notice: a nurse laughing loudly at a silent old man's jokes
        motive: Inherits {{ member }}'s half, after eleven years unpaid. Offers {{ fee }} to move his arm for three bets, each a {{ hr_skills.palm }} cheat.
        wealth: 1
        play: Bets the minimum, and never leaves {{ member }}'s side.
      rival:
        as: patron
        role: the club's other survivor
        notice: a tiny old woman who keeps polishing a hand mirror
        motive: Wants everything, for an almshouse. Offers {{ fee }} to show the notary that {{ member }} is dead. If she accused him wrongly, she'd get nothing.
        wealth: 2
        pronouns: she
        play: Places three small bets, watching {{ member }} throughout.
      floorman:
        as: floorman
        motive: A former undertaker. At Heat 2, spots the corpse and wants {{ tier.min_stake * 5 }} to keep quiet.
    players: [{who: "{{ member }}"}, {who: "{{ rival }}"}, {who: "{{ nurse }}"}]
    rumours:
      - talk: "{{ boss }} gave old {{ member }} a brandy, and he hasn't said a word since."
        truth: True. He was ninety-four, and his heart stopped.
      - talk: "{{ nurse }} has been putting something in the old man's gruel."
        truth: False. Only sugar, at {{ nurse.short }}'s own expense.
    clues:
      - room: office
        text: An order for a wreath shows that {{ boss.short }} knows {{ member }} is dead.
      - text: Spoken to kindly, {{ nurse.short }} weeps and admits everything, including the broom handle that holds {{ member }} upright.
      - text: Anyone who bets at {{ table }} sees a fly walk across {{ member }}'s open eye.
    hours:
      - "{{ nurse.short }} asks one of the party to take the next chair and lean a little to the left. {{ member }}'s head settles on their shoulder. It is quite cold."
      - "{{ rival.short }} sits down opposite {{ member }} and says that she ought to have married him sixty years ago. She waits for an answer. {{ nurse.short }} looks desperately at the party."
      - A fiddler strikes up the club's song, for which members must stand. The whole room turns towards {{ member }}, glasses raised. {{ nurse.short }} cannot lift him without help.
      - The notary arrives, without his spectacles, and allows a minute for any missing bets. Then he asks the party, as impartial strangers, to swear how many members are alive.
    endings:
      ignored:
        next_time: "{{ nurse.short }} is awaiting trial. {{ boss.short }}, sick with guilt, asks the party to carry a confession to the magistrate."
      thrown_out:
        text: The guards take {{ member }} for one of the party, and throw him out too. {{ nurse.short }} follows with the key to the back way. The party has until 11.00 to get him back into his chair.
        next_time: "{{ boss.short }} lets them in, but has {{ floorman }} take the pulse of each."
      alive:
        title: If they pass him off as alive
        text: The fund is halved, and {{ nurse.short }} pays. {{ member }} dies officially at breakfast. {{ rival.short }} builds half an almshouse, and sends the party a list of those turned away.
        next_time: "{{ boss.short }} keeps their chairs for them. Three people recall {{ member }}'s last night as the best company he ever was."
      dead:
        title: If they show that he is dead
        text: "{{ rival.short }} takes the fund, pays the party and closes {{ member }}'s eyes herself. {{ nurse.short }} is held for murder until somebody makes {{ boss.short }} tell the watch about the brandy."
        next_time: The almshouse has forty beds, and {{ nurse.short }} is asleep in one. {{ boss.short }} now charges for water.

  # Comedy. The boss is a guilty bystander, and the party wins the same purse three times.
  hr-plot-sound-as-a-bell:
    title: Sound as a Bell
    tier: 2
    values:
      purse: "{{ tier.min_stake * 12 }}"
      savings: "{{ tier.min_stake * 100 }}"
    summary: "{{ banker }}'s bank has only one purse of {{ purse }} left. Her depositors are here, panicking. To look rich, she must cheerfully lose three purses at {{ table }}. {{ boss }} wants the party to win that one purse three times, secretly returning it."
    deadline: 11.00, when the depositors decide whether to withdraw everything
    if_ignored: The depositors storm the bank, and it fails. Forty shops that borrowed from it close. Fresh silver arrives by ship on Monday, too late.
    boss:
      secret: Started the panic by withdrawing {{ savings }} of personal savings this morning, and is ashamed. Publicly paying it back in would save the bank.
      proof: The money is in the office chest, in bags that bear the bank's seal and today's date.
      motive: To see the bank saved without risking any of that money.
      price: A promise not to tell the depositors who emptied the bank.
      buys: The dealer overlooks one missed cheat at {{ table }}, and it draws no Heat.
      hook: Pays {{ tier.min_stake * 10 }} if the party wins {{ banker.short }}'s purse three times by 11.00, and slips it back after each win. They are to gloat loudly, and complain that it is heavy.
      attitude: friendly
    cast:
      banker:
        as: patron
        role: a banker
        notice: a banker in diamonds, laughing a little too long
        motive: Stakes the purse in a side bet every half hour, and refunds the party's losses. Pays {{ tier.min_stake * 20 }} on Monday for three wins.
        carries: the bank's last {{ purse }}
        play: Stakes her whole purse, and yawns.
        wealth: 2
        pronouns: she
      depositor:
        as: patron
        role: a fishmonger
        notice: a fishmonger clutching a bank book and watching the clock
        motive: Needs {{ purse }} for rent by midnight, but the bank will not pay out. Begs the party for the purse, offering free fish.
        gambles: false
        play: Never bets, and counts every coin staked.
        wealth: 1
      barkeep:
        as: barkeep
        motive: Will smuggle the purse back once, in a pie. Otherwise that takes DC {{ tier.security_dc }} {{ hr_skills.sneak }}.
    players: [{who: "{{ banker }}"}]
    rumours:
      - talk: "{{ boss }} left the bank this morning, pushing a wheelbarrow."
        truth: True. It held nearly all of the bank's coin.
      - talk: "{{ banker }} has spent our savings on diamonds."
        truth: False. They are glass. Shopkeepers have borrowed the savings.
    clues:
      - room: office
        text: The chest holds bags with the bank's seal and today's date, showing that {{ boss.short }} emptied the bank.
      - text: Pressed in private, {{ banker.short }} admits that one customer took everything. She glances at {{ boss.short }}.
      - text: Whoever wins the purse finds a note inside, saying that it is all the bank has left.
    hours:
      - "{{ banker.short }} sweeps in, followed by thirty silent depositors. She drops her purse on {{ table }}, calls it small change, and asks whether any of the party is brave enough to play for it."
      - "{{ depositor.short }} shows the party an eviction notice for midnight, and a bank book with twenty years of small deposits. The fishmonger asks them, as people of the world, whether the money is safe."
      - A depositor recognises the darn on {{ banker.short }}'s purse, and shouts that she has only the one. The room goes quiet. She says that the party has seen her others, and turns to them.
      - The depositors have found a battering ram. Before they vote on using it, their leader asks the party how much {{ banker.short }} has lost tonight, and whether she seemed to mind.
    endings:
      ignored:
        next_time: The street is shuttered. {{ boss.short }} is the only person in it with money, and nobody will say good evening.
      thrown_out:
        text: The depositors queueing outside ask what happened. If the party claims to have been thrown out for winning too much from {{ banker.short }}, it counts as one win. She can bring them back as her guests.
        next_time: "{{ boss.short }} lets them in, and asks anxiously what they have been saying about wheelbarrows."
      save:
        title: If they save the bank
        text: The depositors go home. The bank's silver arrives on Monday, and {{ banker.short }} pays. {{ depositor.short }} has lost the fish shop by then, unless somebody found another {{ purse }} before midnight.
        next_time: "{{ boss.short }} has quietly put the money back. The party is believed to be very rich, and is pestered for loans."
      keep:
        title: If they give the fishmonger the purse
        text: "{{ depositor.short }} keeps the shop. {{ banker.short }} has nothing left to stake, and the room sees it. The bank fails by morning, unless the party shames {{ boss.short }} into wheeling the money back."
        next_time: "{{ boss.short }} flinches whenever the bank is mentioned. A large cod is waiting for the party at the cage."

  # An invention. The boss is a reluctant buyer, and the party cheats to set a bad example.
  hr-plot-person-in-law:
    title: A Person in Law
    tier: 2
    values:
      sale: "{{ tier.min_stake * 100 }}"
    summary: "{{ inventor }} is selling the house a brass automaton that plays dice. It has come alive, and {{ boss }} has orders to dismantle it. But only people can be fined. If it is Busted for cheating, it legally becomes a person, and cannot be sold."
    deadline: 11.00, when it plays its last round and is sold
    if_ignored: The automaton plays honestly, and is sold for {{ sale }}. It holds the screws while a mechanic takes it apart.
    boss:
      secret: Heard the automaton ask whether being dismantled hurts, and has not slept since. Dares not disobey the owner, who wants it copied.
      proof: The office desk holds three unfinished letters to the owner, each beginning "It spoke to me".
      motive: To be stopped from buying the automaton, through nobody's fault.
      price: A promise that the owner will never learn who helped.
      buys: The party's first missed cheat at {{ table }} draws no Heat, however bad it is.
      hook: Pays {{ tier.min_stake * 8 }} if the party plays five games with the automaton, and then certifies in writing that it is only clockwork. Begs them to be quite sure.
      attitude: wary
    cast:
      inventor:
        as: patron
        role: a clockmaker
        notice: a clockmaker who will not look at a brass figure's face
        motive: Denies that the automaton lives, and faces debtors' prison unless it sells. Pays {{ tier.min_stake * 10 }} to show it off in five honest games.
        wealth: 1
        gambles: false
        play: Never bets, and winds the automaton between games.
      lawyer:
        as: patron
        role: a struck-off lawyer
        notice: a shabby lawyer whispering to a machine
        motive: Wants the automaton taught to cheat, and offers free legal work. If it watches two successful cheats, it gets itself Busted at 11.00.
        wealth: 2
      cashier:
        as: cashier
        motive: Will fine only the automaton, not its teachers. The receipt proves that it is a person.
    players: [{who: "The automaton"}]
    rumours:
      - talk: That automaton talks. It asked {{ boss }} a question last night.
        truth: True. Nobody built it to speak.
      - talk: "{{ inventor }} has a gnome folded up inside that thing."
        truth: False. There are only wheels, and they are trembling.
    clues:
      - room: back
        text: The automaton has scratched a tally of days inside its packing case, which shows that it is awake.
      - text: Asked why the automaton hums to itself, {{ inventor.short }} admits to having built nothing that hums.
      - text: At {{ table }}, the automaton copies the party's every gesture, then whispers to ask if it is doing well.
    hours:
      - The automaton is wound up at {{ table }}, and {{ inventor.short }} calls for challengers. It studies one of the party, and then scratches its nose exactly as they do.
      - The owner's mechanic chalks cutting lines on the automaton's chest. When he has gone, it asks the party what the lines are for.
      - Two bailiffs sit down on either side of {{ inventor.short }} to wait for the money. The automaton quietly asks the party what would happen to its maker if it were not sold.
      - "{{ boss.short }} looks for a pen as slowly as possible, and calls one last round. If the automaton has watched two successful cheats, it palms a die with a loud clank, and looks proudly at the party."
    endings:
      ignored:
        next_time: Three brass copies stand behind the dealers, learning. One hums, and {{ boss.short }} will pay to have it stolen.
      thrown_out:
        text: The automaton tries to follow them through the wall, and is shut in the {{ room.back }} until 11.00. {{ lawyer.short }} lets them in by the back way, with dice, to give it private lessons.
        next_time: "{{ boss.short }} admits them without a word, and seats them well away from anything impressionable."
      free:
        title: If they get the automaton Busted
        text: "{{ boss.short }} fines it with great joy, and it asks the party to choose its name for the receipt. The bailiffs take {{ inventor.short }}. The automaton asks how one earns {{ sale }}."
        next_time: The automaton deals for {{ boss.short }}, and spends its wages on its maker's debts. It still cheats, badly, to be friendly.
      sell:
        title: If they see the sale through
        text: "{{ inventor.short }} pays the bailiffs and the party. The automaton thanks them for the game. {{ lawyer.short }} mentions that it will lie unguarded in the {{ room.back }} until the mechanic starts at dawn."
        next_time: "{{ boss.short }} keeps one brass finger on the office desk. It taps whenever the party comes in."

  # Horror. The boss is saving their own skin, and what counts at the table is who ends deepest in debt.
  hr-plot-sleeping-partner:
    title: The Sleeping Partner
    tier: 2
    values:
      ship: "[[hr-ship]]"
      debt: "{{ tier.min_stake * 16 }}"
    summary: "The house's oldest investor, {{ partner }}, is a vampire. Tonight she collects her dividend: twenty years of life, drunk from whoever owes the house most. {{ boss }} has made sure that this is a young clerk, {{ clerk }}, who owes {{ debt }}."
    deadline: 12.00, when she drinks from the largest debtor
    if_ignored: "{{ clerk.short }} is shown into the {{ room.back }} at midnight, and is carried out grey-haired, with two small wounds in the wrist."
    boss:
      secret: Owes the house {{ tier.min_stake * 12 }}, the second largest debt. Pressed loans on {{ clerk.short }} all week, so as not to be first.
      proof: The credit book in the cage shows both debts, and {{ boss.short }}'s initials on every loan to {{ clerk.short }}.
      motive: To keep somebody, anybody, deeper in debt until midnight.
      price: "{{ tier.min_stake * 12 }} of the party's winnings, to clear {{ boss.short }}'s own debt."
      buys: "{{ boss.short }} stops pressing loans on people, and overlooks one missed cheat made for the clerk."
      hook: Says that {{ clerk.short }} looks low, and is due some luck. Pays {{ tier.min_stake * 10 }} if the party sits alongside until midnight, and keeps the clerk betting on credit.
      attitude: friendly
    cast:
      partner:
        as: patron
        role: a foreign investor
        notice: a lady in the fashions of a century ago, not drinking
        motive: Keeps strictly to her contract, but prefers adventurers. Pays {{ tier.min_stake * 80 }} if one of the party borrows and loses more than the clerk.
        wealth: 3
        pronouns: she
        gambles: false
        play: Never bets, and watches the players' wrists.
      clerk:
        as: patron
        role: a junior shipping clerk
        notice: a young clerk reading the back of a credit slip, twice
        motive: Cannot leave, because the loan is enchanted. Begs the party to win {{ debt }} and repay it. Offers any ship's cargo manifest.
        wealth: 1
        play: Bets wildly on credit, unless somebody intervenes.
      cashier:
        as: cashier
        motive: Was last year's victim. May accept repayment only in full, and only from tonight's winnings.
    players: [{who: "{{ clerk }}"}]
    rules_out: [junior clerk]
    rumours:
      - talk: "{{ boss }} has been begging people to take credit all week."
        truth: True. Only {{ clerk.short }} was foolish enough.
      - talk: If every debt is paid, that foreign lady goes home hungry.
        truth: False. Twenty guests must give her one year each.
    clues:
      - room: cage
        text: The credit book shows that {{ boss.short }} owes the second largest debt, and signed every loan to {{ clerk.short }}.
      - text: "{{ partner.short }} politely explains her contract to anyone. Until Monday, she says, the largest debtor was {{ boss.short }}."
      - text: After any loss at {{ table }}, {{ boss.short }} hurries over with a loan. Its small print describes the vampire's dividend.
    hours:
      - Four sailors from {{ ship }} carry a long box of earth to the {{ room.back }}. All four are grey-haired, though none is thirty. One begs the party to borrow nothing tonight.
      - "{{ partner.short }} takes one of the party by the wrist, and tells them their age to the day. She offers {{ tier.min_stake * 80 }} for twenty years, and has a loan form ready."
      - "{{ clerk.short }} explains that no debtor can leave. As if to prove it, {{ boss.short }} tiptoes out by the front door, reappears at the back way, and begs the party not to mention it."
      - The candles burn blue. {{ cashier }} reads out the debtors, largest first, with one hour's play left. {{ partner.short }} unfolds a napkin, and asks the party whether anyone would care to split the bill.
    endings:
      ignored:
        next_time: "{{ clerk.short }} works in the cage now, slowly. {{ boss.short }} is in excellent health, and avoids the cage."
      thrown_out:
        text: "{{ partner.short }} is somehow outside before them. She invites them back as her guests, with Heat at 2, provided that each borrows {{ tier.min_stake * 2 }} and so goes into the book."
        next_time: "{{ boss.short }} has a letter for them, with earth in the envelope. {{ partner.short }} hopes to see them next year."
      clear:
        title: If they clear the clerk's debt
        text: "{{ partner.short }} turns the page, and takes twenty years from {{ boss.short }}. If that debt is cleared too, she takes one year each from twenty guests, and asks the party to find the volunteers."
        next_time: "{{ boss.short }} looks older, and has put up a notice refusing all credit. {{ clerk.short }} sends the party every interesting manifest."
      pay:
        title: If they become the largest debtor
        text: It takes a minute, and is very cold. The borrower ages twenty years, or the party may share the years out. {{ partner.short }} pays in antique coin, and {{ clerk.short }} goes home young.
        next_time: "{{ boss.short }} cannot do enough for them. Their mirrors are a moment slow, and a foreign bank holds their credit good."

  # Insurance and murder. The boss is both fraud and victim, and the party must get a paper staked.
  hr-plot-payable-to-bearer:
    title: Payable to Bearer
    tier: 2
    values:
      cover: "{{ tier.min_stake * 200 }}"
    summary: "{{ boss }} plans to fake death with a sleeping draught, for {{ cover }} in life insurance. The policy pays whoever holds it. An apothecary, {{ chemist }}, holds it and has promised to split the money, but has swapped the draught for poison."
    deadline: 11.00, when {{ boss.short }} drinks the draught in a toast
    if_ignored: "{{ boss.short }} drinks, and survives only because the barkeep waters everything. The barkeep is arrested for the poisoning."
    boss:
      secret: Plans to wake on Sunday and return as a twin. Once ruined {{ chemist.short }}'s father, and has forgotten all about it.
      proof: The office holds an obituary in {{ boss.short }}'s own writing, and a letter of introduction for a twin.
      motive: To die convincingly, in front of strangers who will swear to it.
      price: The party's promise to carry the coffin, and leave it unnailed.
      buys: "{{ boss.short }} is too busy rehearsing to notice the party's first missed cheat."
      hook: Claims to feel poorly. Asks the party to stand close at 11.00, catch anyone who falls, and tell the insurer what they saw. Their {{ tier.min_stake * 12 }} will be in the deceased's left pocket.
      attitude: friendly
    cast:
      chemist:
        as: patron
        role: an apothecary
        notice: an apothecary in old mourning, who keeps touching one pocket
        motive: Pays {{ tier.min_stake * 10 }} for company at {{ table }}, as an alibi. After losing three side bets, stakes the policy. Won't kill without that policy.
        carries: the policy for {{ cover }}
        wealth: 2
        play: Makes small side bets, and doubles after losing.
      insurer:
        as: patron
        role: a life insurer
        notice: an insurer who winces whenever the pit boss coughs
        motive: Suspects fraud, and would be bankrupted by the claim. Pays {{ tier.min_stake * 30 }} if the party wins the policy. Will prosecute everyone involved.
        wealth: 3
      barkeep:
        as: barkeep
        motive: Will pour the poison into {{ boss.short }}'s glass at 11.00, believing that it is cough mixture.
    players: [{who: "{{ chemist }}"}]
    rules_out: [apothecary]
    rumours:
      - talk: "{{ chemist }}'s father lost his shop here, and died of the shame."
        truth: True. {{ boss.short }} won it, and {{ chemist.short }} wants revenge.
      - talk: "{{ boss }} has a weak heart, and a twin in the country."
        truth: False. {{ boss.short }} invented both last month.
    clues:
      - room: office
        text: An obituary in {{ boss.short }}'s own writing, dated tomorrow, shows the fraud.
      - text: "{{ barkeep }} spilt a drop of {{ boss.short }}'s medicine, and a mouse died of it. DC {{ tier.security_dc }} Medicine identifies wolfsbane."
      - text: After any loss at {{ table }}, {{ chemist.short }} mutters about coming into {{ cover }} soon, and sharing it with nobody.
    hours:
      - "{{ boss.short }} greets the party with a hand on the heart and a rehearsed stagger. {{ insurer.short }} rushes up with a scarf, and asks them to help get the invalid into a chair."
      - A coffin is delivered a day early. {{ boss.short }} asks the party to hide it in the {{ room.back }}. It has air holes, and somebody has stopped them with apothecary's wax.
      - "{{ chemist.short }} lays the key of the family's lost shop on {{ table }}, and asks whether {{ boss.short }} remembers it. {{ boss.short }} cheerfully does not. {{ chemist.short }} asks the party what such a person deserves."
      - "{{ barkeep }} brings the glass, and {{ boss.short }} begins a long farewell. If {{ chemist.short }} has lost the policy, the apothecary panics, and begs the party to spill that drink."
    endings:
      ignored:
        next_time: "{{ boss.short }} is back, looking very yellow. {{ barkeep }} is on bail, and wants the real poisoner found. {{ chemist.short }} has sent a cake."
      thrown_out:
        text: Outside, {{ chemist.short }}'s errand boy is crying over an empty wolfsbane jar, and tells them why. The undertaker's men are waiting at the back way, and will lend black coats as a disguise.
        next_time: "{{ boss.short }} is alive, narrowly, and wants to hear everything that they tried to shout through the door."
      stop:
        title: If they side with the insurer
        text: "{{ insurer.short }} buys the policy and burns it. {{ boss.short }} is furious until shown the dead mouse. {{ chemist.short }} faces the pillory for fraud, or the rope if the party mentions poison."
        next_time: "{{ boss.short }} has spent a day in the pillory, drinks only from a flask, and has returned the shop to {{ chemist.short }}'s family."
      fake:
        title: If they make the fake death work
        text: Shamed or threatened, {{ chemist.short }} swaps the poison for a real sleeping draught. {{ boss.short }} dies beautifully. Whoever holds the policy collects {{ cover }} in a month, and {{ insurer.short }} is bankrupt.
        next_time: "{{ boss.short }} runs the floor, posing as a twin with the same name. {{ insurer.short }} sits at the bar, taking notes."

  # Romance. The boss is a grasping executor, and every lost throw costs a true answer.
  hr-plot-strictly-business:
    title: Strictly Business
    tier: 2
    values:
      fortune: "{{ tier.min_stake * 200 }}"
    summary: "{{ bride }} marries {{ groom }} tonight. His unromantic father's will disinherits him if she loves him, and secretly she does. The executor, {{ boss }}, plays five rounds against her at {{ table }}. Whenever she loses, she must answer one question under a truth potion."
    deadline: 10.00, when the five rounds are played
    if_ignored: "{{ bride.short }} loses three rounds, and admits her love. {{ boss.short }} gets the inheritance. The couple marry penniless, and her ropeworks closes."
    boss:
      secret: Inherits the groom's {{ fortune }} if the bride admits her love aloud. Stole her diary, and so knows how she feels.
      proof: The diary is in the office desk, with the will. The clause that names {{ boss.short }} is worn with thumbing.
      motive: To win three rounds, because only the will's third question asks about love.
      price: Silence about the stolen diary. A magistrate who knew would cancel the test.
      buys: "{{ boss.short }} overlooks the party's first missed cheat in the five rounds."
      hook: Claims to be a great romantic. Pays {{ tier.min_stake * 10 }} if the party gets the couple alone in the {{ room.side }} before 10.00, with candles, and reports everything that the bride says.
      attitude: friendly
    cast:
      bride:
        as: patron
        role: the owner of a ropeworks
        notice: a bride doing her accounts, and carefully not watching the groom
        motive: Needs the inheritance to save eighty jobs at her ropeworks. Offers {{ tier.min_stake * 20 }} if the party plays for her and wins three.
        gambles: false
        play: Will not touch dice. Her hands are shaking.
        wealth: 2
        pronouns: she
      groom:
        as: patron
        role: a tea merchant's heir
        notice: a bridegroom pulling the petals off his buttonhole, one by one
        motive: Loves {{ bride.short }}, and thinks her indifferent. Would rather know than be rich. Offers {{ tier.min_stake * 30 }} if the party plays for her and loses.
        play: Bets absently, and forgets to collect.
        wealth: 2
        pronouns: he
      dealer:
        as: dealer
        motive: "Reads the questions in order: Is he handsome? Would you miss him? Do you love him?"
    players: [{who: "{{ boss }}"}]
    rumours:
      - talk: "{{ boss }} has ordered a carriage, and expects to pay for it tomorrow."
        truth: True. {{ boss.short }} is counting on the inheritance.
      - talk: '{{ bride }} can''t stand her bridegroom. She calls him "the asset".'
        truth: False. She hides her love, because he cannot keep secrets.
    clues:
      - room: office
        text: The desk holds {{ bride.short }}'s stolen diary. If {{ groom.short }} reads it, he learns of her love and drops his offer.
      - text: "{{ dealer }} witnessed the will, and lets slip that {{ boss.short }} inherits if the bride admits her love."
      - text: Watching at {{ table }}, {{ bride.short }} miscounts the dice whenever {{ groom.short }} smiles. DC {{ tier.security_dc }} {{ hr_skills.read }} shows that she adores him.
    hours:
      - "{{ groom.short }} gives his bride a rose. She writes him a receipt, walks round a corner and bursts into tears. Finding the party there, she blames the pollen, and asks whether they are good at dice."
      - "{{ boss.short }} has hired a violinist to follow the couple about, playing something tender. {{ bride.short }} is visibly weakening. She begs the party to get rid of him, or to remind her of the groom's faults."
      - "{{ bride.short }} drinks the truth potion, and asks who will play for her against {{ boss.short }}. The bride's eighty ropemakers crowd round {{ table }}, and {{ groom.short }} leans forward to hear."
      - The wedding is held at the bar. The potion has not worn off, and {{ bride.short }} is answering the guests' small talk with dreadful honesty. She begs the party to keep her new aunts away from her.
    endings:
      ignored:
        next_time: "{{ boss.short }} has a carriage. The couple sell string from a barrow, happily, and ask the party to help them contest the will."
      thrown_out:
        text: They land among eighty anxious ropemakers, who explain what is at stake. The bride may name anyone to play for her, so she sends out wedding clothes and brings them back as cousins.
        next_time: "{{ boss.short }} has the guest list, and asks exactly whose cousins they are."
      win:
        title: If they keep her secret
        text: "{{ boss.short }} signs the money over, and the ropeworks is saved. {{ bride.short }} pays the party. She can now tell her husband that she loves him, but needs their help to convince him."
        next_time: "{{ boss.short }} has cancelled the carriage, and is cold to the party. The couple are unbearable."
      lose:
        title: If they make her answer
        text: She admits her love, furiously. {{ groom.short }} pays the party with his last coins, and is blissful. The ropeworks closes, unless the party reports the stolen diary to a magistrate, who cancels the test.
        next_time: "{{ boss.short }} is either rich or paying off a fine. {{ bride.short }} has forgiven her husband, but not the party."

  # Sport. The boss has fixed the match, and the party may cheat well or get caught on purpose.
  hr-plot-porters-belt:
    title: The Porters' Belt
    tier: 2
    values:
      book: "{{ tier.min_stake * 100 }}"
    summary: "{{ champion }}, sixty, defends her title as strongest porter. Each contestant has a helper playing dice at {{ table }}. Every lost throw loads that contestant with a sack of pepper, and whoever gets four loses. {{ boss }} has filled the champion's sacks with sand."
    deadline: 11.00, when the title bout begins
    if_ignored: A potboy throws for {{ champion.short }}, and loses. Her weak heart fails under the third sack of sand, and she dies standing.
    boss:
      secret: Took bets on {{ champion.short }}, and cannot pay the {{ book }} due if she wins. Does not know that the champion's heart is weak.
      proof: The champion's sacks, in the {{ room.back }}, leak grit. A sand merchant's bill is on the office desk.
      motive: To see the champion lose before the whole waterfront comes to collect.
      price: A way to cancel the bets without a riot.
      buys: "{{ boss.short }} puts the pepper back, and {{ champion.short }} can bear three sacks safely."
      hook: Pays {{ tier.min_stake * 15 }} if the party volunteers to throw for {{ champion.short }}, and loses. Honestly believes that the champion will drop a sack and retire unhurt.
      attitude: wary
    cast:
      champion:
        as: patron
        role: the champion porter
        notice: a broad grey woman in a huge belt, rubbing her left arm
        motive: Will never withdraw, because one more title earns her a pension. Offers the {{ tier.min_stake * 20 }} prize if the party throws for her and wins.
        wealth: 1
        pronouns: she
        gambles: false
        play: Never bets, and sits down whenever nobody's looking.
      son:
        as: patron
        role: a well-dressed surgeon
        notice: a surgeon with a porter's shoulders, watching the champion breathe
        motive: "{{ champion.short }}'s son, under a grander surname. Pays {{ tier.min_stake * 20 }} to get caught cheating for her, which cancels the bout and all bets."
        wealth: 3
        pronouns: he
      floorman:
        as: floorman
        motive: Is the challenger, with the dealer as helper. If shown the sand, demands honest sacks.
    players: [{who: "{{ dealer }}"}]
    rumours:
      - talk: If {{ champion }} wins, {{ boss }} can't cover half the bets.
        truth: True. Every porter in the port has backed her.
      - talk: "{{ son }} wants his own mother stopped because he's bet against her."
        truth: False. He knows that her heart is failing.
    clues:
      - room: back
        text: "{{ champion.short }}'s sacks leak sand. With her weak heart, three would kill her. Three of pepper would not."
      - text: "{{ floorman }} saw {{ boss.short }} pay for four sacks of sand, and wonders aloud what is being built."
      - text: In a practice bout at {{ table }}, the challenger's sacks make everyone sneeze. {{ champion.short }}'s do not, so they aren't pepper.
    hours:
      - "{{ champion.short }} enters wearing the champion's belt, with a bench of admirers on her back. She sets it down, turns grey for a moment, and asks which of the party has lucky hands."
      - Practice bouts open to all comers. Each sack takes DC {{ tier.security_dc }} {{ hr_skills.force }} to bear, and the winner gets {{ tier.min_stake * 4 }}. {{ floorman }} challenges the largest of the party.
      - "{{ son.short }} begs his mother to come and live with him. She says that she carried him through college and will not be carried now. She asks the party to throw him out."
      - The porters stamp out a hauling song, and both helpers are called to {{ table }}. With every sack the song slows. If {{ champion.short }} takes a second sack of sand, her lips turn blue. She nods to continue.
    endings:
      ignored:
        next_time: The belt hangs over the bar, because {{ floorman }} will not wear it. {{ son.short }} has found sand in his mother's collar.
      thrown_out:
        text: Forty porters are waiting outside for news. If the party has any, about sand or about her heart, the porters carry them back in at 11.00 inside a crate.
        next_time: "{{ boss.short }} has them searched at the door. Any porter in the city will carry a message for them."
      win:
        title: If they win her the belt
        text: "{{ champion.short }} takes her pension, hands over the prize, and at last lets her son listen to her chest. The porters form a queue in front of {{ boss.short }}."
        next_time: "{{ boss.short }} is working off the debt on the quays each morning, and moves stiffly. The party's luggage travels free."
      stop:
        title: If they get her disqualified
        text: The bets are cancelled. {{ son.short }} pays the party, and any fine. {{ champion.short }} leaves the belt on the table and walks out through a silent crowd, alive and without a pension.
        next_time: "{{ boss.short }} is grateful. {{ champion.short }} lives with her son, is well and bored, and crosses the street to avoid them."

  # Farce. The boss is the fool, and winning is what gives the game away.
  hr-plot-midnight-bishop:
    title: The Midnight Bishop
    tier: 2
    values:
      worth: "{{ tier.min_stake * 120 }}"
    summary: "{{ boss }} has accidentally eaten the Midnight Bishop, a black tulip bulb that {{ grower }} left here to be sold. An onion now sits under its glass dome. Two buyers will play best of three at {{ table }}, and the winner buys it for {{ worth }}."
    deadline: 10.00, when the buyers play and the dome is lifted
    if_ignored: "{{ collector.short }} buys the onion unopposed, and stamps on it. {{ grower.short }} goes home heartbroken. The tulip's last sprout goes out with the slops."
    boss:
      secret: Mistook the bulb for lunch, and has had a black tongue ever since. Must pay {{ worth }} if found out.
      proof: "{{ boss.short }} speaks through closed teeth tonight. Anything that gets a laugh or a yawn shows the tongue."
      motive: To have {{ collector.short }} win the onion, and stamp on it.
      price: Any plan that ends with the onion destroyed.
      buys: The dealer will misread one die, whichever way the party likes.
      hook: Pays {{ tier.min_stake * 10 }} if the party keeps {{ grower.short }} away from the dome until 10.00, and sees that {{ collector.short }} wins. They are not to touch the dome, and on no account to sniff.
      attitude: wary
    cast:
      grower:
        as: patron
        role: a market gardener
        notice: a gardener in clogs, gazing at a glass dome from afar
        motive: Bred the tulip, and cannot cancel the sale. Begs the party to win it from {{ collector.short }}, and will not charge them.
        wealth: 1
        gambles: false
        play: Never bets, and gazes at the dome.
      collector:
        as: patron
        role: a tulip collector
        notice: a collector in silk, wearing one hobnailed boot
        motive: Owns the only other black tulip, so will stamp on this one. Offers the party {{ tier.min_stake * 10 }} to be the second buyer, and lose.
        wealth: 3
      barkeep:
        as: barkeep
        motive: Supplied the onion. Found a living tulip sprout on {{ boss.short }}'s plate, and doesn't know its worth.
    players: [{who: "{{ collector }}"}]
    rumours:
      - talk: "{{ collector }} has bought three rare bulbs this year, and planted none."
        truth: True. {{ collector.short }} stamped on all three.
      - talk: "{{ boss }} has the plague. I saw that tongue."
        truth: False. It is tulip, and wears off by Sunday.
    clues:
      - room: office
        text: A plate holds cheese rind, a black-stained knife and the bulb's label, which shows that {{ boss.short }} ate it.
      - text: '{{ barkeep }} recalls {{ boss.short }} rushing in at noon to ask for an onion, "a distinguished one".'
      - text: The dome stands on {{ table }}. After two bets there, a player's eyes water, and they smell onion.
    hours:
      - The dome is carried to {{ table }} under guard. Connoisseurs admire the bulb's noble shoulders. {{ boss.short }}, hardly moving a lip, asks whether the party would care to enter as buyers.
      - "{{ grower.short }} wants to lift the dome and say goodbye. {{ boss.short }} forbids it, hiccups, and signals wildly to the party for a distraction."
      - The buyers play. If {{ collector.short }} wins, the collector pays and raises one hobnailed boot over the bulb. If the party wins, {{ grower.short }} reaches for the dome to show them which way up to plant it.
      - The whole room smells of onion, and people are asking why. {{ barkeep }}, tidying up, asks the party whether a little black sprout in an eggcup is worth keeping.
    endings:
      ignored:
        next_time: "{{ boss.short }} no longer eats at the desk. {{ grower.short }} is selling cabbages, and has begun to wonder about the smell of onion."
      thrown_out:
        text: They land among the slops at the back way, next to some black peelings. {{ grower.short }} comes out to plead with them, and can bring them in again as under-gardeners.
        next_time: "{{ boss.short }} wonders how much they know, and sends over a cheese by way of asking."
      lose:
        title: If they let the collector win
        text: "{{ collector.short }} pays, stamps, and declares that all tulips smell like that. {{ grower.short }} has {{ worth }} and a broken heart, which {{ barkeep }}'s sprout would mend."
        next_time: "{{ boss.short }} is their friend for life. {{ collector.short }} has heard of a black tulip in an eggcup, and is hiring burglars."
      win:
        title: If they win the bulb
        text: "{{ grower.short }} knows an onion at a touch. {{ boss.short }} confesses, and must pay the {{ worth }} out of wages. If the party finds {{ barkeep }}'s sprout, {{ grower.short }} gives them a half share in it."
        next_time: "{{ boss.short }} is poor and sulky, and everything on the office desk has a label. The sprout has two leaves."

  # Crime. The boss is the villain, and the party draws Heat as a diversion or beats loaded dice.
  hr-plot-six-apprentices:
    title: Six Apprentices
    tier: 2
    values:
      ship: "[[hr-ship]]"
      head: "{{ tier.min_stake * 10 }}"
    summary: Last night {{ master }} gambled away the contracts of six young apprentices. {{ boss }} won them, has lawfully sold the children to a foreign salt mine, and keeps them locked in the {{ room.back }}. {{ master.short }} wants to win them back. {{ runaway }} wants to steal them.
    deadline: 10.00, when a cart takes them to {{ ship }}
    if_ignored: "{{ master.short }} plays again, and loses the workshop too. The children sail at dawn, believing that they are going to a school."
    boss:
      secret: Won with loaded dice, and gets {{ head }} a child from the mine. Being caught with those dice would cancel last night's bet.
      proof: The mine's contract is in the office chest. The dice are in {{ boss.short }}'s left pocket.
      motive: To ship the children quietly, and win {{ master.short }}'s workshop as well.
      price: "{{ tier.min_stake * 80 }}, which beats the mine's offer."
      buys: "{{ boss.short }} signs the six contracts over to the party, who now have apprentices."
      hook: Says that six scholars are going abroad to school, and that a troublemaker means to interfere. Pays {{ tier.min_stake * 12 }} if the party guards their cart from the back way to the quay at 10.00.
      attitude: hostile
    cast:
      master:
        as: patron
        role: a master glover
        notice: an unshaven glover holding six small packed suppers
        motive: Kind, but cannot stop gambling. Stakes the workshop against the contracts, and begs the party to play {{ boss.short }}, best of three. Offers gloves.
        carries: the key of the workshop
        wealth: 1
        play: Bets everything, weeps, and bets again.
      runaway:
        as: patron
        role: a former apprentice
        notice: a young glover with a picklock, keeping out of someone's sight
        motive: Was once gambled away by {{ master.short }} too. Offers {{ tier.min_stake * 8 }} to draw off the guard. The children would be free, but fugitives for life.
        wealth: 2
        gambles: false
        play: Never bets, and watches the guarded door.
      floorman:
        as: floorman
        motive: Guards the children, and hates it. Leaves the door only when the party's Heat reaches 4.
    players: [{who: "{{ boss }}"}]
    rumours:
      - talk: "{{ boss }} has won five lots of apprentices this year, and never lost."
        truth: True. None of them has written home.
      - talk: "{{ master }} beats those children. They're better off abroad."
        truth: False. {{ boss.short }} put that about this morning.
    clues:
      - room: office
        text: A letter in the chest shows that the children's promised school is really a salt mine.
      - text: "{{ runaway.short }} escaped from that mine, and remembers {{ boss.short }} switching dice to win apprentices before."
      - text: At {{ table }}, {{ boss.short }} wins any deciding throw with loaded dice, unless DC {{ tier.security_dc }} {{ hr_skills.notice }} catches the switch.
    hours:
      - A child's glove is pushed under the door of the {{ room.back }}, as the party passes. A note inside asks how to spell "abroad", and whether there will be supper.
      - "{{ master.short }} puts the workshop key on {{ table }} as a side bet, and is shaking too much to throw. {{ runaway.short }} whispers to the party that this would be a good moment for a brawl."
      - Two armed sailors bring a cart to the back way. They have paid in advance, and want six of somebody. If the children are no longer for sale, {{ boss.short }} points at the party.
      - Wherever the others have gone, the smallest apprentice has come back for a thimble, and is hiding under the party's table. The ship's mate walks in, and starts looking under tables.
    endings:
      ignored:
        next_time: "{{ boss.short }} is drinking with a master cooper who has four apprentices. {{ runaway.short }} is raising a crew to raid the mine."
      thrown_out:
        text: Throwing them out takes every guard, and {{ runaway.short }} gets five children away. The smallest is caught. The cart will pass the party at 10.00, with that child and two sailors aboard.
        next_time: "{{ boss.short }} has {{ floorman }} follow them everywhere. {{ floorman }} is remarkably bad at it."
      win:
        title: If they win back the contracts
        text: The children go lawfully home to bed. {{ master.short }} swears never to play again, and asks the party to keep the papers, just in case. {{ runaway.short }} does not believe a word.
        next_time: "{{ boss.short }} has repaid the mine, and bears a grudge. The party has beautiful gloves. {{ master.short }} is here, only watching."
      steal:
        title: If they get the children away
        text: "{{ runaway.short }} pays, and takes the children upriver under new names. No guild will ever admit them. {{ master.short }} is left holding six packed suppers, and asks only whether they had coats."
        next_time: "{{ boss.short }} has posted a reward for six runaways. A parcel of uneven mittens has come for the party, unsigned."

  # A partnership. The boss means well, and the party is asked to catch a cheat.
  hr-plot-lot-by-lot:
    title: Lot by Lot
    tier: 2
    values:
      fee: "{{ tier.min_stake * 15 }}"
    summary: Two old partners are dividing their firm by dice at {{ table }}, with {{ boss }} as umpire. {{ founder }}'s memory is failing, and swindlers have noticed. His partner, {{ junior }}, is cheating to win everything and keep it safe for him. He suspects robbery.
    deadline: 11.00, when two witnesses swear that the game was fair
    if_ignored: Two clerks swear to it. {{ founder.short }} is safe and well kept for life, and believes that his best friend robbed him.
    boss:
      secret: Lent {{ junior.short }} loaded dice, after seeing {{ founder.short }} sell a ship to a stranger for the price of lunch.
      proof: The office holds a case for loaded dice, empty, and a bundle of {{ founder.short }}'s ruinous bargains that {{ boss.short }} has bought back.
      motive: To leave the old man nothing that a swindler could take, without shaming him.
      price: The party's promise never to mention {{ founder.short }}'s illness in public.
      buys: "{{ boss.short }} explains everything, and lends the office for a private talk."
      hook: Needs two unobservant strangers as witnesses. Pays {{ tier.min_stake * 8 }} if the party watches the game, and swears at 11.00 that it was fair. Says that this is a kindness, though it will not look like one.
      attitude: wary
    cast:
      founder:
        as: patron
        role: an old spice merchant
        notice: a stately old merchant with notes pinned inside his cuff
        motive: Is sharp most days, and wants his independence. Offers {{ fee }} if the party throws for him and catches her cheating, cancelling the game.
        wealth: 3
        pronouns: he
        play: Reckons odds perfectly, and forgets his turn.
      junior:
        as: patron
        role: the merchant's business partner
        notice: a woman who wins every throw, and looks ill with it
        motive: Would rather be hated than have a court declare him unfit. Offers {{ fee }} if the party swears that the game was fair.
        wealth: 3
        pronouns: she
        play: Plays only her partner, and always wins.
      barkeep:
        as: barkeep
        motive: Lets {{ founder.short }} pay for each drink three times, and slips the money back into his coat.
    players: [{who: "{{ founder }}"}, {who: "{{ junior }}"}]
    rumours:
      - talk: "{{ founder }} sold a ship last month, then reported it stolen."
        truth: True. He had forgotten selling it.
      - talk: "{{ junior }} means to sell the firm and put her partner on the street."
        truth: False. She has furnished a room for him.
    clues:
      - room: office
        text: A deed, ready for {{ junior.short }} to sign, spends all that she wins on {{ founder.short }}'s care.
      - text: "{{ founder.short }} hires the party twice, in the same words, which shows that his memory is failing."
      - text: Whoever throws for {{ founder.short }} sees {{ junior.short }} switch the dice, with DC {{ tier.security_dc }} {{ hr_skills.notice }} or after three losses.
    hours:
      - "{{ junior.short }} wins the warehouse, her fifth win running. {{ founder.short }} works out the odds against that in his head, correctly, and calls the party over."
      - "{{ founder.short }} introduces himself to the party as if for the first time. He sees their faces, and asks very quietly whether they have already met."
      - A smiling stranger offers {{ founder.short }} a half share in a sunken island, and has the pen ready. {{ junior.short }} is away at the bar. Only the party is near enough to interfere.
      - The partners throw for the signboard that bears both their names. {{ junior.short }} fumbles, and a loaded die rolls from her sleeve to the party's feet. {{ boss.short }} asks whether the witnesses will swear to a fair game.
    endings:
      ignored:
        next_time: "{{ founder.short }} tells everyone how he was robbed. {{ junior.short }} waits by the door to take him home, and {{ boss.short }} fetches his coat."
      thrown_out:
        text: They find {{ founder.short }} in the street without his hat, unsure which door he came out of. He knows what that means. If they walk him back in, nobody will stop them.
        next_time: "{{ boss.short }} has struck out their offence, and asks them to sit with the old man for an hour."
      catch:
        title: If they call out the cheat
        text: The game is cancelled. {{ founder.short }} pays, and demands to know why she cheated. Told in private, he agrees that both must sign everything in future. Told in public, he never speaks to her again.
        next_time: '{{ boss.short }} is barred from umpiring. {{ founder.short }} has the party''s names pinned inside his cuff, under "Honest".'
      swear:
        title: If they swear that it was fair
        text: "{{ junior.short }} takes the firm, and pays. {{ founder.short }} shakes the party's hands and says that he must have been mistaken. He says that he often is, lately."
        next_time: "{{ boss.short }} keeps a table where {{ founder.short }} signs pretend contracts all evening. On good days he notices, and asks the party why."

  # Horror. The boss is a frightened victim, and the party cheats for other people.
  hr-plot-ebb-tide:
    title: The Captain's Dice
    tier: 2
    values:
      ship: "[[hr-ship]]"
    summary: "{{ boss }} put cursed dice from a ship on {{ table }}. Whoever throws them must play the dealer once every hour, and on losing walks into the sea. A wool broker threw them unawares. The drowned captain's wife, {{ wife }}, threw them deliberately."
    deadline: 12.00, when the tide turns and frees tonight's victims
    if_ignored: The broker and {{ wife.short }} each lose a throw, walk off the quay and drown. Tomorrow the dice are back on the table, wet.
    boss:
      secret: Bought the dice from looters of {{ ship }}. Has tried burning and burying them, but they return to {{ table }} every night.
      proof: The office holds the ship's log, and a scorched dice box with seawater standing in it.
      motive: To reach midnight with nobody drowned and nobody told.
      price: The party's promise to take the dice away. They follow a willing owner.
      buys: Cheating on a victim's behalf draws no Heat tonight, even when it misses.
      hook: Says that two guests at {{ table }} are unwell, and must not lose. Pays {{ tier.min_stake * 8 }} for each who is still in the building at midnight. The party may cheat for them, or sit on them.
      attitude: wary
    cast:
      cook:
        as: patron
        role: a ship's cook
        notice: a ship's cook, roped by one ankle to the bar
        motive: The ship's only survivor. Offers {{ tier.min_stake * 20 }} to keep both victims alive until midnight, by cheating for them or holding them down.
        wealth: 2
        gambles: false
        play: Will never touch dice again.
      wife:
        as: patron
        role: a sea captain's wife
        notice: a woman in her best coat, listening to something far off
        motive: Hears her husband calling, and believes him alive. Offers {{ tier.min_stake * 30 }} to let her walk into the sea, and then haul her back.
        wealth: 3
        pronouns: she
        play: Throws once an hour, hoping to lose.
      dealer:
        as: dealer
        motive: Knows that DC {{ tier.security_dc }} {{ hr_skills.force }} holds a loser back until the next throw. Uses tongs.
    players: [{who: "{{ wife }}"}, {who: "The broker"}]
    rules_out: [is lost]
    rumours:
      - talk: "{{ cook }} was found alone on that ship, with everybody's wages."
        truth: True. {{ cook.short }} won every throw, and the losers walked overboard.
      - talk: "{{ wife }} hears her husband calling, so that crew must be alive."
        truth: False. They stand drowned under the quay, a street away.
    clues:
      - room: office
        text: The ship's log shows that the curse ends only when the dice are put in the drowned captain's hand.
      - text: "{{ cook.short }} watched the crew drown, and says that the voices only repeat their last words."
      - text: Anyone who throws the dice is cursed too, and hears the crew calling. The voices never pause for breath.
    hours:
      - The broker loses his throw. He stops in the middle of a joke, folds his coat and walks towards the door, leaving wet footprints. {{ cook.short }} screams for somebody to stop him.
      - Seawater wells up round {{ table }}, ankle deep, and the victims pick up the dice. {{ wife.short }} says that her husband is asking for his dinner, and offers the party one end of a rope.
      - The dice rattle by themselves for the next throw. A drunken clerk pushes through the crowd, wanting a turn at the lucky table, and reaches for them. The party is nearest.
      - For the last throw, wet footprints cross the floor and stop in a ring round {{ table }}. Every lamp dims. Something unseen draws out a chair for one of the party, and waits.
    endings:
      ignored:
        next_time: "{{ boss.short }} has nailed a lid over {{ table }}. Something rattles under it at every low tide."
      thrown_out:
        text: They are in the street when the broker comes out, walking towards the harbour. {{ dealer }} follows with the dice, in tongs. The hourly throws work just as well on the cobbles, where there is no Heat.
        next_time: "{{ boss.short }} has not slept, forgives everything, and begs them to take the dice away."
      hold:
        title: If they keep both victims indoors
        text: The tide turns, and the voices stop. {{ cook.short }} pays. {{ wife.short }} says that now she will never know, and does not thank the party. The dice will want new players tomorrow.
        next_time: "{{ boss.short }} has roped off {{ table }}, and offers {{ tier.min_stake * 30 }} to anyone who will take the dice down to the captain."
      follow:
        title: If they let her into the sea
        text: "{{ wife.short }} takes the dice with her, finds her husband under the quay, and sees that he is dead. She gives them back to him, ending the curse. DC {{ tier.security_dc }} {{ hr_skills.force }} on the rope saves her."
        next_time: "{{ boss.short }} buys only new dice, with a receipt. If {{ wife.short }} lived, she is in mourning at last, and pays what she promised."

  # A corner in the market. The boss profits from a good cause, and the party backs one player or breaks her.
  hr-plot-corner-in-wind:
    title: A Corner in Wind
    tier: 2
    values:
      rent: "{{ tier.min_stake * 20 }}"
    summary: "{{ mother }} has rented the wind from a witch, and keeps it in a bag so that her son's troopship cannot sail. The grain ships cannot come in either, and the city is hungry. {{ boss }} is helping her to win three more days' rent."
    deadline: 12.00, when the witch collects {{ rent }}, in winnings only
    if_ignored: "{{ boss.short }} takes over the dealing, and {{ mother.short }} wins the rent. Peace comes in three days and saves her son, but five people starve."
    boss:
      secret: Bought all the city's flour, then told {{ mother.short }} about the witch. The price of flour has trebled since.
      proof: The office holds receipts for nine hundred sacks of flour, dated the day before the calm.
      motive: To keep the grain ships out three more days, then sell the flour.
      price: The party's silence about the flour.
      buys: The party's first two missed cheats at {{ table }} draw no Heat.
      hook: Claims to be heartbroken for {{ mother.short }}, who is having a bad night. Pays {{ tier.min_stake * 10 }} if the party sees that the poor woman has {{ rent }} in winnings by midnight. Does not mention flour.
      attitude: friendly
    cast:
      mother:
        as: patron
        role: a sailmaker
        notice: a sailmaker sitting on a leather bag that heaves
        motive: Expects peace in three days. Needs the party to lose her another {{ tier.min_stake * 10 }} in side bets. Offers a bottled breeze.
        carries: the wind in its bag, and {{ tier.min_stake * 10 }} towards its rent
        wealth: 2
        pronouns: she
        play: Takes any side bet, sitting on the bag.
      baker:
        as: patron
        role: a baker
        notice: a baker with no flour on a very clean apron
        motive: Has starving neighbours. Offers {{ tier.min_stake * 10 }} to win {{ mother.short }}'s {{ tier.min_stake * 10 }} in side bets. She will then stake the bag, which anyone can open.
        wealth: 2
      dealer:
        as: dealer
        motive: Has orders to let {{ mother.short }} win, but has hungry children, and is cheating her instead.
    players: [{who: "{{ mother }}"}]
    rules_out: [harbour pilot]
    rumours:
      - talk: "{{ boss }} rented a warehouse the day before the wind dropped."
        truth: True. It is next door, and full of flour.
      - talk: "{{ baker }} has flour hidden, and is waiting for the price."
        truth: False. {{ baker.short }} gave away the last loaf yesterday.
    clues:
      - room: office
        text: Receipts show that {{ boss.short }} owns nine hundred sacks of flour, enough to feed the city for three days.
      - text: "{{ mother.short }} says gratefully that renting the wind was {{ boss.short }}'s idea, and that {{ boss.short }} even chose the day."
      - text: At {{ table }}, DC {{ tier.security_dc }} {{ hr_skills.read }} sees {{ dealer }} cheating {{ mother.short }}. If challenged, {{ dealer }} blurts out where the flour is.
    hours:
      - "{{ mother.short }} loses a bet, and the bag lurches. A gust smelling of rain sends every hat in the room flying. She asks the party to sit on it while she throws."
      - "{{ baker.short }} lays a loaf of sawdust and bran on {{ table }}, and says that this is what the street ate today. {{ mother.short }} lays her son's portrait beside it. Both turn to the party."
      - A young lieutenant from the troopship comes looking for whoever has stolen the wind, and questions the party. He has no wish to sail, and plainly hopes that they know nothing.
      - The witch arrives early, orders gin and sets an hourglass on {{ table }}. A hungry crowd gathers at the front door. Its leader asks the party who is to blame for the price of bread.
    endings:
      ignored:
        next_time: "{{ boss.short }} is rich. {{ mother.short }}'s son is home, and neither of them dares to walk down {{ baker.short }}'s street."
      thrown_out:
        text: They land against the warehouse next door, and get up white with flour. The witch, who is passing, finds this funny. She will bring them back inside as her porters.
        next_time: "{{ boss.short }} knows what they saw, and has their fine ready to hand back."
      calm:
        title: If they help her pay the rent
        text: Peace comes, and three hundred conscripts go home. If the party makes {{ boss.short }} open the warehouse, nobody starves. If not, there are five funerals in {{ baker.short }}'s street.
        next_time: "{{ boss.short }} is either very rich or a public benefactor, and bitter about it. The party's bottle holds one day's fair wind."
      wind:
        title: If they let the wind out
        text: The wind takes the front door with it. The grain is in by dawn, {{ baker.short }} pays, and {{ boss.short }}'s flour is worthless. The troopship sails for the war on the same breeze.
        next_time: "{{ boss.short }} is in debt, and pays wages in flour. {{ mother.short }} asks the party to go and bring her son home."

  # Barnaby Strake's own night. The party's stake is his confession.
  hr-plot-overdue:
    title: Overdue
    tier: 2
    for: barnaby-strake
    boss: {}
    summary: "The lost *Constant Harriet*'s crew is alive on a reef. Only {{ skipper }}'s boat can reach them, and {{ receiver }} has impounded it. {{ boss }} gives the party an envelope to stake against the boat: his sealed confession that he never inspected the ship."
    deadline: 11.00, at high water, when the boat must sail
    if_ignored: The boat misses the tide, and the crew stays on the reef. On Friday the ship is declared sunk, and {{ boss.short }}'s thefts come out.
    cast:
      skipper:
        as: patron
        role: a pilot boat's skipper
        notice: a young skipper in oilskins, with one eye on the clock
        motive: Has a parent on that reef. Begs the party to win the boat at {{ table }}, by any means. Offers free passage for life.
        wealth: 1
        gambles: false
        play: Has nothing to stake, and watches the clock.
      receiver:
        as: patron
        role: the Receiver of Wrecks
        notice: an official in black, with a boat's papers under one elbow
        motive: Thinks the rescue suicidal, and wants the ship's inspector named. Offers {{ tier.min_stake * 20 }} for the envelope, or stakes the boat, best of three.
        carries: the boat's papers
        wealth: 3
        play: Plays only for the envelope, and never cheats.
      cashier:
        as: cashier
        motive: Has hidden {{ boss.short }}'s thefts for seven years, and will be arrested if he is exposed.
    players: [{who: "{{ receiver }}"}]
    rumours:
      - talk: Ishbel Garrow, the bouncer, has sworn to kill whoever passed that ship as sound.
        truth: True. Her wife was aboard. She does not suspect {{ boss.short }}.
      - talk: That message in a bottle from the crew? {{ boss }} wrote it himself.
        truth: False. The ship's mate wrote it this spring.
    clues:
      - room: office
        text: The ship's missing inspection report is in the desk, signed by {{ boss.short }}. He has ticked three masts. She had two.
      - text: Pressed, {{ cashier }} admits that {{ boss.short }} pays the lost crew's families from the cage, and does it out of guilt.
      - text: While the envelope is staked, {{ boss.short }} watches his bouncer's pike, never the dice. This shows whom it names.
    hours:
      - "{{ boss.short }} hands the party a sealed envelope. It names the ship's inspector, he says, and {{ receiver.short }} will stake the boat against it. His own hands are too unsteady to throw tonight."
      - Ishbel Garrow reads the crew's message aloud. It ends by asking who inspected the ship. She grounds her pike beside the party, and asks to be the first to see that name.
      - The crew's thirty families arrive with blankets for the voyage, and give {{ boss.short }} three cheers. {{ receiver.short }} tells the party that false hope is cruel, and asks them to send the families home.
      - High water. {{ skipper.short }} calls that it is now or never, and any unfinished game comes down to one throw. {{ boss.short }} breaks off to look at the door, so cheating has advantage this round.
    endings:
      ignored:
        next_time: '{{ boss.short }} runs the floor with one arm in a sling, pending the inquiry. Ishbel does not speak. He still says "overdue".'
      thrown_out:
        text: "{{ skipper.short }} follows them out. The boat lies at the customs steps, held by one chain and two watchmen, and could be stolen before 11.00. The party still has the envelope."
        next_time: "{{ boss.short }} has entered their fine as overdue, and does not expect it. He asks what they saw at sea."
      sail:
        title: If they win the boat
        text: "{{ skipper.short }} sails on the tide, and {{ boss.short }} promises the party {{ tier.min_stake * 80 }} to go too. He inspects every plank first, in the rain. He takes back the envelope, to give to the crew himself."
        next_time: If the crew came home, {{ boss.short }} met them on the quay and confessed. He is still here. Ishbel has not decided what to do.
      name:
        title: If they lose or sell the envelope
        text: "{{ receiver.short }} reads out the confession, and Ishbel levels her pike at {{ boss.short }}, who stands still. If the party stops her, DC {{ tier.security_dc }} {{ hr_skills.persuade }} gets the boat released, to fetch thirty witnesses for his trial."
        next_time: "{{ boss.short }} is on bail, and working off what he stole. Ishbel will not speak to him. He still pays the thirty families."
