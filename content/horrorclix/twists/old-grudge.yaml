version: 1
name: Old Grudge
icon: targeted
text: "Name a victim. You score 5 more points for each of that archetype that you take."
kind: subplot
bounty: 5
