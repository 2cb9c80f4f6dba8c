name: Spell Backfire
icon: burning-embers
formula: 1d12
description: Drawn when a caster's spell dice show three or more 1s, whatever their total.
rows:
  - range: 1
    name: System Shock
    text: Lightning and raw thought burn back along your nerves. Suffer the spell's own damage or, if it deals none, 2d6
      multiplied by its level.
    effects:
      - { type: damage, amount: 2d6, times: spellLevel }
  - range: 2
    name: Reversal
    text: The spell whips round and strikes you, with no save. One that you meant for yourself lands on the closest foe,
      who has no save either.
    rule: { reversal: true }
  - range: 3
    name: Shrink
    text: You and your gear, armour and all, dwindle until you stand 1d6+6 inches tall.
    duration: rest
  - range: 4
    name: Grow
    text:
      "Bones creak as your height and weight multiply by 1d6. The stretching hurts: take a d6 of damage, multiplied by
      the same number."
    duration: rest
    effects:
      - { type: damage, amount: 1d6, times: 1d6 }
  - range: 5
    name: Slimed
    text: You slump into a living ooze. Somewhere in the jelly, your mind and memories are just as they were.
    duration: rest
  - range: 6
    name: Reversal
    text: The spell whips round and strikes you, with no save. One that you meant for yourself lands on the closest foe,
      who has no save either.
    rule: { reversal: true }
  - range: 7
    name: Alternate Timeline
    text:
      You trade places with a self for whom everything works backwards. Rolls that ought to fail now succeed for you,
      and rolls that ought to succeed fail.
    duration: rest
  - range: 8
    name: Balloon Curse
    text: "You swell into a ball 6 feet across, waddling at a speed of 10 feet with a Burden on attacks. Armour pinches
      cruelly: 1 damage for each point of armour class above 10, as the GM rates what you wear."
    duration: rest
    effects:
      - { type: modify, key: speed, override: 10 }
      - { type: modify, key: burdens.attack, add: 1 }
  - range: 9
    name: Slug Curse
    text:
      Slugs keep sliding up your throat. You can still move, but anything more takes a Grit check first, which the GM
      may make harder for a spell of high level.
    duration: rest
    effects:
      - { type: save, attribute: grit }
  - range: 10
    name: Reversal
    text: The spell whips round and strikes you, with no save. One that you meant for yourself lands on the closest foe,
      who has no save either.
    rule: { reversal: true }
  - range: 11
    name: Polymorph
    text: With a pop, a small animal stands where you did.
    options:
      - Kitten
      - Puppy
      - Pig
      - Goat
      - Mouse
      - Toad
    duration: rest
  - range: 12
    name: Soul Slip
    text: The deed to your soul falls into a fiend's hands. The GM decides which demon or devil holds it, and it can
      demand your service whenever it likes.
    duration: rest
