name: "Crash: Missile"
icon: broken-arrow
formula: 1d100
description: Drawn when a fumble crashes an attack at mid or far range. A row that cannot apply passes to the next lower one.
rows:
  - range: 1-9
    name: Heart Attack
    text: The strain of battle closes like a fist in your chest. Only a successful Grit save keeps you alive.
    effects:
      - { type: save, attribute: grit }
      - { type: death }
  - range: 10-19
    name: Hit Wrong Target
    text: You draw a bead on a friend by mistake. Allies near your mark roll a d6 each, and the lowest takes the shot,
      made at Crash Strength.
    needs: ally
    effects:
      - { type: luck, who: targets }
  - range: 20-29
    name: Ammo Spill
    text: Your quiver or pouch gives way, and your shots go rolling in all directions.
    needs: ammo
  - range: 30-39
    name: Youch
    text: The shot takes some of you with it, a mashed finger or a skinned wrist. Your next 1d6 rolls take a Burden.
    duration: { amount: 1d6, unit: rolls }
    effects:
      - { type: modify, key: burdens.all, add: 1 }
  - range: 40-49
    name: Something in My Eye
    text: Dust sets one eye streaming. Every roll takes a Burden until you give up an action to clear it and pass a
      Mobility check.
    effects:
      - { type: modify, key: burdens.all, add: 1 }
      - { type: save, attribute: mobility }
  - range: 50-59
    name: Nervous Shakes
    text: Your nerve goes and the tremors set in. They cost you an action each round until you pass an Essence save.
    effects:
      - { type: status, status: stun }
      - { type: save, attribute: essence }
  - range: 60-69
    name: Juggle Weapon
    text: Your weapon hops from hand to hand. Catch it with a Mobility save, or it falls and costs 2 actions to retrieve.
    needs: weapon
    effects:
      - { type: save, attribute: mobility }
      - { type: item, item: used, fate: drop }
  - range: 70-79
    name: Trip-N-Fall
    text: With eyes only for your mark, you miss what is underfoot and land flat. Your next action goes on getting up.
    effects:
      - { type: status, status: prone }
  - range: 80-89
    name: Choke
    text: The din of the fight empties your head. Gathering your wits uses up your next action.
    duration: { amount: 1, unit: rounds }
    effects:
      - { type: status, status: stun }
  - range: 90-100
    name: Break Weapon
    text: There is an ugly twang, and your weapon is useless until mended. A bow or crossbow needs only a spare string.
    needs: weapon
    effects:
      - { type: item, item: used, fate: break }
