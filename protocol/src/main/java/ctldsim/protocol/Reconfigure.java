package ctldsim.protocol;

/** Has the controller and the nodes read the configuration again. For administrators. */
public record Reconfigure() implements SlurmRequest<Done> {}
