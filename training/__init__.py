"""Trains the engine's network on its own games. `docs/network.md` has the method."""
