version: 1
game: heroclix
position:
  figures:
    hero: {at: B2, attack: 10, damage: 2}
    thug: {at: C2, seat: 1, defense: 16}
cases:
  - name: A roll that just reaches the defense hits
    play:
      - hero close thug
      - [2, 4]
    expect:
      thug: {click: 3}
      hero: {tokens: 1}

  - name: A figure with two tokens cannot act
    position:
      figures:
        hero: {at: B2, tokens: 2}
        friend: {at: B4}
        thug: {at: H2, seat: 1}
    play:
      - refuse: hero
      - offer: friend

  - name: A force has at most one Prime
    position:
      start: set-up
      figures:
        hero: {prime: true}
        friend: {prime: true}
        thug: {seat: 1}
    refused: only one Prime
