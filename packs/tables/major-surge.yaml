name: Major Wild Surge
icon: lightning-storm
formula: 1d100
description: Drawn when a minor surge calls for it, with no save. Caster level here is the level after the minor
  surge, and fractions round down.
rows:
  - range: 1-3
    name: Blind
    text: Your sight flies off to some other place, anywhere on this plane. You see what happens there and nothing here
      for one round for each caster level, and at least one.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: status, status: blind }
    rule: { dispellable: true }
  - range: 4-6
    name: Deaf
    text:
      Your hearing flies off to some other place, anywhere on this plane. You hear what happens there and nothing here
      for one round for each caster level, and at least one.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: status, status: deaf }
    rule: { dispellable: true }
  - range: 7-8
    name: Caster Stunned
    text: The recoil hits you like a mallet, stunning you for one round for every two caster levels, and at least one.
    duration: { amount: 1, per: halfLevel, unit: rounds }
    effects:
      - { type: status, status: stun }
    rule: { dispellable: true }
  - range: 9-10
    name: Target Stunned
    text: The spell lands like a mallet, stunning its target for one round for every two caster levels, and at least one.
    duration: { amount: 1, per: halfLevel, unit: rounds }
    effects:
      - { type: status, status: stun }
    rule: { dispellable: true, target: true }
  - range: 11-12
    name: Caster Dazed
    text:
      Your thoughts scatter. You can defend yourself but take no action for one round for every two caster levels, and
      at least one.
    duration: { amount: 1, per: halfLevel, unit: rounds }
    effects:
      - { type: status, status: stun }
    rule: { dispellable: true }
  - range: 13-14
    name: Target Dazed
    text: The target's thoughts scatter. It can defend itself but take no action for one round for every two caster
      levels, and at least one.
    duration: { amount: 1, per: halfLevel, unit: rounds }
    effects:
      - { type: status, status: stun }
    rule: { dispellable: true, target: true }
  - range: 15-16
    name: Quicken
    text: The spell is out in a blink, leaving you time for one more action if you are fit to take it. This works once a
      round, and never for a spell that needs over a round to cast.
  - range: 17-18
    name: Teleport
    text: You blink away by 1d100 per cent of the spell's reach, which counts as 1,000 feet at most. Arriving where
      you would not fit nudges you to the nearest room to stand. A spell with no measured range leaves you where you
      are.
    options:
      - Straight ahead
      - Ahead and to the right
      - To the right
      - Behind and to the right
      - Straight behind
      - Behind and to the left
      - To the left
      - Ahead and to the left
  - range: 19-21
    name: Wild Caster
    text: You carry a wild zone with you, 30 feet in every direction, for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: status, status: wildZone }
    rule: { dispellable: true }
  - range: 22-24
    name: Wild Target
    text: The target carries a wild zone with it, 30 feet in every direction, for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: status, status: wildZone }
    rule: { dispellable: true, target: true }
  - range: 25
    name: Caster Dispel
    text:
      A great wave of unmaking bursts from you and may end any spell in the area. As a guide, the GM tests each with a
      d20 plus your caster level, adding 20 at most.
  - range: 26
    name: Target Dispel
    text:
      A great wave of unmaking bursts from the target and may end any spell in the area. As a guide, the GM tests each
      with a d20 plus your caster level, adding 20 at most.
    rule: { target: true }
  - range: 27
    name: Caster Antimagic
    text: No magic works within 10 feet of you for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
  - range: 28
    name: Target Antimagic
    text: No magic works within 10 feet of the target for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    rule: { target: true }
  - range: 29-30
    name: Drain Magic
    text: The spell sucks the ground dry. Everywhere within 30 feet is stripped of magic for one round for each caster
      level.
    duration: { amount: 1, per: level, unit: rounds }
  - range: 31
    name: Caster Mirror
    text: One phantom double steps out of you and apes your movements for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    rule: { dispellable: true }
  - range: 32
    name: Target Mirror
    text: One phantom double steps out of the target and apes its movements for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    rule: { dispellable: true, target: true }
  - range: 33-34
    name: Total Failure
    text: The surge swallows the spell whole, and the cast and any components with it.
    rule: { fails: true }
  - range: 35-36
    name: Benign Failure
    text: "Nothing happens, and nothing is lost: you keep the cast and any components."
    rule: { fails: true, refund: true }
  - range: 37
    name: Swap and Lose
    text:
      Out comes another of your spells, picked at random from those of equal level. It keeps the first one's aim if it
      can, taking one target by lot if it needs only one, and otherwise centres on you. You pay two casts. With no
      other spell or cast to draw on, this is a Total Failure.
    rule: { early: true, swap: true, extraCast: true }
  - range: 38
    name: Swap and Keep
    text:
      Out comes another of your spells, picked at random from those of equal level. It keeps the first one's aim if it
      can, taking one target by lot if it needs only one, and otherwise centres on you. You pay no cast. With no other
      spell or cast to draw on, this is a Benign Failure.
    rule: { early: true, swap: true, refund: true }
  - range: 39-40
    name: Go Again
    text: The surge foots the bill. Your spell does all it should, and you keep the cast.
    rule: { refund: true }
  - range: 41
    name: Delay
    text: The spell hangs in the air for one round for every two caster levels, and at least one. Then it falls on
      whichever of its targets remain in reach, and is wasted if none do.
    duration: { amount: 1, per: halfLevel, unit: rounds }
  - range: 42-46
    name: Visual Display
    text: "While the spell lasts it puts on a harmless show: phantom serpents, say, or pale fire, vapours or shifting
      hues."
    rule: { dispellable: true }
  - range: 47-51
    name: Audio Display
    text: "While the spell lasts it makes a harmless racket: thunderclaps, say, or wails, hisses or baying."
    rule: { dispellable: true }
  - range: 52-53
    name: Audio-Visual Display
    text: "While the spell lasts it is a harmless pageant for both eye and ear: pale fire that wails, say, or phantom
      serpents hissing in a thundery mist."
    rule: { dispellable: true }
  - range: 54-55
    name: Psionic Display
    text: Your mind spills over as a psychic's does. In a world without psychic powers, read this as Audio-Visual Display.
    options:
      - "A sound: the air hums."
      - "A sight: your eyes blaze."
      - "A thought: a chime rings in nearby heads."
      - "A smell: an odd scent comes and goes."
      - "A substance: ectoplasm films the ground."
    rule: { dispellable: true }
  - range: 56-57
    name: Caster Blur
    text: Your outline smears, giving you a Boost to dodges for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: modify, key: boosts.dodge, add: 1 }
    rule: { dispellable: true }
  - range: 58-59
    name: Target Blur
    text: The target's outline smears, giving it a Boost to dodges for one round for each caster level.
    duration: { amount: 1, per: level, unit: rounds }
    effects:
      - { type: modify, key: boosts.dodge, add: 1 }
    rule: { dispellable: true, target: true }
  - range: 60-61
    name: No DC
    text: The spell has no bite. Every save against it succeeds, and anything that resists magic shrugs it off.
    rule: { early: true, savesPass: true }
  - range: 62-63
    name: Up DC
    text: The spell bites deep. Saves against it take a Burden, and you have a Boost to force it past resistance to magic.
    rule: { early: true, saveBurden: 1 }
  - range: 64-65
    name: Half Range
    text: The spell falls short, reaching half as far. Only a range measured as a distance changes.
    rule: { early: true, range: 0.5 }
  - range: 66-67
    name: Up Range
    text: The spell flies long, reaching a fifth further. Only a range measured as a distance changes.
    rule: { early: true, range: 1.2 }
  - range: 68-69
    name: Half Duration
    text: The spell burns out in half its time. One that is instant, everlasting or held by concentration is unchanged.
    rule: { duration: 0.5 }
  - range: 70-71
    name: Up Duration
    text: The spell lingers a fifth longer. One that is instant, everlasting or held by concentration is unchanged.
    rule: { duration: 1.2 }
  - range: 72
    name: Level -2
    text: The spell counts as two levels lower in every way but its cost, and fails if that takes it below level 0.
    rule: { early: true, spellLevel: -2 }
  - range: 73
    name: Level -1
    text: The spell counts as one level lower in every way but its cost, and fails if that takes it below level 0.
    rule: { early: true, spellLevel: -1 }
  - range: 74
    name: Level +1
    text:
      The spell counts as one level higher in every way but its cost. It fails if the GM rules that level beyond your
      caster level.
    rule: { early: true, spellLevel: 1 }
  - range: 75
    name: Level +2
    text:
      The spell counts as two levels higher in every way but its cost. It fails if the GM rules that level beyond your
      caster level.
    rule: { early: true, spellLevel: 2 }
  - range: 76-77
    name: All Minimised
    text: "The spell is at its feeblest: each die rolled for its effects counts as a 1."
    rule: { early: true, numbers: min }
  - range: 78-79
    name: All Halved
    text: "The spell is watered down: every number rolled for its effects is cut in half."
    rule: { early: true, numbers: 0.5 }
  - range: 80-81
    name: All Up
    text: "The spell brims over: every number rolled for its effects grows by a fifth."
    rule: { early: true, numbers: 1.2 }
  - range: 82-83
    name: All Maximised
    text: "The spell is at its fiercest: each die rolled for its effects counts as its top face."
    rule: { early: true, numbers: max }
  - range: 84-87
    name: Energy Change
    text: Whatever damage the spell deals arrives as this element, whether or not it had one before. A harmless spell
      stays as it is.
    options:
      - Acid
      - Cold
      - Lightning
      - Fire
      - Sound
    rule: { early: true }
  - range: 88-89
    name: Air
    text:
      A crack opens on the Plane of Air, and it screams. The sound deals you and all within 10 feet a d4 of damage for
      every two caster levels, and at least one die. It is plain to hear at 100 feet, and at 150 with an Insight
      check.
    effects:
      - { type: damage, amount: 1d4, per: halfLevel }
      - { type: damage, amount: 1d4, per: halfLevel, who: targets }
  - range: 90-91
    name: Earth
    text:
      The Plane of Earth coughs up a boulder 1d10 feet away, and it bursts. Its shards deal all within 5 feet of it a
      d6 of damage for every two caster levels, and at least one die.
    options:
      - Straight ahead
      - Ahead and to the right
      - To the right
      - Behind and to the right
      - Straight behind
      - Behind and to the left
      - To the left
      - Ahead and to the left
    effects:
      - { type: damage, amount: 1d6, per: halfLevel, who: targets }
  - range: 92-93
    name: Water
    text: The Plane of Water empties itself over your head, soaking all within 5 feet. The water is clean and hurts
      nobody, though torches and the like may fare worse.
  - range: 94-95
    name: Fire
    text: The Plane of Fire belches in your face. It burns you for a d6 of damage for every two caster levels, and at
      least one die.
    effects:
      - { type: damage, amount: 1d6, per: halfLevel }
  - range: 96-97
    name: Negative
    text:
      "The cold of the Negative Energy Plane washes through you: a d6 of damage for every two caster levels, from one
      die up to five. Fail a Grit save and it also drains 1d3 levels, as the GM reckons them, which always return
      after 1d8 hours."
    effects:
      - { type: damage, amount: 1d6, per: halfLevel, most: 5 }
      - { type: save, attribute: grit }
    rule: { dispellable: true }
  - range: 98-99
    name: Positive
    text: The warmth of the Positive Energy Plane washes through you. If you have drained levels, up to 1d4 come back at
      once. If not, heal a d6 for every two caster levels, from one die up to five, and keep any surplus as temporary
      HP for 1d4 hours.
    effects:
      - { type: heal, amount: 1d6, per: halfLevel, most: 5 }
    rule: { dispellable: true }
  - range: 100
    name: Double Surge
    text:
      Two surges strike together. Draw both from this table, passing over repeats and this row. Where they change the
      same thing, the first drawn acts first.
    rule: { early: true, twice: true }
