# The pit-boss sheet. Its generator and its bosses are our own invention.
sheets:
  pit-boss:
    title: "{{ name }}"
    summary: The person who runs the floor, on one page.
    look: "{{ tier.look }}"
    style: boss even-lines even-columns full-page
    one_page: true
    fields:
      pronouns: {roll: hr-pronouns}
      name: {roll: hr-own-name}
      origin: {roll: hr-boss-origin}
      look: {roll: hr-boss-look, label: At a glance}
      portrait: ""  # a picture of the GM's own, or words for the face
      voice: {roll: hr-boss-voice, audience: gm}
      greeting: {text: "{{ voice.greeting }}", audience: gm}
      warning: {text: "{{ voice.warning }}", audience: gm}
      verdict: {text: "{{ voice.verdict }}", audience: gm}
      insight: {text: "{{ tier.passive_insight - 10 }}", audience: gm}
      perception: {text: "{{ tier.security_dc - 10 + [[1d2]] }}", audience: gm}
      deception: {text: "{{ tier * 2 + [[1d3]] - 1 }}", audience: gm}
      sleight: {text: "{{ tier * 2 + [[1d3]] - 1 }}", audience: gm, label: Sleight of hand}
      # In a game with no hit dice, armour and hit points lie round those of the boss's rank.
      armour_class:
        audience: gm
        text: "{{ (10 + tier if fighters_game.has_hit_dice else fighters_game.boss[min(tier, fighters_game.top_tier)].armour_class - 2) + [[1d3]] }}"
      # Hit points come in whole hit dice, so that the stat block agrees with its Constitution.
      fighters_game: {text: "{{ hr_fighters.games[hr_fighters.game] }}", audience: gm}
      points_a_die:
        audience: gm
        text: >-
          {{ (fighters_game.boss[min(tier, fighters_game.top_tier)].hit_die + 1) / 2 + fighters_game.boss[min(tier, fighters_game.top_tier)].fair
          if fighters_game.has_hit_dice else 1 }}
      hit_points:
        audience: gm
        text: >-
          {{ (((tier * tier * 8 + 10 if fighters_game.has_hit_dice else fighters_game.boss[min(tier, fighters_game.top_tier)].hit_points - 2)
          + [[2d6]] + points_a_die / 2) // points_a_die * points_a_die) | int }}
      tell: {roll: hr-boss-tell, audience: gm}
      motive: {roll: hr-boss-motive, audience: gm, label: Wants}
      secret: {roll: hr-boss-secret, audience: gm}
      proof: {text: "{{ secret.proof }}", audience: gm, label: To find it out}
      price: {roll: hr-boss-price, audience: gm}
      buys: {text: The boss overlooks one missed cheat tonight., audience: gm, label: It buys}
      attitude: {text: wary, audience: gm}
      trick: {roll: hr-boss-trick, audience: gm}
      trick_name: {text: "{{ trick.name }}", audience: gm}
      counter: {text: "{{ trick.counter }}", audience: gm, label: To beat it}
      clear: {roll: hr-boss-clear, audience: gm}
      watched: {roll: hr-boss-watched, audience: gm}
      pressured: {roll: hr-boss-pressured, audience: gm}
      busted: {roll: hr-boss-busted, audience: gm}
      muscle: {roll: hr-boss-muscle, audience: gm}
      muscle_stats: {text: "{{ muscle.stats }}", audience: gm}
      stat_block:
        sheet: hr-stat-block
        audience: gm
        with:
          role: boss
          name: "{{ name }}"
          armour_class: "{{ armour_class }}"
          hit_points: "{{ hit_points }}"
          # A GM's own layout may take words for these, and the block's sums cannot.
          insight: "{{ insight | number_or(tier.passive_insight - 10) }}"
          perception: "{{ perception | number_or(tier.security_dc - 9) }}"
          deception: "{{ deception | number_or(tier * 2) }}"
          sleight: "{{ sleight | number_or(tier * 2) }}"
      muscle_block: {sheet: hr-stat-block, audience: gm, with: {name: "{{ muscle | first_bold('The muscle') }}", stats: "{{ muscle_stats }}"}, label: Stat block}
      talk_dc: {text: "{{ tier.security_dc + hr_bargain.dc[attitude | default('wary') | lower] | default(hr_bargain.dc.wary) }}", audience: gm, label: To talk round}
      wager: {roll: hr-boss-wager, audience: gm, label: The private wager}
      hook: {roll: hr-boss-hook, audience: gm}
    layout:
      - {audience: gm, group: [{include: hr-boss-head-for-gm}, {include: hr-boss-for-gm}]}
      - {audience: player, style: boss-known, group: [{include: hr-boss-face}, {include: hr-boss-head}, {include: hr-boss-for-players}]}

tables:
  hr-pronouns:
    title: Pronouns
    repeats: true
    rows:
      - {text: she, weight: 9}
      - {text: he, weight: 9}
      - {text: they, weight: 2}

  hr-own-name:
    title: A Name to Suit the Pronouns
    repeats: true
    rows:
      - {text: "[[hr-given-she]] [[hr-family-name]]", when: they == 'she'}
      - {text: "[[hr-given-he]] [[hr-family-name]]", when: they == 'he'}
      - {text: "[[hr-given-they]] [[hr-family-name]]", when: "they not in ['she', 'he']"}

layouts:
  hr-boss-head:
    layout:
      - masthead: "{{ name }}"
        kicker: Pit boss · Tier {{ tier }} · {{ tier.name }}
        subtitle: "{{ origin | cap }} ({{ they }}/{{ them }})"
      - {read_aloud: "{{ look }}", label: At a glance}

  hr-boss-head-for-gm:
    layout:
      - style: boss-head
        group:
          - include: hr-boss-face
          - group:
              - include: hr-boss-head
              - stats:
                  Cheating: DC {{ house_cheating_dc | default(tier.security_dc) }}
                  Watched: DC {{ (house_cheating_dc | default(tier.security_dc)) + (trick.effect.watched_dc | default(house_heat.watched_dc)) }}
                  "{{ hr_skills.passive | cap }}": "{{ insight + 10 }}"
                  Attitude: "{{ attitude | default('') | cap }}"
                  To talk round: "{{ 'DC ' ~ talk_dc if talk_dc | default('') }}"

  # These two have no masthead, since a GM's own sheet may include them under its own.
  hr-boss-for-gm:
    layout:
      - columns:
          - - heading: What moves {{ them }}
            - facts:
                Wants: "{{ motive }}"
                Price: "{{ price }}"
                It buys: "{{ buys | default('') }}"
                Hook: "{{ hook }}"
            - secret: "{{ secret }} **To find it out:** {{ proof }}"
            - {heading: "Talking {{ them }} round", when: talk_dc | default(0)}
            - include: hr-boss-bargain
            - heading: Voice and manner
            - text: "{{ voice }}"
            - facts:
                Greeting: '*"{{ greeting }}"*'
                Warning: '*"{{ warning }}"*'
                Verdict: '*"{{ verdict }}"*'
                Tell: "{{ tell }}"
            - heading: The private wager
            - text: "{{ wager }}"
          - - stat_block: "{{ stat_block }}"
              # The sum is there to refuse a skill in words, which the block would leave out.
              when: (perception + deception + sleight or true) and stat_block.actions | default(0)
            - {text: "**Stats:** {{ stat_block }}", when: "stat_block | default('') and not stat_block.actions | default(0)"}
            - heading: Signature trick
            - note: "{{ trick }}"
              label: "{{ trick_name }}"
            - text: "**To beat it.** {{ counter }}"
            - heading: Muscle
            - {text: "{{ muscle }} **Stats:** {{ muscle_stats }}.", when: not muscle_block.actions | default(0)}
            - when: muscle_block.actions | default(0)
              text: >-
                {{ muscle }} **Stats:** {{ muscle_stats }}. {{ fighters_game.armour | default('AC') }} {{ muscle_block.armour_class }}, {{ muscle_block.hit_points }} hp,
                {{ muscle_block.attack_bonus | signed }} to hit for {{ muscle_block.damage }}{{
                ', ' ~ (muscle_block.rank.attacks | times) ~ ' a turn' if muscle_block.rank.attacks | default(1) > 1 }}.
      - heading: As the Heat rises
      - track:
          - {from: 0, to: "{{ (trick.effect.watched_from | default(house_heat.watched_from)) - 1 }}", name: Clear, text: "{{ clear }}"}
          - {from: "{{ trick.effect.watched_from | default(house_heat.watched_from) }}", to: "{{ (trick.effect.pressured_from | default(house_heat.pressured_from)) - 1 }}", name: Watched, text: "{{ watched }}"}
          - {from: "{{ trick.effect.pressured_from | default(house_heat.pressured_from) }}", to: "{{ house_heat.busted_at - 1 }}", name: Pressured, text: "{{ pressured }}"}
          - {from: "{{ house_heat.busted_at }}", name: Busted, text: "{{ busted }}"}
      - style: small
        text: >-
          **Busted, for the {{ house_heat.bust_falls_on | lower }}:** {{ tier.penalty }} Where the trick and the Heat rules differ, the trick wins.
          The pit bosses are House Edge's own invention.

  hr-boss-for-players:
    layout:
      - heading: What we know
      - table:
          - ["**The tell**", ""]
          - ["**Wants**", ""]
          - ["**The price**", ""]
          - ["**The trick**", ""]
          - ["**We owe**", ""]
          - ["**We are owed**", ""]
        widths: [20, 0]
        style: write-in tall
