version: 1
name: Swords and Starships
summary: A full battle of 500 CP a side. A portal has opened on the moon, and knights are coming out of it.
order: 2
table: crater-station
rounds: 6
seats:
  - force: oakshield-host
  - force: ninth-orbital
