# A house and its people on cards, and their portraits to hold up at the table.
aids:
  pit-boss-card:
    title: Pit Boss
    summary: A boss on one card, with the face that the players see and the secrets behind.
    sheet: pit-boss
    look: "{{ tier.look }}"
    layout:
      - title: "{{ name }}"
        kicker: Pit boss · {{ they }}/{{ them }}
        card:
          - include: hr-boss-face
          - {text: "*{{ origin | cap }}*", style: centred}
          - {text: "{{ look }}", style: centred}
        back:
          - audience: gm
            stats: {To fool: "{{ insight + 10 }}", AC: "{{ armour_class }}", Hit points: "{{ hit_points }}"}
          - audience: gm
            facts: {Tell: "{{ tell }}", Trick: "{{ trick }}", Price: "{{ price }}", Secret: "{{ secret }}"}
          - {audience: player, write_in: [The tell, Wants, The price, The trick, We owe, We are owed]}

  patron-cards:
    title: Patrons
    summary: A card for each of a house's patrons, with a face to show and what they want behind it.
    audience: gm
    sheet: venue
    look: "{{ tier.look }}"
    layout:
      - each: patrons
        title: "{{ name }}"
        kicker: Patron · {{ they }}/{{ them }}
        card:
          - include: hr-patron-face
          - {text: "{{ notice | default(role) | cap }}.", style: centred}
        back:
          - text: "*{{ role | cap }}*"
          - facts: {Tonight: "{{ motive }}", At the table: "{{ play }}", Purse: "{{ purse }}"}

  venue-card:
    title: Gambling House
    summary: A venue on one card, with what the party sees and who is waiting for them.
    sheet: venue
    look: "{{ tier.look }}"
    layout:
      - title: "{{ name }}"
        kicker: "{{ tier.name }}"
        card:
          - include: hr-emblem
          - {text: "*{{ motto }}*", style: centred}
          - {text: "{{ building }}", style: centred}
        back:
          - {audience: gm, stats: {Cheating: "{{ security_dc }}", Watched: "{{ watched_dc }}", To fool: "{{ passive_insight }}"}}
          - {audience: player, each: tables, text: "**{{ game }}.** {{ limits }}"}
          - {audience: player, facts: {At the door: "{{ door }}", House rule: "{{ etiquette.1 }}"}}
          - audience: gm
            facts:
              Games: "{{ tables }}"
              Pit boss: "{{ boss.name }}"
              Security: "{{ security }}"
              Weak point: "{{ weak_point }}"
              In the cage: "{{ coin }}"

  boss-portrait:
    title: Portrait of the Boss
    summary: The face of a house's boss, large enough to hold up across the table.
    sheet: venue
    look: "{{ tier.look }}"
    one_page: true
    layout:
      - style: prop
        group:
          - style: portrait
            group:
              - each: "[boss]"
                group:
                  - include: hr-boss-face
                  - {masthead: "{{ name }}", subtitle: "{{ origin | cap }}"}
                  - {text: "{{ look }}", style: lead}
              - style: sign-off
                group: [{include: hr-emblem}, {text: "{{ name }}"}]

  # The GM chooses when the party meets each one, so these are not in the player edition.
  patron-portraits:
    title: Portraits of the Patrons
    summary: The faces of a house's patrons, to cut apart and show as the party meets them.
    audience: gm
    sheet: venue
    look: "{{ tier.look }}"
    layout:
      - each: patrons
        style: prop
        group:
          - style: sitter across
            group:
              - group: [{include: hr-patron-face}]
              - group: [{masthead: "{{ name }}"}, {text: "{{ notice | default(role) | cap }}.", style: lead}]
