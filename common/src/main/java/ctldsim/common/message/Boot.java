package ctldsim.common.message;

/**
 * One boot of a machine.
 *
 * @param number counts the machine's boots from 1, since two can fall in one second
 */
public record Boot(int number, long time) {}
