scene_id: furnace
objects:
  Furnace:
    powered: false
    running: false
    open: false
    alarm: none
    mode: standby
    setpoint: 20
    temperature: 20
    gas on: false
    purged: false
    baked out: false
    ready: false
    charge: inert
