version: 1
name: Tainted Blood
icon: poison-bottle
text: "When an opponent would slay a victim, the monster takes 2 damage first."
when: opponent-slaying
does: { damage: 2 }
