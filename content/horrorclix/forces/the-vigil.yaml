version: 1
name: The Vigil
summary: A 300-point army of Guardians and their uneasy allies.
monsters: [sister-agnes, night-watchman, night-watchman, doctor-twain, belfry-gargoyle]
