version: 1
name: Stampede
icon: footsteps
text: "In your suspense phase, move 2 more face-up victims."
when: suspense
does: { victims: 2 }
