version: 1
name: Keen Eyes
abilities: [keen]
