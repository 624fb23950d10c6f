version: 1
name: Crypt Spinner
summary: A racer, on its own.
monsters: [crypt-spinner]
