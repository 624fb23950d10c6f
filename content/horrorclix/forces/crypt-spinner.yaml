version: 1
name: Crypt Spinner
summary: A racer of 60 points. Nothing gets out of its web in a hurry.
monsters: [crypt-spinner]
