version: 1
name: Chinchar house rules
summary: The second edition with morale, Capitals and the other Chinchar changes.
