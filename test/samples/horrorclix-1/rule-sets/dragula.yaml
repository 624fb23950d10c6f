version: 1
name: Dragula Racing
summary: Mad Jack Bhikkhu's race, with all of its rules.
