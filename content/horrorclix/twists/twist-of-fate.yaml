version: 1
name: Twist of Fate
icon: rolling-dices
text: "After any attack roll, reroll both dice."
when: attack-roll
does: { reroll: true }
