# The pages of `gen packet`. The GM's read the fields of `hr-night`, the players' those of the venue.
# Any other name is something that the packet has rolled or worked out for that page.
layouts:
  hr-night-first:
    layout:
      - masthead: "{{ venue.plot.title | default('The night, by the hour') }}"
        kicker: "{{ 'Night ' ~ night if night > 1 else 'A night' }} at {{ venue.name }}{{ ' · Day ' ~ day if day }}"
      - when: venue.plot.title | default('')
        style: tonight
        group:
          - {text: "{{ venue.plot.summary }}", style: gist}
          - text: >-
              **{{ boss.name }}** is the pit boss, **{{ one.name }}** {{ one.role }}, **{{ two.name }}** {{ two.role }},
              and **{{ venue.plot.staff.name }}** the {{ venue.plot.staff.job }}.
              It comes to a head at **{{ venue.plot.deadline }}**.
      - table:
          - - "☐ *Arrival*"
            - >-
              {{ venue.door }} Read out [the room](item:venue).
              {{ 'Then ' ~ boss.name ~ ' [greets them](item:since).' if is_known
              else 'Then ' ~ boss.name ~ ' comes over: *"' ~ boss.greeting ~ '"*' }}
          - ["☐ *The job*", "**{{ boss.name }}**, in private{{ '' if venue.plot.title | default('') else ', at 11.00' }}. {{ boss.hook }}"]
          - ["☐ **8.00**", "{{ meeting }}"]
          - ["☐ **9.00**", "{{ incident }}"]
          - ["☐ **10.00**", "{{ crisis }}"]
          - ["☐ **11.00**", "{{ offer }}"]
          - ["☐ **12.00**", "{{ '**The plot comes to a head.** ' if '12.00, ' in (venue.plot.deadline | default('')) }}{{ last_call }} Then [the cage and the night's event](item:endings)."]
          - ["☐ *A lull*", "{{ lull }}"]
        widths: [11, 0]
        style: beats
      - when: collects
        style: small
        text: "☐ **A collector** [comes for {{ collects }}](item:since) tonight."
      - when: venue.plot.title | default('')
        group:
          - heading: How it can end
          - each: venue.plot.endings
            table: [["**{{ title }}**", "{{ text }}"]]
            widths: [22, 0]
      - when: not venue.plot.title | default('')
        group:
          - text: >-
              **After an early bust** the night goes on in the street. {{ two.name }} follows them out with the 10.00 beat,
              and a runner brings {{ boss.name | possessive }} job, which is now the price of coming back in.
          - heading: Who wants what
          - table:
              - ["**{{ boss.name }}**, pit boss", "{{ boss.motive }}"]
              - ["**{{ one.name }}**, {{ one.role }}", "{{ one.motive }}"]
              - ["**{{ two.name }}**, {{ two.role }}", "{{ two.motive }}"]
              - ["**{{ three.name }}**, {{ three.role }}", "{{ three.motive }}"]
            widths: [36, 0]
      - columns:
          - - heading: When they sit down
            - each: games
              table: [["**{{ table or 'Side' }}**", "{{ link }}"]]
              widths: [11, 0]
              style: finder
            - when: full
              style: small
              text: "{{ 'Table' | plural(full | length) }} {{ full }} {{ 'is' if full | length == 1 else 'are' }} full all night."
            - style: small
              text: >-
                An hour is about {{ hr_night.rounds_an_hour | count('round') }}. The house's dice are already rolled: use the next
                round and tick it. Players roll their own.
            - when: party
              table: [["[The party's downtime night](item:accounts)"]]
              style: finder
          - - heading: When you need it
            - table:
                - ["[Motives, rumours, clues and the tables](item:venue)"]
                - ["[The pit boss, and talking {{ boss.them }} round](item:boss)"]
                - ["[The patrons](item:patrons)"]
                - ["[Opposed checks and spare dice](item:checks)"]
              style: finder
            - {when: has_fight, table: [["[A fight](item:fight)"]], style: finder}
            - table:
                - ["[Busted, the cage and the event](item:endings)"]
                - ["[Heat and winnings](item:ledger)"]
              style: finder
            - {when: has_map, table: [["[The map, its key and the burglary](item:map-plan)"]], style: finder}

  hr-night-strips:
    layout:
      - masthead: The tables

  # All that one cheat needs. `heat` has tonight's numbers, which the boss's trick may have changed.
  hr-night-crib:
    layout:
      - track:
          - {from: 0, to: "{{ heat.watched_from - 1 }}", name: Clear, text: "{{ dcs.clear | join(' · ') }}"}
          - from: "{{ heat.watched_from }}"
            to: "{{ heat.pressured_from - 1 }}"
            name: Watched
            text: "{{ dcs.watched | join(' · ') }}"
          - from: "{{ heat.pressured_from }}"
            to: "{{ heat.busted_at - 1 }}"
            name: Pressured
            text: "{{ dcs.pressured | join(' · ') }}"
          # No page reference here: where the crib is repeated, WeasyPrint prints it as page 0.
          - {from: "{{ heat.busted_at }}", name: Busted, text: Play ends at once.}
      - style: small
        text: >-
          {{ ways | join(' ') }} Tipping the table minimum gives {{ heat.felt_bonus | signed }}.
          When Pressured, no bet may exceed the pot or, with no pot, the last stake.
      - style: small
        text: >-
          **Heat up:** a miss, +{{ heat.miss_heat }} (by {{ heat.bust_margin }} or more, Busted) ·
          {{ heat.streak | words }} wins running, +{{ heat.streak_heat }} ·
          a {{ heat.big_return }}× return or a win at that table's maximum{{
          '' if tier.max_stake | default(0) else ' (if none, ' ~ tier.big_stake ~ ')' }}, +{{ heat.payout_heat }} ·
          a scene, +{{ heat.scene_heat }} or +{{ heat.bad_scene_heat }}
      - style: small
        text: >-
          **Heat down:** {{ heat.walk_minutes }} minutes away, {{ '−' ~ heat.walk_cools if heat.walk_cools else 'nothing' }} ·
          a thrown bet, {{ '−' ~ heat.loss_cools if heat.loss_cools else 'nothing' }} ·
          a tip of {{ heat.tip_percent }}% of winnings ({{ heat.tip_minimum }} at least)
          and DC {{ heat.tip_dc }} {{ hr_skills.persuade }}, {{ '−' ~ heat.tip_cools if heat.tip_cools else 'nothing' }}
      - when: boss.trick | default('')
        style: small
        text: >-
          **Tonight's trick.** {{ boss.name }}: {{ boss.trick }}
          *{{ 'Counted in above.' if trick_is_counted else 'Not counted in above.' }}*
          {{ '**Heat starts at ' ~ heat.start_heat ~ '.**' if heat.start_heat }}

  hr-night-patrons-head:
    layout:
      - masthead: The crowd and the staff
      - heading: How the patrons' night goes

  # Those whose evening is the plot's, and is not left to the dice.
  hr-night-cast:
    layout:
      - each: cast
        text: >-
          **{{ name }}**, {{ notice | default(role) }}. {{ play }}
          {{ 'Has a purse of **' ~ purse ~ '**.' if gambles | default(1) }}
          {{ 'Carries **' ~ carries ~ '**.' if carries | default('') }}
          Follows [the night's story](item:night), whose sums are extra.

  hr-night-checks-head:
    layout:
      - heading: Opposed checks
      - {style: small, text: "Totals, with the bonus added. Take the next and strike it out. Bold is a natural 1 or {{ house_heat.check_die }}."}

  # Who, the skill and its bonus. The packet rolls a run of checks for each row.
  hr-night-checks:
    layout:
      - table:
          - ["**{{ boss.name }}**", "{{ hr_skills.read }}", "{{ boss.insight }}"]
          - ["", "{{ hr_skills.notice }}{{ ', to spot' if hr_skills.notice == hr_skills.read }}", "{{ boss.perception }}"]
          - ["", "{{ hr_skills.lie }}", "{{ boss.deception }}"]
          - ["", "{{ hr_skills.palm }}", "{{ boss.sleight }}"]
          - ["", Anything else, "{{ tier + 1 }}"]
          - ["**{{ floorman }}**, floorman", "{{ hr_skills.notice }}", "{{ tier.security_dc - 10 }}"]
          - ["**{{ cashier }}**, cashier; dealers", "{{ hr_skills.read }}", "{{ tier.passive_insight - 10 }}"]
          # The guards' are from their stat block, which a venue of the GM's own may lack.
          - ["**Guards**", "{{ hr_skills.force }}", "{{ venue.guard_block.rank[venue.guard_block.build.str] | default(tier * 2) }}"]
          - ["", Initiative, "{{ venue.guard_block.rank[venue.guard_block.build.dex] | default(tier - 1) }}"]
          - ["**Patrons** and regulars", To notice, "{{ tier }}"]
          - ["", To deceive, "{{ tier + 1 }}"]

  hr-night-dice-head:
    layout:
      - heading: Spare dice

  hr-night-endings:
    layout:
      - masthead: How the night ends
      - heading: Busted, at Heat {{ house_heat.busted_at }}
      - read_aloud: "{{ venue.bust_scene }}"
      - text: >-
          Play stops for everyone on the track, and nothing cools it. The penalty falls on the
          {{ 'party' if (house_heat.bust_falls_on | lower) == 'party' else 'offender, whose act filled the track' }}.
          **{{ venue.penalty }}**
          {{ aftermath }}
      - when: hurts
        group:
          - {each: seats, group: [{text: "**{{ damage }} damage**"}, {text: "{{ damage_dice }}"}, {text: "☐ {{ number | ordinal }} out"}], style: share}
        style: shares
      - when: owes
        group:
          - {each: seats, group: [{text: "**{{ marker }}**"}, {text: "{{ marker_dice }}"}, {text: "☐ {{ number | ordinal }} marker"}], style: share}
        style: shares
      - when: fines
        group:
          - {each: fines, group: [{text: "**{{ fine }}**"}, {text: "fine on {{ purse }}"}], style: share}
        style: shares
      - facts:
          If they fight: >-
            {{ venue.security }} {{ '[The stat blocks and the first three rounds](item:fight).' if has_fight
            else 'Use the *' ~ hr_night.guards[tier.number ~ ''] ~ '*. With them is ' ~ boss.muscle ~ ' Use the *' ~ boss.muscle_stats ~ '*.' }}
          If they run: "**Back way.** {{ venue.back_way }} **Bolt-hole.** {{ venue.bolt_hole }}"
          If they bargain: "[{{ boss.name }}](item:boss) has a price. {{ boss.price }}"
      - heading: At the cage, for anyone {{ tier.min_stake * cage_trouble.large_win_multiple }} or more ahead
      - list:
          - "{{ venue.trouble_scene }}"
          - "*Spare.* {{ trouble_scene }}"
        marker: tick
      - when: venue.trouble.scene | default(0) == 4 or trouble.scene | default(0) == 4
        note: "{{ boss.wager }}"
        label: The private bet
      - text: >-
          {{ cashier }} is the cashier, and has {{ venue.coin }} to pay out. Anything more is paid in notes of hand.
          **Anyone who is cleaned out** can borrow {{ tier.min_stake * hr_night.credit_stakes }} here, once, from {{ lender }} at {{ rate }}.
      - heading: After a long night
      - text: Use the first that fits. Where one says to roll again, take the next.
      - list:
          - "{{ venue.event_scene }}"
          - "*Spare.* {{ spare.event_scene }}"
          - "*Spare.* {{ last_spare.event_scene }}"
        marker: tick
      - when: 6 in [venue.event.scene | default(0), spare.event.scene | default(0), last_spare.event.scene | default(0)]
        note: "The challenger rolls [{{ whammy }}](die:100). On a tie, go on with [the spare dice](item:dice)."
        label: The one roll

  hr-night-ledger:
    layout:
      - masthead: Heat and winnings
      - include: hr-night-crib
      - style: small
        text: >-
          [The pit boss](item:boss) has a move for each band. A push neither counts towards a run of wins nor breaks it,
          and the count restarts once it has drawn Heat.
      - heading: Heat
      - table: [&heat ["", "", "", "", "", "", "", ""], *heat, *heat, *heat, *heat]
        headers: [Who, What happened, + or −, Heat, Who, What happened, + or −, Heat]
        widths: [11, 0, 7, 7, 11, 0, 7, 7]
        style: ruled
      - heading: Winnings
      - table:
          - ["**Came with**"]
          - ["**Wins running**"]
          - ["**Won or lost**"]
          - &round [""]
          - *round
          - *round
          - *round
          - *round
          - *round
          - *round
          - *round
          - *round
          - *round
          - ["**Last stake**"]
          - ["**Winnings**"]
          - ["**Tips and fines**"]
          - ["**Leaves with**"]
        headers: [Character, "{{ names.1 }}", "{{ names.2 }}", "{{ names.3 }}", "{{ names.4 }}", "{{ names.5 }}", "{{ names.6 }}"]
        widths: [15]
        align: [left, center, center, center, center, center, center]
        style: ruled

  hr-night-accounts:
    layout:
      - masthead: "The downtime night: ledger"
      - each: rows
        table: [["**{{ name }}**", "{{ start }}", "{{ won }}", "{{ lost }}", "{{ cooling }}", "{{ penalties }}", "{{ closing }}", "**{{ end }}**"]]
        headers: ["", Came with, Won, Lost, "Tips, throws", "Seized, fined", "Cage, event", Leaves with]
        widths: [15]
        align: [left, right, right, right, right, right, right, right]
        style: totals
      - text: "**It balances:** the party {{ net | signed }}, {{ others | join(', ') }}."
      - heading: Round by round
      - {style: small, text: "Each character has dice of their own, even at one table. {{ key | join(' · ') }}"}

  hr-night-loose-ends:
    layout:
      - masthead: "The downtime night: outcome and forecast"
      - heading: What happened
      - {each: fates, list: "{{ entry }}"}
      - {each: turned_away, list: "**{{ entry }}** is barred from this house, and was turned away at the door."}
      - when: busted
        note: "The penalty fell on **{{ penalised }}**. {{ venue.penalty }} {{ aftermath }}"
        label: Busted
      - when: cage
        text: "{{ venue.trouble_scene }} *{{ cage | join(' ') }}*"
      - when: outcome
        text: "{{ scene }} *{{ outcome | join(' ') }}*"

  hr-night-forecast:
    layout:
      - heading: Forecast, simulated
      - text: >-
          The same party was played through {{ nights | commas }} other nights in this house. **{{ 'The chance of a bust is about ' ~ bust if busts else 'None of them ended in a bust' }}.**
          Every figure here is simulated, and the chances are good to within {{ margin | count('point') }} or so.
          A bar's height is the share of nights that end with that purse. Pale bars are losing nights, and ▲ is tonight.
      - each: rows
        table: [["**{{ name }}**", "{{ start }}", "{{ low }}", "{{ middle }}", "{{ high }}", "{{ ahead }}", "{{ busted }}"]]
        headers: ["", Comes with, Worst night in ten, Middling night, Best night in ten, Ends ahead, Busted]
        widths: [18, 0, 16, 0, 16, 11, 8]
        align: [left, right, right, right, right, right, right]

  hr-night-slip:
    layout:
      - masthead: "{{ who }}"
        kicker: Your night at {{ name }}
      - {each: story, text: "{{ entry }}"}
      - stats:
          Came with: "{{ start }}"
          The night: "{{ net | signed if net else 'Even' }}"
          Left with: "{{ end }}"

  # Takes the half page that an odd number of slips leaves over.
  hr-night-morning:
    layout:
      - masthead: The morning after
        kicker: Your night at {{ name }}
      - table:
          - ["**Money owed, and to whom**"]
          - ["**Offers still open**"]
          - ["**Who saw too much**"]
          - ["**Worth going back for**"]
          - ["**To ask the GM**"]
        style: lines

  hr-night-purses:
    layout:
      - masthead: Purse and wager slips

  hr-night-purse:
    layout:
      - {style: kicker, text: "{{ name }}"}
      - table: [["**Name** {{ who }}", "**Purse** {{ purse }}"]]
        widths: [0, 44]
        style: lines
      - table: [&bet ["", "", "", ""], *bet, *bet, *bet, *bet, *bet, *bet, *bet]
        headers: [Game and bet, Stake, Won or lost, Purse]
        widths: [0, 18, 24, 21]
        style: ruled
      - {style: small, text: "**Stakes** {{ stakes }}. The house notices {{ house_heat.streak | count('win') }} in a row."}
