scene_id: drive
objects:
  Drive:
    type: MotorDrive
    powered: false
    running: false
    open: false
    alarm: none
    mode: local
    direction: forward
    setpoint: 0
    braked: true
    spinning: false
    tuned: false
    coupled: false
    ready: false
    hot: false
