package ctldsim.controller.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.Lua;

/**
 * Carries values between Java and Lua's stack. A Long is an integer, a Double a float, and a List
 * or a Map a table. JNI's own conversion of text is not UTF-8, so it is used only for ASCII.
 */
final class LuaValues {
  private static final CharMatcher PLAIN = CharMatcher.inRange('\u0001', '\u007f');

  private LuaValues() {}

  static void push(Lua lua, @Nullable Object value) {
    if (value instanceof String text) {
      pushText(lua, text);
    } else if (value instanceof List<?> items) {
      lua.createTable(items.size(), 0);
      for (int index = 0; index < items.size(); index++) {
        push(lua, items.get(index));
        lua.rawSetI(-2, index + 1);
      }
    } else if (value instanceof Map<?, ?> fields) {
      lua.createTable(0, fields.size());
      fields.forEach(
          (key, field) -> {
            push(lua, key);
            push(lua, field);
            lua.rawSet(-3);
          });
    } else {
      lua.push(value, Lua.Conversion.SEMI);
    }
  }

  private static void pushText(Lua lua, String text) {
    if (PLAIN.matchesAllOf(text)) {
      lua.push(text);
      return;
    }
    StringBuilder literal = new StringBuilder("return '");
    for (byte next : text.getBytes(UTF_8)) {
      literal.append('\\').append(Byte.toUnsignedInt(next));
    }
    lua.load(literal.append('\'').toString());
    lua.pCall(0, 1);
  }

  /** Takes all values above the first {@code kept} off the stack. */
  static ScriptValues popAbove(Lua lua, int kept) {
    List<@Nullable Object> values = new ArrayList<>();
    for (int index = kept + 1; index <= lua.getTop(); index++) {
      values.add(read(lua, index));
    }
    lua.setTop(kept);
    return new ScriptValues(values);
  }

  private static @Nullable Object read(Lua lua, int index) {
    return switch (requireNonNull(lua.type(index))) {
      case BOOLEAN -> lua.toBoolean(index);
      case NUMBER -> lua.toNumber(index);
      case STRING -> UTF_8.decode(requireNonNull(lua.toDirectBuffer(index))).toString();
      default -> null;
    };
  }
}
