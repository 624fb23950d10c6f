version: 1
game: heroclix
name: Rooftop league
rules:
  mastermind: off
own-rules:
  - name: High Ground
    when: attack
    if: { figure: { elevation: { at-least: 2 } }, attack: { kind: range } }
    do: { add: 1 }
