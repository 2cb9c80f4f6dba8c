name: "Crash: Potion"
icon: fizzing-flask
formula: 1d100
description: Drawn when a fumble crashes the Grit check to drink a potion. A row that cannot apply passes to the next lower one.
rows:
  - range: 1-4
    name: Explode
    text:
      Your stomach starts to tick. Make a Luck save. Short of a 5 or 6, you blow apart and die, too fast for anybody to
      take cover. All in a wide blast (size 3) then take 3d6 damage, with shrapnel in it if you wore armour.
    effects:
      - { type: luck }
      - { type: damage, amount: 3d6, who: targets }
      - { type: death }
  - range: 5-9
    name: Lethal Poison
    text: The brew has turned deadly. Only a successful Grit save keeps you alive.
    effects:
      - { type: save, attribute: grit }
      - { type: death }
  - range: 10-14
    name: Newt
    text:
      You spend the next 1d4 months as a newt. Dispelling or shape-changing magic frees you sooner if it overcomes the
      Crash Strength.
    duration: { amount: 1d4, unit: months }
  - range: 15-24
    name: Psychotic Reaction
    text: Your friends all look like monsters. Until this encounter ends the GM plays you, and sets you on them.
    duration: scene
  - range: 25-29
    name: Knock-Out Drug
    text: You are asleep before the bottle hits the floor, and stay out cold for 1d6 hours.
    duration: { amount: 1d6, unit: hours }
    effects:
      - { type: status, status: unconscious }
  - range: 30-34
    name: Paralytic Poison
    text: Every muscle locks solid for 1d6 hours.
    duration: { amount: 1d6, unit: hours }
    effects:
      - { type: status, status: paralysis }
  - range: 35-39
    name: Instant Intoxication
    text:
      One swallow and you are roaring drunk. Every roll takes a Burden while you sober up, a little each hour for four
      hours.
    duration: { amount: 4, unit: hours }
    effects:
      - { type: modify, key: burdens.all, add: 1 }
  - range: 40-44
    name: Bloat
    text: You swell like rising dough for 1d6 hours, moving at half speed with a Burden on every roll.
    duration: { amount: 1d6, unit: hours }
    effects:
      - { type: modify, key: speed, multiply: 0.5 }
      - { type: modify, key: burdens.all, add: 1 }
  - range: 45-49
    name: Vomit
    text: It all comes back up, in every colour there is. Heaving uses up your next 2d6 actions.
    duration: { amount: 2d6, unit: rounds }
    effects:
      - { type: status, status: stun }
  - range: 50-59
    name: Psychedelic Reaction
    text: "The walls breathe and the colours hum. Until this encounter ends, a d10 goes with each of your checks: evens
      help by that much and odds hinder, which the GM may count as a Boost or a Burden."
    duration: scene
  - range: 60-69
    name: Mislabelled
    text: "The label lied. The GM reveals what was really in the bottle: orc's blood, as likely as not, or a Chaun potion."
  - range: 70-79
    name: Convulsions
    text: A fit seizes you, and your next 1d6 actions are lost to it.
    duration: { amount: 1d6, unit: rounds }
    effects:
      - { type: status, status: stun }
  - range: 80-89
    name: Colour Change
    text: For 1d6 days you are a striking hue that skin has no business being.
    duration: { amount: 1d6, unit: days }
  - range: 90-100
    name: Hives
    text: Ugly welts rise all over you and take 1d6 days to go down.
    duration: { amount: 1d6, unit: days }
