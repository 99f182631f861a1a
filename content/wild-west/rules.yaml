# The skill that the western games are played with.
rules:
  profession-gambler:
    title: Profession (Gambler)
    ornament: hat
    credit: Mechanics after Owen K.C. Stephens's gambling rules for Really Wild West.
    summary: Three ways to make a living at cards.
    text: |
      Ask three gamblers how it is done and you will get three answers, all of them true. When you take your first
      rank in Profession (gambler), choose the ability that it is keyed to.

      - **Intelligence.** You know the odds, and you have a system.
      - **Wisdom.** You read the people, and trust the itch in your thumbs.
      - **Charisma.** You bluff, you chatter, and they watch the wrong hand.

      **Any fool can sit down.** You may use the skill untrained, with whichever ability score you please. You cannot
      earn a living that way: for that, and so for [casual gambling](item:casual-gambling), you need a rank.
    example: |
      Calico June never learnt to count cards, but she knows what it means when a rancher stops chewing. She takes her
      first rank with Wisdom. Her partner Lefty has no ranks at all. He may try a hand on Constitution, by staying
      upright longer than anyone else, but he will never pay the rent with it.
