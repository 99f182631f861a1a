# Stat blocks for the boss, the muscle and the guards. The tier gives the numbers (hr-fighters), a weapon gives the
# character (fighting-styles.yaml), and a game's row of hr-block-wording does the sums and words the lines.
sheets:
  hr-stat-block:
    title: "{{ name }}"
    summary: One of a house's staff, ready to fight.
    audience: gm
    fields:
      name: "{{ rank }}"
      role: muscle  # or boss, or guards
      stats: ""     # which kind of muscle
      game: "{{ hr_fighters.games[hr_fighters.game] }}"
      rank: "{{ game[role][min(tier, game.top_tier)] }}"
      weapon: "{{ [[hr-boss-weapon]] if role == 'boss' else hr_muscle.kinds[stats | lower] | default(rank.weapon) }}"
      build: "{{ hr_fighters.builds[weapon.build | default('boss')] }}"
      kind: "{{ weapon.kind | default(rank.kind) }}"
      speed: "{{ weapon.speed | default('30 ft.') }}"
      # A boss's sheet gives these four, and the abilities behind them follow from them.
      insight: "{{ rank[build.wis] }}"
      perception: "{{ rank[build.wis] + rank.training }}"
      deception: "{{ rank[build.cha] }}"
      sleight: "{{ rank[build.dex] }}"
      attack_modifier: "{{ max(-4, min(sleight - rank.training, 10)) | int if role == 'boss' else rank.high }}"
      abilities:
        sheet: hr-abilities
        with:
          str: "{{ game.scores[5 + rank[build.str]] }}"
          dex: "{{ game.scores[5 + (attack_modifier if role == 'boss' else rank[build.dex])] }}"
          con: "{{ game.scores[5 + rank.fair] }}"
          int: "{{ game.scores[5 + (rank[build.int] | default(build.int))] }}"
          wis: "{{ game.scores[5 + (max(-4, min(insight - rank.training, 10)) if role == 'boss' else insight)] }}"
          cha: "{{ game.scores[5 + (max(-4, min(deception - rank.training, 10)) if role == 'boss' else deception)] }}"
      armour_class: "{{ rank.armour_class }}"
      hit_die: "{{ weapon.hit_die | default(rank.hit_die) }}"
      points_a_die: "{{ (hit_die + 1) / 2 + rank.fair }}"
      hit_points: "{{ rank.hit_points if not game.has_hit_dice else (rank.hit_points // points_a_die * points_a_die) | int }}"
      # The count of hit dice. Whatever they leave over of a boss's pinned hit points goes into the bonus.
      level: "{{ max(1, ((hit_points | first_number) + 0.5) // points_a_die) }}"
      hit_bonus: "{{ (hit_points | first_number) - level * (hit_die + 1) // 2 }}"
      hit_dice: "{{ level ~ 'd' ~ hit_die ~ (hit_bonus | signed if hit_bonus) if game.has_hit_dice }}"
      wording: {roll: hr-block-wording, live: true}
      eac: "{{ wording.energy_armour | default('') }}"
      attack_bonus: "{{ wording.to_hit }}"
      damage: "{{ wording.dealt }}"
      save_dc: "{{ wording.dc }}"
      challenge: "{{ rank.challenge | default(level) }}"
      xp: "{{ rank.xp | default('') }}"
      lines: "{{ wording.above }}"
      details: "{{ wording.below }}"
      traits: "{{ wording.always }}"
      actions: "{{ wording.on_its_turn }}"

  hr-abilities:
    title: Abilities
    audience: gm
    fields: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}

tables:
  hr-block-wording:
    title: A Stat Block's Lines
    audience: gm
    repeats: true
    rows:
      - text: fifth edition
        values:
          to_hit: "{{ rank.training + attack_modifier }}"
          dc: "{{ 8 + to_hit }}"
          dealt: "{{ rank.dice }}d{{ rank.sides }}{{ attack_modifier | signed if attack_modifier }}"
          average: "{{ max(1, rank.dice * (rank.sides + 1) // 2 + attack_modifier) }}"
          boss_skills: >-
            Deception {{ deception | signed }}, Insight {{ insight | signed }},
            Perception {{ perception | signed }}, Sleight of Hand {{ sleight | signed }}
          above:
            - "**Armour Class** {{ armour_class }}"
            - "**Hit Points** {{ hit_points }} ({{ hit_dice }})"
            - "**Speed** {{ speed }}"
          below:
            - "**Skills** {{ boss_skills if role == 'boss' else 'Perception ' ~ (perception | signed) }}"
            - "**Senses** {{ weapon.senses ~ ', ' if weapon.senses | default('') }}passive Perception {{ 10 + perception }}"
            - "**Challenge** {{ rank.challenge }} ({{ rank.xp | commas }} XP)"
          always:
            - "***{{ build.trait }}.*** {{ build.text }}"
          on_its_turn:
            - >-
              ***{{ weapon }}{{ ' (' ~ (rank.attacks | times) ~ ' a turn)' if rank.attacks > 1 }}.***
              {{ to_hit | signed }} to hit, {{ weapon.reach | default('reach 5 ft.') }}
              *Hit:* {{ average }} ({{ dealt }}) {{ weapon.harm }}.
            - >-
              ***{{ weapon.move }} (recharge 5–6).*** Replaces one attack. A foe within {{ weapon.near | default(5) }} ft.
              makes a DC {{ dc }} {{ weapon.save }} save or {{ weapon.fail }}.

rules:
  hr-fighters:
    title: The Staff in a Fight
    audience: gm
    text: The numbers behind the stat blocks of a house's boss, muscle and guards.
    values:
      game: fifth_edition
      games:
        fifth_edition:
          name: Fifth edition
          top_tier: 4
          has_hit_dice: true
          scores: [1, 3, 5, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]  # for each modifier from -5
          # `training` is the proficiency bonus. `high`, `fair`, `plain` and `low` are the modifiers that a build shares
          # out: attacks use `high`, and Constitution is `fair`. Hit points are rounded down to whole hit dice.
          boss:
            1: &boss {name: Ring boss, kind: "Medium or Small humanoid, pit boss", challenge: 1/2, xp: 100, training: 2, high: 2, fair: 1, plain: 0, low: 0,
                      armour_class: 13, hit_points: 25, hit_die: 8, attacks: 2, dice: 1, sides: 8}
            2: {<<: *boss, name: Hall boss, challenge: 2, xp: 450, armour_class: 14, hit_points: 49, dice: 3, sides: 6}
            3: {<<: *boss, name: Casino boss, challenge: 5, xp: 1800, training: 3, fair: 2, armour_class: 15, hit_points: 89, attacks: 3, dice: 3, sides: 6}
            4: {<<: *boss, name: Vault boss, kind: "Medium or Small, pit boss", challenge: 9, xp: 5000, training: 4, fair: 3, plain: 1,
                armour_class: 16, hit_points: 145, attacks: 3, dice: 6, sides: 6}
          muscle:
            1: &muscle
              {name: Ring muscle, kind: Medium humanoid, challenge: 1, xp: 200, training: 2, high: 3, fair: 2, plain: 0, low: -1,
               armour_class: 13, hit_points: 46, hit_die: 8, attacks: 2, dice: 1, sides: 8,
               weapon: {name: Heavy Blow, build: brute, harm: bludgeoning, move: Bowl Over, save: Strength, fail: falls prone}}
            2: {<<: *muscle, name: Hall muscle, challenge: 3, xp: 700, high: 4, plain: 1, armour_class: 15, hit_points: 80, dice: 2}
            3: {<<: *muscle, name: Casino muscle, challenge: 6, xp: 2300, training: 3, high: 4, fair: 3, plain: 1, low: 0,
                armour_class: 16, hit_points: 130, dice: 4}
            4: {<<: *muscle, name: Vault muscle, challenge: 10, xp: 5900, training: 4, high: 5, fair: 4, plain: 2, low: 1,
                armour_class: 18, hit_points: 190, attacks: 3, dice: 5, sides: 6}
          guards:
            1: &guard
              {name: House Thug, kind: Medium humanoid, challenge: 1/8, xp: 25, training: 2, high: 1, fair: 1, plain: 0, low: -1,
               armour_class: 11, hit_points: 11, hit_die: 8, attacks: 1, dice: 1, sides: 4,
               weapon: {name: Club, build: crew, harm: bludgeoning, move: By the Collar, save: Strength, fail: is hauled 10 ft. towards the door}}
            2: {<<: *guard, name: Bouncer, challenge: 1/2, xp: 100, high: 3, low: 0, armour_class: 14, hit_points: 39, sides: 8,
                weapon: {name: Crossbow, build: marksman, harm: piercing, reach: range 80/320 ft., move: Pin the Sleeve, near: 30, save: Dexterity,
                         fail: cannot move until it spends an action pulling the bolt out}}
            3: {<<: *guard, name: Lantern Guard, challenge: 1, xp: 200, high: 2, fair: 2, plain: 1, low: 0, armour_class: 16, hit_points: 39, attacks: 2, sides: 8,
                weapon: {name: Dress Blade, build: crew, harm: slashing, senses: "*detect magic* 30 ft. by lantern", move: Unshutter, near: 15, save: Constitution,
                         fail: is blinded until the end of its next turn}}
            4: {<<: *guard, name: Warden, kind: Medium outsider, challenge: 3, xp: 700, high: 3, fair: 3, plain: 2, low: 0,
                armour_class: 17, hit_points: 68, attacks: 2, dice: 2, sides: 8,
                weapon: {name: Warding Touch, build: crew, harm: force, reach: reach 10 ft., senses: truesight 60 ft., move: Anti-magic, near: 30, save: Charisma,
                         fail: "casts no spell, and its magic items sleep, until the end of its next turn"}}
      # Which of a rank's modifiers each ability gets, and a trait that holds in any game.
      builds:
        boss: {name: boss, str: plain, dex: high, int: fair, wis: fair, cha: fair, trait: Knows the Floor,
               text: "Crowds and furniture are no hindrance, and slipping away round a table gives nobody a free attack."}
        brute: {name: brute, str: high, dex: plain, int: low, wis: plain, cha: low, trait: In the Way,
                text: "While this one fills a doorway, nobody gets by, or sees well enough to shoot past."}
        soldier: {name: soldier, str: high, dex: plain, int: plain, wis: fair, cha: plain, trait: Bodyguard,
                  text: "Once a round, can take a hit that was meant for the boss, if within 5 ft."}
        quick: {name: quick, str: plain, dex: high, int: plain, wis: fair, cha: plain, trait: Over the Tables,
                text: "Crosses furniture at full speed, and gets up from the floor for 5 ft. of movement."}
        caster: {name: caster, str: low, dex: plain, int: fair, wis: high, cha: fair, trait: Minds the Guests,
                 text: "Never strikes a bystander, and is not hindered by fighting at close quarters."}
        beast: {name: beast, str: high, dex: fair, int: -4, wis: plain, cha: low, trait: Has Your Scent,
                text: "Can follow anyone who has sat at a table tonight, hidden or not, until dawn."}
        thing: {name: mindless, str: high, dex: low, int: -4, wis: plain, cha: low, trait: Under Orders,
                text: "Cannot be charmed, frightened or poisoned. If the boss falls, it repeats its last order."}
        mighty: {name: mighty, str: high, dex: fair, int: fair, wis: fair, cha: high, trait: Above All This,
                 text: "Cannot be frightened, and will hear one good argument, even in mid-swing."}
        crew: {name: crew, str: high, dex: plain, int: low, wis: plain, cha: plain, trait: Only a Job,
               text: "Strikes to knock out. Gives up once the boss has gone, or half the guards are down."}
        marksman: {name: marksman, str: plain, dex: high, int: plain, wis: plain, cha: low, trait: Only a Job,
                   text: "Will not shoot through a guest. Gives up once the boss has gone, or half the guards are down."}

layouts:
  # Reads a boss's fields.
  hr-boss-stat-block:
    audience: gm
    layout:
      - {stat_block: "{{ stat_block }}", when: stat_block.actions | default(0), compact: true}
