version: 1
name: Plague Warden
summary: A racer of 65 points. The air around him is not fit to breathe.
monsters: [plague-warden]
