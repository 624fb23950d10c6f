version: 1
name: One of Us
icon: executioner-hood
text: "As your monster slays a victim, it becomes a Slasher Minion."
when: own-slaying
does: { minion: slasher-minion }
