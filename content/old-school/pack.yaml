packs:
  old-school:
    title: Old School
    summary: Wizards' bags, shield walls and moon gates, for Swords & Wizardry Complete.
    credit: Mechanics after house rules published alongside "The High Roller's Handbook, Part 1".
    look: zine
    cover: dots
    helpers: os-
    text: |
      > The torch has ten minutes left in it, the thief is dead, and the door is still locked.

      Here are six house rules of the kind that get pencilled inside a back cover. Three are for a fight, one is for
      spell casters with money to burn, one lets anybody try a lock, and one leads out of the world altogether.
      None needs any other, so take what you like. The sample gate and the sample bag are our own invention.

      ### Which to try first

      If first-level characters keep dying of one unlucky arrow, begin with [Going for Broke](item:going-for-broke). If
      fights have become two sides taking turns, add [stances](item:combat-stances), and once the party has hirelings,
      teach them the [shield wall](item:shield-wall).

      If nobody will play the thief, give everyone a little of the [thief's skills](item:thief-skills). If the
      magic-user has more gold than is good for anyone, mention the [bag](item:six-demon-bag). And when the map runs
      out, put a [gate](item:moon-gates) at the edge of it.

      Bring in one at a time, and remember that the monsters may use it too.
    contents:
      - chapter: In a Fight
      - page: [going-for-broke, combat-stances]
      - page: shield-wall
      - chapter: Locks and Doors
      - page: thief-skills
      - page: moon-gates
      - {sample: moon-gate, seed: heron}
      - chapter: Magic
      - page: six-demon-bag
      - {sample: demon-bag, seed: cloves}
    index: [Alignment, Armour class, Artifact, "Bag, cost of a", Bearers, Breached, Bucklers, Caster level, Clerics, Climb Walls,
      Critical hit, Delicate Tasks, Druids, Dwarves, Elves, Fighting Defensively, Flailing Wildly, Free attack, Half-elves,
      Halflings, Hear Sounds, Hide in Shadows, Initiative, "Keys, to a gate", Magic missile, Missiles, Monsters,
      Move Silently, Open Locks, Overbearing, Paladins, Picking pockets, Powerful Attack, Rangers, Ritual, Runestone,
      Saving throw, Shields, "Stolen, a bag that is", Total Defense, Traps, Unarmed attack]
    back_cover: |
      > Somebody's older brother had a rule for this. It was written on the back of a character sheet, in pencil.

      Six house rules for the game as it used to be played, when a shield was worth more than its owner and any door
      might open on the moon. Each fits on a page, and none needs another.

      - **Lose your shield** and keep your head.
      - **Fight wildly, or carefully,** or shoulder to shoulder in a wall.
      - **Try the lock yourself,** now that the thief is at the bottom of the pit.
      - **Carry a bag of wonders,** and never let it out of your sight.
      - **Find the key** to a gate that leads out of the world.

      For Swords & Wizardry Complete, and any game that is close enough.
