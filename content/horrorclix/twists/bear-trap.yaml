version: 1
name: Bear Trap
icon: wolf-trap
text: "After an opponent's move, roll a d6. On 5 or more the mover takes 1 damage and gains an action token."
when: opponent-move
roll: 5
does: { damage: 1, tokens: 1 }
