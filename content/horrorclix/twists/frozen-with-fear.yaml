version: 1
name: Frozen with Fear
icon: terror
text: "All victims have −2 speed."
kind: subplot
modifiers:
  - { value: victim-speed, by: -2 }
