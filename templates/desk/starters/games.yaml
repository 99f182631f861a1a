beat-the-bell:  # its id: choose your own
  title: Beat the Bell
  summary: Two dice against the dealer's one.
  values:  # change one, and watch the edge
    margin: 2
    ring_returns: 2
  rolls:
    bell: {title: the Bell, dice: 1d12, by: dealer}
    hammer: {title: the Hammer, dice: 2d6}
  bets:
    ring:
      wins: hammer >= bell + margin
      returns: ring_returns
  text: |
    The dealer rolls a d12 for the Bell, and you
    roll 2d6 for the Hammer. Beat the Bell by
    {{ margin }} or more and it **rings**, which
    returns {{ ring_returns | times }} your stake.
