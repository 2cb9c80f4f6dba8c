name: "Crash: Spell"
icon: burning-book
formula: 1d100
description: Drawn when a fumble crashes a spell, in place of its mishap. A row that cannot apply passes to the next lower one.
rows:
  - range: 1-4
    name: Explode
    text: More power pours in than a body can hold, and you burst. You die, and all in a wide blast (size 3) take 3d6
      damage; the GM decides what metal armour does to it.
    effects:
      - { type: damage, amount: 3d6, who: targets }
      - { type: death }
  - range: 5-9
    name: Polymorph
    text: You are now a houseplant, pot included, for 1d4 months. Dispelling or shape-changing magic frees you sooner if
      it overcomes the Crash Strength.
    duration: { amount: 1d4, unit: months }
  - range: 10-14
    name: Paradox Regulator
    text: "The universe sends somebody to deal with you: your exact double, who will fight until one of you is dead."
  - range: 15-19
    name: Arcane Fire
    text:
      You go up like a torch. Take 1d12 damage now and another d12 each round until the flames are smothered. Nothing
      reduces it.
    effects:
      - { type: damage, amount: 1d12 }
      - { type: status, status: burning }
  - range: 20-24
    name: Teleport
    text: You land a mile off, in a direction left to chance, without a stitch on. All you wore and carried drops where
      you stood.
  - range: 25-29
    name: Naked
    text: You stay put. Your clothes and all you carried land a mile off, in a direction left to chance.
  - range: 30-34
    name: Disintegration
    text: The spell is so ashamed that its pages crumble out of your book.
    effects:
      - { type: item, item: used, fate: destroy }
  - range: 35-39
    name: Brain Drain
    text: Every spell you had memorised runs out of your head like bathwater. Only study of your book will bring them back.
  - range: 40-49
    name: Wrong Target
    text: The spell veers towards your own side. Your allies roll a d6 each, and it strikes the lowest at Crash Strength.
    needs: target
    effects:
      - { type: luck, who: targets }
  - range: 50-59
    name: Decrepit
    text: The spell feeds on your body. A point of Might, Mobility or Grit is gone for good.
    effects:
      - { type: lose, attributes: [might, mobility, grit] }
  - range: 60-69
    name: Brain Fry
    text: You smell smoke, and it is coming from between your ears. A point of Insight is gone for good.
    effects:
      - { type: lose, attributes: [insight] }
  - range: 70-79
    name: Scatterbrain
    text: No thought will sit still until this encounter ends. Each check of yours partly fails unless it overcomes the
      Crash Strength; as a guide for the GM, such a result has a strength of 9.
    duration: scene
  - range: 80-89
    name: Flabbermouth
    text: Until the day ends you talk pure babble and can get nothing across to anybody. Your spells, oddly, understand
      you as well as ever.
    duration: rest
  - range: 90-100
    name: Eldritch Mutation
    text: "Within a few days you have grown something that you should not have: horns, perhaps, or webbed fingers, or
      scales."
