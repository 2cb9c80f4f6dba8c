name: "Crash: Magic Item"
icon: crystal-wand
formula: 1d100
description: Drawn when a fumble crashes the Essence check to use a magic item. A row that cannot apply passes to the
  next lower one.
rows:
  - range: 1-4
    name: Explode
    text: The item detonates, too fast for anybody to take cover. All in a wide blast (size 3) take 3d6 damage, with
      shrapnel in it if the item was metal. You were holding it, so you take that twice.
    effects:
      - { type: damage, amount: 3d6, who: targets }
      - { type: damage, amount: 3d6, times: "2" }
      - { type: item, item: used, fate: destroy }
  - range: 5-9
    name: Wrong Side Around
    text: It performs perfectly, out of the end that faces you. Its magic hits you at Crash Strength.
  - range: 10-19
    name: Ricochet
    text: The magic caroms off the walls. Allies in the room roll a d6 each and it strikes the lowest, at Crash Strength
      where that matters.
    needs: ally
    effects:
      - { type: luck, who: targets }
  - range: 20-29
    name: Toast
    text: The item glows like a coal in your fist and is ruined past mending. The burn deals 1d6 damage, which nothing
      reduces.
    effects:
      - { type: damage, amount: 1d6 }
      - { type: item, item: used, fate: destroy }
  - range: 30-39
    name: Poof
    text: You are left holding a drift of very expensive glitter.
    effects:
      - { type: item, item: used, fate: destroy }
  - range: 40-49
    name: Autofrodo
    text:
      The ring snaps shut and your finger drops off. Take 1 damage. If magic heals that wound within a day, the finger
      can go back on.
    needs: ring
    effects:
      - { type: damage, amount: 1 }
  - range: 50-59
    name: Perception Warp
    text: Stray magic bends the world like a bad mirror. Your next 1d6 rolls take a Burden.
    duration: { amount: 1d6, unit: rolls }
    effects:
      - { type: modify, key: burdens.all, add: 1 }
  - range: 60-69
    name: Whap
    text:
      A shock wave slams you and all in a small blast (size 1) for 2d6 damage. The item survives, but using it takes a
      Burden from now on.
    effects:
      - { type: damage, amount: 2d6 }
      - { type: damage, amount: 2d6, who: targets }
  - range: 70-79
    name: Sparks
    text: Something inside the item grates, spits and starts to smoulder. Using it takes a Burden from now on.
  - range: 80-89
    name: Drop Item
    text: The item squirts out of your hand like soap and skitters away.
    effects:
      - { type: item, item: used, fate: drop }
  - range: 90-100
    name: Flowers
    text: All you get is a nice bunch of flowers. The item is unharmed, and ready for another go in the following round.
