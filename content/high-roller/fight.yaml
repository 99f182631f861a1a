# When the party will not go quietly: talking the boss round, and the fight if that fails.
rules:
  hr-bargain:
    title: Talking the Boss Round
    audience: gm
    text: How far each attitude puts the DC above the house's security DC, what a success wins, and what a failure costs.
    values:
      dc: {friendly: -2, wary: 2, hostile: 6}
      wins:
        friendly: a real favour, at some risk to the boss
        wary: one straight answer, or one blind eye
        hostile: a hearing, and a safe walk to the door
      secret_eases: 5
      price_eases: 4
      failure_heat: 1
      bad_margin: 5
      bad_failure_heat: 2

layouts:
  # Reads a boss's fields.
  hr-boss-bargain:
    audience: gm
    layout:
      - when: talk_dc | default(0)
        facts:
          Ask: >-
            **DC {{ talk_dc }} {{ hr_skills.persuade }}** while {{ attitude | default('wary') | lower }} wins
            {{ hr_bargain.wins[attitude | default('wary') | lower] | default(hr_bargain.wins.wary) }}.
            (Friendly {{ tier.security_dc + hr_bargain.dc.friendly }}, wary {{ tier.security_dc + hr_bargain.dc.wary }},
            hostile {{ tier.security_dc + hr_bargain.dc.hostile }}.)
          Lever: >-
            Paying the price takes {{ hr_bargain.price_eases }} off the DC. The secret takes
            {{ hr_bargain.secret_eases }} off, allows threats ({{ hr_skills.threaten }}), and leaves {{ them }} hostile.
          Fail: >-
            +{{ hr_bargain.failure_heat }} Heat. By {{ hr_bargain.bad_margin }} or more it is
            +{{ hr_bargain.bad_failure_heat }}, and one attitude colder.

  # Reads the night's fields, and the facts `level` (0 if it is not known) and `party_size`.
  # A campaign's own venue or boss may have no stat blocks, and then there is nothing to print.
  hr-night-fight:
    audience: gm
    layout:
      - when: venue.guard_block.actions | default(0) and boss.stat_block.actions | default(0) and boss.muscle_block.actions | default(0)
        group:
          - masthead: If it comes to a fight
          - columns:
              - - heading: How hard it is
                - include: hr-fight-odds
                - heading: The first three rounds
                - include: hr-fight-rounds
                - heading: The ground
                - facts:
                    Guards: "{{ venue.security }}"
                    Weakness: "{{ venue.weak_point }}"
                    Muscle: "{{ boss.muscle }}"
                    Cage: "{{ venue.cage }}"
                    Back way: "{{ venue.back_way }}"
                    Bolt-hole: "{{ venue.bolt_hole }}"
              - - {stat_block: "{{ boss.stat_block }}", compact: true}
                - {stat_block: "{{ boss.muscle_block }}", compact: true}
                - {stat_block: "{{ venue.guard_block }}", compact: true}

  hr-fight-odds:
    audience: gm
    credit: The thresholds and multipliers are those of the fifth edition's Basic Rules (2014), by Wizards of the Coast.
    values:
      verdicts: [Trivial, Easy, Medium, Hard, Deadly]
      # XP for each character, by level.
      easy: [25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800]
      medium: [50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900, 5700]
      hard: [75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300, 8500]
      deadly: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800, 3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500, 10900, 12700]
      # The multiplier goes up a step at each of `crowds` foes, and down a step at each of `parties` characters.
      multipliers: [0.5, 1, 1.5, 2, 2.5, 3, 4, 5]
      crowds: [1, 2, 3, 7, 11, 15]
      parties: [3, 6]
    layout:
      # Each entry is one fight's adjusted XP.
      - each: >-
          [(boss.stat_block.xp + boss.muscle_block.xp + venue.guard_count * venue.guard_block.xp)
          * multipliers[1 + reaches(venue.guard_count + 2, crowds) - reaches(party_size, parties)],
          venue.guard_count * venue.guard_block.xp
          * multipliers[1 + reaches(venue.guard_count, crowds) - reaches(party_size, parties)]]
        group:
          - style: name
            text: >-
              **{{ verdicts[reaches(entry / party_size, [easy[min(level, 20) - 1], medium[min(level, 20) - 1], hard[min(level, 20) - 1], deadly[min(level, 20) - 1]])]
              if level > 0 else 'Level ' ~ (1 + reaches(entry / party_size, deadly)) if entry / party_size < (deadly | last) else 'Beyond them' }}**
              against {{ 'the boss, the muscle and ' if number == 1 }}{{ venue.guard_count | count('guard') }}{{ ' alone' if number == 2 }}
          - text: >-
              {{ entry | int | commas }} adjusted XP. For {{ party_size | count('character') }} it is
              {{ 'a fair fight from level ' ~ (1 + reaches(entry / party_size, deadly)) if entry / party_size < (deadly | last) else 'deadly at any level' }}.
      - style: small
        text: >-
          {{ 'The party is of level ' ~ level ~ '. ' if level > 0 }}A fair fight is anything short of Deadly, by the
          thresholds in the 2014 Basic Rules.

  hr-fight-rounds:
    audience: gm
    layout:
      - when: (tier.like | default(tier)) == 1
        marker: number
        list:
          - "**{{ boss.name }}** kicks a table over and yells. The guards all go for whoever is nearest, and **{{ boss.muscle_block }}** for whoever is biggest."
          - The regulars dive for the stakes, and the floor is difficult ground. One guard runs to the cage. The boss opens with *{{ boss.stat_block.weapon.move | default('a dirty trick') }}*.
          - If the house is winning, the party is slung into the street, less its purses. If not, the boss grabs what coin is loose and makes for the bolt-hole.
      - when: (tier.like | default(tier)) == 2
        marker: number
        list:
          - "**{{ boss.name }}** rings a bell and gives one warning. The guards take aim from cover, and shoot whoever moves. **{{ boss.muscle_block }}** gets between the party and the door."
          - The shutter comes down on the cage, and a clerk runs for the watch, who are ten rounds away. The guards all shoot at anyone who has cast a spell.
          - The boss offers terms, which are the damages and a signature. If they are refused and a guard is down, the boss takes the ledger out by the bolt-hole.
      - when: (tier.like | default(tier)) == 3
        marker: number
        list:
          - The band plays louder. Half the guards walk the guests out of harm's way, and half turn their lanterns on the casters. **{{ boss.muscle_block }}** picks out the leader.
          - The cage and the doors are locked. The guards close in by pairs, and **{{ boss.name }}** uses *{{ boss.stat_block.weapon.move | default('a dirty trick') }}* on whoever is nearest the money.
          - The boss invites the party to settle this in the office. At half hit points, or if the muscle falls, the boss leaves by the bolt-hole and calls on a friend at court.
      - when: (tier.like | default(tier)) >= 4
        marker: number
        list:
          - Every die in the room stops in the air. The wardens use *Anti-magic* on the casters, and **{{ boss.muscle_block }}** takes whoever struck first. **{{ boss.name }}** watches.
          - The cage withdraws from the world, and the guests start betting on the fight. The boss joins in with *{{ boss.stat_block.weapon.move | default('a dirty trick') }}*, against the favourite.
          - The wardens drag anyone who is down towards a cell. The boss offers one throw for everything and, if refused at half hit points, is gone by the bolt-hole.
