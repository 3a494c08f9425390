package ctldsim.protocol;

/** What {@code =}, {@code +=} and {@code -=} do to a list. */
public enum ListChange {
  REPLACE,
  ADD,
  REMOVE
}
