version: 1
name: Growing Cult
icon: cultist
text: "When your monster slays a victim, you may make it an Occultist Minion, up to 3 at a time."
kind: subplot
minions: { monster: occultist-minion, most: 3 }
