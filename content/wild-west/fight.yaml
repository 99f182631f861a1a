# A western house's fight. Talking the boss round is as in High Roller, with this world's checks.
layouts:
  ww-fight-odds:
    replaces: hr-fight-odds
    layout:
      - {include: ww-odds-old-school, when: ww_fighters.game != 'starfinder'}
      - {include: ww-odds-starfinder, when: ww_fighters.game == 'starfinder'}

  ww-odds-old-school:
    audience: gm
    values:
      verdicts: [Easy, Fair, Hard, Deadly]
      shares: [75, 125, 200]  # the house's levels, in per cent of the party's, at which each next verdict begins
    layout:
      # Each entry is the levels on the house's side of one fight.
      - each: >-
          [boss.stat_block.level + boss.muscle_block.level + venue.guard_count * venue.guard_block.level,
          venue.guard_count * venue.guard_block.level]
        group:
          - style: name
            text: >-
              **{{ verdicts[reaches(100 * entry / (level * party_size), shares)] if level > 0 else 'Level ' ~ (1 + 100 * entry // (shares.2 * party_size)) }}**
              against {{ 'the boss, the muscle and ' if number == 1 }}{{ venue.guard_count | count('guard') }}{{ ' alone' if number == 2 }}
          - text: >-
              {{ entry }} hit dice in all. For {{ party_size | count('character') }} it is a fair fight from level
              {{ 1 + 100 * entry // (shares.2 * party_size) }}.
      - style: small
        text: >-
          {{ 'The party is of level ' ~ level ~ '. ' if level > 0 }}This is our own rule of thumb: a fight is fair while the
          house's hit dice are under {{ shares.2 }}% of the party's levels, added up.

  ww-odds-starfinder:
    audience: gm
    credit: The XP for each CR and the steps of difficulty are those of the Starfinder Core Rulebook, by Paizo.
    values:
      verdicts: [Trivial, Easy, Average, Challenging, Hard, Epic, Beyond epic]
      steps: [-1, 0, 1, 2, 3, 4]  # the CR less the party's level, at which each next verdict begins
      fair_step: 1
      xp_by_cr: [400, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600, 12800, 19200, 25600, 38400, 51200, 76800]
      parties: [4, 6]  # a party counts as a level lower below the first size, and a level higher from the second
    layout:
      # Each entry is one fight's CR: the highest whose XP it reaches.
      - each: >-
          [reaches(boss.stat_block.xp + boss.muscle_block.xp + venue.guard_count * venue.guard_block.xp, xp_by_cr),
          reaches(venue.guard_count * venue.guard_block.xp, xp_by_cr)]
        group:
          - style: name
            text: >-
              **{{ verdicts[reaches(entry - (level - 1 + reaches(party_size, parties)), steps)] if level > 0
              else 'Level ' ~ max(1, entry - fair_step + 1 - reaches(party_size, parties)) }}**
              against {{ 'the boss, the muscle and ' if number == 1 }}{{ venue.guard_count | count('guard') }}{{ ' alone' if number == 2 }}
          - text: >-
              CR {{ entry or 'under 1' }}. For {{ party_size | count('character') }} it is a fair fight from level
              {{ max(1, entry - fair_step + 1 - reaches(party_size, parties)) }}.
      - style: small
        text: >-
          {{ 'The party is of level ' ~ level ~ '. ' if level > 0 }}A fair fight is no worse than Challenging, by the steps
          in the Starfinder Core Rulebook.

  ww-fight-rounds:
    replaces: hr-fight-rounds
    layout:
      - when: (tier.like | default(tier)) == 1
        marker: number
        list:
          - "**{{ boss.name }}** hollers \"No guns!\" The guards wade in with clubs, and **{{ boss.muscle_block }}** goes for the first of the party to reach for one."
          - The whole room joins in, on no side in particular. One guard backs up to the cage, and the boss tries *{{ boss.stat_block.weapon.move | default('a dirty trick') }}*.
          - If the house is winning, the party leaves by the window. If anyone has been shot, the room empties and the boss takes the cash box out by the bolt-hole.
      - when: (tier.like | default(tier)) == 2
        marker: number
        list:
          - The piano stops. The guards cock their shotguns and hold fire while **{{ boss.name }}** counts to three. **{{ boss.muscle_block }}** works round behind the party.
          - The customers lie down, the cage is barred, and a boy runs for the marshal, who is ten rounds away. The guards fire on anyone who is still holding a weapon.
          - The boss offers to call it square for the price of the mirror. If that is refused and a guard is down, the boss shoots out the lamps and takes the bolt-hole.
      - when: (tier.like | default(tier)) >= 3
        marker: number
        list:
          - Half the guards show the passengers out, and the rest draw and cover both doors. **{{ boss.muscle_block }}** asks the party's leader to step outside.
          - The cashier locks the cage from within. The guards shoot to disarm, and **{{ boss.name }}** uses *{{ boss.stat_block.weapon.move | default('a dirty trick') }}* on whoever is nearest the money.
          - The boss offers to put the party off alive. At half hit points, or if the muscle falls, the boss takes the bolt-hole, and will wire ahead from the next stop.
