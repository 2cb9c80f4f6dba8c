# Adapted from the spells of Knave by Ben Milton (CC BY 4.0), and reworded. The format is in docs/packs.md.

- name: Adhere
  roll: 1
  icon: dripping-goo
  description: A coat of slime spreads over one object. Whatever touches it sticks fast.

- name: Animate Object
  roll: 2
  icon: magic-broom
  description: One object stirs to life and follows your orders as well as its shape allows, walking 15 ft a round.

- name: Anthropomorphize
  roll: 3
  icon: fox-head
  range: Touch
  duration: Essence days
  description: "Lay a hand on an animal and give it one of two gifts: the mind of a human, or the look of one."

- name: Arcane Eye
  roll: 4
  icon: eyeball
  description: You conjure a flying eye. It goes where you send it, and you see what it sees.

- name: Astral Prison
  roll: 5
  icon: crystal-shrine
  description: Crystal that nothing can harm closes around one object. Inside, no time passes and nothing can be moved.

- name: Attract
  roll: 6
  icon: magnet
  description: Choose Essence + 1 objects. Whenever they are 10 ft apart or less, they drag at one another like powerful magnets.

- name: Auditory Illusion
  roll: 7
  icon: sound-waves
  description: You make phantom sounds, and decide which way they appear to be coming from.

- name: Babble
  roll: 8
  icon: shouting
  description: One creature shouts out each of your thoughts as you have it, and can say nothing else.

- name: Beast Form
  roll: 9
  icon: wolf-howl
  range: Self
  description: You take the shape of an ordinary animal, and all that you carry changes with you.

- name: Befuddle
  roll: 10
  icon: misdirection
  description: Pick up to Essence creatures. While the spell lasts, nothing new stays in their short-term memory.

- name: Bend Fate
  roll: 11
  icon: perspective-dice-six-faces-random
  range: Self
  dice: Essence + 1
  description: Roll Essence + 1 six-sided dice and set them aside. From now on, each time you would roll a d6, you must pick one of them, use its number and give it up, until none is left.

- name: Bird Person
  roll: 12
  icon: feathered-wing
  range: Self
  description: Great feathered wings take the place of your arms.

- name: Body Swap
  roll: 13
  icon: body-swapping
  range: Touch
  description: Touch a creature, and each of you wakes in the other’s body. The death of either body kills both.

- name: Catherine
  roll: 14
  icon: large-dress
  description: A woman dressed in blue joins you while the spell lasts. She does as you ask, so long as you ask nicely and it puts her in no danger.

- name: Charm
  roll: 15
  icon: charm
  description: You win over up to Essence creatures. Anyone won over behaves as your friend.

- name: Command
  roll: 16
  icon: imperial-crown
  description: Give one creature one order of three words. It obeys, unless obeying would hurt it.

- name: Comprehend
  roll: 17
  icon: conversation
  range: Self
  description: "No language is foreign to you: you have a native’s command of every one."

- name: Control Plants
  roll: 18
  icon: vine-whip
  description: The trees and plants around you do your bidding, and can creep 5 ft a round.

- name: Control Weather
  roll: 19
  icon: sun-cloud
  description: Call up whatever kind of weather you like, as often as you like. What it does once it arrives is out of your hands.

- name: Counterspell
  roll: 20
  icon: cancel
  duration: Instant
  opposed: true
  description: Pit your will against whoever cast a nearby spell, in an opposed Essence roll. Win, and you may end that spell. You can do this as a reaction, or against a spell that is already running.

- name: Deafen
  roll: 21
  icon: hearing-disabled
  description: Every creature near you loses its hearing.

- name: Detect Magic
  roll: 22
  icon: musical-notes
  range: Self
  description: Magic close by sings to you. The louder the song, the stronger the aura; the sweeter its harmony, the finer the work.

- name: Disassemble
  roll: 23
  icon: amputation
  range: Self
  description: You can take off any part of your body and put it back whenever you please, unhurt and without pain. A loose part still obeys you.

- name: Disguise
  roll: 24
  icon: domino-mask
  description: Reshape the looks of up to Essence characters as often as you like, into anything humanoid. A copy of a particular person always comes out eerily wrong.

- name: Displace
  roll: 25
  icon: teleport
  description: One object seems to stand as far as Essence × 10 ft from where it really is.

- name: Earthquake
  roll: 26
  icon: earth-crack
  description: The earth heaves hard enough to crack buildings, or to bring them down.

- name: Elasticity
  roll: 27
  icon: spring
  range: Self
  description: You turn rubbery, and can draw yourself out as far as Essence × 10 ft.

- name: Elemental Wall
  roll: 28
  icon: fire-wave
  description: You raise a straight wall, 10 ft high and Essence × 40 ft long, made of fire or of ice as you choose.

- name: Filch
  roll: 29
  icon: snatch
  duration: Instant
  description: Pick up to Essence items that you can see. In a blink, your hands hold what you picked.

- name: Fog Cloud
  roll: 30
  icon: fog
  range: Self
  description: A thick fog rolls outwards from where you stand.

- name: Frenzy
  roll: 31
  icon: enrage
  description: You drive up to Essence creatures into a wild and violent rage.

- name: Gate
  roll: 32
  icon: magic-portal
  description: You open a doorway onto another plane. Chance decides which.

- name: Gravity Shift
  roll: 33
  icon: gravitation
  range: Self
  description: Once a round, you may decide which way is down. Nobody else is affected.

- name: Greed
  roll: 34
  icon: gems
  description: Choose an item in plain sight. You fill up to Essence creatures with a craving to own it that drowns out all else.

- name: Haste
  roll: 35
  icon: sprint
  range: Self
  description: You move at three times your usual speed.

- name: Hatred
  roll: 36
  icon: angry-eyes
  description: Name a creature or a group. You fill up to Essence creatures with such loathing for it that only its destruction will do.

- name: Hear Whispers
  roll: 37
  icon: human-ear
  range: Self
  description: The slightest sound reaches you plain and clear.

- name: Hover
  roll: 38
  icon: floating-platforms
  description: One object floats 2 ft off the ground and glides without friction. It bears the weight of up to Essence humanoids.

- name: Hypnotize
  roll: 39
  icon: pendulum-swing
  description: One creature sinks into a trance. Put up to Essence questions to it, and it answers yes or no, honestly.

- name: Icy Touch
  roll: 40
  icon: frozen-orb
  range: Touch
  description: Thick ice races over the surface under your hand, as far as Essence × 10 ft in every direction.

- name: Illuminate
  roll: 41
  icon: candle-light
  description: You kindle a light in mid-air, which drifts wherever you direct it.

- name: Increase Gravity
  roll: 42
  icon: weight-crush
  description: Within one area, everything weighs three times as much.

- name: Invisible Tether
  roll: 43
  icon: linked-rings
  description: Bind two objects that lie no more than 10 ft apart. Nothing can part them by more than those 10 ft.

- name: Knock
  roll: 44
  icon: padlock-open
  duration: Instant
  description: You spring up to Essence locks close by, whether ordinary or enchanted.

- name: Leap
  roll: 45
  icon: jump-across
  range: Self
  description: One bound carries you as high as Essence × 10 ft.

- name: Liquid Air
  roll: 46
  icon: swimfins
  range: Self
  description: The air about you thickens until it can be swum like water.

- name: Magic Dampener
  roll: 47
  icon: magic-palm
  description: Every magical effect near you works at half strength.

- name: Manse
  roll: 48
  icon: wood-cabin
  duration: Essence × 12 hours
  description: You conjure a stout cottage, complete with furniture. You say who may come in and who may not, and can change your mind.

- name: Marble Madness
  roll: 49
  icon: marbles
  range: Self
  description: Marbles fill your pockets. However many you take out, the pockets are full again next round.

- name: Masquerade
  roll: 50
  icon: duality-mask
  range: Touch
  description: Touch one character. You give up to Essence characters that person’s exact looks and voice.

- name: Miniaturize
  roll: 51
  icon: seated-mouse
  range: Touch
  description: You shrink until you are no bigger than a mouse, along with up to Essence creatures that you touch.

- name: Mirror Image
  roll: 52
  icon: shadow-follower
  range: Self
  description: You conjure Essence doubles, made of illusion in your own likeness, to move and act as you direct.

- name: Mirrorwalk
  roll: 53
  icon: magic-gate
  description: One mirror opens like a door onto a second, which must be one you have gazed into today.

- name: Multiarm
  roll: 54
  icon: arm
  range: Self
  description: You sprout Essence arms beyond those you already have.

- name: Night Sphere
  roll: 55
  icon: night-sky
  description: You call up a globe of darkness, Essence × 40 ft across, in which the stars of the night sky shine.

- name: Objectify
  roll: 56
  icon: wooden-chair
  range: Self
  description: You turn into a lifeless object of your choice, no smaller than an apple and no larger than a grand piano.

- name: Ooze Form
  roll: 57
  icon: slime
  range: Self
  description: Your flesh and bones melt into jelly, alive and still you.

- name: Pacify
  roll: 58
  icon: peace-dove
  description: You leave up to Essence creatures sickened by the thought of violence.

- name: Phantom Coach
  roll: 59
  icon: old-wagon
  description: A spectral carriage draws up, and stays while the spell lasts. It crosses any ground, and water too, faster than any living team could pull it.

- name: Phobia
  roll: 60
  icon: terror
  description: Choose an object. You strike up to Essence creatures with a mortal dread of it.

- name: Pit
  roll: 61
  icon: hole
  description: The ground gapes into a hole 10 ft across and Essence × 5 ft deep.

- name: Primeval Surge
  roll: 62
  icon: mammoth
  description: One object swells until it is as big as an elephant. An animal swollen this way flies into a rage.

- name: Psychometry
  roll: 63
  icon: crystal-ball
  range: Touch
  duration: Instant
  description: Lay a hand on an object and ask the GM up to Essence questions about it. The answer is always a yes or a no.

- name: Pull
  roll: 64
  icon: pull
  duration: 1 round
  description: One object, however large, is hauled straight towards you as hard as Essence labourers could haul it.

- name: Push
  roll: 65
  icon: push
  duration: 1 round
  description: One object, however large, is shoved straight away from you as hard as Essence labourers could shove it.

- name: Raise Dead
  roll: 66
  icon: raise-skeleton
  description: You call Essence skeletons out of the earth to do your bidding. Such servants are dim beyond belief, and follow only the simplest instructions.

- name: Raise Spirit
  roll: 67
  icon: ghost
  description: You call the ghost out of a corpse, and it answers up to Essence questions.

- name: Read Mind
  roll: 68
  icon: brain
  range: Self
  description: Whatever is uppermost in the minds of creatures close by, you hear.

- name: Repel
  roll: 69
  icon: magnet-blast
  description: Choose Essence + 1 objects. Whenever they are 10 ft apart or less, they thrust one another away like powerful magnets.

- name: Scry
  roll: 70
  icon: all-seeing-eye
  range: Touched today
  description: Choose a creature that you have touched today. You see whatever it is looking at.

- name: Sculpt Elements
  roll: 71
  icon: painted-pottery
  range: Self
  description: Anything lifeless, be it stone, steel or ice, turns as soft as clay under your fingers.

- name: Shroud
  roll: 72
  icon: invisible
  description: You hide up to Essence creatures from all sight. Anyone who moves is seen again.

- name: Shuffle
  roll: 73
  icon: card-exchange
  duration: Instant
  description: In the blink of an eye, you deal up to Essence creatures out among one another’s places. Roll to see who lands where.

- name: Sleep
  roll: 74
  icon: night-sleep
  description: You lull up to Essence creatures into a shallow slumber.

- name: Smoke Form
  roll: 75
  icon: steam
  range: Self
  description: You dissolve into smoke, and go on living as it.

- name: Snail Knight
  roll: 76
  icon: snail
  description: Ten minutes from now, a knight arrives on the back of an enormous snail. There is little he cannot tell you of quests and chivalry, and if he judges you deserving he may lend his help.

- name: Sniff
  roll: 77
  icon: sniffing-dog
  range: Self
  description: No scent is too faint for your nose.

- name: Sort
  roll: 78
  icon: stack
  description: Name some categories, and lifeless items arrange themselves by them. Each category must be one that can be told by looking.

- name: Spectacle
  roll: 79
  icon: firework-rocket
  description: You stage a dazzling illusion of whatever you like, as large as a palace if you wish. It moves and makes sound as you direct, though it is plainly not real.

- name: Spell Seize
  roll: 80
  icon: grab
  description: As another spell goes off, react by catching a copy of it. You may cast the copy whenever you like, but it fades when this spell does.

- name: Spider Climb
  roll: 81
  icon: hanging-spider
  range: Self
  description: Walls and ceilings are as easy for you as they are for a spider.

- name: Summon Cube
  roll: 82
  icon: cube
  description: Six times a round, once each second, you may call up or dismiss a block of earth 3 ft on a side. Each new block has to join the ground or another block.

- name: Swarm
  roll: 83
  icon: raven
  range: Self
  description: You burst apart into a mass of rats, crows or piranhas. Nothing harms you except effects that fill an area.

- name: Telekinesis
  roll: 84
  icon: juggler
  description: You move up to Essence items by thought alone.

- name: Telepathy
  roll: 85
  icon: telepathy
  description: You link the minds of up to Essence + 1 creatures. Each hears what the others think, at whatever distance they go.

- name: Teleport
  roll: 86
  icon: portal
  duration: Instant
  description: One object vanishes, and lands on a patch of open ground that you can see, no more than Essence × 40 ft away.

- name: Thaumaturgic Anchor
  roll: 87
  icon: anchor
  description: One object draws to itself every spell that is cast nearby, in place of the intended target.

- name: Thicket
  roll: 88
  icon: thorny-vine
  description: Trees and tangled undergrowth burst from the ground, in a patch as much as Essence × 40 ft across.

- name: Time Jump
  roll: 89
  icon: time-trap
  description: You send one object Essence × 10 minutes forward in time. It is gone until then, and comes back in the closest free space to the one it left.

- name: Summon Idol
  roll: 90
  icon: moai
  description: A graven image of stone, as big as a four-poster bed, heaves itself out of the earth.

- name: Time Rush
  roll: 91
  icon: fast-forward-button
  description: Inside a 40 ft bubble, time runs at ten times its usual pace.

- name: Time Slow
  roll: 92
  icon: sands-of-time
  description: Inside a 40 ft bubble, time crawls at a tenth of its usual pace.

- name: True Sight
  roll: 93
  icon: third-eye
  range: Self
  description: No illusion near you can fool your eyes.

- name: Upwell
  roll: 94
  icon: water-fountain
  description: Salt water from the sea comes bubbling up in a spring.

- name: Vision
  roll: 95
  icon: semi-closed-eye
  description: One creature sees what you decide it sees, and nothing else.

- name: Visual Illusion
  roll: 96
  icon: wood-frame
  description: You conjure an image of anything that would fit in a bedroom. It neither moves nor makes a sound.

- name: Ward
  roll: 97
  icon: pentacle
  description: "You trace a ring of silver on the ground, 40 ft from side to side. It bars one of these, as you choose: the living, the dead, missiles, or metal."

- name: Web
  roll: 98
  icon: spider-web
  range: Self
  description: You can fire ropes of heavy web from your wrists.

- name: Wizard Mark
  roll: 99
  icon: paint-brush
  range: Self
  description: Your fingertip sprays paint the colour of ulfire. Nobody else can see it, but you can, from however far away and whatever stands in between.

- name: X-Ray Vision
  roll: 100
  icon: ribcage
  range: Self
  description: Solid things turn clear to your gaze, and you see what lies within and behind them.
