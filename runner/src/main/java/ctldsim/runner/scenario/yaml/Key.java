package ctldsim.runner.scenario.yaml;

/** A key of a {@link Table}, with the shape of its value and a line of help. */
public record Key<T>(String name, Shape<T> shape, String help) {}
