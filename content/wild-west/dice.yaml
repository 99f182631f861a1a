# Two dice games of the period. Each number stands once; the prose, the odds and the play all read it.
games:
  chuck-a-luck:
    title: Chuck-a-Luck
    ornament: birdcage
    mechanic: wager
    credit: A traditional game, as House Edge tells it.
    summary: Back a number, and be paid for each die that shows it.
    values:
      single_returns: 2
      pair_returns: 3
      triple_returns: 4
      number: 6  # the one that `gen play` backs; the odds are the same for any
      stake: $1
    choices: {number: the face backed}
    house_settings: [triple_returns, pair_returns]
    fixes:
      triple_returns: Three of your number return {{ triple_returns }} for 1.
      pair_returns: Two of your number return {{ pair_returns }} for 1.
    rolls:
      throw: {title: the Birdcage, dice: 3d6}
    bets:
      number:
        title: Your Number
        wins: count(throw, number) > 0
        returns: single_returns if count(throw, number) == 1 else pair_returns if count(throw, number) == 2 else triple_returns
    text: |
      Three dice live in a wire birdcage, and there are six numbers painted on the oilcloth. Any fool can see that
      three chances in six is an even bet, and any fool does.

      > "Three dice, three chances! The more you put down, the more you pick up. Round she goes, and mind your fingers."

      ### How it is played

      1. **Put your money on a number,** from 1 to 6. There is room for everyone.
      2. **Turn the birdcage over,** rolling 3d6 for the whole table.
      3. **Count the dice that show your number.** If none does, you lose.

      ### What it pays

      | Your number shows on | Each coin takes back |
      |---|---|
      | One die | {{ single_returns }}: your stake and {{ single_returns - 1 }} more |
      | Two dice | {{ pair_returns }}: your stake and {{ pair_returns - 1 }} more |
      | All three | {{ triple_returns }}: your stake and {{ triple_returns - 1 }} more |

      You may back several numbers at once. Each is a bet of its own.

      ### Bending it

      The birdcage is there to keep fingers off the dice, so [loading one](item:ww-cheating) means getting at it between
      turns. The check is the same, but you had better have a story.

      ### From house to house

      A saloon with no birdcage uses a tin horn, which is why a cheap gambler is called a tinhorn. On the
      river the birdcage is silver, and hung where the ladies can see it.
    example: |
      Lefty has {{ $2 }} on the four, and Inez has {{ $1 }} on the six. The birdcage goes over and shows
      [4](die:6) [1](die:6) [4](die:6). Lefty takes back {{ $2 * pair_returns }}, of which {{ $2 * (pair_returns - 1) }}
      is profit. Inez takes back nothing, and asks to see the dice.
    gm: |
      With all six numbers covered, the house breaks even whenever the dice differ. It lives on the pairs and triples,
      which are just when the winners make the most noise.

  under-and-over:
    title: Under and Over
    ornament: dice
    mechanic: wager
    credit: A traditional game, as House Edge tells it.
    summary: Bet that two dice come to less than seven, more than seven, or seven on the nose.
    values:
      side_returns: 2
      seven_returns: 5
      stake: $1
      bet: best  # or under, over or seven
    house_settings: [seven_returns, side_returns]
    fixes:
      seven_returns: Seven returns {{ seven_returns }} for 1.
      side_returns: Under and Over return {{ side_returns }} for 1.
    rolls:
      throw: {title: the Throw, dice: 2d6}
    bets:
      under: {title: Under, wins: throw < 7, returns: side_returns}
      over: {title: Over, wins: throw > 7, returns: side_returns}
      seven: {title: Lucky Seven, wins: throw == 7, returns: seven_returns}
    text: |
      The whole outfit is two dice, a tin cup and three squares chalked on a board. It can be taught to a drunk in one
      throw, and packed in less time than it takes to find a rope.

      > "Under seven, over seven, or seven on the nose. It has got to be one of them, friend. How can you lose?"

      ### How it is played

      1. **Put your money on a square:** Under, Over or Lucky Seven. Any number can play.
      2. **One player throws** 2d6 from the cup, for the whole table.
      3. **Settle** every bet against that one total, and pass the cup to the left.

      ### What it pays

      | Bet | Wins on | Each coin takes back |
      |---|---|---|
      | **Under** | 2 to 6 | {{ side_returns }}: your stake and {{ side_returns - 1 }} more |
      | **Over** | 8 to 12 | {{ side_returns }}: your stake and {{ side_returns - 1 }} more |
      | **Lucky Seven** | exactly 7 | {{ seven_returns }}: your stake and {{ seven_returns - 1 }} more |

      Under and Over both lose on a seven, so backing both is no insurance.

      ### Bending it

      Whoever holds the cup can [palm a die](item:ww-cheating). Whatever the other one shows, there is always a face
      that makes seven.

      ### From house to house

      It turns up wherever men have just been paid: on a tailgate, at the mouth of a mine, on the lid of a trunk on the
      boiler deck. The grand houses keep a table of it by the door, to catch what you have left.
    example: |
      Doc Pruitt has {{ $3 }} on Under and Inez has {{ $3 }} on Over, on the theory that one of them must win. The Throw is
      [3](die:6) [4](die:6), and both lose. Lefty had {{ 50¢ }} on Lucky Seven, and takes back {{ 50¢ * seven_returns }}.
    gm: |
      See that everyone throws, and gets blamed, in turn. This is the game for a crowd scene: it can be played
      with one hand while the other is busy, and the man who runs it has seen everybody who came into town today.
