scene_id: laser-cutter
objects:
  Laser:
    type: LaserCutter
    powered: false
    running: false
    open: false
    alarm: none
    setpoint: 50
    stock: plywood
    air on: false
    finished: false
    operator goggles: true
    assistant goggles: true
    bystander goggles: true
    objection: false
