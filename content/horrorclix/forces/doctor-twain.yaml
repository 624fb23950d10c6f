version: 1
name: Doctor Twain
summary: A racer, on its own.
monsters: [doctor-twain]
