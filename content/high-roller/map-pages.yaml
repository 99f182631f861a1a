# The pages of `gen map`. They read the venue's fields, and the facts about the plan that docs/maps.md lists.
layouts:
  hr-map-head:
    layout:
      - masthead: "{{ house }}"
        kicker: Tier {{ tier }} · {{ tier.name }} · One square is five feet
      - {text: "{{ building | default('') }}", style: lead}

  # Under the plan.
  hr-map-tonight:
    audience: gm
    layout:
      - columns:
          - - heading: Who is where
            - when: boss.name | default('')
              text: "**◆ {{ boss.name }}**, the pit boss"
              style: token
            - each: people
              text: "**{{ sign }}** {{ name }}{{ ', ' ~ role if role }}"
              style: token
            - when: things
              group:
                - heading: What is where
                - {each: things, text: "**{{ sign }}** {{ name | cap }}, in the {{ room }}", style: token}
          - - when: clues
              group:
                - heading: Clues
                - {each: clues, text: "**★{{ number }}** {{ text }}", style: token}
          - - heading: Guards
            - {text: "**▲ By night.** {{ security }}", when: security}
            - text: "**△ After closing**, from one until dawn. {{ burglary.watch }}"
            - text: >-
                **The round** takes in the {{ visited }}{{ ', and leaves out the ' ~ (unvisited | join) if unvisited }}.
                It is due hourly{{ ', open or closed' if burglary.minutes == 60
                else ' while the house is open, and every ' ~ burglary.minutes ~ ' minutes after closing' }}.
                {{ burglary.round }}

  hr-map-key:
    audience: gm
    layout:
      - masthead: The key, and the burglary
        kicker: "{{ house }}"
      - each: keyed
        headers: [Room, Seen, Who or what is there, "Hidden: DC {{ tier.security_dc }} {{ hr_skills.search }}"]
        widths: [13, 29, 26, 0]
        style: rooms
        table:
          - - "**{{ badge }} {{ name }}**{{ ' ★' ~ (stars | join('\u00a0★')) if stars }}"
            - "{{ seen }}"
            - >-
              {{ (boss.name | default('The pit boss')) ~ ', the dealers and the crowd. ' if id == 'hall' else (present | join) ~ '. ' if present }}{{
              (guards | count('guard') | cap) ~ '. ' if guards }}{{
              tonight or who or ('The boss looks in about once an hour.' if id == 'office' else 'It is kept locked.' if not present and id != 'hall') }}
            - >-
              {{ hidden ~ ' ' if hidden }}{{
              '**✖** The money, as below. ' if has_money and id == 'vault' else '**✖** The strongbox. ' if has_money }}{{
              '**Bolt-hole (' ~ key.bolt_hole ~ ').** ' ~ bolt_hole if has_bolt_hole }}

  hr-map-burglary:
    audience: gm
    layout:
      - {secret: "{{ weak_point }}", label: The weak point}
      - columns:
          - - heading: Three ways in
            - text: "**{{ key.front }} By the front.** {{ burglary.by_the_front }}"
            - text: "**{{ key.back_door }} By the back way.** {{ burglary.by_the_back }} {{ '*Outside.* ' ~ back_way if back_way }}"
            - text: "**↘ Into the {{ way_in_room }}.** {{ burglary.by_stealth }}"
            - heading: Locks
            # The weak point may be one of these very locks.
            - headers: [Door, Pick, Force, Who has a key]
              widths: [25, 10, 12, 0]
              align: [left, center, center, left]
              table:
                - ["**{{ key.front }}** Front door", "{{ tier.security_dc }}", "{{ tier.security_dc + 5 }}", "{{ floorman }}, the floorman"]
                - - "**{{ key.back_door }}** Back way"
                  - "{{ '–' if 'never locked' in weak_point else tier.security_dc }}"
                  - "{{ '–' if 'never locked' in weak_point else tier.security_dc + 2 }}"
                  - "{{ 'See the weak point.' if 'never locked' in weak_point or 'back exit' in weak_point else barkeep ~ ', the barkeep' }}"
                - ["**{{ key.cage }}** Cage", "{{ tier.security_dc + 2 }}", "{{ tier.security_dc + 5 }}", "{{ cashier }}, the cashier"]
                - - "**{{ key.office }}** Office"
                  - "{{ '–' if 'office latch' in weak_point else tier.security_dc + 2 }}"
                  - "{{ tier.security_dc + 2 }}"
                  - >-
                    {{ 'See the weak point.' if 'office latch' in weak_point or 'office key' in weak_point or 'office lock' in weak_point
                    or 'every lock' in weak_point else 'The boss. ' ~ burglary.spare_key }}
                - - "**✖** {{ 'Vault' if key.vault | default(0) else 'Strongbox' }}"
                  - "{{ tier.security_dc + 5 }}"
                  - "{{ tier.security_dc + 10 }}"
                  - "{{ 'See the weak point.' if 'every lock' in weak_point else 'Boss and cashier together' if key.vault | default(0) else 'The boss' }}"
                - ["Other rooms", "{{ tier.security_dc }}", "{{ tier.security_dc }}", "Any of the staff"]
            - style: small
              text: >-
                Picking is {{ hr_skills.palm }}, and takes a minute. Forcing is {{ hr_skills.force }}, and is heard all over the house.
                Passing a guard is DC {{ tier.passive_insight }} {{ hr_skills.sneak }}.
          - - heading: ✖ The money
            - text: >-
                {{ 'The ' ~ money_room if key.vault | default(0) else 'A strongbox in the ' ~ money_room }} holds **{{ burglary.reserve }}**{{
                ', and after closing the cage’s **' ~ coin ~ '** as well' if coin }}. With it is {{ burglary.prize }}
            - text: "**Safeguard** (DC {{ tier.security_dc + 2 }} {{ hr_skills.search }} to find). {{ burglary.safeguard }}"
            - heading: ⚑ The alarm
            - text: >-
                **After closing** (DC {{ tier.security_dc }} {{ hr_skills.notice }} to spot). {{ burglary.alarm }}
                At any hour, a guard's shout raises it.
            - text: "**Who answers.** {{ burglary.answer }}"
            - heading: The morning after
            - text: "{{ burglary.pursuit }}"

  # Above the plan of the sheets.
  hr-map-battle:
    layout:
      - masthead: "{{ house }}"
        kicker: Battle map · One inch to five feet
      - stats: {Sheets: "{{ sheets }}", Inches across: "{{ across }}", Inches deep: "{{ down }}"}
      - marker: number
        list:
          - Print at **actual size**, or 100%, on one side of the paper. Check with a ruler that a square is one inch.
          - Lay the sheets out as below. Those with nothing on them are left out.
          - Cut off each sheet's top and left edges along the dashed line, where a neighbour is named.
          - Start from {{ first }}. Lay each cut edge over its neighbour so that the targets meet, and tape or glue it.
      - audience: gm
        note: These sheets show the staff rooms and the bolt-hole. The players' edition has no secret door.

narration:
  hr-map-words:
    title: Labels for the Map
    lines:
      page-plan: The map
      page-key: The key, and the burglary
      dealer: the dealer at table A
      cashier: the cashier
      barkeep: the barkeep
      floorman: the floorman
      boss-secret: The boss's secret
      table: table {{ letter }}  # this and the next as the plots write them
      bolt-hole: bolt-hole
      in-house: the {{ thing }}  # an hour that says this means one that stands in the hall
      by-bar: the bar  # a thing in the hall is marked there if its line has these words
      by-front: the door
      # A line that names one of these gets a lettered spot on the GM's map, unless its room has one drawn.
      things: >-
        anvil, atlas, ball gowns, barbed wire, barometer, barrel, basilisk, bathtub, bed of a dog, bedstead, berth,
        blackboard, box of earth, brass band, bust, cabinet, calf, cash box, cash drawer, chandeliers, charity box,
        chess table, chest, churn, clock, clockwork peacock, coal chute, coffer, coffin, coin box, counting engine, crate,
        crates, creel, crock, dentist's chair, dry well, dutch oven, forty drawers, gang's runner, gatling gun, gilt cage,
        glass case, glass model, globe, grand piano, harp, hatstand, heap of empties, hen coop, ice swan, keg,
        lacquer screen, leopard, linen chute, locked boxes, long mirror, mail sacks, mimic, mirror, mirrors, model ship,
        mounted steer, numbered rack, oil painting, old boiler, ore cart, piano, pigeonholes, poor box, portrait, privy,
        quartet, rolled carpet, rug, saddles, seat with straps, sedan chair, sideboard, spinet, spittoon, still life,
        stock ticker, stone fist, stove, strongbox, stuffed bear, swan, tapestry, tea chests, telephone, tin bath, trio,
        trunk, trunks, urn, wall map, washstand, window sashes, woodbox

      legend: The legend of the map's signs.
      legend-door: Door
      legend-secret-door: Secret door
      legend-window: Window
      legend-stairs: Stairs
      legend-boss: Pit boss
      legend-person: Person
      legend-clue: Clue
      legend-thing: Named thing
      legend-on-duty: Night guards
      legend-after-closing: After closing
      legend-round: The round
      legend-money: The money
      legend-alarm: The alarm
      legend-way-in: A way in

      guide: The plan, divided into the sheets {{ names }}.
      sheet: Sheet {{ name }}
      sheet-foot: Sheet {{ name }} · One square is one inch, and five feet
