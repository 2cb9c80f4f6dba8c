name: Spell Smash
icon: magic-swirl
formula: 1d4
description: Drawn when a spell succeeds on two or more dice and every one of them is a 6.
rows:
  - range: 1
    name: Renewal
    text:
      Every wound closes and all your HP return. If you had none to regain, you resist damage for what is left of the
      day instead.
    duration: rest
    effects:
      - { type: healFully }
  - range: 2
    name: Treasure Sense
    text: A mighty magic item lies close by, and all at once you know where it is, what it does and how to work it.
  - range: 3
    name: Demon Minion
    text: An obliging demon steps through the rift to guard you and fight your battles for 1d4 days. The GM gives it a
      shape and runs it as a warrior of 5 hit dice.
    duration: { amount: 1d4, unit: days }
  - range: 4
    name: Divine Vision
    text: You have caught a god's eye. It shows you one of the campaign's great secrets, and one that you can use.
