"""The hooks, and the host that finds, calls and contains their implementations."""
