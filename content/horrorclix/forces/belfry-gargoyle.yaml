version: 1
name: Belfry Gargoyle
summary: A racer, on its own.
monsters: [belfry-gargoyle]
