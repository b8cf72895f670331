# Model-written. The order of the steps follows the "Laser cutter manual"; the panel is made up.
format_version: 1
type: LaserCutter
controls:
  power: {kind: button, at: [1, 1]}
  air: {kind: button, at: [1, 2]}
  reset: {kind: button, at: [1, 3]}
  setpoint: {kind: dial, at: [2, 1], span: [10, 100], resolution: 5, unit: "%"}
  airlamp: {kind: gauge, at: [2, 2]}
  goggles: {kind: gauge, at: [2, 3]}
  countdown: {kind: button, at: [3, 1]}
  start: {kind: button, at: [3, 2]}
  stop: {kind: button, at: [3, 3]}
fail_safe: [press stop]
remembers: [setpoint]
procedures:
  cut:
    source: Laser cutter manual, Start laser
    parameters: [setpoint]
    goal: finished
    steps:
      - {do: "close {device}", so_that: closed}
      - {do: press power, so_that: powered}
      - {do: press air, so_that: air on}
      - {do: "set setpoint to {setpoint}", so_that: "setpoint {setpoint}"}
      - {do: read airlamp, expect: air on}
      - read goggles
      - {do: press countdown, expect: not objection}
      - {do: press start, expect: running}
      - {do: "wait for {device}", expect: finished}
