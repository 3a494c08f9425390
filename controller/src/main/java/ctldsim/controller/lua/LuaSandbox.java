package ctldsim.controller.lua;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Preconditions;
import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.BundledText;
import ctldsim.common.kernel.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.LuaException;
import party.iroiro.luajava.lua54.Lua54;

/** One state of the real Lua, prepared by the .lua files beside this class. */
public final class LuaSandbox {
  /** What one entry into a script may use. The seconds are those of the processor. */
  private static final long MOST_INSTRUCTIONS = 20_000_000;

  private static final long MOST_MEBIBYTES = 64;
  private static final long MOST_SECONDS = 60;

  private static final ImmutableList<String> PREPARATIONS =
      Stream.of("sandbox", "limits", "pattern-limits", "repeatable", "version-5-3", "system")
          .map(name -> BundledText.of(LuaSandbox.class, name + ".lua"))
          .collect(toImmutableList());

  /** Nobody ends a simulation, so a state is freed once its sandbox has become garbage. */
  private static final Cache<LuaSandbox, Lua> STATES =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .weakKeys()
          .removalListener(
              (RemovalNotification<LuaSandbox, Lua> gone) ->
                  requireNonNull(gone.getValue()).close())
          .build();

  /** The table that the .lua files share. It stays at the bottom of the stack. */
  private static final int BOX = 1;

  /**
   * How an entry ended.
   *
   * @param value what it returned, or the message of its error
   * @param place the script's line at which it failed, if there is one
   */
  public record Ending(
      boolean succeeded,
      @Nullable Object value,
      Optional<SourceLocation> place,
      long instructions) {}

  private final Lua lua = newState();
  private final ScriptSystem system;
  private final ScriptQuestions library;
  private final HostFunction hostFunction = new HostFunction();
  private Lua thread = lua;
  private int whereFunction;
  private @Nullable RuntimeException failure;

  /** The Lua text {@code librarySource} adds globals and entries, and asks {@code library}. */
  public LuaSandbox(ScriptHost host, Clock clock, String librarySource, ScriptQuestions library) {
    this.system = new ScriptSystem(host, clock, this::place);
    this.library = library;
    STATES.put(this, lua);
    ImmutableMap<String, Long> limits =
        ImmutableMap.of(
            "instructions",
            MOST_INSTRUCTIONS,
            "mebibytes",
            MOST_MEBIBYTES,
            "seconds",
            MOST_SECONDS);
    LuaValues.push(lua, ImmutableMap.of("seed", host.seed(), "limits", limits));
    lua.push(hostFunction);
    lua.setField(BOX, "call_host");
    withHost(
        () -> {
          PREPARATIONS.forEach(this::prepare);
          prepare(librarySource);
        });
    lua.getField(BOX, "where");
    whereFunction = lua.ref();
    lua.getField(BOX, "watch_this_thread");
    lua.pCall(0, 0);
  }

  private static Lua newState() {
    Lua state;
    try {
      state = new Lua54();
    } catch (LinkageError unsupported) {
      throw new NotModelledException(
          "job_submit.lua on a machine where Lua's native library does not load ("
              + Throwables.getRootCause(unsupported).getMessage()
              + ")");
    }
    state.openLibraries();
    state.setTop(0);
    return state;
  }

  private void prepare(String source) {
    lua.getGlobal("load");
    lua.push(source);
    lua.push("=ctldsim");
    lua.pCall(2, 2);
    Preconditions.checkState(lua.isFunction(-2), lua.toString(-1));
    lua.pop(1);
    lua.pushValue(BOX);
    lua.pCall(1, 0);
  }

  /**
   * Runs one of the library's entries.
   *
   * @throws InputException if the script passes a limit
   * @throws NotModelledException if it asks what has no answer; either way it {@link #isStopped}
   */
  public Ending enter(String entry, Object... arguments) {
    withHost(
        () -> {
          lua.getField(BOX, "enter");
          lua.push(entry);
          Arrays.stream(arguments).forEach(argument -> LuaValues.push(lua, argument));
          lua.pCall(1 + arguments.length, 5);
        });
    ScriptValues results = LuaValues.popAbove(lua, BOX);
    return new Ending(
        Boolean.TRUE.equals(results.get(1)),
        results.get(2),
        placeIn(results.from(3)),
        results.number(0));
  }

  /** Whether the script was stopped, after which it cannot be entered again. */
  public boolean isStopped() {
    return failure != null;
  }

  /** The line that is running. Only for the one who is answering a question. */
  public Optional<SourceLocation> place() {
    int top = thread.getTop();
    thread.refGet(whereFunction);
    thread.pCall(0, 2);
    return placeIn(LuaValues.popAbove(thread, top));
  }

  private Optional<SourceLocation> placeIn(ScriptValues fileAndLine) {
    return fileAndLine.get(0) instanceof String path
        ? system.locate(path, (int) fileAndLine.number(1))
        : Optional.empty();
  }

  /** Where a {@code message} of Lua's that begins with a file and a line points. */
  public Optional<SourceLocation> placeNamedIn(String message) {
    Matcher place = Pattern.compile("([^\\s:]+):(\\d{1,9}): ").matcher(message);
    return place.find()
        ? system.locate(place.group(1), Integer.parseInt(place.group(2)))
        : Optional.empty();
  }

  private void withHost(Runnable action) {
    hostFunction.sandbox = this;
    try {
      action.run();
    } catch (LuaException error) {
      failure = requireNonNullElse(failure, error);
    } finally {
      hostFunction.sandbox = null;
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** Leaves true and the answer on the stack, or nothing if the script must stop. */
  private int answer(Lua asker) {
    ScriptValues asked = LuaValues.popAbove(asker, 0);
    thread = asker;
    try {
      List<@Nullable Object> values = answer(asked.text(0), asked.from(1));
      asker.push(true);
      values.forEach(value -> LuaValues.push(asker, value));
      return 1 + values.size();
    } catch (RuntimeException stop) {
      failure = requireNonNullElse(failure, stop);
      return 0;
    }
  }

  private List<@Nullable Object> answer(String question, ScriptValues arguments) {
    if (question.equals("stop")) {
      throw stop(arguments.text(0));
    }
    return system.answer(question, arguments).orElseGet(() -> library.answer(question, arguments));
  }

  private RuntimeException stop(String why) {
    if (why.equals("order")) {
      return system.lacks(
          "the order of a table's keys that are tables or functions",
          "it differs from run to run, so keep them in a list");
    }
    String limit =
        switch (why) {
          case "memory" -> MOST_MEBIBYTES + " MiB of memory";
          case "time" -> MOST_SECONDS + " seconds of the processor in one call";
          default -> MOST_INSTRUCTIONS / 1_000_000 + " million instructions in one call";
        };
    return new InputException(
        place().orElse(null),
        "the script was stopped at its limit of " + limit,
        "look for a loop without an end, or a pattern that backtracks; no job can be submitted"
            + " to a real slurmctld while its script runs");
  }

  /** Lua holds this for good, so it refers to its sandbox only while the script runs. */
  private static final class HostFunction implements JFunction {
    @Nullable LuaSandbox sandbox;

    @Override
    public int __call(Lua asker) {
      return sandbox == null ? 0 : sandbox.answer(asker);
    }
  }
}
