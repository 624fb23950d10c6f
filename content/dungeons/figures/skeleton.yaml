version: 1
name: Skeleton
icon: skeleton
summary: Gets up again, if asked nicely.
kind: spawn
points: 10
tags: [Skeleton]
dial:
  - [7, 8, 14, 2]
  - [6, 8, 13, 1]
  - [6, 7, 12, 1]
