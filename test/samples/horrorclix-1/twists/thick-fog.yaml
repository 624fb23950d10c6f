version: 1
name: Thick Fog
icon: fog
text: "Play in your preview phase. All monsters have −1 speed and −2 range."
kind: clock
when: preview
modifiers:
  - { value: speed, by: -1 }
  - { value: range, by: -2 }
