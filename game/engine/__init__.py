"""The esper world, the step loop, snapshots, and the interfaces that rulesets and traits plug into."""
