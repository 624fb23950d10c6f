version: 1
name: Alone
heroes:
  - {figure: wren-quickfinger, level: 2}
spawn: [vault-drake]
