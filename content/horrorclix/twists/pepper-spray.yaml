version: 1
name: Pepper Spray
icon: aerosol
text: "When an opponent would slay a victim, the monster gains an action token."
when: opponent-slaying
does: { tokens: 1 }
