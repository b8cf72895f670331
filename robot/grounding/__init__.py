"""From an RGB-D frame to the pose of a named control. NumPy, SciPy and Pillow are imported on first use."""
