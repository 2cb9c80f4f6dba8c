name: Minor Wild Surge
icon: lightning-arc
formula: 1d100
description: Drawn for each wild spell unless the control check prevents it, with no save. It shifts the caster level,
  and a spell whose caster level drops below 0 fails.
rows:
  - range: 1-5
    name: Deep Ebb and Surge
    text: "The magic all but drains away: your caster level is 2 lower for this spell. A major surge follows."
    rule: { level: -2, major: true }
  - range: 6-20
    name: Deep Ebb
    text: "The magic all but drains away: your caster level is 2 lower for this spell."
    rule: { level: -2, major: false }
  - range: 21-25
    name: Ebb and Surge
    text: "The magic runs thin: your caster level is 1 lower for this spell. A major surge follows."
    rule: { level: -1, major: true }
  - range: 26-40
    name: Ebb
    text: "The magic runs thin: your caster level is 1 lower for this spell."
    rule: { level: -1, major: false }
  - range: 41-45
    name: Slack Water and Surge
    text: "The magic holds level: your caster level is unchanged. A major surge follows."
    rule: { level: 0, major: true }
  - range: 46-60
    name: Slack Water
    text: "The magic holds level: your caster level is unchanged."
    rule: { level: 0, major: false }
  - range: 61-65
    name: Swell and Surge
    text: "The magic runs high: your caster level is 1 higher for this spell. A major surge follows."
    rule: { level: 1, major: true }
  - range: 66-80
    name: Swell
    text: "The magic runs high: your caster level is 1 higher for this spell."
    rule: { level: 1, major: false }
  - range: 81-85
    name: Flood and Surge
    text: "The magic bursts its banks: your caster level is 2 higher for this spell. A major surge follows."
    rule: { level: 2, major: true }
  - range: 86-100
    name: Flood
    text: "The magic bursts its banks: your caster level is 2 higher for this spell."
    rule: { level: 2, major: false }
