name: Spell Mishap
icon: fire-spell-cast
formula: 1d6*10+1d6
description: "What a badly fumbled spell does instead. Roll two dice: one for the tens and one for the units."
rows:
  - range: 11
    name: Uncontrollable Laughter
    text: Something is suddenly hilarious. For 1d4 rounds, nobody present can stop laughing.
    duration: { amount: 1d4, unit: rounds }

  - range: 12
    name: Invisibility
    text: You fade from sight, and what you do is no longer up to you.
    effects:
      - { type: status, status: invisible }

  - range: 13
    name: Elemental Surge
    text: The spell tears loose as one raw element.
    options: [Fire, Ice, Lightning, Earth]

  - range: 14
    name: Shrink
    text: You stand half as tall for 1d6 hours.
    duration: { amount: 1d6, unit: hours }

  - range: 15
    name: Polymorph
    text: You spend the next 1d4 hours as some small creature.
    duration: { amount: 1d4, unit: hours }

  - range: 16
    name: Time Warp
    text: Time buckles for an instant, and leaves you 1d6 years from the age you were.
    options: [Older, Younger]

  - range: 21
    name: Teleportation
    text: You vanish, and arrive at a spot chosen by chance, anywhere up to 1d100 miles away.

  - range: 22
    name: Mirror Image
    text: Phantom doubles crowd around you, and nobody can tell which one is you.

  - range: 23
    name: Gravity Flux
    text: Weight comes and goes. Everyone drifts off the ground for 1d4 rounds.
    duration: { amount: 1d4, unit: rounds }

  - range: 24
    name: Shadow Binding
    text: The shadows coil around you and hold you where you stand for 1d6 rounds.
    duration: { amount: 1d6, unit: rounds }
    effects:
      - { type: status, status: restrain }

  - range: 25
    name: Animal Transformation
    text: For 1d4 hours you are an animal, and chance decides which.
    duration: { amount: 1d4, unit: hours }

  - range: 26
    name: Mind Swap
    text: You and one other creature, picked at random, think from inside each other’s heads for 1d6 rounds.
    duration: { amount: 1d6, unit: rounds }

  - range: 31
    name: Colourful Explosion
    text: The spell bursts in every colour at once. Nobody in the area can see for 1d4 rounds.
    duration: { amount: 1d4, unit: rounds }
    effects:
      - { type: status, status: blind }
      - { type: status, status: blind, who: targets }

  - range: 32
    name: Echoing Voices
    text: All that you say comes booming back, over and over, until it is hard to make yourself understood.

  - range: 33
    name: Telekinetic Surge
    text: For 1d6 rounds, loose things near you leap up and hurl themselves in all directions.
    duration: { amount: 1d6, unit: rounds }

  - range: 34
    name: Memory Loss
    text: The past 1d4 hours slip out of your mind. They will come back, in time.

  - range: 35
    name: Shadowy Whispers
    text: For 1d6 rounds, something mutters just out of sight, and it sets everyone nearby on edge.
    duration: { amount: 1d6, unit: rounds }

  - range: 36
    name: Illusory Terrain
    text: For a moment, this place wears the look of some other landscape.

  - range: 41
    name: Plant Growth
    text: Roots and brambles run riot, and are in everybody’s way for 1d4 rounds.
    duration: { amount: 1d4, unit: rounds }

  - range: 42
    name: Sonic Boom
    text: The air splits with a crack. Nobody in the area can hear for 1d6 rounds.
    duration: { amount: 1d6, unit: rounds }
    effects:
      - { type: status, status: deaf }
      - { type: status, status: deaf, who: targets }

  - range: 43
    name: Ice Patch
    text: The ground glazes over. Anyone on it makes a Mobility save or falls prone.
    effects:
      - { type: save, attribute: mobility }
      - { type: status, status: prone }

  - range: 44
    name: Gravity Well
    text: Everything grows heavy. For 1d4 rounds, each step is a struggle.
    duration: { amount: 1d4, unit: rounds }

  - range: 45
    name: Telepathic Link
    text: For 1d6 minutes, you share thoughts with a creature picked at random.
    duration: { amount: 1d6, unit: minutes }

  - range: 46
    name: Mirror Reflection
    text: Your reflection stops copying you, and does as it pleases for 1d6 rounds.
    duration: { amount: 1d6, unit: rounds }

  - range: 51
    name: Magic Dampening
    text: No magic works anywhere nearby for 1d4 rounds.
    duration: { amount: 1d4, unit: rounds }

  - range: 52
    name: Elemental Convergence
    text: The spell tears loose as two raw elements at once.
    options: [Fire, Ice, Lightning, Earth]
    picks: 2

  - range: 53
    name: Temporal Stutter
    text: Time misses a beat, and for that beat everyone nearby stands frozen.

  - range: 54
    name: Reality Ripple
    text: The wall between worlds wears thin, and all that you see bends strangely.

  - range: 55
    name: Ethereal Phantoms
    text: For a moment, pale figures act out things that once happened here.

  - range: 56
    name: Teleportation Cascade
    text: Several things blink from one place to another, all in the same instant.

  - range: 61
    name: Wild Magic Surge
    text: The spell runs wild, and brings a draw on the Wild Magic table down on top of everything else.
    chain: wild-magic

  - range: 62
    name: Planar Breach
    text: A small hole opens onto another plane, just long enough for a random creature to come through.

  - range: 63
    name: Psychic Feedback
    text: The spell recoils into your skull. Take a point of psychic damage for each 1 that you rolled.
    effects:
      - { type: damage, amount: 1, per: ones }

  - range: 64
    name: Soul Exchange
    text: For a short while, your soul trades places with that of a nearby creature, picked at random.

  - range: 65
    name: Reality Shift
    text: For a time, the world around you follows the logic of a dream.

  - range: 66
    name: Cataclysmic Event
    text: Magic breaks loose on a vast scale. Either the land around you is remade, or something mighty answers the call.
