# Western stat blocks, for Go Fer Yer Guns! and for Starfinder. High Roller's stat-blocks.yaml explains the parts.
rules:
  ww-fighters:
    replaces: hr-fighters
    title: The Help in a Fight
    text: The numbers behind the stat blocks of a western house. `game` is `old_school` or `starfinder`.
    values:
      game: old_school
      games:
        # A level is a hit die. `training` is what a boss's checks have over their abilities, and `levels_a_point`
        # is how many levels it takes to earn +1 to hit.
        old_school:
          name: Go Fer Yer Guns!
          top_tier: 3
          has_hit_dice: true
          scores: [1, 3, 5, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]
          boss:
            1: &boss {name: Saloon boss, kind: Boss of the house, training: 2, high: 2, fair: 2, plain: 0, low: 0, levels_a_point: 2,
                      armour_class: 13, hit_points: 25, hit_die: 10, attacks: 1, dice: 1, sides: 6}
            2: {<<: *boss, name: Hall boss, training: 3, armour_class: 14, hit_points: 49, sides: 8}
            3: {<<: *boss, name: Line boss, training: 4, armour_class: 15, hit_points: 89, attacks: 2, sides: 8}
          muscle:
            1: &muscle
              {name: Saloon muscle, kind: Hired hand, training: 0, high: 2, fair: 1, plain: 0, low: -1, levels_a_point: 1,
               armour_class: 12, hit_points: 20, hit_die: 10, attacks: 1, dice: 1, sides: 8,
               weapon: &fists {name: Fists, build: brute, harm: bludgeoning, move: Bum's Rush, save: Strength, fail: is run 10 ft. towards the door}}
            2: {<<: *muscle, name: Hall muscle, high: 3, fair: 2, armour_class: 13, hit_points: 45, sides: 10}
            3: {<<: *muscle, name: Line muscle, high: 3, fair: 2, plain: 1, low: 0, armour_class: 15, hit_points: 68, attacks: 2, sides: 10}
          guards:
            1: &guard
              {name: Saloon Tough, kind: Hired hand, training: 0, high: 1, fair: 1, plain: 0, low: -1, levels_a_point: 1,
               armour_class: 10, hit_points: 6, hit_die: 8, attacks: 1, dice: 1, sides: 6,
               weapon: &club {name: Club, build: crew, harm: bludgeoning, move: By the Belt, save: Strength, fail: is slid 10 ft. along the bar}}
            2: {<<: *guard, name: Shotgun Guard, armour_class: 12, hit_points: 11, dice: 2, sides: 4,
                weapon: &shotgun {name: Shotgun, build: marksman, harm: piercing, reach: range 30 ft., move: Both Hammers Back, near: 30, save: Wisdom,
                                  fail: stays just where it is on its next turn}}
            3: {<<: *guard, name: Line Guard, high: 2, low: 0, armour_class: 13, hit_points: 17, sides: 8,
                weapon: &revolver {name: Revolver, build: marksman, harm: piercing, reach: range 50 ft., move: Drop It, near: 30, save: Dexterity,
                                   fail: has its weapon shot out of its hand}}
        # `armour_class` is KAC. The figures keep close to those that the game gives a combatant of each CR.
        starfinder:
          name: Starfinder
          armour: KAC
          top_tier: 3
          has_hit_dice: false
          scores: [−5, −4, −3, −2, −1, +0, +1, +2, +3, +4, +5, +6, +7, +8, +9, +10]
          saves: {Strength: Fortitude, Constitution: Fortitude, Dexterity: Reflex, Intelligence: Will, Wisdom: Will, Charisma: Will}
          boss:
            1: &cr1 {name: Saloon boss, kind: Medium humanoid (human), challenge: 1, xp: 400, training: 1, high: 4, fair: 2, plain: 1, low: 0,
                     armour_class: 13, hit_points: 20, hit_die: 8, fort: 3, reflex: 3, will: 1, attack: 8, dc: 10, dice: 1, sides: 6, extra: 1}
            2: &cr3 {<<: *cr1, name: Hall boss, challenge: 3, xp: 800, training: 2, armour_class: 16, hit_points: 40, fort: 5, reflex: 5, will: 2, attack: 11, dc: 12, extra: 3}
            3: &cr5 {<<: *cr1, name: Line boss, challenge: 5, xp: 1600, training: 3, high: 5, fair: 3, plain: 2,
                     armour_class: 19, hit_points: 70, fort: 7, reflex: 7, will: 4, attack: 14, dc: 13, sides: 8, extra: 5}
          muscle:
            1: {<<: *cr1, name: Saloon muscle, training: 3, weapon: *fists}
            2: {<<: *cr3, name: Hall muscle, training: 6, weapon: *fists}
            3: {<<: *cr5, name: Line muscle, training: 8, weapon: *fists}
          guards:
            1: {<<: *cr1, name: Saloon Tough, challenge: 1/3, xp: 135, training: 3, high: 3, fair: 1, plain: 0, armour_class: 12, hit_points: 6,
                fort: 1, reflex: 1, will: 0, attack: 4, dc: 8, sides: 4, extra: 0, weapon: *club}
            2: {<<: *cr1, name: Shotgun Guard, training: 4, weapon: *shotgun}
            3: {<<: *cr1, name: Line Guard, challenge: 2, xp: 600, training: 6, armour_class: 15, hit_points: 25,
                fort: 4, reflex: 4, attack: 10, dc: 11, extra: 2, weapon: *revolver}

  ww-muscle:
    replaces: hr-muscle
    title: Kinds of Hired Hand
    text: A way of fighting for each name that a row of muscle gives as its `stats`. Any other name uses its fists.
    values:
      kinds:
        brawler:
          {name: Whatever Is Handy, build: brute, harm: bludgeoning,
           move: Through the Window, save: Strength, fail: is thrown 10 ft. and lands flat}
        gunhand:
          {name: Well-Worn Gun, build: quick, harm: piercing, reach: range 50 ft.,
           move: Dance, near: 30, save: Wisdom, fail: hops 10 ft. backwards with bullets at its toes}
        bruiser:
          {name: Haymaker, build: brute, harm: bludgeoning,
           move: Bear Hug, save: Strength, fail: is held off the floor until it makes the save on a later turn}
        gunslinger:
          {name: Six-Gun, build: quick, harm: piercing, reach: range 50 ft.,
           move: Faster Than You, near: 50, save: Dexterity, fail: has its weapon shot out of its hand}
        detective:
          {name: Pocket Revolver, build: quick, harm: piercing, reach: range 30 ft.,
           move: Come Along Quietly, save: Dexterity, fail: is handcuffed to the nearest rail}
        duellist:
          {name: Pistol or Sabre, build: quick, harm: piercing, reach: reach 5 ft. or range 50 ft.,
           move: Demand Satisfaction, near: 30, save: Wisdom, fail: can attack nobody else on its next turn}

tables:
  ww-block-wording:
    replaces: hr-block-wording
    title: A Western Stat Block's Lines
    repeats: true
    rows:
      - text: old school
        when: ww_fighters.game != 'starfinder'
        values:
          to_hit: "{{ level // rank.levels_a_point + attack_modifier }}"
          dc: "{{ 10 + level // 2 }}"
          dealt: "{{ rank.dice }}d{{ rank.sides }}{{ attack_modifier | signed if attack_modifier }}"
          average: "{{ max(1, rank.dice * (rank.sides + 1) // 2 + attack_modifier) }}"
          boss_skills: >-
            to lie {{ deception | signed }}, to read a face {{ insight | signed }},
            to notice {{ perception | signed }}, to palm {{ sleight | signed }}
          above:
            - "**Level** {{ level }}"
            - "**Armour Class** {{ armour_class }}"
            - "**Hit Points** {{ hit_points }} ({{ hit_dice }})"
            - "**Move** {{ speed }}"
          below:
            - "**Attack Bonus** {{ to_hit | signed }}"
            - "**Saves** {{ (level // 2) | signed }}, plus the ability"
            - "**Checks** {{ boss_skills if role == 'boss' else 'to notice ' ~ (perception | signed) }}"
          always:
            - "***{{ build.trait }}.*** {{ build.text }}"
          on_its_turn:
            - >-
              ***{{ weapon }}{{ ' (' ~ (rank.attacks | times) ~ ' a turn)' if rank.attacks > 1 }}.***
              {{ to_hit | signed }} to hit, {{ weapon.reach | default('reach 5 ft.') }} *Hit:* {{ average }} ({{ dealt }}).
            - >-
              ***{{ weapon.move }} (once a fight).*** Replaces one attack. A foe within {{ weapon.near | default(5) }} ft.
              makes a DC {{ dc }} {{ weapon.save }} save or {{ weapon.fail }}.
      - text: Starfinder
        when: ww_fighters.game == 'starfinder'
        values:
          energy_armour: "{{ (armour_class | first_number(rank.armour_class)) - 2 }}"
          to_hit: "{{ rank.attack }}"
          dc: "{{ rank.dc }}"
          # A blow adds Strength, and a shot adds nothing.
          bonus: "{{ rank.extra + (0 if 'range' in weapon.reach | default('') else rank[build.str]) }}"
          dealt: "{{ rank.dice }}d{{ rank.sides }}{{ bonus | signed if bonus }}"
          average: "{{ rank.dice * (rank.sides + 1) // 2 + bonus }}"
          boss_skills: >-
            Bluff {{ deception | signed }}, Perception {{ perception | signed }},
            Sense Motive {{ insight | signed }}, Sleight of Hand {{ sleight | signed }}
          above:
            - "**EAC** {{ energy_armour }}"
            - "**KAC** {{ armour_class }}"
            - "**HP** {{ hit_points }}"
            - "**Speed** {{ speed }}"
          below:
            - "**Saves** Fort {{ rank.fort | signed }}, Ref {{ rank.reflex | signed }}, Will {{ rank.will | signed }}"
            - "**Skills** {{ boss_skills if role == 'boss' else 'Perception ' ~ (perception | signed) }}"
            - "**CR** {{ rank.challenge }} ({{ rank.xp | commas }} XP)"
          always:
            - "***{{ build.trait }}.*** {{ build.text }}"
          on_its_turn:
            - >-
              ***{{ weapon }}.*** {{ to_hit | signed }} to hit KAC, {{ weapon.reach | default('reach 5 ft.') }}
              *Hit:* {{ average }} ({{ dealt }}) {{ weapon.harm }}.
            - >-
              ***{{ weapon.move }} (once a fight).*** Standard action. A foe within {{ weapon.near | default(5) }} ft.
              makes a DC {{ dc }} {{ game.saves[weapon.save] }} save or {{ weapon.fail }}.

  ww-boss-weapon:
    replaces: hr-boss-weapon
    title: What the Boss Keeps Handy
    rows:
      tier 1:
        - text: Pepperbox
          values: {harm: piercing, reach: range 20 ft., move: All Barrels at Once, near: 15, save: Dexterity, fail: dives flat on the floor}
        - text: Bung Starter
          values: {harm: bludgeoning, move: House Whiskey, near: 10, save: Constitution, fail: "takes it in the eyes, and is blind for its next turn"}
        - text: Boot Knife
          values: {harm: slashing, move: Kick the Table, near: 10, save: Strength, fail: goes down under it}
        - text: Quirt
          values: {harm: slashing, move: Drinks on Whoever Stops Them, near: 30, save: Strength, fail: is held by thirsty men and cannot move on its next turn}
      tier 2:
        - text: Sleeve Derringer
          values: {harm: piercing, reach: range 20 ft., move: Hands Up First, near: 20, save: Wisdom, fail: "believes the surrender, and does not attack on its next turn"}
        - text: Poke of Gold Dust
          values: {harm: bludgeoning, move: Let It Burst, near: 10, save: Dexterity, fail: "is blind for its next turn, and worth panning"}
        - text: Sawn-Off Under the Desk
          values: {harm: piercing, reach: range 20 ft., move: Shoot the Chandelier, near: 30, save: Dexterity, fail: is pinned under it until a friend lifts it}
        - text: Bowie Knife
          values: {harm: slashing, move: Light the Fuse, near: 30, save: Wisdom, fail: runs for cover from what proves to be a candle}
      tier 3:
        - text: Pearl-Handled Revolver
          values: {harm: piercing, reach: range 50 ft., move: Ring for Full Stop, near: 60, save: Dexterity, fail: is thrown flat by the jolt}
        - text: Sword Cane
          values: {harm: piercing, move: Hook and Twist, save: Strength, fail: sees its weapon go out of the window}
        - text: Cane Gun
          values: {harm: piercing, reach: range 30 ft., move: Your Right Name, near: 30, save: Wisdom, fail: "hears it, with the reward, and loses its next attack"}
        - text: Presentation Pistol
          values: {harm: piercing, reach: range 50 ft., move: Flaming Brandy, near: 15, save: Dexterity, fail: spends its next turn putting out its coat}
