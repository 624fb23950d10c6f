version: 1
name: Fish Market
summary: A small square with stalls for cover, a pool and a kiosk.
look: street
terrain: |
  . . . . . . # # . . . . . .
  . . % . . . # # . . . % . .
  . . % . . . . . . . . . . .
  . . . . . % . . . % % . . .
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . . .
  . . . % % . . . % . . . . .
  . . . . . . . . . . . % . .
  . ~ ~ ~ . . . . . . . . . .
  . ~ ~ ~ . . # # . . . . . .
walls: ["J8:K8 south", "K8 east"]
starts: ["A4:B7", "M4:N7"]
