# The pages that read the campaign's journal, and the form that feeds it. The sentences are in coming-back.yaml.
layouts:
  # Reads the night's fields, and what is logged.
  hr-night-since:
    audience: gm
    layout:
      - masthead: Since last time
        kicker: "{{ 'Night ' ~ night if night > 1 else 'A first night' }} at {{ venue.name }}{{ ' · Day ' ~ day if day }}"
      - stats:
          Days away: "{{ day - last_day if last_day }}"
          Heat last time: "{{ last_heat }}"
          Heat starts at: "{{ start_heat }}"
          Owed today: "{{ total if debts }}"
      - when: last_plot or ending or next_time
        style: tonight
        group:
          - heading: "{{ 'What came of it: ' ~ last_plot if last_plot else 'What came of last time' }}"
          - {when: last_summary, text: "*As it stood then:* {{ last_summary }}"}
          - {when: ending, text: "*How it ended:* **{{ ending | cap }}.** {{ that_night }}"}
          - {when: next_time, text: "**Tonight.** {{ next_time }}", style: gist}
          - {when: endings, text: "No ending was logged. Take the one that fits."}
          - {each: endings, list: "**{{ title }}.** {{ next_time }}", marker: tick}
      - when: barred_here or barred_elsewhere or caught_at
        heading: At the door
      - each: barred_here
        text: "**{{ who }} is barred,** since day {{ on }}. {{ reason | cap }}"
      - when: barred_here and again | default(0)
        text: "{{ again.door }}"
      - when: caught_at
        text: "**Word has come** of the bust at {{ caught_at }}."
      - each: barred_elsewhere
        text: "**{{ who }}** is known to be barred from {{ house }}."
      - when: (caught_at or barred_elsewhere) and again | default(0)
        text: "{{ again.word }}"
      - when: known_cheats and hr_night.known_cheat_heat | default(0)
        style: small
        text: Known cheats start at Heat {{ hr_night.known_cheat_heat }}. That is our own option; by the book, every visit starts at 0.
      - when: mood and again | default(0)
        group:
          - heading: "{{ boss.name }} greets them"
          - read_aloud: "{{ again[mood] }}"
      - when: debts
        group:
          - heading: Owed today
          - include: hr-standing-debts
          - when: again | default(0)
            text: >-
              **{{ collector if pressing.id == id else again.stranger }}** comes for {{ pressing.who }}, on behalf of
              {{ pressing.to }}. {{ again.collection }}
      - include: hr-standing-remarks

  # `gen ledger`, in both editions.
  hr-standing:
    layout:
      - masthead: The Party's Ledger
        kicker: As it stands on day {{ day }}
      - stats:
          Owed: "{{ total if debts else 'Nothing' }}"
          Debts: "{{ debts | length }}"
          Bans: "{{ bans | length }}"
      - {when: debts, heading: Debts}
      - include: hr-standing-debts
      - {when: bans, heading: Barred}
      - each: bans
        table: [["**{{ who }}**", "{{ house }}", "Day {{ on }}", "{{ reason | cap }}"]]
        headers: [Who, From, Since, Why]
        widths: [18, 30, 10, 0]
      - when: purses
        group:
          - heading: Purses, as last counted
          - each: purses
            table: [["**{{ who }}**", "{{ purse }}", "Day {{ on }}"]]
            widths: [18, 30, 0]
      - include: hr-standing-remarks
      - {when: houses, heading: Where they have played}
      - each: houses
        audience: player
        table: [["**{{ house }}**", "{{ nights }}", "Day {{ on }}"]]
        headers: [House, Nights, Last there]
        widths: [0, 12, 14]
      - each: houses
        audience: gm
        table: [["**{{ house }}**", "{{ nights }}", "Day {{ on }}", "{{ heat }}", "{{ '*' ~ plot ~ '.*' if plot }} {{ ending }}"]]
        headers: [House, Nights, Last there, Heat, How it ended]
        widths: [30, 8, 11, 7, 0]
      - when: not (houses or debts or bans or purses or favours or grudges)
        text: Nothing has been logged by this day.

  hr-standing-debts:
    layout:
      - each: debts
        table:
          - - "**{{ who }}**"
            - "{{ to | cap }}{{ ', through ' ~ house if house != to }}"
            - "{{ borrowed }} on day {{ on }}{{ ', and ' ~ paid ~ ' paid' if paid }}"
            - "{{ rate | cap }}{{ ', next on day ' ~ grows_on if grows_on }}"
            - "**{{ owed }}**"
        headers: [Who, Owes, Borrowed, Interest, Today]
        widths: [14, 0, 21, 18, 17]
        align: [left, left, left, left, right]

  hr-standing-remarks:
    layout:
      - {when: favours, heading: Favours}
      - {each: favours, list: "{{ text }} *({{ house }}, day {{ on }})*"}
      - {when: grudges or secret_grudges, heading: Grudges}
      - {each: grudges, list: "{{ text }} *({{ house }}, day {{ on }})*"}
      - {each: secret_grudges, audience: gm, list: "**In secret.** {{ text }} *({{ house }}, day {{ on }})*"}
      - {when: notes, audience: gm, heading: Notes}
      - {each: notes, audience: gm, list: "{{ text }} *({{ house }}, day {{ on }})*"}

  # The packet's last page. Its labels are the journal's own, in the journal's order.
  hr-night-form:
    audience: gm
    layout:
      - masthead: For the journal
        kicker: "{{ venue.name }} · Night {{ night }}"
      - table:
          - ["**Day** {{ day if day }}", "**Heat,** at its highest"]
        widths: [35, 0]
        style: lines
      - heading: Ending
      - each: venue.plot.endings | default([])
        table: [["☐ **{{ entry.id }}**", "**{{ title }}.** *Next time:* {{ next_time }}"]]
        widths: [17, 0]
      - table: [["{{ '☐ Or, in your own words' if venue.plot.title | default('') }}"]]
        style: lines
      - heading: Money and bans
      - each: names
        table: [["{{ entry }}", "", "", "", "", "☐", "☐"]]
        headers: [Who, Purse, Owes, Interest, Paid, Barred, Unbarred]
        widths: [0, 14, 14, 16, 14, 9, 11]
        align: [left, left, left, left, left, center, center]
        style: ruled
      - when: venue.terms | default('')
        style: small
        text: Unless you say otherwise, a debt here is to {{ lender }}, at {{ rate }}.
      - table:
          - ["**Favour**"]
          - [""]
          - ["**Grudge**"]
          - ["**Secret grudge**"]
          - ["**Note**"]
          - [""]
          - [""]
        style: lines
