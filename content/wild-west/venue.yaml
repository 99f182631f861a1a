# The venue sheet is High Roller's. These are the parts of it that differ.
sheets:
  ww-venue:
    replaces: venue
    summary: A western house for tonight, on one page.
    values:
      threshold: Spurs off at the tables.
      big_hand: "**The big hand** is dramatic gambling, at A"
    fields:
      tables: {sheet: hr-gaming-table, count: 3, with: {letter: "{{ letter }}"}, label: Table}

tables:
  # Table A is always poker.
  ww-game:
    replaces: hr-game
    title: Games on the Floor
    rows:
      - {text: "{{ rules }}", values: {rules: "{{ saloon_poker }}"}, when: "letter | default('A') == 'A'"}
      - {text: "{{ rules }}", values: {rules: "{{ chuck_a_luck }}"}, when: "letter | default('') != 'A'"}
      - {text: "{{ rules }}", values: {rules: "{{ under_and_over }}"}, when: "letter | default('') != 'A'"}
