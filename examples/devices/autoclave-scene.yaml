scene_id: autoclave
objects:
  Autoclave:
    powered: false
    running: false
    open: false
    alarm: none
    mode: cycle4
    setpoint: 121
    load: liquid
    volume: 1.5
    secured: false
    pressurised: false
    sterilised: false
    hot: false
    taped: true
    caps tight: false
    stacked: false
    bags tight: false
    touching walls: false
