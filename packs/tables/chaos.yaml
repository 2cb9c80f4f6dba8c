name: Chaos
icon: vortex
formula: 1d20
description: Drawn when a spell fails on the Casting Die and its caster picks Chaos over a point of Corruption. A d6
  settles the details.
rows:
  - range: 1
    name: Soul Leak
    text: For an hour a stranger's voice uses your mouth, while your eyes stare blank and white.
    duration: { amount: 1, unit: hours }
    options:
      - It names one ally and foretells their ruin.
      - It blurts out something you have always kept to yourself.
      - It knows no tongue but a long-dead one.
      - It tells the tale of all that goes on, as an author would.
      - It meets each question with one of its own.
      - It cannot help lying, whatever the subject.
  - range: 2
    name: Wrong Spell
    text: Magic does come out, only not the magic you asked for.
    options:
      - Chance picks one of your spells to go off instead, and picks its target too.
      - "It does its own opposite: cures wound, wounds cure, light sheds darkness."
      - You become its target.
      - It lands on whichever ally stands closest.
      - It works at half strength, and catches you as well.
      - It works, then casts itself again as your next turn begins, like it or not.
  - range: 3
    name: Arcane Debt
    text: Your blunder has not gone unseen.
    options:
      - A petty demon marks you down for one favour, due before the week is out.
      - The shade of a wizard tags along, full of tips that nobody asked for.
      - Your shadow storms off to mope in a corner for some hours.
      - text: For a day, your mirror image does as it pleases.
        duration: { amount: 1, unit: days }
      - text: Far-off laughter, for your ears alone, dogs you until the day ends.
        duration: rest
      - Before an hour is up, a crow delivers a little scroll addressed to you. Inside, it says nothing.
  - range: 4
    name: Sympathetic Damage
    text: Your surroundings take the blow, out to 30 feet.
    options:
      - Every light goes out.
      - Cracks race through anything made of glass.
      - Every scrap of food rots.
      - Water goes salty and unfit to drink.
      - Paper ages to brown flakes.
      - Every flame roars up to twice its size for a round.
  - range: 5
    name: Magical Haemorrhage
    text: Power drains from you as from an open vein, leaving none to cast with for 1d6 rounds.
    duration: { amount: 1d6, unit: rounds }
    rule: { silenced: true }
    options:
      - It runs down your cheeks in shining tears.
      - It leaves your lungs as tinted smoke.
      - It spits from your fingers in stinging sparks.
      - It drags at your speech, which rings oddly and trails your lips by half a second.
      - It shines through your flesh and shows the skeleton.
      - It pools, aglow, in every footprint.
  - range: 6
    name: Unwanted Weather
    text: For 1d6 minutes, everything within 30 feet has a climate of its own.
    duration: { amount: 1d6, unit: minutes }
    options:
      - Fog too dense to see through.
      - Rain that leaps from the earth to the sky.
      - Snow, however warm the day.
      - A pocket whirlwind, with you at its eye.
      - Charged air that lifts every hair and draws sparks from metal.
      - A swing of 30 degrees, hotter or colder.
  - range: 7
    name: Sensory Scramble
    text: You spend an hour with your senses plugged into the wrong places.
    duration: { amount: 1, unit: hours }
    options:
      - Each noise has a colour.
      - Feelings have flavours.
      - Light sings to you.
      - "Moods have scents: terror stings the nose, and goodwill is like honey."
      - The whole world is damp under your fingers.
      - Your eyes run half a second ahead of events, and your body half a second behind.
  - range: 8
    name: Arcane Stigmata
    text: The failure is written on you for all to see. Sleep wipes it away.
    duration: rest
    options:
      - A rune shines on your brow.
      - Dim light traces your veins.
      - A dark handprint lies across one eye.
      - Frost-white streaks run back from your temples.
      - Blisters circle a wrist like a bracelet.
      - text: One eye takes a new colour, which not even sleep undoes.
        duration: always
  - range: 9
    name: Vermin Herald
    text: Your disgrace draws a lowly audience.
    options:
      - text: You wear a halo of moths for an hour.
        duration: { amount: 1, unit: hours }
      - Worms wriggle up from the soil for 10 feet around.
      - Every cranny gives up a spider, and each one stares.
      - text: Flies keep you company until the day ends.
        duration: rest
      - Crows settle in a row and look down their beaks at you.
      - Columns of ants march rings round your boots, and scatter once somebody else spots them.
  - range: 10
    name: Temporal Stutter
    text: The present moment trips over its own feet.
    options:
      - Whatever you just said, you helplessly say again.
      - text: The world goes on without you for a round. You watch, unable to do a thing.
        duration: { amount: 1, unit: rounds }
        effects:
          - { type: status, status: paralysis }
      - text: You play backwards for a round, and the last thing you did is undone.
        duration: { amount: 1, unit: rounds }
      - All within 20 feet are suddenly sure that this has happened before.
      - You look 1d6 years older or younger, though looks are all that change.
      - The next thing you do is done twice, back to back.
  - range: 11
    name: Chromatic Chaos
    text: Somebody has upset the world's paintbox.
    options:
      - text: You spend an hour in one loud hue from head to toe.
        duration: { amount: 1, unit: hours }
      - text: The world looks grey to you until you have slept.
        duration: rest
      - text: For an hour, bright ribbons hang in the air wherever you pass.
        duration: { amount: 1, unit: hours }
      - text: You shine for a day, right down to your blood.
        duration: { amount: 1, unit: days }
      - text: Your eyes take on a shade unknown to nature, and keep it.
        duration: always
      - text: Whoever or wherever you aimed at is dyed for ever in a hue that cannot exist and pains the eye.
        duration: always
  - range: 12
    name: Auditory Anomaly
    text: Noise stops obeying the rules where you are concerned.
    options:
      - text: For an hour, even your shouts are whispers.
        duration: { amount: 1, unit: hours }
      - text: Until the day ends, you boom as though in a cathedral.
        duration: rest
      - text: Your every line must rhyme until you have slept.
        duration: rest
      - text: For an hour, each movement you make rings like a bell.
        duration: { amount: 1, unit: hours }
      - text: For a day you tread without a sound and breathe like a gale.
        duration: { amount: 1, unit: days }
      - text: You have an hour of hiccups, each with a shower of sparks.
        duration: { amount: 1, unit: hours }
  - range: 13
    name: Gravity Wobble
    text: For an hour, weight is a little unsure what to do about you.
    duration: { amount: 1, unit: hours }
    options:
      - Trinkets drift up into the air within 5 feet.
      - Your clothes and hair sway like seaweed.
      - Flesh and kit droop from you as if made of lead.
      - You seem to weigh nothing, and keeping your feet down takes thought.
      - "You are a lodestone: metal within 10 feet creeps or drifts your way."
      - For you, down is 45 degrees off true.
  - range: 14
    name: Strange Appetite
    text: A peculiar hunger nags at you, and only feeding it will end it.
    options:
      - Chalk
      - Uncooked meat
      - Blossoms
      - The wax of candles
      - One of an ally's belongings
      - The soil of one particular place, which tugs faintly at you from afar
  - range: 15
    name: Minor Manifestation
    text: All that effort produces one innocent little thing.
    options:
      - text: A ball of light that would fit your hand. It bobs after you for an hour, then bursts.
        duration: { amount: 1, unit: hours }
      - A little frog, ordinary in every way.
      - One gold piece from no realm you know.
      - A bloom that will be dead in an hour.
      - A wisp of smoke, scented like the house you grew up in.
      - A loose leaf from some book, its language strange to you.
  - range: 16
    name: Cosmetic Quirk
    text: You get off with something small, though people will notice.
    options:
      - text: For a day your shadow points the wrong way.
        duration: { amount: 1, unit: days }
      - text: A week-long reek of bad eggs clings to you.
        duration: { amount: 7, unit: days }
      - text: A nasty fizz fills your teeth for an hour.
        duration: { amount: 1, unit: hours }
      - A nosebleed goes on for rather too long.
      - You let out one thunderous, theatrical sneeze.
      - text: Next round your hands tremble too badly to fight or cast.
        duration: { amount: 1, unit: rounds }
        effects:
          - { type: status, status: stun }
  - range: 17
    name: Residual Glow
    text: The dregs of the spell take 1d6 hours to wear off you.
    duration: { amount: 1d6, unit: hours }
    options:
      - Your gestures draw lines of light.
      - Your eyes flash in the dark, as a cat's do.
      - Your hair twinkles with tiny sparks.
      - Your breath mists, however mild the air.
      - You have a spare shadow.
      - Letters glimmer when you come close.
  - range: 18
    name: Harmless Omen
    text: There comes an ominous sign, which signifies nothing at all.
    options:
      - One stroke of a far-off bell.
      - An icy draught, walls or no walls.
      - A blink of blue in every flame close by.
      - A passing tang of copper on your tongue.
      - One shudder, shared by all present.
      - Furious barking, with or without a dog to make it.
  - range: 19
    name: Fizzle
    text: The magic gutters out, and that is about the worst of it.
    options:
      - A little cloud of tinted smoke.
      - One feeble spark.
      - A noise like a boot leaving mud.
      - A whiff of charred tripe.
      - Singe marks, to look at, all over your clothes and kit.
      - No sign whatever, except your blush.
  - range: 20
    name: Lucky Break
    text: "No spell comes, only a pleasant, bracing tingle as the power drains off. You see what went wrong, too: a d6
      sets your bonus the next time you cast this spell."
    rule: { luckyBreak: true }
