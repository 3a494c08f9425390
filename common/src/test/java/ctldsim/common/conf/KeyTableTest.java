package ctldsim.common.conf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the manual's list of keys equal to the tables. */
class KeyTableTest {
  private static final Path MANUAL = Path.of("../docs/configuration.md");
  private static final String END_OF_MARKER = "-Dupdate -->\n";
  private static final ImmutableMap<KeyClass, String> TITLES =
      ImmutableMap.of(
          KeyClass.MODELLED,
          "Modelled",
          KeyClass.NOT_MODELLED,
          "Not modelled",
          KeyClass.CONNECTIONS,
          "No effect: connections",
          KeyClass.HOSTS,
          "No effect: hosts",
          KeyClass.RECORDS,
          "No effect: records",
          KeyClass.USAGE,
          "No effect: usage",
          KeyClass.SPEED,
          "No effect: speed",
          KeyClass.DEPENDENT,
          "No effect: dependent",
          KeyClass.OUTDATED,
          "Outdated");

  @Test
  void theManualListsEveryKeyInItsClass() throws IOException {
    String manual = Files.readString(MANUAL);
    String expected =
        manual.substring(0, manual.indexOf(END_OF_MARKER) + END_OF_MARKER.length()) + tables();
    if (System.getProperty("update") != null) {
      Files.writeString(MANUAL, expected);
    }
    assertThat(Files.readString(MANUAL))
        .withFailMessage(
            "docs/configuration.md is stale; run mvn test -pl common -Dtest=KeyTableTest -Dupdate")
        .isEqualTo(expected);
  }

  private static String tables() {
    List<Vocabulary.Word> global = new ArrayList<>();
    Arrays.stream(ConfKey.values())
        .forEach(key -> global.add(new Vocabulary.Word(key.spelling(), key.keyClass())));
    OutdatedKeys.all().forEach(key -> global.add(new Vocabulary.Word(key, KeyClass.OUTDATED)));
    StringBuilder text = new StringBuilder(table("Global keys", global));
    text.append(table("NodeName lines", LineKeys.NODE.words()));
    text.append(table("PartitionName lines", LineKeys.PARTITION.words()));
    text.append(table("NodeSet lines", LineKeys.NODE_SET.words()));
    text.append(table("DownNodes lines", LineKeys.DOWN_NODES.words()));
    text.append(table("gres.conf", LineKeys.GRES.words()));
    text.append(table("cgroup.conf", LineKeys.CGROUP.words()));
    text.append(
        table("Flags of gres.conf", Arrays.stream(GresFlag.values()).map(GresFlag::word).toList()));
    for (ConfKey key : ConfKey.values()) {
      ParameterWords.of(key)
          .ifPresent(words -> text.append(table("Words of " + key.spelling(), words.words())));
    }
    return text.toString();
  }

  private static String table(String title, Collection<Vocabulary.Word> words) {
    StringBuilder text = new StringBuilder("\n### " + title + "\n\n| Class | Names |\n|---|---|\n");
    TITLES.forEach(
        (keyClass, label) -> {
          String names =
              words.stream()
                  .filter(word -> word.keyClass() == keyClass)
                  .map(word -> "`" + word.spelling() + "`")
                  .sorted(String.CASE_INSENSITIVE_ORDER)
                  .collect(joining(", "));
          if (!names.isEmpty()) {
            text.append("| ").append(label).append(" | ").append(names).append(" |\n");
          }
        });
    return text.toString();
  }
}
