package ctldsim.runner.api;

/** What one of Slurm's commands gave. A refusal by Slurm is such a result, not an exception. */
public record CommandOutput(int exit, String stdout, String stderr) {}
