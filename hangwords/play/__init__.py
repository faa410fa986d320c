"""Games in progress: deal one, apply a move, save it, replay it. Both front ends use this."""
