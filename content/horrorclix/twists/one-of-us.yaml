version: 1
name: One of Us
icon: executioner-hood
text: "When your monster slays a victim, make the victim your Slasher Minion. It does not blood the slayer."
when: own-slaying
does: { minion: slasher-minion }
