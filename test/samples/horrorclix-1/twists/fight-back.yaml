version: 1
name: Fight Back
icon: baseball-bat
text: "When an opponent would slay a victim, roll a d6. On 4 or more, stop it, and the monster takes 1 damage."
when: opponent-slaying
roll: 4
does: { stop: true, damage: 1 }
