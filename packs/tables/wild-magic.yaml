name: Wild Magic
icon: magic-swirl
formula: 1d6*10+1d6
description: What magic does when nobody is steering it. Spell Mishap 61 leads here.
rows:
  - range: 11
    name: Elemental Surge
    text: One element boils up out of nowhere.
    options: [Fire, Ice, Lightning, Earth]

  - range: 12
    name: Reality Distortion
    text: For a moment, everything around you twists and slides.

  - range: 13
    name: Teleportation Mishap
    text: You blink away to a spot that you can see. Chance picks the spot.

  - range: 14
    name: Temporal Anomaly
    text: For a short while, time keeps the wrong pace.
    options: [It races, It drags]

  - range: 15
    name: Mirror Image
    text: Phantom doubles of you spring up, to the bafflement of friend and foe.

  - range: 16
    name: Arcane Amplification
    text: For 1d6 rounds you have some small magical knack, chosen at random.
    duration: { amount: 1d6, unit: rounds }

  - range: 21
    name: Invisibility Burst
    text: You wink out of sight for a little while.
    effects:
      - { type: status, status: invisible }

  - range: 22
    name: Gravity Flux
    text: Down keeps changing its mind here, and getting about is a gamble.

  - range: 23
    name: Polymorphic Burst
    text: For a short while you are some other creature, and chance decides which.

  - range: 24
    name: Psychic Surge
    text: "No thought is private: all who are near hear what all the rest are thinking."

  - range: 25
    name: Enchanted Echo
    text: The most recent spell goes off again at once, on a target picked at random.

  - range: 26
    name: Colourful Radiance
    text: The air blazes with shifting colour, and whoever is watching is blinded.
    effects:
      - { type: status, status: blind, who: targets }

  - range: 31
    name: Elemental Shield
    text: Whatever kind of damage strikes you next, you become resistant to it.

  - range: 32
    name: Time Loop
    text: Time skips backwards, and the round just fought is fought again.

  - range: 33
    name: Ethereal Phantoms
    text: Pale shapes gather, murmuring riddles.

  - range: 34
    name: Shapeshifter’s Gift
    text: If you can picture a creature, you can become it.

  - range: 35
    name: Magic Surge
    text: Whatever magic happens here next is stronger than it should be.

  - range: 36
    name: Shadow Veil
    text: An unnatural dark falls over this place for a little while.

  - range: 41
    name: Telekinetic Fling
    text: Loose things leap off the ground and whirl about you.

  - range: 42
    name: Elemental Imprint
    text: You leave behind a trace of the element closest to your nature. It fades in time.

  - range: 43
    name: Astral Projection
    text: Your mind slips out of your body, and wanders the Astral Plane for a time.

  - range: 44
    name: Reality Weave
    text: You may change one small thing about the way the world is.

  - range: 45
    name: Soundwave Surge
    text: A wall of noise leaves all who are near reeling.

  - range: 46
    name: Arcane Echo
    text: Whichever spell comes next has a second effect, which arrives late.

  - range: 51
    name: Fey Plane Glimpse
    text: The realm of the Fey shows through for a moment, and leaves its glamour on everything around.

  - range: 52
    name: Elemental Infusion
    text: For a little while, your attacks also deal the damage of an element.

  - range: 53
    name: Spatial Displacement
    text: Without warning, you stand where your target stood, and it stands where you did.

  - range: 54
    name: Chrono Disturbance
    text: For a little while, nobody can be sure how much time is passing.

  - range: 55
    name: Holographic Illusion
    text: Likenesses of you flicker into being, and your enemies cannot tell which to strike.

  - range: 56
    name: Temporal Echo
    text: You are here, and you are also somewhere else.

  - range: 61
    name: Elemental Burst
    text: The element closest to your nature rolls out from you in a wave.

  - range: 62
    name: Blinking Shadows
    text: You find that you can slip into the shadow plane, a few moments at a time.

  - range: 63
    name: Quantum Flux
    text: For a moment, things near you are in several places, or none, until somebody looks.

  - range: 64
    name: Enchanted Infestation
    text: The place is overrun by something bright, magical and quite harmless.

  - range: 65
    name: Elemental Fusion
    text: For a short while you and an elemental are one being, and its powers are yours.

  - range: 66
    name: Reality Shatter
    text: In one small spot, and only for a moment, the world tears open.
