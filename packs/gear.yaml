- name: Rations
  icon: meat
  price: 1
  quantity: 3
  bundle: 3
  use: ration
  description: Hard bread, harder cheese and dried meat. A breather or a night’s rest uses up one.

- name: Waterskin
  icon: waterskin
  price: 1
  use: water
  description: A stoppered hide bag, refilled at any stream. A breather calls for water as well as a ration.

- name: Medical Kit
  icon: first-aid-kit
  price: 10
  use: medicalKit
  description: Bandages, needle, gut and strong spirits. Used on someone who is dying, it stops the timer.

- name: Helmet
  icon: visored-helm
  price: 10
  use: helmet
  description: It takes nothing off ordinary damage, but may save your skull when a fumble goes badly.

- name: Arrows
  icon: quiver
  price: 1
  quantity: 10
  bundle: 20
  use: ammo
  description: Goose-fletched shafts for a longbow.

- name: Bolts
  icon: arrow-cluster
  price: 1
  quantity: 10
  bundle: 20
  use: ammo
  description: Short, thick quarrels for a crossbow of either size.

- name: Bedroll
  icon: sleeping-bag
  price: 2
  description: Wool and oilcloth, to put between you and the ground.

- name: Caltrops
  icon: caltrops
  price: 4
  description: A bag of iron spikes that always land point up. Enough to sow a doorway.

- name: Candles
  icon: candles
  price: 1
  bundle: 3
  description: A bundle of tallow stubs, good for a night of dim light.

- name: Chain
  icon: crossed-chains
  price: 8
  description: Ten feet of iron links.

- name: Chalk
  icon: pencil
  price: 1
  slots: 0
  description: For marking the turnings you have already tried.

- name: Crowbar
  icon: crowbar
  price: 4
  description: Persuades doors, lids and flagstones.

- name: Grappling Hook
  icon: grapple
  price: 5
  description: Three iron claws and a ring to take a rope.

- name: Hammer
  icon: claw-hammer
  price: 2
  description: Drives spikes in and draws nails out.

- name: Hand Mirror
  icon: mirror-mirror
  price: 5
  slots: 0
  description: Polished steel, for looking round corners and at things best not faced.

- name: Holy Symbol
  icon: ankh
  price: 10
  slots: 0
  description: The sign of your god, worn on a cord.

- name: Iron Spike
  icon: nails
  price: 1
  bundle: 5
  description: Wedges a door shut, or anchors a rope.

- name: Lamp Oil
  icon: round-bottom-flask
  price: 2
  bundle: 3
  description: One flask feeds a lantern for four hours, or makes one patch of floor slippery and quick to burn.

- name: Lantern
  icon: old-lantern
  price: 8
  description: Lights 30 ft around you, and has a shutter for when you would rather it did not. Burns lamp oil.

- name: Lockpicks
  icon: lockpicks
  price: 15
  description: A roll of slender picks and levers, awkward to explain to the watch.

- name: Manacles
  icon: manacles
  price: 8
  description: Iron cuffs, with one key.

- name: Pole
  icon: wood-stick
  price: 1
  slots: 2
  description: Ten feet of ash, for touching things first.

- name: Quill and Ink
  icon: quill-ink
  price: 5
  description: With a few sheets of parchment, for maps, letters and wills.

- name: Rope
  icon: rope-coil
  price: 3
  description: Fifty feet of hemp that will bear two people at once.

- name: Shovel
  icon: spade
  price: 3
  slots: 2
  description: For digging things up, or the reverse.

- name: Spyglass
  icon: spyglass
  price: 50
  description: Brings a far hilltop near enough to count the spears on it.

- name: Tent
  icon: camping-tent
  price: 10
  slots: 2
  description: Keeps the rain off two sleepers, or three close friends.

- name: Tinderbox
  icon: flint-spark
  price: 2
  slots: 0
  description: Flint, steel and charred cloth. Makes a flame in about a minute.

- name: Torch
  icon: torch
  price: 1
  quantity: 3
  bundle: 3
  description: Lights 30 ft around you for an hour.
