# Model-written, from the Ostrand VD-7 manual (a fictional device).
format_version: 1
type: MotorDrive
controls:
  power: {kind: button, at: [1, 1]}
  brake: {kind: button, at: [1, 2]}
  reset: {kind: button, at: [1, 3]}
  mode: {kind: selector, at: [2, 1], positions: [local, remote, tune]}
  direction: {kind: selector, at: [2, 2], positions: [forward, reverse]}
  setpoint: {kind: dial, at: [2, 3], span: [0, 60], unit: Hz}
  start: {kind: button, at: [3, 1], labels: [START, RUN]}
  stop: {kind: button, at: [3, 2]}
  tachometer: {kind: gauge, at: [3, 3]}
fail_safe: [press stop]
remembers: [mode, direction, setpoint, tuned]
procedures:
  tune:
    source: 4.1 Tuning
    goal: tuned
    steps:
      - &close {do: "close {device}", so_that: closed}
      - &power {do: press power, so_that: powered}
      - {do: turn mode to tune, so_that: mode tune}
      - &release {do: press brake, so_that: not braked}
      - {do: press start, expect: running}
      - {do: "wait for {device}", expect: tuned}
  run:
    source: 4.2 Running
    parameters: [direction, setpoint]
    goal: [ready, "direction {direction}", "setpoint {setpoint}"]
    steps:
      - *close
      - *power
      - {do: turn mode to local, so_that: mode local}
      - {do: "turn direction to {direction}", so_that: "direction {direction}"}
      - {do: "set setpoint to {setpoint}", so_that: "setpoint {setpoint}"}
      - *release
      - do: press start
        so_that: running
        retries: 2
        exceptions:
          - when: alarm overcurrent
            do: ["wait for {device}", press reset]
      - {do: "wait for {device}", expect: ready}
  shutdown:
    source: 4.3 Shutdown
    goal: [braked, not powered]
    steps:
      - {do: press stop, so_that: not running}
      - {do: "wait for {device}", so_that: not spinning}
      - {do: press brake, so_that: braked}
      - {do: press power, so_that: not powered}
