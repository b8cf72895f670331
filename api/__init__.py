"""planvet checks a robot's plan before the robot moves."""
