name: Catastrophe
icon: evil-moon
formula: 1d20
description: Drawn when a caster picks it over 2 Corruption after a catastrophic failure, or pushes their luck and
  rolls three 1s. No row allows a save.
rows:
  - range: 1
    name: The Replacement
    text: Something has long lain in wait for this slip. It eats your mind and moves in. It will be a loyal, helpful
      friend to the party, word-perfect, until its hour comes. Unknown to the others, the character is now the GM's.
    secret: true
  - range: 2
    name: Gestation
    text: You are carrying something that eats magic, whoever's it is. Each spell of yours fattens it, and it turns over
      and purrs along your backbone. It is due in a month, and you will not live through its arrival. The GM keeps the
      countdown.
    rule: { countdown: true }
  - range: 3
    name: The Unravelling
    text: Within the hour your skeleton has melted and your innards drift loose in a bag of dough. You live, and think,
      and know yourself, but it takes all your attention to move and hard work to keep a form. Your days as a whole
      human being are over.
  - range: 4
    name: Unmaking
    text:
      The world is rubbing you out. First your name slips from people's tongues and friends cease to know your things;
      then your history blurs, day by day, until your dearest look straight through you. Who can say what follows the
      last memory? The GM keeps the countdown.
    rule: { countdown: true }
  - range: 5
    name: The Watcher
    text:
      Every mirror, puddle and passing beast is now a peephole for some great power from another plane, and its stare
      aches inside your skull. It stays mute and idle, for as long as you fail to intrigue it. The GM keeps the
      countdown to its taking an interest.
    rule: { countdown: true }
  - range: 6
    name: Magical Disease
    text:
      Your botched spell is catching. It may pass by touch, at first or second hand, and its victims erupt in sudden,
      random magic. The plague outruns any warning you can give, and one day its trail will lead somebody to your
      door.
  - range: 7
    name: The Trade
    text: "The GM takes one of your senses, as cleanly as if you had never had it, and names its replacement: a way of
      noticing what skulks in the cracks of the world. It is not a bargain you will enjoy."
  - range: 8
    name: Beacon
    text: You have lit a lamp in the gulf between worlds, and its predators have turned towards it. The way is long, but
      they do not tire. They claw at the walls of your dreams, and flit past the corner of your eye in empty rooms.
      The GM keeps the countdown to their coming.
    rule: { countdown: true }
  - range: 9
    name: The Debt of Flesh
    text: An arm or a leg has passed to another owner, who has business of its own. The limb never attacks you, but it
      scrawls in unknown letters, signals to empty air, and now and then sets off so firmly that you have to wrestle
      it back.
  - range: 10
    name: Echoes of Death
    text: You opened the wrong door, and somebody else's last moments came through. Every night for ever you die their
      death, with each spear thrust, each useless prayer and all the hopelessness. Morning finds you worn out and
      mourning a stranger's loss.
  - range: 11
    name: The Hollow
    text: There is a chill gap in your chest, and you cannot name what used to fill it. Meals have no savour, songs no
      tune, and loved ones might be impostors. Feelings do still reach you, as faint as a party in the house next
      door.
  - range: 12
    name: Sympathetic Bond
    text: A cord that you know no way to cut joins you to whichever creature stood closest, ally, foe or passer-by. You
      sense about where they are and share their every hurt, and their death will take a piece of you. They need not
      be aware of any of it.
  - range: 13
    name: Temporal Fracture
    text:
      Your moments come shuffled, some doubled and some missing. You answer questions not yet asked and overlook what
      has just happened, which makes your company hard to bear. Even your ageing keeps no steady pace.
  - range: 14
    name: The Uninvited Guest
    text: Your shadow has a lodger from beyond, whose outline shows in mirrors where yours ought to be. After dark it
      murmurs counsel that is never false and never turns out well. It is after something of yours, and is in no
      hurry.
  - range: 15
    name: Marked
    text: "A brand, stained eyes, a circlet of budding horns, or worse: your body now declares that you meddled with
      forbidden things and they meddled back. Those able to read the sign will dread you, stalk you or covet your
      gift."
  - range: 16
    name: The Leak
    text: You drip magic, and can neither stem nor steer it. Flames gutter, milk turns, beasts fret and children gawp as
      you go by. Long company with you withers plants, ails pets, and gives housemates aching heads, bloody noses and
      evil dreams.
  - range: 17
    name: Prophetic Curse
    text: "You have watched your own death: where, how and by what wound, everything but the date. Nothing else can kill
      you now, and nothing can save you from that. You will know the scene when you walk into it, and never stop
      thinking of it before."
  - range: 18
    name: The Severance
    text:
      Your channel to ordinary magic is torn. Spells come out warped and off-colour, with wrong noises and odours, and
      some may not come at all. To other casters you stink like carrion. Seek power elsewhere, or learn to be less
      than you were.
  - range: 19
    name: Residual Haunting
    text: This spell will not stay dead. Every day, at a time nobody can foresee, it goes off by itself, needing no
      components and no help from you. It always fails, with a din and a spectacle that you can neither prevent nor
      conceal.
  - range: 20
    name: Corruption's Seed
    text:
      "To all appearances you got away with it: no mark, no whisper, no curse. In truth something is planted too deep
      for you to feel, and will be past uprooting by the time it shows. The GM alone knows its nature, and keeps the
      countdown."
    secret: true
    rule: { countdown: true }
