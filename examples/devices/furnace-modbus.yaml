# A register map for the fictional furnace of furnace.md. Addresses count from 0.
id: Furnace
type: Furnace
device_id: 1

state:
  powered: {discrete_input: 0}
  running: {discrete_input: 1}
  open: {discrete_input: 2}
  gas on: {discrete_input: 3}
  purged: {discrete_input: 4}
  baked out: {discrete_input: 5}
  ready: {discrete_input: 6}
  mode: &mode
    holding_register: 0
    codes: {0: standby, 1: purge, 2: bakeout, 3: heat}
  setpoint: {holding_register: 1}
  # In tenths of a degree. A broken thermocouple reads 32767.
  temperature: &temperature {input_register: 0, format: int16, scale: 0.1, invalid: [32767]}
  alarm:
    input_register: 1
    codes: {0: none, 1: overheat, 2: gas flow}
  # No sensor knows the `charge`, so the scene file has to say it.

# The controller clears each of these coils when it has acted on it.
press:
  power: {coil: 0}
  gas: {coil: 1}
  reset: {coil: 2}
  start: {coil: 3}
  stop: {coil: 4}
turn:
  mode: *mode
set:
  setpoint: {holding_register: 1, range: [20, 1200], unit: celsius}
read:
  thermometer: *temperature
open: {coil: 5, value: true}
close: {coil: 5, value: false}

# The controller sets this input while it purges, bakes out, heats up or cools down.
wait_for: {discrete_input: 7, value: false}
