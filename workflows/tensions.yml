# Values that teams hold, and the pairs of them that collide.
version: 1

words:
  ship: ship, release, deploy, launch, deliver, merge

values:
  speed:
    cues: move fast, velocity, fast/quickly/daily/often + $ship, speed
  assurance:
    cues: validate/verify/check .. work/everything, thorough, assurance, correctness, safety, test everything
  simplicity:
    cues: simplicity, simple/simplest, fewest parts, yagni
  extensibility:
    cues: design for change, extensible/extensibility, flexible/flexibility, plugin

tensions:
  speed vs assurance: A change is ready today, but checking it fully would take until next week.
  simplicity vs extensibility: A feature has one use today. An extension point would ease the next one, but adds a layer now.
