"""The robots that planvet can drive. Each follows `robot.protocol.Robot`."""
