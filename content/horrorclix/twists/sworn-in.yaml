version: 1
name: Sworn In
icon: sun-priest
text: "When your Guardian rescues a victim, make the victim your Guardian Minion. It does not blood the rescuer."
when: own-rescue
does: { minion: guardian-minion }
