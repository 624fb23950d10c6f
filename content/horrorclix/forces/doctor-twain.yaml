version: 1
name: Doctor Twain
summary: A racer of 60 points. Decides each night which of himself to be.
monsters: [doctor-twain]
