version: 1
name: Second Wind
icon: heart-plus
text: "In your preview phase, heal one of your monsters 1 click."
when: preview
does: { heal: 1 }
