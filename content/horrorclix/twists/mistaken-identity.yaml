version: 1
name: Mistaken Identity
icon: stake-hammer
text: "When an opponent would rescue a victim, roll a d6. On 4 or more, stop it, and the monster takes 1 damage."
when: opponent-rescue
roll: 4
does: { stop: true, damage: 1 }
