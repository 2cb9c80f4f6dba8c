- name: Leather
  icon: leather-armor
  price: 15
  slots: 1
  die: 2
  quality: 3
  description: Boiled hide that takes d2 off each hit, and never gets in your way.

- name: Chain Mail
  icon: chain-mail
  price: 30
  slots: 3
  die: 3
  quality: 5
  heavy: true
  description: A shirt of riveted rings that takes d3 off each hit. It Boosts your Mobility saves, and Burdens your attacks, acrobatics and stealth.

- name: Plate Mail
  icon: breastplate
  price: 60
  slots: 5
  die: 6
  quality: 7
  heavy: true
  description: Shaped steel from neck to knee that takes d6 off each hit. It Boosts your Mobility saves, and Burdens your attacks, acrobatics and stealth.

- name: Shield
  icon: round-shield
  kind: shield
  price: 10
  slots: 1
  quality: 1
  description: Held ready, it takes 1 off each hit. You may let it shatter to escape one attack unharmed. It also breaks if you are hit on a save that shows two or more 1s.
