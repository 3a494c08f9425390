package ctldsim.controller.lua;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values that came from Lua: each a String, a Double or a Boolean, and null for anything else. */
public record ScriptValues(List<@Nullable Object> all) {
  public @Nullable Object get(int place) {
    return place < all.size() ? all.get(place) : null;
  }

  public String text(int place) {
    return String.valueOf(get(place));
  }

  /** Without its fraction; 0 if it is not a number. */
  public long number(int place) {
    return get(place) instanceof Double number ? number.longValue() : 0;
  }

  ScriptValues from(int place) {
    return new ScriptValues(all.subList(place, all.size()));
  }
}
