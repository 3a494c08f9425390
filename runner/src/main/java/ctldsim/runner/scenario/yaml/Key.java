package ctldsim.runner.scenario.yaml;

/** A key of a {@link KeyTable}, with the shape of its value and a line of help. */
public record Key<T>(String name, Shape<T> shape, String help) {}
