name: "Crash: Melee"
icon: broken-axe
formula: 1d100
description: Drawn when a fumble crashes a close attack. A row that cannot apply passes to the next lower one.
rows:
  - range: 1-4
    name: Heart Attack
    text: The strain of battle closes like a fist in your chest. Only a successful Grit save keeps you alive.
    effects:
      - { type: save, attribute: grit }
      - { type: death }
  - range: 5-9
    name: Broken Bone
    text: Something small and important goes crack. Take 1 damage, and a Burden on every roll until that damage heals.
    effects:
      - { type: damage, amount: 1 }
      - { type: modify, key: burdens.all, add: 1 }
  - range: 10-14
    name: Sprained Wrist
    text: The blow wrenches your wrist. Take 1 damage, and do without that hand until it heals.
    effects:
      - { type: damage, amount: 1 }
  - range: 15-19
    name: Twisted Ankle
    text: Your foot rolls under you. Take 1 damage, and until it heals you hobble at half speed, unable to run.
    effects:
      - { type: damage, amount: 1 }
      - { type: modify, key: speed, multiply: 0.5 }
  - range: 20-24
    name: Hit Ally
    text:
      Your swing finds a friend. The three allies nearest you roll a d6 each, and the lowest takes the attack, made at
      Crash Strength.
    needs: ally
    effects:
      - { type: luck, who: targets }
  - range: 25-29
    name: Not So Funny Bone
    text: A knock in just the wrong place makes your eyes water. Your next 1d6 rolls take a Burden.
    duration: { amount: 1d6, unit: rolls }
    effects:
      - { type: modify, key: burdens.all, add: 1 }
  - range: 30-34
    name: Shatter Weapon
    text: Your weapon meets something harder than itself and flies to pieces.
    needs: weapon
    effects:
      - { type: item, item: used, fate: destroy }
  - range: 35-39
    name: Helmet Spin
    text:
      A strap snaps and your helmet swings back to front. You are blind, with two Burdens on every roll, until you use
      an action to drag it off.
    needs: helmet
    effects:
      - { type: status, status: blind }
      - { type: modify, key: burdens.all, add: 2 }
  - range: 40-49
    name: Something in My Eye
    text: Dust sets one eye streaming. Every roll takes a Burden until you give up an action to clear it and pass a
      Mobility check.
    effects:
      - { type: modify, key: burdens.all, add: 1 }
      - { type: save, attribute: mobility }
  - range: 50-59
    name: Shield Strap Busts
    text: Leather parts and your shield clatters down. It is no use to anybody without a new strap.
    needs: shield
    effects:
      - { type: item, item: shield, fate: drop }
      - { type: item, item: shield, fate: break }
  - range: 60-69
    name: Stuck Weapon
    text:
      You bury your weapon in the wall or the furniture. Wrenching it loose takes a Might check, as hard as the Crash
      Strength suggests.
    needs: weapon
    effects:
      - { type: item, item: used, fate: drop }
      - { type: save, attribute: might }
  - range: 70-79
    name: Fling Weapon
    text: You finish the swing empty-handed, and hear a clang from the far side of the room.
    needs: weapon
    effects:
      - { type: item, item: used, fate: drop }
  - range: 80-89
    name: Trip-N-Fall
    text: Your feet tangle and down you go. Getting up costs an action.
    effects:
      - { type: status, status: prone }
  - range: 90-100
    name: Hit Yourself
    text: Your weapon comes all the way round and clips its owner. Take 1 damage, which nothing reduces.
    needs: weapon
    effects:
      - { type: damage, amount: 1 }
