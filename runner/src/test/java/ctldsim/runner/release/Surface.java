package ctldsim.runner.release;

import static ctldsim.runner.cli.Invoked.ctldsim;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What users may rely on, as sorted lines. To store the lists of a release, run this class in
 * runner/ with that release's jars on the class path, and name a folder for them.
 */
public final class Surface {
  private static final ImmutableSet<String> PUBLIC_PACKAGES =
      ImmutableSet.of("ctldsim.runner.api", "ctldsim.nodesim.ledger");
  private static final String INPUTS = "src/test/resources/release-0.1.0/inputs";
  private static final String CLOUD = "src/test/resources/workloads/cloud-gpu";
  private static final String WORKLOAD = CLOUD + "/run1.sacct --cluster " + CLOUD + "/cluster.yaml";

  /** Together they give every key that depends on an option or an outcome. */
  private static final ImmutableList<String> WITH_JSON =
      ImmutableList.of(
          "run " + INPUTS,
          "check --prove @/proofs " + INPUTS + "/site",
          "replay --compare --jobs @/jobs.csv " + WORKLOAD,
          "sweep --vary SuspendTime=60,600 --seeds 2 " + WORKLOAD,
          "diff ../scenarios/examples/late-binding.yaml",
          "diff --set KillWait=5 " + INPUTS + "/fails.yaml",
          "explore --slurm 26.05 --runs 20 --out @/findings ../scenarios/conf/cloud-gpu");

  private Surface() {}

  public static void main(String[] arguments) throws IOException {
    Path lists = Path.of(arguments[0]);
    Files.write(lists.resolve("signatures.txt"), signatures());
    Files.write(lists.resolve("flags.txt"), flags());
    Files.write(lists.resolve("keys.txt"), keys(Files.createTempDirectory("ctldsim")));
  }

  static Set<String> signatures() throws IOException {
    Set<String> lines = new TreeSet<>();
    for (ClassPath.ClassInfo found :
        ClassPath.from(Surface.class.getClassLoader()).getAllClasses()) {
      if (PUBLIC_PACKAGES.contains(found.getPackageName())
          && Modifier.isPublic(found.load().getModifiers())) {
        Class<?> type = found.load();
        lines.add(type.toGenericString());
        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString).forEach(lines::add);
        Arrays.stream(type.getFields()).map(Field::toGenericString).forEach(lines::add);
        Arrays.stream(type.getMethods())
            .filter(method -> method.getDeclaringClass().equals(type))
            .map(Method::toGenericString)
            .map(signature -> signature.replace("synchronized ", ""))
            .forEach(lines::add);
      }
    }
    return lines;
  }

  /** Each flag that a help lists, with = if it takes a value. */
  static Set<String> flags() {
    Set<String> lines = new TreeSet<>();
    String help = ctldsim("--help").stdout();
    flagsIn(help).forEach(flag -> lines.add("ctldsim " + flag));
    for (String command : matches("(?m)(?<=^  )[a-z]+(?=  )", help).toList()) {
      flagsIn(ctldsim(command, "--help").stdout())
          .forEach(flag -> lines.add("ctldsim " + command + " " + flag));
    }
    return lines;
  }

  private static Stream<String> flagsIn(String help) {
    return matches("(?m)^(  -\\w, | {6})--[\\w-]+=?", help)
        .flatMap(names -> matches("-[\\w-]+=?", names));
  }

  private static Stream<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group);
  }

  /** The path of each key of each JSON document, and the CSV's columns with their places. */
  static Set<String> keys(Path scratch) throws IOException {
    Set<String> lines = new TreeSet<>();
    for (String line : WITH_JSON) {
      Object[] words =
          Splitter.on(' ')
              .splitToStream(line + " --json")
              .map(word -> word.replace("@", scratch.toString()))
              .toArray();
      addKeys(words[0] + " --json ", new ObjectMapper().readTree(ctldsim(words).stdout()), lines);
    }
    int place = 0;
    for (String column :
        Splitter.on(',').split(Files.readAllLines(scratch.resolve("jobs.csv")).get(0))) {
      lines.add("replay --jobs " + column + " is column " + ++place);
    }
    return lines;
  }

  private static void addKeys(String path, JsonNode value, Set<String> lines) {
    if (value.isArray()) {
      value.forEach(item -> addKeys(path + "[]", item, lines));
    }
    value.forEachEntry(
        (key, item) -> {
          lines.add(path + "." + key);
          addKeys(path + "." + key, item, lines);
        });
  }
}
