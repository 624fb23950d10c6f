version: 1
name: Dust Pharaoh
summary: A racer, on its own.
monsters: [dust-pharaoh]
