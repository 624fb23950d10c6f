version: 1
name: Standard
# Stand-ins, all of them: copy the printed terrain table over these.
# limit: blocks that may cross a hexside. natives: the same, counting blocks native to it.
clear: { limit: 2, natives: 2, stop: false, stack: 6 }
forest: { limit: 1, natives: 2, stop: true, stack: 4 }
swamp: { limit: 1, natives: 2, stop: true, stack: 4 }
desert: { limit: 2, natives: 2, stop: true, stack: 4 }
mountain: { limit: 0, natives: 2, stop: true, stack: 4 }
sea: { limit: 0, natives: 2, stop: false, stack: 4 }
lake: { limit: 0, natives: 2, stop: false, stack: 4 }
river: { limit: 1, natives: 2 }
road: { limit: 2, natives: 2 }
pass: { limit: 1, natives: 2 } # a road over a mountain hexside
flyers: 2
voyage: 6
