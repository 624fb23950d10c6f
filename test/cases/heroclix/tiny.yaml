version: 1
game: heroclix
cases:
  - name: It has +1 defense against range attacks
    position:
      figures:
        hero: { at: A4, range: 6 }
        mite: { seat: 1, at: E4, size: tiny }
    play: [hero range mite, [2, 4]]
    expect: { mite: { click: 1 }, events: [{ type: attacked, targets: [{ defense: 17 }] }] }

  - name: It has none against close attacks
    position:
      figures:
        hero: { at: D4 }
        mite: { seat: 1, at: E4, size: tiny }
    play: [hero close mite, [2, 4]]
    expect: { mite: { click: 3 } }
