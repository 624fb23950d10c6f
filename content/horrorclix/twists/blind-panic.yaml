version: 1
name: Blind Panic
icon: screaming
text: "When an opponent would rescue a victim, stop it. You move the victim up to its speed."
when: opponent-rescue
does: { stop: true, flee: true }
