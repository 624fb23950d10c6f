version: 1
name: Run for It
icon: run
text: "When an opponent would slay a victim, stop it. You move the victim up to its speed."
when: opponent-slaying
does: { stop: true, flee: true }
