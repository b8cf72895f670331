# Model-written. The order of the steps follows "Autoclave protocol"; the panel is made up.
format_version: 1
type: Autoclave
controls:
  power: {kind: button, at: [1, 1]}
  secure: {kind: button, at: [1, 2], labels: [SECURE, CLAMP]}
  reset: {kind: button, at: [1, 3]}
  mode: {kind: selector, at: [2, 1], labels: [MODE, CYCLE], positions: [cycle1, cycle2, cycle3, cycle4, cycle6]}
  setpoint: {kind: dial, at: [2, 2], span: [100, 135], unit: °C}
  manometer: {kind: gauge, at: [2, 3]}
  start: {kind: button, at: [3, 1]}
  stop: {kind: button, at: [3, 2]}
fail_safe: [press stop]
remembers: [mode, setpoint]
procedures:
  sterilise:
    source: Autoclave protocol, steps 4 to 7
    parameters: [mode]
    goal: sterilised
    steps:
      - {do: press power, so_that: powered}
      - {do: "close {device}", so_that: closed}
      - &secure {do: press secure, so_that: secured}
      - {do: "turn mode to {mode}", so_that: "mode {mode}"}
      - {do: set setpoint to 121, so_that: setpoint 121}
      - do: press start
        expect: running
        retries: 2
        exceptions:
          - when: alarm seal
            do: [{do: press secure, so_that: not secured}, press reset, *secure]
      - {do: "wait for {device}", expect: sterilised}
  unload:
    source: Autoclave protocol, step 8
    goal: open
    steps:
      - {do: "wait for {device}", so_that: not pressurised}
      - read manometer
      - {do: press secure, so_that: not secured}
      - {do: "open {device}", so_that: open}
