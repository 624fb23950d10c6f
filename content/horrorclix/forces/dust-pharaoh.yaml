version: 1
name: Dust Pharaoh
summary: A racer of 95 points. Crumbles at the last, and takes the neighbours with him.
monsters: [dust-pharaoh]
