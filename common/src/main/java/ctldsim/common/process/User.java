package ctldsim.common.process;

/** A user, whose group has the same name and number. */
public record User(String name, int uid) {
  public static final User ROOT = new User("root", 0);

  public boolean isRoot() {
    return uid == 0;
  }
}
