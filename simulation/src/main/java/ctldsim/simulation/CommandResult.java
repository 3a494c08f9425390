package ctldsim.simulation;

/** What a command gave. */
public record CommandResult(int exit, String stdout, String stderr) {}
