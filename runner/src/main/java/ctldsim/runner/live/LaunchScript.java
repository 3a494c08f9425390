package ctldsim.runner.live;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The script through which a real process begins. Unlike Java's own way it passes any bytes,
 * whatever the locale, and puts no variable on a command line.
 */
final class LaunchScript {
  private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*");

  /** As slurmstepd, it goes on in /tmp without its folder, and also looks for a program in that. */
  private static final String LAUNCH =
      """
      if ! cd "$1" 2>/dev/null; then
        printf 'error: couldn\\047t chdir to `%s\\047: No such file or directory: going to /tmp instead\\n' "$1" >&2
        cd /tmp
      fi
      shift
      command -v -- "$1" >/dev/null && exec "$@"
      if [ -f "./$1" ] && [ -x "./$1" ]; then
        ctldsim_program=./$1
        shift
        exec "$ctldsim_program" "$@"
      elif [ -e "$1" ]; then
        printf 'error: execve(): %s: Permission denied\\n' "$1" >&2
        exit 13
      fi
      printf 'error: execve(): %s: No such file or directory\\n' "$1" >&2
      exit 2
      """;

  private LaunchScript() {}

  static String of(List<String> words, Map<String, String> environment, String folder) {
    StringBuilder script = new StringBuilder();
    environment.forEach(
        (name, value) -> {
          if (VARIABLE.matcher(name).matches()) {
            // Without "command", a variable that the shell keeps read-only would end it.
            script.append("command export " + Posix.quoted(name + "=" + value) + " 2>/dev/null\n");
          }
        });
    script.append("set -- ").append(Posix.quoted(folder));
    words.forEach(word -> script.append(' ').append(Posix.quoted(word)));
    return script.append('\n').append(LAUNCH).toString();
  }

  /** The command that runs {@code script} as the leader of a new process group. */
  static List<String> command(Path script) {
    for (String setsid : List.of("/usr/bin/setsid", "/bin/setsid")) {
      if (new File(setsid).canExecute()) {
        return List.of(setsid, Posix.SHELL, script.toString());
      }
    }
    // macOS has no setsid, but it has Perl.
    return List.of("perl", "-e", "setpgrp; exec @ARGV", Posix.SHELL, script.toString());
  }
}
