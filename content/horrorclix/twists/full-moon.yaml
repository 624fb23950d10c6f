version: 1
name: Full Moon
icon: wolf-howl
text: "Play in your preview phase. All Werewolves have +1 speed and +1 attack."
kind: clock
when: preview
modifiers:
  - { value: speed, by: 1, class: Werewolf }
  - { value: attack, by: 1, class: Werewolf }
