# Model-written, from the Kestrel BF-12 manual (a fictional device).
format_version: 1
type: Furnace
controls:
  power: {kind: button, at: [1, 1]}
  gas: {kind: button, at: [1, 2], labels: [GAS, N2]}
  reset: {kind: button, at: [1, 3]}
  mode: {kind: selector, at: [2, 1], positions: [standby, purge, bakeout, heat]}
  setpoint: {kind: dial, at: [2, 2], span: [20, 1200], resolution: 10, unit: °C}
  thermometer: {kind: gauge, at: [2, 3]}
  start: {kind: button, at: [3, 1]}
  stop: {kind: button, at: [3, 2]}
fail_safe: [press stop]
remembers: [mode, setpoint, baked out]
procedures:
  purge:
    source: 4.1 Purge
    goal: purged
    steps:
      - &power {do: press power, so_that: powered}
      - &close {do: "close {device}", so_that: closed}
      - {do: turn mode to purge, so_that: mode purge}
      - &gas {do: press gas, so_that: gas on}
      - do: press start
        expect: running
        retries: 2
        exceptions:
          - when: alarm gas flow
            do: [{do: press gas, so_that: not gas on}, press reset, *gas]
      - {do: "wait for {device}", expect: purged}
  bakeout:
    source: 4.2 Bakeout
    goal: baked out
    steps:
      - *power
      - *close
      - {do: turn mode to bakeout, so_that: mode bakeout}
      - {do: press start, expect: running}
      - {do: "wait for {device}", expect: baked out}
  heat:
    source: 4.3 Heating
    parameters: [setpoint]
    goal: [ready, "setpoint {setpoint}"]
    steps:
      - *power
      - *close
      - {do: turn mode to heat, so_that: mode heat}
      - {do: "set setpoint to {setpoint}", so_that: "setpoint {setpoint}"}
      - {do: press start, so_that: running}
      - {do: "wait for {device}", expect: ready, retries: 2}
  shutdown:
    source: 4.4 Shutdown
    goal: [not powered, mode standby]
    steps:
      - {do: press stop, so_that: not running}
      - "wait for {device}"
      - {do: turn mode to standby, so_that: mode standby}
      - {do: press power, so_that: not powered}
