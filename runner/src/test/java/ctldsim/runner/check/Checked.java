package ctldsim.runner.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What {@code ctldsim check --json} gave. */
record Checked(int status, JsonNode document, String stderr) {
  static Checked of(Path conf, Object... options) {
    Invoked run =
        Invoked.ctldsim(
            Stream.concat(Stream.of("check", "--json", conf), Arrays.stream(options)).toArray());
    try {
      return new Checked(run.status(), new ObjectMapper().readTree(run.stdout()), run.stderr());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  List<JsonNode> findings() {
    return Streams.stream(document.path("findings")).toList();
  }

  /** Each finding as "severity id file:line", and " proved" if it has a proof. */
  List<String> headings() {
    return findings().stream()
        .map(
            finding ->
                finding.get("severity").asText()
                    + " "
                    + finding.get("id").asText()
                    + " "
                    + finding.get("file").asText()
                    + ":"
                    + finding.get("line")
                    + (finding.has("proof") ? " proved" : ""))
        .toList();
  }

  String counts() {
    return Stream.of("nodes", "cpus", "gpus", "cloud_nodes", "partitions")
        .map(key -> document.get(key).asText())
        .collect(joining(" "));
  }
}
