package ctldsim.common.journal;

/** An event with its time and the one who caused it. */
public record Entry(long time, Actor actor, Event event) {}
