"""The planner loop: plan, verify, diagnose, refine."""
