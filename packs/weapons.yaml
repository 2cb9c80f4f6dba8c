- name: Battle Axe
  icon: battle-axe
  price: 7
  size: great
  ranges: [close]
  tags: [slashing, slow]
  description: A broad crescent of iron on a long haft. It takes its time, and it only needs to land once.

- name: Longbow
  icon: bow-arrow
  price: 40
  size: great
  ranges: [mid, far]
  tags: [piercing]
  description: A stave of yew as tall as its archer, for settling matters from a long way off.

- name: Club
  icon: wood-club
  price: 0
  size: medium
  ranges: [close]
  tags: [blunt]
  description: A stout length of wood. Any hedge will give you one for nothing.

- name: Crossbow
  icon: crossbow
  price: 25
  size: great
  ranges: [mid, far]
  tags: [piercing, reload, slow]
  description: Hard to wind and easy to aim. Make the first bolt count.

- name: Dagger
  icon: plain-dagger
  price: 3
  size: small
  ranges: [close, mid]
  tags: [piercing, slashing, thrown]
  description: Fits a boot or a sleeve, and is balanced well enough to throw.

- name: Flail
  icon: flail
  price: 8
  size: medium
  ranges: [close]
  tags: [blunt]
  description: An iron weight on a short chain, swung from a handle.

- name: Hand Axe
  icon: hatchet
  price: 4
  size: medium
  ranges: [close, mid]
  tags: [slashing, thrown]
  description: Splits kindling in camp and flies end over end in a fight.

- name: Hand Crossbow
  icon: arrow-scope
  price: 15
  size: medium
  ranges: [mid, far]
  tags: [piercing, reload]
  description: A light crossbow that hangs from a belt and hides under a cloak.

- name: Mace
  icon: flanged-mace
  price: 5
  size: medium
  ranges: [close]
  tags: [blunt]
  description: A flanged iron head, with no edge to keep sharp.

- name: Morningstar
  icon: spiked-mace
  price: 6
  size: medium
  ranges: [close]
  tags: [piercing]
  description: A mace that has grown spikes.

- name: Polearm
  icon: sharp-halberd
  price: 7
  size: great
  ranges: [close, mid]
  tags: [slow]
  description: Something unpleasant on the end of a long pole. It keeps trouble at a distance.

- name: Glaive
  icon: glaive
  price: 7
  size: great
  ranges: [close, mid]
  tags: [slashing, slow]
  description: A polearm with one long, sweeping blade.

- name: Halberd
  icon: halberd
  price: 7
  size: great
  ranges: [close, mid]
  tags: [slashing, slow]
  description: A polearm that is axe, hook and spike in one. Gate guards swear by it.

- name: Lance
  icon: mounted-knight
  price: 7
  size: great
  ranges: [close, mid]
  tags: [piercing, slow]
  description: A heavy polearm, made to be couched under the arm.

- name: Long Spear
  icon: barbed-spear
  price: 7
  size: great
  ranges: [close, mid]
  tags: [piercing, slow]
  wield: mightOrInsight
  description: A polearm twice your height. At any range, attack with Might or with Insight.

- name: Quarterstaff
  icon: bo
  price: 7
  size: medium
  ranges: [close, mid]
  tags: [blunt, slow]
  wield: mightOrMobility
  description: A polearm that passes for a walking stick. At any range, attack with Might or with Mobility.

- name: Spear
  icon: spear-feather
  price: 7
  size: medium
  ranges: [close, mid]
  tags: [piercing, thrown, slow]
  wield: mightOrInsight
  description: A polearm light enough to throw. At any range, attack with Might or with Insight.

- name: Short Sword
  icon: gladius
  price: 8
  size: small
  ranges: [close]
  tags: [piercing]
  description: A stabbing blade for corridors and crowds.

- name: Sword
  icon: broadsword
  price: 10
  size: medium
  ranges: [close]
  tags: [slashing]
  description: Three feet of plain steel, with an edge on either side.

- name: Two-Handed Sword
  icon: two-handed-sword
  price: 15
  size: great
  ranges: [close]
  tags: [slashing]
  description: A blade that wants both hands and plenty of room.

- name: Warhammer
  icon: warhammer
  price: 5
  size: medium
  ranges: [close]
  tags: [blunt]
  description: A small, dense head that puts a whole swing into one spot.
