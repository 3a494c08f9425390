package ctldsim.runner.html;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Streams;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page that the command line wrote. */
record Written(Path file, Invoked run) {
  static final String LATE_BINDING = "../scenarios/examples/late-binding.yaml";
  static final String WORKLOAD = "../workloads/gpu-day.yaml";
  static final String CLUSTER = "../conf/cloud-gpu";

  /** A setting of which every command warns. */
  static final String UNMODELLED = "BurstBufferType=burst_buffer/lua";

  /** Text that a page would take for markup, if it were careless. */
  static final String MARKUP = "</script><!--<b id=bold>é&amp;</b>";

  /** Runs ctldsim with {@code --html}. */
  static Written by(Path folder, Object... arguments) {
    Path file = folder.resolve("page.html");
    return new Written(
        file, ctldsim(ObjectArrays.concat(arguments, new Object[] {"--html", file}, Object.class)));
  }

  /** Writes a scenario with these steps, on static nodes of two GPUs each. */
  static Path scenario(Path folder, String name, int nodes, String steps) throws IOException {
    String cluster =
        """
        files:
          slurm.conf: |
            SelectType=select/cons_tres
            SelectTypeParameters=CR_CPU
            GresTypes=gpu,shard
            NodeName=n[1-NODES] CPUs=8 Gres=gpu:2,shard:8
            PartitionName=all Nodes=ALL Default=YES
          gres.conf: |
            Name=gpu File=/dev/nvidia[0-1]
            Name=shard Count=8
        steps:
        """;
    return Files.writeString(
        folder.resolve("story.yaml"),
        "name: '"
            + name
            + "'\n"
            + cluster.replace("NODES", Integer.toString(nodes))
            + steps.indent(2));
  }

  JsonNode report() throws IOException {
    Matcher data =
        Pattern.compile("id=\"report\">([^<]*)</script>").matcher(Files.readString(file));
    assertThat(data.find()).isTrue();
    return new ObjectMapper().readTree(data.group(1));
  }

  JsonNode timeline() throws IOException {
    return report().at("/scenarios/0/timeline");
  }

  /** The spans of the first lane with this label, each as its time, its look and its label. */
  List<String> lane(String label) throws IOException {
    JsonNode timeline = timeline();
    JsonNode lane =
        Streams.concat(timeline.get("nodes").valueStream(), timeline.get("jobs").valueStream())
            .filter(candidate -> candidate.get("label").asText().equals(label))
            .findFirst()
            .orElseThrow();
    return lane.get("spans")
        .valueStream()
        .map(
            span ->
                span.get("time")
                    + " "
                    + span.get("look").asText()
                    + " "
                    + span.get("label").asText())
        .toList();
  }
}
