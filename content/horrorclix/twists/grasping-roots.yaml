version: 1
name: Grasping Roots
icon: tree-roots
text: "After an opponent's move, roll a d6. On 4 or more the mover gains an action token."
when: opponent-move
roll: 4
does: { tokens: 1 }
