# Papers to hand across the table, filled in from the venue that `gen venue` rolls for the same seed and tier.
aids:
  debt-marker:
    title: Debt Marker
    summary: What is owed to the house, and who now holds the debt.
    journal: debts
    sheet: [venue, hr-prop]
    look: "{{ tier.look }}"
    one_page: true
    layout:
      - style: prop
        group:
          - group:
              - style: with-emblem
                group:
                  - include: hr-emblem
                  - {masthead: Marker, kicker: "{{ name }}", subtitle: "No. {{ serial }}"}
              - {text: "{{ debt_words }}", style: lead}
              - {text: "{{ debt }}", style: big}
              - text: Held by **{{ holder }}**, and due on demand, or in **{{ days }} days**{{ ' from day ' ~ signed_on if signed_on | default('') }}.
              - text: Until it is paid, it bears **{{ rate | default(interest ~ '% a ' ~ (period | default('month'))) }}**.
              - text: "{{ debt_terms }}"
              - style: across sealed
                group:
                  - group: [{signature: "", label: "{{ guest ~ ', the debtor' if guest else 'The debtor' }}"}]
                  - group: [{include: hr-signed}]
                  - group: [{include: hr-seal}]
      - style: prop
        group:
          - group:
              - {heading: "Counterfoil to marker no. {{ serial }}", level: 3}
              - text: >-
                  {{ debt }}, owed to {{ holder }} through {{ name }}.
                  {{ 'On day ' ~ today ~ ' it stands at **' ~ owed ~ '**.' if today | default('') }}
              - {each: "[1, 2, 3, 4, 5]", table: [["", "", "", ""]], headers: [Day, Interest, Paid, Still owing], widths: [25, 25, 25, 25], style: ledger}

  promissory-note:
    title: Promissory Note
    summary: The paper that the cage pays in when it will not pay in coin.
    sheet: [venue, hr-prop]
    look: "{{ tier.look }}"
    one_page: true
    layout:
      - each: "[0, 1]"
        style: prop
        group:
          - group:
              - style: with-emblem
                group:
                  - include: hr-emblem
                  - {masthead: "{{ name }}", kicker: "Promissory note · No. {{ serial + entry }}", subtitle: "{{ motto }}"}
              - {text: "{{ note_words }}", style: lead}
              - {text: "{{ amount }}", style: big}
              - text: Good only at {{ counting_house | default('the guildhouse') }} of **{{ guild }}**.
              - {text: "{{ note_terms }}", style: small}
              - style: across sealed
                group:
                  - group: [{signature: "", label: "{{ guest ~ ', the payee' if guest else 'The payee' }}"}]
                  - group: [{include: hr-signed}]
                  - group: [{include: hr-seal}]

  invitation:
    title: Invitation
    summary: A way in, with the night's games and the word for the door.
    sheet: [venue, hr-prop]
    look: "{{ tier.look }}"
    one_page: true
    layout:
      - style: prop
        group:
          - group:
              - include: hr-emblem
              - {masthead: "{{ name }}", subtitle: "{{ motto }}"}
              - {write_in: [Our guest], answers: ["{{ guest }}"], style: signed}
              - {text: "{{ welcome }}", style: lead}
              - {text: "{{ hour }}", style: big}
              - {heading: At the tables, level: 3}
              - {each: tables, text: "**{{ game }}** · {{ limits }}"}
              - {heading: At the door, level: 3}
              - text: "**{{ building.front }}.** {{ door }}"
              - {heading: A rule of the house, level: 3}
              - text: "{{ etiquette.1 }}"
              - style: across sealed
                group:
                  - group: [{include: hr-signed}]
                  - group: [{include: hr-seal}]

  barred-poster:
    title: Barred from the House
    summary: A poster for the door, with the culprit's likeness or a hooded stranger's.
    journal: bans
    sheet: [venue, hr-prop]
    look: "{{ tier.look }}"
    one_page: true
    layout:
      - style: prop
        group:
          - style: poster
            group:
              - {masthead: Barred, kicker: By order of the house, subtitle: "from {{ name }}"}
              - face: "{{ guest or 'a stranger' }}"
                about: ["{{ hr_faces.dress }}"]
                portrait: "{{ likeness | default('') or 'unknown' }}"
              - {write_in: [Known as], answers: ["{{ guest }}"], style: signed}
              - {text: "{{ offence }}", style: lead}
              - {text: "{{ reward }} reward", style: big}
              - text: "{{ if_seen }}"
              - style: across sealed
                group:
                  - {each: "[boss]", style: face, group: [{include: hr-boss-face}]}
                  - group: [{include: hr-signed}]
                  - group: [{include: hr-seal}]

  chips:
    title: Chips
    summary: Thirty of the house's chips, in values that suit its stakes.
    sheet: venue
    look: "{{ tier.look }}"
    layout:
      - label: "{{ name }}"
        emblem: "{{ name }}"
        design: "{{ emblem | default('') }} {{ hr_faces.dress }}"
        copies: 5
        chips:
          - "{{ tier.min_stake }}"
          - "{{ tier.min_stake }}"
          - "{{ tier.min_stake * 2 }}"
          - "{{ tier.min_stake * 5 }}"
          - "{{ tier.min_stake * 10 }}"
          - "{{ tier.min_stake * 20 }}"

layouts:
  hr-signed:
    layout:
      - {signature: "{{ boss.name }}", label: "{{ boss.name }}, for the house"}

sheets:
  # What the props need besides the venue. Pin any of it, as in `--set guest=Nessa`.
  hr-prop:
    title: Details for Props
    fields:
      guest: ""
      likeness: ""  # a picture of the guest, or words for the face
      serial: "[[9d100]]"
      terms: {sheet: hr-terms, same_seed: true}
      debt: "{{ terms.debt }}"
      holder: "{{ terms.lender }}"
      days: "{{ terms.days }}"
      interest: "{{ terms.interest }}"
      period: "{{ terms.period }}"
      rate: "{{ interest }}% a {{ period }}"
      signed_on: ""  # these three come from the journal
      today: ""
      owed: "{{ debt }}"
      debt_words: {roll: hr-marker-words}
      debt_terms: {roll: hr-marker-terms}
      amount: "{{ tier.min_stake * [[1d4*5+5]] }}"
      guild: "{{ terms.bank }}"
      counting_house: the guildhouse
      note_words: {roll: hr-note-words}
      note_terms: {roll: hr-note-terms}
      welcome: {roll: hr-welcome}
      hour: "{{ terms.opens }}"
      offence: {roll: hr-offence}
      reward: "{{ terms.reward }}"
      if_seen: {roll: hr-if-seen}

tables:
  # Leads up to the sum.
  hr-marker-words:
    title: A Marker's Opening
    rows:
      tier 1:
        - I played, I lost, I hadn't got it on me. I owe
        - This was read out to me and I nodded. I owe
      tier 2:
        - I, the undersigned, having examined the account and found it correct, owe
        - For value received, and since mislaid at the tables, I acknowledge a debt of
      tier 3:
        - Having been obliged for an evening, and wishing to be thought well of, I owe
        - Upon my honour, which the house has kindly had valued, I owe
      tier 4:
        - I, and whoever I may turn out to be, owe
        - In this life and any that can be shown to follow from it, I owe

  hr-marker-terms:
    title: A Marker's Terms
    rows:
      tier 1:
        - If I'm late they take the boots. If I'm later they take what's in them.
        - They know where my mum lives. They helped her in with the washing.
        - Losing this paper doesn't count. Nor does eating it.
      tier 2:
        - In default, the holder may seize my goods, and charge me for the cart.
        - Death will be accepted as a reason for delay, once, on production of the body.
        - The cost of writing to remind me will be added, as will the cost of this sentence.
      tier 3:
        - Until it is paid I shall dine where I am asked, and be agreeable to whoever is put next to me.
        - The holder may at any time prefer a small service to the money. The holder will judge what is small.
        - Should I forget, this paper will be read aloud at my wedding or my funeral, whichever is better attended.
      tier 4:
        - My shadow stands surety, and will be collected first.
        - Time is counted where the holder is. The debtor is advised that it runs faster there.
        - In default the holder may take one year of my life, and choose which.

  # Leads up to the sum.
  hr-note-words:
    title: A Note's Promise
    rows:
      tier 1:
        - Whoever's got this is owed, fair enough,
        - Good as money, nearly. Worth
      tier 2:
        - The house promises to pay, in the ordinary course of business,
        - On presentation and after due enquiry, pay the sum of
      tier 3:
        - The house is charmed to find that it owes
        - With compliments on a fortunate evening, and to spare you the weight,
      tier 4:
        - The house has always been going to pay
        - Against the reserves of this and the adjoining worlds, pay

  hr-note-terms:
    title: A Note's Small Print
    rows:
      tier 1:
        - No good if wet.
        - Go round the back and don't say who sent you.
        - If there's blood on it, it's half.
      tier 2:
        - Payable on weekday mornings, stocktaking and saints' days excepted.
        - Void if folded otherwise than as issued.
        - The bearer must bring two householders who will admit to the acquaintance.
      tier 3:
        - It is not usual to present this in person. One sends somebody.
        - The best families have never cashed theirs.
        - Kindly do not count the money in front of the clerk, who is a baronet.
      tier 4:
        - Not valid before it was written.
        - If two of you present this note, the elder will be paid.
        - The figure is correct while somebody is looking at it.

  # Leads up to the hour.
  hr-welcome:
    title: An Invitation's Words
    rows:
      tier 1:
        - Heard you've got money. Bring it. Don't bring anyone who runs faster than you.
        - There's a game on and we're a mug short. No offence.
        - You never got this. See you there.
      tier 2:
        - Your credit having been looked into, you are invited to an evening's play.
        - A seat has fallen vacant through insolvency, and is offered to you on the same terms.
        - The house will be open for business, and would value yours.
      tier 3:
        - The house is at home, and cannot think how it has managed so long without you.
        - You have been talked about, and we should so like to see whether it is true.
        - A very few friends are coming to play. Do wear something that you could bear to part with.
      tier 4:
        - Thank you for attending. This invitation is sent so that you will have done.
        - A place has been kept for you since before your language. It would be convenient if you came now.
        - Your name came up. It does so once in an age, and the house likes to mark the occasion.

  # The packet's night runs from eight until midnight.
  hr-hour:
    title: The Hour
    rows:
      tier 1: [After dark, When the watch has been by, Eightish]
      tier 2: [After the late market, Eight o'clock sharp, On the stroke of eight]
      tier 3: [Instead of the opera, From eight until late, At candle-lighting]
      tier 4: [At moonrise, When you next sleep, 'At eight, by any clock']

  hr-offence:
    title: Why They Are Barred
    rows:
      tier 1:
        - For having more dice going out than coming in.
        - For winning, and going on about it.
        - Knows what for.
      tier 2:
        - For a run of luck that the auditors were unable to reconcile.
        - For introducing dice of other than standard weight.
        - For irregularities at the table, and for their language when these were itemised.
      tier 3:
        - For cheating, and for doing it so that people noticed.
        - For sleeves of a fullness that fashion could not excuse.
        - For obliging a duchess to raise her voice.
      tier 4:
        - For rolling a number that had been withdrawn.
        - For remembering the result before the throw.
        - For an offence to be committed next spring.

  hr-if-seen:
    title: If They Are Seen
    rows:
      tier 1:
        - Shout first, then sit on them. No reward if it's the wrong one again.
        - Paid to whoever points. Double if they're still holding our money.
      tier 2:
        - Payable on identification within these premises. Claims in writing, in duplicate.
        - Do not extend credit. Detain in conversation and send for a bouncer.
      tier 3:
        - Should you meet this person, you have not. A word to any footman will be remembered.
        - Guests are asked to look through them until somebody comes.
      tier 4:
        - Applies to all their faces, heirs and earlier selves. Think the name clearly, and staff will attend.
        - Do not approach. Note the place and the century, and tell the cage.
