version: 1
name: Plague Warden
summary: A racer, on its own.
monsters: [plague-warden]
