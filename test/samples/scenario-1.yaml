version: 1
game: heroclix
name: Alley scuffle
points: 100
rounds: 4
objects-each: 0
maps:
  - name: Alley
    terrain: ["......", "......", "......"]
    starts: ["A1:A3", "F1:F3"]
seats:
  - force:
      name: Watch
      figures:
        - name: Sentry
          points: 50
          range: 4
          keywords: [Night Watch]
          dial:
            - [8, 10, 16, 2]
            - [7, 9, 15, 1]
  - force:
      name: Gang
      figures:
        - name: Bruiser
          points: 40
          dial:
            - [6, 9, 15, 3]
            - [6, 8, 14, 2]
