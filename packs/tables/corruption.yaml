name: Corruption
icon: tentacle-strike
formula: 1d10
description: "Drawn for each point of Corruption gained, adding the level held before that point. A character never
  gets a row twice: a repeat moves to the next free row below, or failing that above."
rows:
  - range: 1 or less
    name: Branching Scars
    text: Scar tissue forks over your face like tree roots, there for life. Social rolls take a Burden.
  - range: 2
    name: Jellied Flesh
    text: Part of you turns to clear jelly, and currents stir in it without cease.
    options:
      - Your face
      - Your arms
      - Your legs
      - Your torso
      - Your hands
      - Your feet
  - range: 3
    name: Crooked Back
    text: One shoulder humps up over a corkscrewed backbone, and every step is a lurch.
  - range: 4
    name: Altered Eyes
    text: The eyes in the mirror are no longer the ones you knew.
    options:
      - "Slit like a cat's: a Boost on every roll by night."
      - "Clouded and tender: a Burden on every roll by daylight."
      - "Black from lid to lid: you see warmth up to 100 feet away."
      - Swollen and faceted, like a fly's.
  - range: 5
    name: Weeping Sores
    text:
      Here and there your skin wears down to tissue. It splits at the chest, hands, legs and feet, and the sores seep
      without ever healing over.
  - range: 6
    name: Altered Ears
    text: Gristle crackles on both sides of your head.
    options:
      - Bat's ears fan out wide.
      - Your ears shrivel and drop away, though you hear as well as ever.
      - Big, shaggy bear's ears sprout.
      - Long hound's ears flop to your jaw.
  - range: 7
    name: Endless Chill
    text: No fire will warm you again. You never stop shaking, and the whole room can hear your teeth rattle.
  - range: 8
    name: Pelican Jaw
    text: "Your jaw slips its hinges and could take in a melon. Chewing is beyond you: meals go down whole, to wait in a
      gullet sac that swells under your chin with each damp, heavy breath."
  - range: 9
    name: Altered Hair
    text: The magic settles in your hair and stays there for good.
    options:
      - It bleaches to the white of old bone.
      - It darkens to a black that drinks the light.
      - It comes away by the handful, leaving you bald.
      - It coils and streams in a gale that blows for you alone.
  - range: 10
    name: Blackout
    text: Your mind bars the door and you drop senseless for 1d6 hours. Only pain or rough force can rouse you sooner.
    duration: { amount: 1d6, unit: hours }
    effects:
      - { type: status, status: unconscious }
  - range: 11
    name: Serpent's Tongue
    text: Beneath a nose sunk to two slits flickers a long, split tongue, which picks up scents as a snake's does.
  - range: 12
    name: Crawling Gums
    text: Soft stubs shoulder out your teeth and take their places, each groping in and out like a starfish's foot. They
      make light work of food and a lisping mush of speech, and they keep at it while you sleep.
  - range: 13
    name: Altered Skin
    text: From scalp to sole, your skin becomes something nobody was born with.
    options:
      - Pale as the dead
      - Black as soot
      - Clear enough to see through
      - Sheened like oil on water
      - Purple as a bruise
      - Sickly yellow
      - Ashen grey
      - Finely scaled
      - Matted with rough fur
      - Knobbly as lizard hide
  - range: 14
    name: Demon's Mark
    text: The pit leaves its signature on your body.
    options:
      - Your fingers end in talons, good for d6 damage.
      - You stand on split hooves.
      - Your legs fold the wrong way, goat-fashion.
      - text: Hide like boiled leather covers your trunk and shoulders. It gives a Boost to dodges, and onlookers the
          shudders.
        duration: always
        effects:
          - { type: modify, key: boosts.dodge, add: 1 }
      - Spikes run the length of your backbone and shred any clothes or armour not cut to fit them.
      - Your smile splits almost from ear to ear, and the teeth go back and back.
  - range: 15
    name: Marrow Colony
    text:
      Things nest in your bones and click there after dark, coming and going by little flues at shin, elbow, shoulder
      and spine. Their feeding costs you 1 maximum HP for good. Whenever a fight wounds you, they have a 50% chance to
      boil out at the attacker, and a 25% chance to knit you up as well, 1 HP every 2 rounds.
    duration: always
    effects:
      - { type: modify, key: hp.max, add: -1 }
  - range: 16
    name: Leaking Power
    text: You wear your magic on the outside. Whichever suits your usual spells, be it flame, rime, sparks or lightning,
      it crawls over you day and night.
  - range: 17
    name: Bottomless Hunger
    text: No meal is ever enough, and a month puts 6d12 pounds on you. The bulk costs 1 Mobility and 5 feet of speed.
    duration: always
    effects:
      - { type: modify, key: attributes.mobility.value, add: -1 }
      - { type: modify, key: speed, add: -5 }
  - range: 18
    name: Self-Devouring
    text: Your body dines on its own meat. A month strips 2d10 pounds from you, and 1 Grit with them.
    duration: always
    effects:
      - { type: modify, key: attributes.grit.value, add: -1 }
  - range: 19
    name: Second Face
    text: Under your hair, looking backwards, is another face just like yours. Let your mind wander and it blinks, and
      shapes words of its own.
  - range: 20
    name: Wasting Sickness
    text: A slow blight gnaws at your strength for 1d4 months, and each of them takes 1 more Might.
    duration: always
    effects:
      - { type: modify, key: attributes.might.value, add: -1 }
  - range: 21
    name: Beak
    text: In the course of 1d12 months your lips set hard and curve out into a raptor's beak. Its bite deals d4 damage.
  - range: 22
    name: Wild Adaptation
    text: You are remade for some other creature's way of living.
    options:
      - "Scales: a Boost on rolls in hot climates."
      - "Gills at the throat: you breathe water for a round per point of Grit."
      - "Feathered arms: you glide down unhurt from any height."
      - "Webbed hands and feet: neither water nor mud slows you."
  - range: 23
    name: Tail
    text: It takes 1d6 days for your new tail to grow in.
    options:
      - A scorpion's. Its sting deals d4 damage, and the victim makes a Grit save or loses d4 Might for good.
      - A long, scaly serpent's.
      - text: A devil's, leathery and forked, whose balance adds 1 to your Mobility.
        duration: always
        effects:
          - { type: modify, key: attributes.mobility.value, add: 1 }
      - A strong, grasping one with a working hand at its tip.
      - A knotted cudgel of bone, good for d6 damage.
      - A horse's rough switch.
  - range: 24
    name: Crab Claw
    text: A week turns one hand into a shelled pincer. It nips for d6 damage, but will never again grip a tool or weapon.
  - range: 25
    name: Third Eye
    text: A lid you never had before blinks open.
    options:
      - In the middle of your brow
      - In one palm
      - Over your breastbone
      - Behind your head
  - range: 26
    name: Tendrils
    text:
      A fringe of wormy feelers rings your lips and ears, forever squirming and clutching. Each month adds an inch, up
      to a foot.
  - range: 27
    name: Tentacle
    text: Month's end finds a tentacle, suckers and all, where an arm or a leg used to be. From then on nobody takes you
      for human.
  - range: 28
    name: Beast's Head
    text: You scream through one long night of shifting bone, and greet the morning with an animal's head.
    options:
      - Snake
      - Goat
      - Bull
      - Rat
      - Insect
      - Fish
  - range: 29
    name: Living Rot
    text: You are decaying without the courtesy of dying first. Each day a d4 of HP falls off you in lumps, and nothing
      short of healing magic holds it back.
    duration: always
    effects:
      - { type: damage, amount: 1d4 }
  - range: 30+
    name: Claimed
    text: Your soul has a new owner, and what walks on is not you in any way. The character leaves play for ever.
    effects:
      - { type: death }
    rule: { lost: true }
