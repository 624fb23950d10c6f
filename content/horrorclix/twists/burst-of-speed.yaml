version: 1
name: Burst of Speed
icon: sprint
text: "As you declare a move, the monster has +2 speed for it."
when: own-move
does: { speed: 2 }
