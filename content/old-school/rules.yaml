# The old-school house rules. Each number stands once, under `values`; the prose, the tables and the sheets read it.
rules:
  six-demon-bag:
    title: Six Demon Bag
    ornament: purse
    summary: A caster's private bag of wonders, and the risk of losing it.
    values:
      level_bonus: 1
      cost: 500 gp
      item_die: 3
      save_penalty: 2
      # The level at which a magic-user first casts each level of spell, for the cost table and the rolled bag.
      first_cast: {1: 1, 2: 3, 3: 5, 4: 7, 5: 9, 6: 12, 7: 14, 8: 16, 9: 18}
    text: |
      > It is about the size of a cat, it smells of cloves and thunder, and no, you may not hold it.

      Any spell caster may put together a bag of reagents and talismans, something like a medicine bag. It is
      a personal thing, and no two are alike.

      - **What it does.** Your spells count as {{ level_bonus | words }} caster {{ 'level' | plural(level_bonus) }} higher
        for duration, range and effect. It does not let you cast a higher level of spell.
      - **What it costs.** Your character level × your highest spell level × {{ cost }}.
      - **What is in it.** 1d{{ item_die }} items, plus one for each level of your highest spell. They are costly rather
        than rare, though one or two may take a quest.
      - **When it is outgrown.** On reaching a new spell level, you must make it again at full cost.
      - **If it is stolen.** You save at −{{ save_penalty }} against the spells of anyone who holds a bag of yours. An old
        one serves them as well as your current one, so an old bag should be destroyed.

      ![[demon-bag-costs]]
    example: |
      Ysolde is of 5th level and casts 3rd-level spells. Her bag costs 5 × 3 × {{ cost }} = {{ cost * 15 }} and holds
      1d{{ item_die }} + 3 items. With it she casts as if of {{ (5 + level_bonus) | ordinal }} level, but still has no 4th-level
      spells. Her last bag went out with the rubbish. If her rival has found it, she saves against him
      at −{{ save_penalty }}.
    gm: |
      Always ask what became of the old bag, and write down the answer. Have the player name what is in the
      new one, and make the last item a reason to go somewhere.

  going-for-broke:
    title: Going for Broke
    ornament: axe
    summary: Lose your shield, then something dearer, and keep your head.
    text: |
      > The axe comes down. You have a shield, a lantern and a skull, and it is going through one of them.

      1. **The shield goes first.** When you are hit, you may give up your shield to cancel that one hit. There is no
         roll. The shield is kindling.
      2. **Then go for broke.** After that, and once only, you may give up another piece of equipment to a blow. Make a
         saving throw, against death if your game splits its saves. Succeed, and the hit is cancelled. Fail, and it
         becomes a **critical hit**.

      The GM may grant a bonus on the save if the thing is precious. None of this is a parry: you are paying for your
      life with your belongings.
    example: |
      An ogre hits Brannoch, who gives up his shield and takes no harm. Next round it hits him again, and he holds up
      his grandmother's harp. The GM has heard a good deal about that harp, and grants a bonus. Brannoch makes the
      save, and is left holding some strings. If there is a third blow he must simply take it.
    gm: |
      Give the bonus for what the player will be sorry to lose, whatever it would fetch at market. Have them name the
      item before they roll.

  combat-stances:
    title: Combat Stances
    ornament: swords
    summary: Strike harder or stay safer, a round at a time.
    text: |
      There is more than one way to stand in front of something that wants to kill you. Declare your stance **before
      initiative is rolled**. It is in force from that moment, even if the enemy acts first. Players choose from the table.
      For monsters, the GM may choose or roll.

      ![[monster-stance]]
    example: |
      Down to her last few hit points, Nessa declares Fighting Defensively, and loses initiative. No matter: her armour
      class is already the better for it when the gnoll swings. Her own blow comes afterwards, at the stance's
      penalty to hit.
    gm: |
      Use stances sparingly for monsters. Give one to the chieftain or the cornered beast, and let the rank and file
      attack as normal.

  moon-gates:
    title: Moon Gates
    ornament: gate
    summary: Ancient doors to other realms, and some of the keys that open them.
    text: |
      > The ring of stone is taller than a mounted man. Through it you can see the same wet field that you can see
      > around it. The sheep will not walk through.

      Nobody knows who made the moon gates. They were ancient when the first chronicler complained about them. Each
      joins the mortal world to another realm, and the way to open it is lost, found, guarded and lost again.
      There is no end to their variety, and these five keys are only examples.

      ![[os-gate-keys]]

      ### Knowing one when you see it

      A shut gate is only a ring of old stone, and may have been a sheepfold or a chapel door for a thousand years. Ask
      the neighbours. There will be a night when nobody goes near it, a saying that nobody can explain, and a family
      whose grandmother came from nowhere.

      ### Finding the key

      Whoever last used the gate meant to come back, and left themselves a reminder. Look for it in what people copy
      without understanding: a calendar, a dance, the pattern on a bridal quilt. Somebody else will be looking too.

      ### Before you step through

      Find out how long it stays open. Find out whether the same key works from the other side. Leave someone behind
      with a rope, a lantern and the name of a good priest.
    example: |
      The gate in the miller's field opens to a ritual with an offering. The ritual survives as a skipping rhyme that
      every child in the village knows. The offering was in the last verse, which their mothers made them drop.
    gm: |
      The die for the keys is our addition: choose a key, or invent a sixth, as you please.

      Show the party a shut gate long before they can open it. Decide what is on the far side, and how they
      will get home, before they find the key.

  shield-wall:
    title: Shield Wall
    ornament: shield
    summary: Lock shields with your neighbours, and let the enemy come to you.
    values:
      bearers: 3
      gap_bearers: 2
      armour_bonus: 2
      normal_stops: {chance: 1, out_of: 2}
      heavy_stops: {chance: 3, out_of: 4}
      most_free_attacks: 2
      unarmed_bonus: 2d6
    text: |
      > Rim over rim, left foot forward. The one beside you is now your dearest friend.

      ### What it takes

      A wall needs **{{ bearers | words }} bearers**, or {{ gap_bearers | words }} in a gap with solid sides. They must carry
      normal, heavy or tower shields; bucklers will not do.

      Fighters, paladins and clerics know the drill, though druids do not. Anyone who can use a shield can learn it
      from them. A caster who has been trained may take a place with the *shield* spell, which counts as a tower shield.

      ### What it gives

      - Armour class is **{{ armour_bonus }} better**, on top of the shield's own bonus.
      - Ordinary missiles, and *magic missile* too, are stopped {{ normal_stops.chance }} in {{ normal_stops.out_of }} by normal
        shields, and {{ heavy_stops.chance }} in {{ heavy_stops.out_of }} by heavy or tower shields.
      - Those behind the wall cannot be attacked directly.
      - Anyone who rushes it takes a free attack from {{ 'one or two' if most_free_attacks == 2 else 'up to ' ~ (most_free_attacks | words) }} of the bearers.
      - Bearers add **{{ unarmed_bonus }}** to unarmed attack rolls, whether attacking or defending.

      ### What it costs

      - Bearers fight with thrusting weapons, or one-handed weapons that strike or chop. No daggers, nothing thrown,
        and nothing two-handed.
      - Those behind need weapons with reach. A spell needs a gap in the wall, unless it strikes indirectly.
      - The wall moves at the pace of its slowest bearer.
      - Where the formation cannot hold, it gives nothing at all.

      ### How it breaks

      The wall is breached **for a round** by any of these:

      - An unarmed overbearing attack that wins. The defender adds the {{ unarmed_bonus }}, and the free attacks apply.
      - A bearer killed or disabled.
      - A spell fit for the job.

      It cannot form again with fewer than {{ bearers | words }} bearers.
    example: |
      {{ bearers | words | cap }} fighters with normal shields lock them across a bridge, with the wizard behind. A goblin's
      arrow is stopped {{ normal_stops.chance }} in {{ normal_stops.out_of }}; if it gets by, it must still hit an armour class
      {{ armour_bonus }} better than usual. Then a bugbear rushes in to overbear. It takes the free attacks, and the
      fighter whom it grabs adds {{ unarmed_bonus }}. If the bugbear wins anyway, the wizard has a very long round ahead.
    gm: |
      Hobgoblins drill too. Let the party break itself on a wall once, and it will want one of its own.

  thief-skills:
    title: Thief Skills for Everyone
    ornament: key
    summary: Anyone may try a lock or a wall, but only a thief gets better at it.
    values:
      anyone: {climb: 80, traps: 10, hear: 2, hide: 10, move: 20, locks: 5}
      dwarf: {traps: 10, hide: 5, move: 5, locks: 5}
      elf: {hide: 15, move: 10}
      halfling: {traps: 5, hide: 10, move: 10, locks: 10}
      ranger_levels_lower: 2
    text: |
      You need no guild's permission to tiptoe. Any character may try a thief's skills at the chances below, which
      **never rise with level**. Dwarves, elves and halflings add their own column to the one for anyone. Half-elves add nothing.

      | Skill | Anyone | Dwarf | Elf | Halfling |
      |---|:-:|:-:|:-:|:-:|
      | Climb Walls | {{ anyone.climb }}% | – | – | – |
      | Delicate Tasks and Traps | {{ anyone.traps }}% | {{ dwarf.traps | signed }}% | – | {{ halfling.traps | signed }}% |
      | Hear Sounds | {{ anyone.hear }} in 6 | – | – | – |
      | Hide in Shadows | {{ anyone.hide }}% | {{ dwarf.hide | signed }}% | {{ elf.hide | signed }}% | {{ halfling.hide | signed }}% |
      | Move Silently | {{ anyone.move }}% | {{ dwarf.move | signed }}% | {{ elf.move | signed }}% | {{ halfling.move | signed }}% |
      | Open Locks | {{ anyone.locks }}% | {{ dwarf.locks | signed }}% | – | {{ halfling.locks | signed }}% |

      Roll percentile dice, or a d6 to hear, and succeed on the number shown or less. Armour heavier than leather changes
      these chances as the GM sees fit.

      ### What each is good for

      - **Climb Walls.** Stone with no ladder against it. Most people can, and the rest find out quickly.
      - **Delicate Tasks and Traps.** Drawing a needle from a lock, or a purse from a belt.
      - **Hear Sounds.** An ear to the door, with the helmet off and everyone else holding their breath.
      - **Hide in Shadows.** Standing where a guard might look, and being taken for a coat.
      - **Move Silently.** Crossing the room without waking whatever lives in it.
      - **Open Locks.** A bent nail, a good deal of patience, and a low opinion of locksmiths.

      ### Rangers (optional)

      In the wilderness, a ranger has the skills of a thief {{ ranger_levels_lower | words }}
      {{ 'level' | plural(ranger_levels_lower) }} lower, traps included. This does not cover picking pockets, opening locks,
      backstabbing or any skill outside the table. For pockets and locks, a ranger has the same chances as anyone.
    example: |
      With the thief at the bottom of a pit, the halfling cook tries the lock with a skewer. She has
      {{ anyone.locks }}% + {{ halfling.locks }}% = {{ anyone.locks + halfling.locks }}%, and will have the same at 10th level. The elf keeps watch from the shadows
      at {{ anyone.hide + elf.hide }}%. Once they are out in the woods, their {{ (ranger_levels_lower + 4) | ordinal }}-level ranger
      will move as silently as a 4th-level thief.
    gm: |
      Picking a pocket is a Delicate Task. Roll only when failing would cost something: time, noise or a finger.

tables:
  demon-bag-costs:
    title: What a Bag Costs
    summary: The price of a Six Demon Bag at each character level.
    text: >-
      To price a bag, read the table's d20 as the character's level, or roll it for a bag found in a hoard. The last two
      columns are a magic-user's. Any other caster multiplies the cost per spell level by their own highest spell level.
    roll: 1d20
    columns: [Per spell level, Highest spell, The bag]
    rows:
      1:
        values: {level: 1}
        cells: &costs
          - "{{ six_demon_bag.cost * level }}"
          - "{{ min(9, (level + 1) // 2 if level < 11 else level // 2) | ordinal }}"
          - "{{ six_demon_bag.cost * level * min(9, (level + 1) // 2 if level < 11 else level // 2) }}"
      2: {cells: *costs, values: {level: 2}}
      3: {cells: *costs, values: {level: 3}}
      4: {cells: *costs, values: {level: 4}}
      5: {cells: *costs, values: {level: 5}}
      6: {cells: *costs, values: {level: 6}}
      7: {cells: *costs, values: {level: 7}}
      8: {cells: *costs, values: {level: 8}}
      9: {cells: *costs, values: {level: 9}}
      10: {cells: *costs, values: {level: 10}}
      11: {cells: *costs, values: {level: 11}}
      12: {cells: *costs, values: {level: 12}}
      13: {cells: *costs, values: {level: 13}}
      14: {cells: *costs, values: {level: 14}}
      15: {cells: *costs, values: {level: 15}}
      16: {cells: *costs, values: {level: 16}}
      17: {cells: *costs, values: {level: 17}}
      18: {cells: *costs, values: {level: 18}}
      19: {cells: *costs, values: {level: 19}}
      20: {cells: *costs, values: {level: 20}}

  # `armour` is how much better the armour class is, so it suits ascending and descending systems alike.
  monster-stance:
    title: Stances
    summary: Choose a stance, or roll one for a monster.
    roll: 1d6
    columns: [Stance, To hit, Damage, Armour class, Also]
    rows:
      1:
        values: {name: Flailing Wildly, to_hit: 2, damage: -1, armour: -1, also: No shield this round}
        cells: &stance
          - "**{{ name }}**"
          - "{{ to_hit | signed if to_hit else '–' }}"
          - "{{ damage | signed if damage else '–' }}"
          - "{{ (armour | abs) ~ (' better' if armour > 0 else ' worse') if armour else '–' }}"
          - "{{ also or '–' }}"
      2: {cells: *stance, values: {name: Powerful Attack, to_hit: 1, damage: 1, armour: -2, also: ""}}
      3-4: {cells: *stance, values: {name: Normal Attack, to_hit: 0, damage: 0, armour: 0, also: ""}}
      5: {cells: *stance, values: {name: Fighting Defensively, to_hit: -1, damage: 0, armour: 1, also: ""}}
      6: {cells: *stance, values: {name: Total Defense, to_hit: 0, damage: 0, armour: 2, also: No attacks}}

  os-gate-keys:
    title: Five Example Keys
    roll: 1d10
    rows:
      1-2: {text: "**{{ name }}.** Stand in the right place, at the hour when the heavens line up.", values: {name: Alignment, kind: 1}}
      3-4: {text: "**{{ name }}.** Bring the device, magical or technological, that the gate answers to.", values: {name: Artifact, kind: 2}}
      5-6: {text: "**{{ name }}.** Perform the rite, and make the offering that goes with it.", values: {name: Ritual, kind: 3}}
      7-8: {text: "**{{ name }}.** Use the stone that marks this gate in a network of waypoints.", values: {name: Runestone, kind: 4}}
      9-10: {text: "**{{ name }}.** Wear one of the particular rings or medallions that the gate knows.", values: {name: Rings or medallions, kind: 5}}
