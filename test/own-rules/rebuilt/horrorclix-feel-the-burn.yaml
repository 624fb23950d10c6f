version: 1
game: horrorclix
name: Feel the Burn
when: preview
if:
  monster: { victims: { at-least: 1 }, wounds: { at-least: 1 } }
may: yes
do: [spend-victims: 1, heal: 1]
