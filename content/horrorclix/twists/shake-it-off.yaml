version: 1
name: Shake It Off
icon: breaking-chain
text: "In your preview phase, one of your monsters loses its action tokens."
when: preview
does: { clear: true }
