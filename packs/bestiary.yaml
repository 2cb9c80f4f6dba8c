# These foes are this system's own, not the game's. The format is in docs/packs.md.

- name: Cellar Rat
  icon: rat
  threat: nuisance
  attributes: { might: 0, mobility: 2, insight: 1, grit: 1, essence: 0 }
  hp: 2
  attacks:
    - { name: Bite, icon: front-teeth, size: small, tags: [piercing] }
  description: As long as your forearm, and never alone.
  abilities:
    Skittish: The pack scatters from an open flame, or once half of it is dead.

- name: Belfry Bat
  icon: bat
  threat: nuisance
  attributes: { might: 0, mobility: 3, insight: 2, grit: 1, essence: 0 }
  hp: 1
  speed: 50
  attacks:
    - { name: Nip, icon: fangs, size: small, tags: [piercing], saveBurden: 1 }
  description: A scrap of leather and needles that goes for the face.
  abilities:
    Flier: It flies, and hunts by ear in total darkness.

- name: Ditch Adder
  icon: snake
  threat: nuisance
  attributes: { might: 0, mobility: 2, insight: 1, grit: 1, essence: 0 }
  hp: 3
  speed: 20
  attacks:
    - { name: Fangs, icon: snake-bite, size: small, tags: [piercing], poison: true }
  description: It looks exactly like the stick you were about to pick up.
  abilities:
    Venom: Whoever fails the Grit save has a Burden on Might until they rest.

- name: Goblin Scavenger
  icon: goblin-head
  threat: nuisance
  attributes: { might: 1, mobility: 2, insight: 1, grit: 1, essence: 1 }
  hp: 5
  attacks:
    - { name: Rusty Knife, icon: bone-knife, size: small, tags: [slashing] }
    - { name: Sling, icon: sling, size: small, ranges: [mid, far], tags: [blunt] }
  description: It wants your boots, and would rather you were asleep.
  abilities:
    Grabby: When its target fumbles a save, it may snatch a one-slot item instead of dealing damage.

- name: Rattling Skeleton
  icon: skeleton
  threat: nuisance
  attributes: { might: 1, mobility: 1, insight: 1, grit: 1, essence: 0 }
  hp: 5
  attacks:
    - { name: Notched Blade, icon: shattered-sword, size: medium, tags: [slashing] }
  description: Still on guard, long after whatever it guarded was carried off.
  abilities:
    Lifeless: Poison, sleep and fear are lost on it.

- name: Grave Crow
  icon: crow-dive
  threat: nuisance
  attributes: { might: 0, mobility: 3, insight: 2, grit: 1, essence: 1 }
  hp: 2
  speed: 50
  attacks:
    - { name: Beak, icon: bird-claw, size: medium, tags: [piercing] }
  description: It has learnt that travellers turn into meals, and has begun to hurry them along.
  abilities:
    Flier: It flies.
    Tell-tale: While it circles overhead, nobody below can take a foe by surprise.

- name: Road Bandit
  icon: bandit
  threat: minor
  attributes: { might: 2, mobility: 2, insight: 1, grit: 1, essence: 1 }
  hp: 8
  armor: 2
  attacks:
    - { name: Cudgel, icon: wood-club, size: medium, tags: [blunt] }
    - { name: Short Bow, icon: pocket-bow, size: medium, ranges: [mid, far], tags: [piercing] }
  description: A farmer, until the second bad harvest.
  abilities:
    In it for the money: Takes a fair bribe, and runs when the leader falls.

- name: Gaunt Wolf
  icon: wolf-head
  threat: minor
  attributes: { might: 2, mobility: 3, insight: 2, grit: 1, essence: 0 }
  hp: 7
  speed: 50
  attacks:
    - { name: Bite, icon: fangs, size: medium, tags: [piercing] }
  description: Lean, grey and patient. It has followed you since the ford.
  abilities:
    Drag down: A target that fumbles its save is also knocked prone.

- name: Bog Shambler
  icon: shambling-zombie
  threat: minor
  attributes: { might: 2, mobility: 0, insight: 0, grit: 3, essence: 0 }
  hp: 14
  speed: 15
  attacks:
    - { name: Sodden Fists, icon: fist, size: small, tags: [blunt] }
  description: Somebody who took the short cut across the marsh.
  abilities:
    Lifeless: Poison, sleep and fear are lost on it.
    Clinging: Anyone it hits must pass a Might check to step away.

- name: Ash Cultist
  icon: hooded-figure
  threat: minor
  attributes: { might: 2, mobility: 1, insight: 2, grit: 1, essence: 2 }
  hp: 8
  attacks:
    - { name: Ritual Knife, icon: sacrificial-dagger, size: medium, tags: [piercing] }
    - { name: Hot Cinders, icon: burning-embers, size: medium, ranges: [mid, far] }
  description: Grey to the elbows, and very sure about what is coming.
  abilities:
    Last words: As it dies, it names one character. That character’s next roll has a Burden.

- name: Town Guard
  icon: guards
  threat: minor
  attributes: { might: 2, mobility: 1, insight: 1, grit: 2, essence: 1 }
  hp: 8
  armor: 4
  attacks:
    - { name: Spear, icon: spear-feather, size: medium, tags: [piercing] }
  description: Bored, underpaid and wearing better armour than you.
  abilities:
    Whistle: In a town, it can spend a turn to bring two more guards in 1d4 rounds.

- name: Rafter Spider
  icon: long-legged-spider
  threat: minor
  attributes: { might: 2, mobility: 3, insight: 2, grit: 1, essence: 0 }
  hp: 9
  armor: 2
  speed: 40
  attacks:
    - { name: Bite, icon: insect-jaws, size: small, tags: [piercing], poison: true, saveBurden: 1 }
  description: The size of a hound. Nobody ever looks up.
  abilities:
    Climber: It walks on walls and ceilings.
    Venom: Whoever fails the Grit save loses their next turn.

- name: Cinder Imp
  icon: imp
  threat: minor
  attributes: { might: 1, mobility: 3, insight: 2, grit: 1, essence: 2 }
  hp: 9
  speed: 40
  attacks:
    - { name: Flung Coal, icon: fireball, size: medium, ranges: [mid, far] }
  description: It fell out of a badly drawn circle, and has no plans to go back.
  abilities:
    Flier: It flies.
    Fireborn: Fire cannot hurt it, but a bucket of water deals it 4 damage.

- name: Thicket Boar
  icon: boar
  threat: serious
  attributes: { might: 3, mobility: 2, insight: 1, grit: 3, essence: 0 }
  hp: 15
  armor: 2
  speed: 40
  attacks:
    - { name: Tusks, icon: boar-tusks, size: great, tags: [piercing] }
  description: A barrel of gristle with a grudge.
  abilities:
    Too angry to die: At 0 HP, it makes one last attack before it drops.

- name: Crypt Ghoul
  icon: half-body-crawling
  threat: serious
  attributes: { might: 2, mobility: 2, insight: 2, grit: 2, essence: 1 }
  hp: 17
  attacksPerTurn: 2
  attacks:
    - { name: Claws, icon: claws, size: small, tags: [slashing] }
    - { name: Bite, icon: sharp-lips, size: medium, tags: [piercing], poison: true }
  description: It remembers table manners, and it remembers being able to stop.
  abilities:
    Grave chill: Whoever fails the Grit save cannot move from the spot for a round.

- name: Orc Reaver
  icon: orc-head
  threat: serious
  attributes: { might: 3, mobility: 2, insight: 1, grit: 3, essence: 1 }
  hp: 13
  armor: 4
  attacks:
    - { name: Bearded Axe, icon: war-axe, size: great, tags: [slashing] }
  description: A veteran of many raids, with a ring in one ear for each.
  abilities:
    War cry: Once a fight, it bellows. Each character passes an Essence check or has a Burden on their next attack.

- name: Crag Harpy
  icon: harpy
  threat: serious
  attributes: { might: 2, mobility: 3, insight: 2, grit: 1, essence: 2 }
  hp: 17
  speed: 50
  attacksPerTurn: 2
  attacks:
    - { name: Talons, icon: bird-claw, size: small, tags: [slashing], saveBurden: 1 }
  description: It sings in the voice of someone you miss.
  abilities:
    Flier: It flies.
    Lure: Instead of attacking, it sings. One listener passes an Essence check or spends their next turn walking towards it.

- name: Sump Ooze
  icon: transparent-slime
  threat: serious
  attributes: { might: 3, mobility: 0, insight: 0, grit: 4, essence: 0 }
  hp: 22
  speed: 10
  squares: 2
  attacks:
    - { name: Engulf, icon: acid-blob, size: medium }
  description: The floor of this corridor is suspiciously clean.
  abilities:
    Corrosive: Armour loses 1 more quality whenever its wearer fumbles a save against it.
    Boneless: It pours through any gap that water could.

- name: Oathless Knight
  icon: black-knight-helm
  threat: serious
  attributes: { might: 3, mobility: 2, insight: 2, grit: 3, essence: 1 }
  hp: 14
  armor: 8
  speed: 25
  attacks:
    - { name: Greatsword, icon: two-handed-sword, size: great, tags: [slashing] }
  description: The crest has been scraped off the shield. The skill remains.
  abilities:
    Old habits: Never refuses single combat, and never strikes someone who has yielded.

- name: Barrow Wight
  icon: crowned-skull
  threat: serious
  attributes: { might: 3, mobility: 1, insight: 2, grit: 3, essence: 3 }
  hp: 16
  armor: 4
  attacks:
    - { name: Grave Sword, icon: relic-blade, size: medium, tags: [slashing], saveBurden: 1 }
  description: A king of somewhere that is now a sheep pasture.
  abilities:
    Lifeless: Poison, sleep and fear are lost on it.
    Bound: It cannot leave its barrow, unless something was stolen from there.

- name: Cave Bear
  icon: bear-head
  threat: deadly
  attributes: { might: 4, mobility: 2, insight: 1, grit: 4, essence: 0 }
  hp: 30
  armor: 2
  speed: 40
  squares: 2
  attacksPerTurn: 2
  attacks:
    - { name: Claws, icon: claw-slashes, size: small, tags: [slashing] }
    - { name: Bite, icon: bestial-fangs, size: medium, tags: [piercing] }
  description: It was asleep.
  abilities:
    Crushing hug: Anyone hit by both attacks in one turn is held until they pass a Might check.

- name: Toll Ogre
  icon: ogre
  threat: deadly
  attributes: { might: 5, mobility: 1, insight: 1, grit: 4, essence: 0 }
  hp: 38
  armor: 2
  squares: 2
  attacks:
    - { name: Gatepost, icon: wood-club, size: great, tags: [blunt], saveBurden: 1 }
  description: It has heard of money, but prefers to be paid in goats.
  abilities:
    Slow on the uptake: Insight checks to fool it have a Boost.

- name: Moss Troll
  icon: troll
  threat: deadly
  attributes: { might: 3, mobility: 2, insight: 1, grit: 5, essence: 1 }
  hp: 38
  armor: 4
  squares: 2
  attacksPerTurn: 2
  attacks:
    - { name: Rending Claws, icon: claws, size: medium, tags: [slashing] }
  description: Easily taken for a boulder, though seldom twice.
  abilities:
    Regrowth: An hour after it falls, it gets up whole, unless the body was burnt.

- name: Maze Minotaur
  icon: minotaur
  threat: deadly
  attributes: { might: 4, mobility: 2, insight: 2, grit: 4, essence: 1 }
  hp: 32
  armor: 4
  speed: 40
  squares: 2
  attacksPerTurn: 2
  attacks:
    - { name: Great Axe, icon: battle-axe, size: medium, tags: [slashing] }
    - { name: Horns, icon: bull-horns, size: small, tags: [piercing] }
  description: It knows every turning, and which ones you took.
  abilities:
    Never lost: Within its maze, it cannot be surprised or shaken off.

- name: Vault Golem
  icon: rock-golem
  threat: deadly
  attributes: { might: 5, mobility: 0, insight: 1, grit: 5, essence: 0 }
  hp: 30
  armor: 8
  speed: 20
  squares: 2
  attacks:
    - { name: Stone Fist, icon: thor-fist, size: great, tags: [blunt], saveBurden: 1 }
  description: It was given one order, three hundred years ago.
  abilities:
    Lifeless: Poison, sleep and fear are lost on it.
    To the letter: It ignores anyone who is not breaking its order exactly as worded.

- name: Moor Wyvern
  icon: wyvern
  threat: deadly
  attributes: { might: 3, mobility: 3, insight: 2, grit: 3, essence: 1 }
  hp: 32
  armor: 4
  speed: 60
  squares: 2
  attacksPerTurn: 2
  attacks:
    - { name: Bite, icon: sharp-lips, size: medium, tags: [piercing] }
    - { name: Sting, icon: scorpion-tail, size: small, tags: [piercing], poison: true, saveBurden: 1 }
  description: A dragon’s poor relation, with all the appetite and none of the conversation.
  abilities:
    Flier: It flies.
    Venom: Whoever fails the Grit save takes 1d6 damage an hour later, unless a medical kit is used first.

- name: Fell Giant
  icon: giant
  threat: legendary
  attributes: { might: 6, mobility: 1, insight: 3, grit: 6, essence: 1 }
  hp: 70
  armor: 4
  speed: 40
  squares: 3
  attacksPerTurn: 2
  attacks:
    - { name: Uprooted Pine, icon: pine-tree, size: great, tags: [blunt] }
    - { name: Boulder, icon: falling-boulder, size: great, ranges: [mid, far], tags: [blunt], saveBurden: 1 }
  description: From the valley, you took it for part of the skyline.
  abilities:
    Sweep: A target that fumbles its save is also thrown 20 ft.

- name: Fen Hydra
  icon: hydra
  threat: legendary
  attributes: { might: 4, mobility: 1, insight: 2, grit: 5, essence: 1 }
  hp: 70
  armor: 4
  speed: 25
  squares: 3
  attacksPerTurn: 4
  attacks:
    - { name: Bite, icon: snake-bite, size: small, tags: [piercing] }
  description: Four heads, which agree about nothing but dinner.
  abilities:
    Watchful: One head is always awake, so it cannot be surprised.

- name: Lich Regent
  icon: skull-staff
  threat: legendary
  attributes: { might: 1, mobility: 2, insight: 5, grit: 4, essence: 6 }
  hp: 48
  armor: 6
  attacksPerTurn: 2
  attacks:
    - { name: Withering Word, icon: death-zone, size: great, ranges: [mid, far], saveBurden: 1 }
  description: It is only keeping the throne warm, it says. The heir died nine centuries ago.
  abilities:
    Lifeless: Poison, sleep and fear are lost on it.
    Sorcerer: It knows any six spells, and may cast one instead of an attack.
    Hidden heart: It re-forms in a month, unless the jar that holds its heart is broken.

- name: Elder Dragon
  icon: spiked-dragon-head
  threat: legendary
  attributes: { might: 6, mobility: 3, insight: 5, grit: 6, essence: 5 }
  hp: 80
  armor: 8
  speed: 60
  squares: 4
  attacksPerTurn: 3
  attacks:
    - { name: Bite, icon: bestial-fangs, size: great, tags: [piercing] }
    - { name: Claws, icon: claw-slashes, size: medium, tags: [slashing] }
    - { name: Fiery Breath, icon: dragon-breath, size: great, ranges: [mid, far], saveBurden: 1 }
  description: It knows to the coin what it owns, and it has just counted you.
  abilities:
    Flier: It flies.
    Firestorm: Once a fight, its breath strikes everyone in a 60 ft cone, and each saves separately.
    Vain: It will always pause to hear itself praised.
