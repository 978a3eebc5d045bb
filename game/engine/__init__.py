"""The esper world, the step loop, snapshots, and the seams for rulesets and traits."""
