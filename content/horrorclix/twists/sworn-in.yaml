version: 1
name: Sworn In
icon: sun-priest
text: "As your Guardian rescues a victim, it becomes a Guardian Minion."
when: own-rescue
does: { minion: guardian-minion }
