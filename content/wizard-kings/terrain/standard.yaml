version: 1
name: Standard
# Stand-ins, all of them: copy the printed terrain table over these.
# limit: blocks that may cross a hexside. natives: the same, counting blocks native to it.
# bonus: the firepower that natives gain in a hex.
clear: { limit: 2, natives: 2, stop: false, stack: 6, bonus: 1 }
forest: { limit: 1, natives: 2, stop: true, stack: 4, bonus: 1 }
swamp: { limit: 1, natives: 2, stop: true, stack: 4, bonus: 1 }
desert: { limit: 2, natives: 2, stop: true, stack: 4, bonus: 1 }
mountain: { limit: 0, natives: 2, stop: true, stack: 4, bonus: 0 }
sea: { limit: 0, natives: 2, stop: false, stack: 4, bonus: 0 }
lake: { limit: 0, natives: 2, stop: false, stack: 4, bonus: 0 }
river: { limit: 1, natives: 2 }
road: { limit: 2, natives: 2 }
pass: { limit: 1, natives: 2 } # a road over a mountain hexside
flyers: 2
voyage: 6
