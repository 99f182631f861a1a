# What comes of a western night, and of cashing out. A row's `scene` tells the downtime night how to play it.
tables:
  ww-events:
    replaces: downtime-events
    title: Before the Night Is Out
    ornament: candle
    credit: The western events are House Edge's own invention.
    summary: Roll after a long night at the tables.
    text: |
      A stranger who sits four hours in one place is practically a citizen, and people will bring up business. One
      roll serves the whole party.
    gm: |
      The Plant is a lie, and the house knows it: a party that wins the fight outside hears no more about it. Give the
      borrower, the backer and the showman a name each. It is a big country, but it has only the one road.
    values:
      loan: $20
      pledge_worth: $80
    roll: 1d6
    rows:
      1:
        text: "**{{ name }}.** The house finds a cheat's tool where you were sitting, having put it there. Pay {{ counterfeit_multiple | times }} your last stake, or fight the hired help outside."
        values: {name: The Plant, scene: 1}
      2:
        text: "**{{ name }}.** Someone who has been cleaned out asks a loan of {{ loan }}, and pledges a last possession worth {{ pledge_worth }}."
        values: {name: Fare Home, scene: 2}
      3:
        text: "**{{ name }}.** Someone with money will outfit the party's next venture, for {{ relic_percent }}% of what it brings in."
        values: {name: The Grubstake, scene: 3}
      4:
        text: "**{{ name }}.** If you won clean and drew no Heat, the boss spreads the word: you have free beds, and +{{ favor_bonus }} to {{ ww_skills.persuade }} checks hereabouts. If not, roll again."
        values: {name: A Square Player, scene: 4}
      5:
        text: "**{{ name }}.** You overhear something that will be worth money until noon, when everybody will know it."
        values: {name: Tomorrow's News, scene: 5}
      6:
        text: "**{{ name }}.** A travelling show is breaking up. Its owner will roll a d{{ whammy_die }} against one of you, and the higher roll wins the prize exhibit."
        values: {name: The Show Closes, scene: 6}

  ww-cage-trouble:
    replaces: cage-trouble
    title: Getting Away with It
    ornament: purse
    credit: The western events are House Edge's own invention.
    summary: Roll when you cash out a large win.
    text: |
      Winning the money is the easy half. Roll when your net winnings come to {{ large_win_multiple | words }} times
      the house's minimum stake or more.
    gm: |
      Goods paid in kind are worth the full sum, once they reach a buyer. Let the party notice the two strangers early, so
      that it can choose the ground.
    roll: 1d4
    rows:
      1:
        text: "**{{ name }}.** The cage is short of cash, and pays you in goods. The nearest buyer is a day's journey off."
        values: {name: Paid in Kind, scene: 1}
      2:
        text: "**{{ name }}.** You have been put down for {{ levy_percent }}% of your winnings, in a good cause. Talk your way off the list with {{ ww_skills.persuade }} against the security DC."
        values: {name: The Subscription, scene: 2}
      3:
        text: "**{{ name }}.** {{ followers | words | cap }} strangers turn out to be going the same way as the heaviest purse."
        values: {name: Company Home, scene: 3}
      4:
        text: "**{{ name }}.** The pit boss gets out the good bottle, and proposes one private bet for high stakes."
        values: {name: One for the Road, scene: 4}
