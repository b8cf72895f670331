"""From an RGB-D frame to the pose of a named control."""
