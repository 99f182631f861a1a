# What meets a party with a past, out West. "Since last time" picks from these by what the journal holds.
tables:
  ww-return-door:
    replaces: hr-return-door
    title: What the Door Does About a Ban
    audience: gm
    rows:
      tier 1:
        - The name is burnt into a shingle over the door. The swamper cannot read, and DC {{ tier.security_dc }} {{ ww_skills.lie }} gives him another. On a miss he asks the room, for +1 Heat.
        - Anyone barred may stand on the porch and play through the window, at the minimum. A round for the house, {{ tier.min_stake * 10 }}, gets the rest of them inside.
        - A man with a shotgun is asleep across the doorway, on account of the ban. Stepping over him takes DC {{ tier.security_dc }} {{ ww_skills.sneak }}. Woken, he settles for their guns and boots.
      tier 2:
        - The doorman has a tintype, and holds it up to each face. A shave at the barber's next door, {{ tier.min_stake }}, is disguise enough until the Heat reaches {{ ww_heat.watched_from }}.
        - The ban stands, but the house is short of hands. Anyone barred may come in as a lamp trimmer, and play between lamps. Sitting down is a scene.
        - A deputy is paid to keep them out, and not much. He will look at the mountains for {{ tier.min_stake * 4 }}, and will want the same again at 10.00.
      tier 3:
        - The purser finds no such name on the list, and is sorry. A stateroom in another name costs {{ tier.min_stake * 2 }}, and he will use that name all night, with emphasis.
        - A detective meets them at the step, and remembers where he put them off. They may ride if he holds {{ tier.min_stake * 5 }} against their good conduct, and sits at their table.
        - Anyone barred can come aboard as freight, in a crate marked "Bishop". Getting out unseen takes DC {{ tier.security_dc }} {{ ww_skills.sneak }}. A miss is +1 Heat.

  ww-return-word:
    replaces: hr-return-word
    title: What a Reputation Brings
    audience: gm
    rows:
      tier 1:
        - The stage driver has told it all down the line, and added two killings. Nobody will sit with their back to the party.
        - The barkeep asks them to sign the wall, under the other desperadoes. The first drink is free, and the deck is counted after every hand.
        - A boy of fifteen has heard of them, and wants to ride with them. He stands behind their chairs all night, admiring things aloud.
      tier 2:
        - It made the newspaper, with a woodcut of somebody else. The editor is here, and pays {{ tier.min_stake * 2 }} for their side of it.
        - The marshal stops by to say that he has had a wire about them. He has nothing against them yet, and will be across the street.
        - Two professional gamblers take them for colleagues, and propose dividing up the room. Being seen to agree is a scene.
      tier 3:
        - Their descriptions were wired ahead. The steward seats them beside a quiet man in a brown suit, who plays badly and asks about their travels.
        - The ladies have heard, and have all contrived to be introduced. The gentlemen have had their money put in the safe.
        - The purser asks, as a formality, where they would like to be put off if it should come to that. He recommends somewhere with water.

  ww-return-collection:
    replaces: hr-return-collection
    title: How a Debt Is Collected
    audience: gm
    rows:
      tier 1:
        - Rides in at 9.00, leading a spare horse with an empty saddle. Wants half tonight, or the debtor on that horse by sunup, to dig post holes.
        - Has been outside since dusk, sitting on the debtor's horse. Will get down for a quarter of the money.
        - Comes in at 10.00, hat in hand, and hates this. Any payment will do. With none, has orders to take the debtor's gun, and to ask politely first.
      tier 2:
        - Arrives at 9.00 with a lawyer and a set of scales. Wants a third, or files on the debtor's winnings, which the cage will hand over.
        - Tacks the marker up over the bar at 9.00, and auctions it at 11.00 unless the interest is paid. The likeliest bidder owns a bad mine, and needs men.
        - Sits down at 10.00 and offers to cut the cards for it, double or quits. Has brought a deck, but will use the house's if pressed.
      tier 3:
        - Has the next berth, and calls at 9.00 with cigars. A quarter would do. So would a look at what {{ boss.name }} keeps in the office.
        - Boards at 10.00 with a paper for the debtor's baggage. It goes off at the next stop unless a third is paid.
        - Sends a telegram to the table every hour, collect, with the sum in it. At 11.00 comes in person, and takes half of whatever is on the cloth.

  ww-return-barred:
    replaces: hr-return-barred
    title: Greeting the Barred
    audience: gm
    rows:
      tier 1:
        - '{{ boss.name }} looks at you, and then at the window. "I just had that glazed. I would take it kindly if you left by the door this time."'
        - '"I recollect telling you never to come back," says {{ boss.name }}. "Well, it is a long way to the next place. Keep your hands on top of the table."'
        - '{{ boss.name }} lays a bung starter on the bar. "You are still barred. I am just too busy to enforce it. That could change in a minute."'
      tier 2:
        - '"There is a sign up about you," says {{ boss.name }}. "It cost me {{ $2 }}. I mean to get the good of it, if you give me the least excuse."'
        - '{{ boss.name }} does not get up. "Nothing in this town lasts, and I suppose that goes for my word too. You have until midnight to be a changed character."'
        - '"I had you thrown out by experts," says {{ boss.name }}. "They are still on the payroll, and they have been idle all week."'
      tier 3:
        - '{{ boss.name }} consults a watch. "We left you a good way from here, and you have made excellent time. The next stretch is desert. I mention it as scenery."'
        - '"The line does not carry you," says {{ boss.name }}, "so I conclude that I am mistaken in the face. I am never mistaken for more than an evening."'
        - '{{ boss.name }} bows. "It would disturb the other passengers to stop now. Pray do nothing that would make it worth their while."'

  ww-return-owing:
    replaces: hr-return-owing
    title: Greeting a Debtor
    audience: gm
    rows:
      tier 1:
        - '"Well, look here," says {{ boss.name }}. "I had a bet that you were in Texas, and now you have cost me that too."'
        - '{{ boss.name }} points to a figure chalked on the stovepipe. "That is you. We have had to get a ladder."'
        - '"I never dun a customer at the door," says {{ boss.name }}. "Come in a ways."'
      tier 2:
        - '"Your paper has been going round town as money," says {{ boss.name }}. "I got it back twice in change. It is trading at less than half."'
        - '{{ boss.name }} shakes your hand, and keeps it. "Struck anything? No? Well, a person can owe here as long as they stay where I can see them."'
        - '"I sent a man to look for you down the shafts," says {{ boss.name }}. "I am glad to see you alive, and I mean that in cash."'
      tier 3:
        - '"The line is always happy to see an old account," says {{ boss.name }}. "We have put you on the side away from the doors."'
        - '{{ boss.name }} has a cushion brought. "The directors ask after you by every wire. I shall tell them that you looked like winning."'
        - '"Not a word about money," says {{ boss.name }}. "We have a person aboard for that. Try the oysters; they will hardly show in the total."'

  ww-return-caught:
    replaces: hr-return-caught
    title: Greeting a Known Cheat
    audience: gm
    rows:
      tier 1:
        - '"No grudge," says {{ boss.name }}. "You paid for it, and the boys enjoyed it. We play in shirtsleeves now. They call it your rule."'
        - '{{ boss.name }} looks at your hands. "I see they have knit. I hope they have learnt something."'
        - '"We saved the piece of sash with your hair in it," says {{ boss.name }}. "Sit down. Not that near the window; it only tempts them."'
      tier 2:
        - '"The marshal tells me you are square with the town," says {{ boss.name }}. "I have put in a new mirror since. You will find it right behind you."'
        - '{{ boss.name }} grins. "Trade went up a third after your trouble. If you mean to do it again, I would like time to advertise."'
        - '"Half this room has been run out of somewhere," says {{ boss.name }}. "But you were run out of here, and I am sentimental about here."'
      tier 3:
        - '"I trust that the walk agreed with you," says {{ boss.name }}. "The line considers the incident closed. The detectives are slower readers."'
        - '{{ boss.name }} breaks the seal on a new deck, in front of you. "A custom that we have taken up lately. You may remember the occasion."'
        - '"So many of our passengers see the country only from the window," says {{ boss.name }}. "You must tell them about it at supper."'

  ww-return-welcome:
    replaces: hr-return-welcome
    title: Greeting an Old Customer
    audience: gm
    rows:
      tier 1:
        - '{{ boss.name }} sets out your glasses without asking. "Twice in one year. That makes you old settlers, around here."'
        - '"I hoped that was your dust," says {{ boss.name }}. "They are still arguing over last time, and I have been telling it wrong."'
        - '{{ boss.name }} moves a dog off your chairs. "Nothing has happened since you left. I expect that is about to change."'
      tier 2:
        - '"You will not know the town," says {{ boss.name }}. "It has burnt once and doubled twice. I am about the only thing you will recognise."'
        - '{{ boss.name }} calls for the bottle from under the counter. "These people were here in the old days," the room is told. "Back before the last strike."'
        - '"They have named a gulch after you," says {{ boss.name }}. "There is nothing in it, but the thought was there."'
      tier 3:
        - '"Your old table is waiting," says {{ boss.name }}. "I had to move a governor, and it was a pleasure."'
        - '{{ boss.name }} meets you at the step. "The crew still speak of your last trip. I have laid in extra brandy and lint."'
        - '"How fortunate," says {{ boss.name }}, drawing you aside. "I was just wishing for some passengers who had seen us at our worst."'

  ww-return-rumoured:
    replaces: hr-return-rumoured
    title: Greeting a Reputation
    audience: gm
    rows:
      tier 1:
        - '"We do not ask what anybody did somewhere else," says {{ boss.name }}. "In your case we did not have to."'
        - '{{ boss.name }} looks you up and down. "I heard you were thrown out of a better place than this. Well, there is no worse one to go on to."'
      tier 2:
        - '"I know who you are," says {{ boss.name }}, "and I know the outfit that caught you. If they could do it, I am not worried."'
        - '{{ boss.name }} spikes a telegram. "It says to watch your hands. They charge by the word, so I take it that they felt strongly."'
      tier 3:
        - '"Your fame has come by wire," says {{ boss.name }}, "and you by the slower road. The line makes no judgments while it is moving."'
        - '{{ boss.name }} inclines the head. "I understand that you left your last house suddenly. Here that would mean getting wet, or dusty, and I should regret either."'
