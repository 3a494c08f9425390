package ctldsim.nodesim.script;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The programs that read files or a pipe, in their plainest forms. */
final class Filters {
  private Filters() {}

  static int cat(Call call) {
    if (call.arguments().isEmpty()) {
      call.streams().out().write(call.streams().input());
    }
    int status = 0;
    for (String name : call.operands()) {
      Optional<String> deviceError = call.setting().devices().errorOnOpening(call.path(name));
      Optional<String> text = deviceError.isPresent() ? Optional.empty() : call.read(name);
      if (text.isPresent()) {
        call.streams().out().write(text.get());
      } else {
        status = call.fail(name + ": " + deviceError.orElse("No such file or directory"));
      }
    }
    return status;
  }

  static int tee(Call call) {
    for (String name : call.operands()) {
      call.setting()
          .files()
          .openForScript(call.path(name), call.arguments().contains("-a"))
          .write(call.streams().input());
    }
    call.streams().out().write(call.streams().input());
    return 0;
  }

  static int grep(Call call) {
    String letters = options(call, "Eivqc");
    List<String> operands = call.operands();
    if (operands.isEmpty()) {
      throw call.notUnderstood();
    }
    String expression = letters.contains("E") ? operands.get(0) : fromBasic(operands.get(0));
    Pattern pattern =
        Glob.regularExpression(expression, letters.contains("i") ? Pattern.CASE_INSENSITIVE : 0);
    List<String> found =
        lines(call, operands.subList(1, operands.size())).stream()
            .filter(line -> pattern.matcher(line).find() != letters.contains("v"))
            .toList();
    if (letters.contains("c")) {
      call.print(Integer.toString(found.size()));
    } else if (!letters.contains("q")) {
      found.forEach(call::print);
    }
    return found.isEmpty() ? 1 : 0;
  }

  /** In a basic expression a backslash makes these characters special, not plain. */
  private static String fromBasic(String expression) {
    return Pattern.compile("(\\\\?)([|+?(){}])")
        .matcher(expression)
        .replaceAll(found -> found.group(1).isEmpty() ? "\\\\$2" : "$2");
  }

  static int headOrTail(Call call) {
    Matcher form =
        Pattern.compile("(?:-n? ?(\\d{1,9}))? ?([^-+ ]\\S*)?")
            .matcher(String.join(" ", call.arguments()));
    if (!form.matches()) {
      throw call.notUnderstood();
    }
    List<String> lines = lines(call, Stream.ofNullable(form.group(2)).toList());
    int count =
        Math.min(lines.size(), form.group(1) == null ? 10 : Integer.parseInt(form.group(1)));
    int first = call.name().equals("head") ? 0 : lines.size() - count;
    lines.subList(first, first + count).forEach(call::print);
    return 0;
  }

  static int sort(Call call) {
    Stream<String> sorted = lines(call, call.operands()).stream().sorted();
    (options(call, "u").isEmpty() ? sorted : sorted.distinct()).forEachOrdered(call::print);
    return 0;
  }

  static int countLines(Call call) {
    if (!call.arguments().equals(List.of("-l"))) {
      throw call.notUnderstood();
    }
    return call.print(Integer.toString(CharMatcher.is('\n').countIn(call.streams().input())));
  }

  private static String options(Call call, String known) {
    String letters =
        call.arguments().stream()
            .filter(word -> word.startsWith("-"))
            .map(word -> word.substring(1))
            .collect(joining());
    if (!CharMatcher.anyOf(known).matchesAllOf(letters)) {
      throw call.notUnderstood();
    }
    return letters;
  }

  private static List<String> lines(Call call, List<String> files) {
    if (files.size() > 1) {
      throw call.notUnderstood();
    }
    String text = files.isEmpty() ? call.streams().input() : call.read(files.get(0)).orElse("");
    return text.lines().toList();
  }
}
