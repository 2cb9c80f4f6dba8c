name: Spells
icon: spell-book
formula: 1d100
description: Roll here to learn a spell by chance.
rows: spells
