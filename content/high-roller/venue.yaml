# The venue sheet, and the small sheets and tables that tie its parts together.
sheets:
  venue:
    title: "{{ name }}"
    summary: A gambling house for tonight, on one page.
    look: "{{ tier.look }}"
    style: venue even-lines full-page
    one_page: true
    values:
      threshold: Touch the Cold Iron as you enter.
      plots: true   # false leaves the boss, the patrons and the hours to their tables
      big_hand: ""  # in a world that has one, the words that come before its players
    fields:
      # The plot lends its lines to the boss, the first two patrons and the first two rumours.
      plot:
        plot:
          table: table A
          game: "{{ tables.1.game }}"
          dealer: "{{ tables.1.dealer }}"
          room: "{{ plan.room }}"
          bystander: "{{ patrons | last }}"
      name: {roll: hr-venue-name}
      emblem: {roll: hr-emblem-frame}
      motto: {roll: hr-motto}
      building: {roll: hr-building}
      atmosphere: {roll: hr-atmosphere}
      arrival: {roll: hr-arrival, nightly: true}
      description: "{{ building }} {{ atmosphere }} {{ arrival }}"
      stakes: "{{ tier.stakes }}"
      security_dc: {text: "{{ tier.security_dc }}", audience: gm, label: Cheating DC}
      watched_dc: {text: "{{ security_dc + (boss.trick.effect.watched_dc | default(house_heat.watched_dc)) }}", audience: gm}
      passive_insight: {text: "{{ tier.passive_insight }}", audience: gm}
      rival_bonus: {text: "{{ tier * 7 // 2 + 2 }}", audience: gm}  # in a big hand, unless the plot gives another
      coin: {text: "{{ tier.big_stake * [[4d6+16]] + tier.min_stake * [[1d10]] }}", audience: gm, nightly: true, label: In the cage}
      door: {roll: hr-door, label: Front door}
      etiquette: {roll: hr-etiquette, count: 4, label: Rule of the house}
      fare: {sheet: hr-bar-item, count: 3, label: At the bar}
      tables: {sheet: hr-gaming-table, count: "{{ 3 if tier < 3 else [[1d2+2]] }}", with: {letter: "{{ letter }}"}, label: Table}
      plan:
        plan:
          style: "{{ tier.plan | default(tier.look) }}"
          tables: "{{ tables | length }}"
          hall: "{{ building.hall }}"
          side: "{{ building.side }}"
          back: "{{ building.back }}"
          front: "{{ building.front }}"
          vault: "{{ tier.vault | default('Vault' if tier > 2) }}"
          bar: Bar
          cage: Cage
          office: Office
          back_door: Back way
          bolt_hole: Bolt-hole
          boss: Pit boss
          footprint: "{{ building.footprint | default('') }}"
          surround: "{{ building.surround | default('') }}"
          floor: "{{ building.floor | default('') }}"
          landmark: "{{ building.landmark | default('') }}"
          props: "{{ building.props | default('') }}"
          yard: "{{ building.yard | default('') }}"
          gallery: "{{ building.gallery | default('') }}"
          cellar: "{{ building.cellar | default('') }}"
          bolt_hole_in: office back side hall cellar
      cage: {roll: hr-cage, audience: gm}
      office: {roll: hr-office, audience: gm}
      back_way: {text: "{{ building.back_way }}", audience: gm}
      bolt_hole: {roll: hr-bolt-hole, audience: gm, label: Bolt-hole}
      rooms: &rooms
        sheet: hr-room
        count: "{{ plan.rooms | length }}"
        audience: gm
        with:
          id: "{{ plan.rooms[number - 1].id }}"
          name: "{{ plan.rooms[number - 1].name }}"
          told: >-
            {{ atmosphere if plan.rooms[number - 1].id == 'hall' else cage if plan.rooms[number - 1].id == 'cage'
            else office if plan.rooms[number - 1].id == 'office' }}
      floorman: {roll: hr-given-name, audience: gm}
      cashier: {roll: hr-given-name, audience: gm}
      barkeep: {roll: hr-given-name, audience: gm}
      security: {roll: hr-guards, audience: gm, label: Guards}
      guard_count: {text: "{{ security | first_number(4) }}", audience: gm}
      guard_block: {sheet: hr-stat-block, audience: gm, with: {role: guards}, label: Stat block}
      weak_point: {roll: hr-security-gap, audience: gm}
      burglary: &burglary
        sheet: hr-burglary
        audience: gm
        with:
          surround: "{{ plan.surround | default('street') }}"
          # The map puts the guards where their own line says that they are.
          station: >-
            {{ 'front' if 'the door' in security or 'way out' in security else 'cage' if 'the cage' in security
            or 'the money' in security else 'bar' if 'the bar' in security else 'hall' }}
      boss: {sheet: pit-boss, same_seed: true, from: plot.boss}
      patrons: {sheet: hr-guest, count: 3, from: plot.patrons, audience: gm, label: Patron}
      rumours: {sheet: hr-hearsay, count: 3, from: plot.rumours, audience: gm, nightly: true, label: Rumour}
      intelligence: {roll: hr-intelligence, audience: gm, nightly: true, label: A lead}
      event: {roll: downtime-events, audience: gm, nightly: true}
      # A row of a GM's own, or a pinned one, has no written scene and prints as it stands.
      event_scene:
        text: "{{ [[hr-event-scene]] if event.scene | default(0) and event.name in event else event }}"
        audience: gm
        nightly: true
      trouble: {roll: cage-trouble, audience: gm, nightly: true}
      trouble_scene:
        text: "{{ [[hr-trouble-scene]] if trouble.scene | default(0) and trouble.name in trouble else trouble }}"
        audience: gm
        nightly: true
      bust_scene: {roll: hr-scene-bust, audience: gm, nightly: true}
      penalty: {text: "{{ tier.penalty }}", audience: gm}
      terms: {sheet: hr-terms, same_seed: true}
      dealers: {sheet: hr-bystander, count: 4}  # for any table that is not on the plan
      regulars: {sheet: hr-bystander, count: 5}
    layout:
      - {include: hr-venue-for-gm, audience: gm}
      - {include: hr-venue-for-players, audience: player}

  # What the map's key reads. A GM's own venue is lent whichever of these it lacks, but for the plan.
  hr-map-fields:
    title: The Map's Key
    audience: gm
    fields:
      plan: {plan: {style: plain, tables: 3, hall: Hall, side: Side room, back: Back room, cage: Cage, office: Office}}
      atmosphere: {text: "", audience: gm}
      cage: {text: "", audience: gm}
      office: {text: "", audience: gm}
      back_way: {text: "", audience: gm}
      bolt_hole: {text: "", audience: gm}
      coin: {text: "", audience: gm}
      security: {text: "", audience: gm}
      guard_count: {text: "{{ security | first_number(0) }}", audience: gm}
      weak_point: {text: "", audience: gm}
      floorman: {roll: hr-given-name, audience: gm}
      cashier: {roll: hr-given-name, audience: gm}
      barkeep: {roll: hr-given-name, audience: gm}
      rooms: *rooms
      burglary: *burglary

  # The facts that the packet, the props and the journal share. Players may be handed any of them.
  hr-terms:
    title: "{{ interest }}% a {{ period }}"
    fields:
      lender: "{{ [[hr-noble-house]] if tier > 2 else [[hr-guild]] if tier == 2 else [[hr-person]] }}"
      interest: "[[1d3*5+5]]"  # per cent, each period
      period: "{{ 'week' if tier < 3 else 'month' }}"
      days: "[[1d4*7]]"  # until the lender calls
      debt: "{{ tier.min_stake * [[2d6*5]] }}"  # the night's first marker
      reward: "{{ tier.min_stake * [[1d4*5]] }}"
      bank: {roll: hr-guild}
      opens: {roll: hr-hour}
      collector: {roll: hr-person}

  hr-gaming-table:
    title: "{{ game }}"
    fields:
      letter: ""
      game: {roll: hr-game}
      # The plot is played out at table A, so that one takes all of the house's stakes.
      limits: "{{ [[hr-full-limits]] if letter == 'A' else [[hr-limits]] }}"
      dealer: {roll: hr-given-name}
      quirk: {roll: hr-dealer, audience: gm}
      edge: {text: "{{ game.rules.edge }}", audience: gm}
      fix: {text: "{{ game.rules.fix }}", audience: gm}

  hr-guest:
    title: "{{ name }}"
    audience: gm
    fields:
      pronouns: {roll: hr-pronouns}
      name: {roll: hr-own-name}
      role: {roll: hr-patron}
      notice: "{{ role.notice | default(role) }}"
      portrait: ""  # a picture of the GM's own, or words for the face
      wealth: "{{ role.wealth | default(2) }}"
      purse: "{{ tier.min_stake * ([[1d4+2]] if wealth == 1 else [[2d6+6]] if wealth == 2 else [[4d10+20]]) }}"
      play: {roll: hr-patron-play}
      staking: "{{ play.staking | default('low') }}"
      temperament: "{{ play.temperament | default('steady') }}"
      gambles: "true"
      carries: ""  # what the plot gives them
      motive: {text: "{{ role.motive }}", label: Wants}

  hr-hearsay:
    title: "{{ talk }}"
    audience: gm
    fields:
      talk: {roll: hr-rumour, label: Overheard}
      truth: {text: "{{ talk.truth }}", label: The truth of it}

  hr-bar-item:
    title: "{{ item }}"
    fields:
      item: {roll: hr-fare}
      price: "{{ item.price }}"

tables:
  hr-game:
    title: Games on the Floor
    rows:
      - {text: "{{ rules }}", values: {rules: "{{ liars_skull }}"}}
      - {text: "{{ rules }}", values: {rules: "{{ dragons_eye }}"}}
      - {text: "{{ rules }}", values: {rules: "{{ chopping_copper }}"}}
      - {text: "{{ rules }}", values: {rules: "{{ ferrymans_fare }}"}}
      - {text: "{{ rules }}", values: {rules: "{{ runts_luck }}"}, tier: 1-2}
      - {text: "{{ rules }}", values: {rules: "{{ rob_the_moon }}"}, tier: 3-4}

  hr-full-limits:
    title: The Head Table's Limits
    repeats: true
    rows:
      - text: "{{ low | to(high) }}"
        values: {low: "{{ tier.min_stake }}", high: "{{ tier.big_stake }}"}
        when: tier.max_stake | default(0)
      - text: "{{ low }} and up"
        values: {low: "{{ tier.min_stake }}"}
        when: not tier.max_stake | default(0)

  # Every range lies inside the tier's stakes.
  hr-limits:
    title: Table Limits
    rows:
      - text: "{{ low | to(high) }}"
        values: {low: "{{ tier.min_stake }}", high: "{{ max(low, tier.big_stake / 2) }}"}
      - text: "{{ low | to(high) }}"
        values: {low: "{{ tier.min_stake }}", high: "{{ min(low * 4, tier.big_stake) }}"}
      - text: "{{ low | to(high) }}"
        values: {low: "{{ min(tier.min_stake * 2, high) }}", high: "{{ tier.big_stake }}"}
        tier: 1-3
      - text: "{{ low | to(high) }}"
        values: {low: "{{ min(tier.min_stake * 5, high) }}", high: "{{ tier.big_stake }}"}
        tier: 1-3
      - text: "{{ low | to(tier.max_stake) if tier.max_stake | default(0) else low ~ ' and up' }}"
        values: {low: "{{ min(tier.min_stake * 2, tier.max_stake | default(tier.min_stake * 2)) }}"}
        tier: 4
      - text: Souls, relics
        values: {low: "{{ tier.big_stake }}"}
        tier: 4

  hr-event-scene:
    title: Tonight's Downtime Event
    audience: gm
    rows:
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-marked-man]]", when: event.scene | default(0) == 1}
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-broken-high-roller]]", when: event.scene | default(0) == 2}
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-loan-shark]]", when: event.scene | default(0) == 3}
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-favor]]", when: event.scene | default(0) == 4}
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-overheard]]", when: event.scene | default(0) == 5}
      - {text: "**{{ event.name | default('') }}.** [[hr-scene-whammy]]", when: event.scene | default(0) == 6}
      - {text: "{{ event | default('') }}", when: "not ((event.scene | default(0)) in [1, 2, 3, 4, 5, 6])"}

  hr-trouble-scene:
    title: Tonight's Trouble at the Cage
    audience: gm
    rows:
      - {text: "**{{ trouble.name | default('') }}.** [[hr-scene-heavy-paper]]", when: trouble.scene | default(0) == 1}
      - {text: "**{{ trouble.name | default('') }}.** [[hr-scene-house-cut]]", when: trouble.scene | default(0) == 2}
      - {text: "**{{ trouble.name | default('') }}.** [[hr-scene-shadow]]", when: trouble.scene | default(0) == 3}
      - {text: "**{{ trouble.name | default('') }}.** [[hr-scene-challenge]]", when: trouble.scene | default(0) == 4}
      - {text: "{{ trouble | default('') }}", when: "not ((trouble.scene | default(0)) in [1, 2, 3, 4])"}

layouts:
  hr-venue-for-gm:
    layout:
      - style: with-emblem
        group:
          - include: hr-emblem
          - {masthead: "{{ name }}", kicker: "Tier {{ tier }} · {{ tier.name }}"}
      - when: plot.title | default('')
        style: tonight
        group:
          - heading: "Tonight: {{ plot.title }}"
          - text: "{{ plot.summary }}"
            style: gist
          - text: "**At {{ plot.deadline }}.** *If ignored:* {{ plot.if_ignored }}"
      - stats:
          Stakes: "{{ stakes }}"
          Cheating: DC {{ security_dc }}
          Watched: DC {{ watched_dc }}
          "{{ hr_skills.passive | cap }}": "{{ passive_insight }}"
          In the cage: "{{ coin }}"
      - read_aloud: "{{ description }}"
      - columns:
          - - plan: "{{ plan }}"
            - list:
                - "**Cage.** {{ cage }}"
                - "**Office.** {{ office }}"
                - "**Front door.** {{ door }}"
                - "**Back way.** {{ back_way }}"
                - "**Bolt-hole.** {{ bolt_hole }}"
              marker: number
            - heading: Tables, and who has the edge
            - each: tables
              table:
                - ["**{{ letter }}**", "**{{ game }}**, *{{ dealer }}*", "{{ limits }}", "{{ '**' ~ edge ~ '**' if 'Player' in edge else edge }}"]
              widths: [6, 0, 27, 23]
              align: [center, left, right, right]
            - {each: tables, text: "{{ '**To fix ' ~ letter ~ ':** ' ~ fix if fix | default('') }}"}
            - when: big_hand and plot.players | default('')
              style: small
              text: >-
                {{ big_hand }}: {{ plot.players.1.who.short | default(plot.players.1.who) }}
                {{ plot.players.1.bonus | default(rival_bonus) | signed }}{{
                ', ' ~ (plot.players.2.who.short | default(plot.players.2.who)) ~ ' ' ~
                (plot.players.2.bonus | default(rival_bonus) | signed) if plot.players | length > 1 }}{{
                ', ' ~ (plot.players.3.who.short | default(plot.players.3.who)) ~ ' ' ~
                (plot.players.3.bonus | default(rival_bonus) | signed) if plot.players | length > 2 }}.
            - when: big_hand and not plot.players | default('')
              style: small
              text: "{{ big_hand }}. A rival has {{ rival_bonus | signed }}."
          - - heading: ◆ The pit boss
            - text: "**{{ boss.name }}** *{{ boss.origin }}*"
              style: name
            - text: "{{ boss.look }}"
            - facts:
                Wants: "{{ boss.motive }}"
                Price: "{{ boss.price }}"
                Trick: "{{ boss.trick }}"
            - secret: "{{ boss.secret }}"
            - heading: In the room
            - each: patrons
              text: "**{{ name }}**, {{ role }}. {{ motive }}"
            - when: plot.title | default('')
              text: "**{{ plot.staff.name }}**, {{ plot.staff.job }}. {{ plot.staff.motive }}"
            - text: "**Guards.** {{ security }}"
      - columns:
          - - heading: Overheard
            - each: rumours
              list: '"{{ talk }}" *{{ truth }}*'
              marker: tick
          - - when: plot.title | default('')
              group:
                - heading: Clues
                - each: plot.clues
                  # A clue that does not say where it lies is given its room.
                  list: >-
                    {{ '**' ~ (plan.room[room] | cap) ~ '.**' if room | default('') and plan.room[room] | default('') not in (text | lower) }}
                    {{ text }}
                  marker: tick
            - when: not plot.title | default('')
              group:
                - heading: A lead
                - text: "{{ intelligence }}"
      - track:
          - {from: 0, to: "{{ (boss.trick.effect.watched_from | default(house_heat.watched_from)) - 1 }}", name: Clear}
          - from: "{{ boss.trick.effect.watched_from | default(house_heat.watched_from) }}"
            to: "{{ (boss.trick.effect.pressured_from | default(house_heat.pressured_from)) - 1 }}"
            name: Watched
            text: DCs are {{ boss.trick.effect.watched_dc | default(house_heat.watched_dc) }} higher.
          - from: "{{ boss.trick.effect.pressured_from | default(house_heat.pressured_from) }}"
            to: "{{ house_heat.busted_at - 1 }}"
            name: Pressured
            text: Bets are capped too.
          - {from: "{{ house_heat.busted_at }}", name: Busted, text: "*{{ house_heat.bust_falls_on | lower | cap }}:* {{ penalty }}"}

  hr-heat-crib:
    layout:
      - style: small
        text: >-
          **Up:** a missed cheat, +{{ house_heat.miss_heat }} (by {{ house_heat.bust_margin }} or more, Busted) ·
          {{ house_heat.streak | words }} wins running, +{{ house_heat.streak_heat }} ·
          a {{ house_heat.big_return }}× return or a win at that table's maximum{{
          '' if tier.max_stake | default(0) else ' (if none, ' ~ tier.big_stake ~ ')' }}, +{{ house_heat.payout_heat }} ·
          a scene, +{{ house_heat.scene_heat }} or +{{ house_heat.bad_scene_heat }}
      - style: small
        text: >-
          **Down:** {{ house_heat.walk_minutes }} minutes away, −{{ house_heat.walk_cools }} ·
          a thrown bet, −{{ house_heat.loss_cools }} ·
          a tip of {{ house_heat.tip_percent }}% of winnings ({{ house_heat.tip_minimum }} at least)
          and DC {{ house_heat.tip_dc }} {{ hr_skills.persuade }}, −{{ house_heat.tip_cools }}

  hr-venue-for-players:
    layout:
      - style: bill
        group:
          - style: with-emblem
            group:
              - include: hr-emblem
              - {masthead: "{{ name }}", kicker: "Stakes {{ stakes }}", subtitle: "{{ motto }}"}
          - text: "{{ building }} {{ atmosphere }}"
            style: lead
          - plan: "{{ plan }}"
          - heading: Tonight's tables
          - when: not dealt | default(0)
            each: tables
            table:
              - ["**{{ letter }}**", "**{{ game }}**", "Dealt by {{ dealer }}", "{{ limits }}"]
              - ["", "*{{ game.rules.summary }}*"]
            widths: [5, 0, 28, 24]
            align: [center, left, left, right]
            style: two-line
          # A packet may deal other games than the floor's.
          - each: dealt | default([])
            table:
              - ["**{{ entry.table or '·' }}**", "**{{ entry.rules }}**", "Dealt by {{ entry.dealer }}", "{{ entry.limits }}"]
              - ["", "*{{ entry.rules.summary }}*"]
            widths: [5, 0, 28, 24]
            align: [center, left, left, right]
            style: two-line
          - columns:
              - - heading: Rules of the house
                - {each: etiquette, list: "{{ entry }}", marker: bullet}
              - - heading: At the door
                - text: "{{ door }} {{ threshold }}"
                - heading: At the bar
                - each: fare
                  table: [["{{ item }}", "{{ price }}"]]
                  widths: [0, 18]
                  align: [left, right]
                  style: menu
          - text: "{{ boss.name }} has the floor tonight, and the last word."
            style: centred
