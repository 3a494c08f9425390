package ctldsim.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The files that ctldsim writes, each known by how it begins. The patterns must go on matching what
 * earlier releases wrote, since those files may be replaced too.
 */
public enum OutputKind {
  JUNIT("JUnit report", "<\\?xml [^>]*>\\s*<testsuite name=\"ctldsim\" "),
  PAGE("page", "<!doctype html>.*<title>[^<]* - ctldsim \\w+</title>"),
  JOBS_CSV(
      "CSV of jobs",
      "job_id,submit,start,end,nodes,state,wait,partition,user,cpus,gpus,configuring,requeues,recorded_start[,\n]"),
  FIGURES_CSV("CSV of figures", "(settings,)?by,name,jobs,"),
  SAVED_SESSION("saved session", "name: A (session in the shell|live session)\n"),
  PROOF("proof", "name: .*\ndescription: .*Fix: .*\ntags: "),
  FINDING(
      "finding",
      "name: .*\ndescription: .*(It is cured by |No setting that was tried cures it\\.)"),
  SHARD_SCRIPT("batch script", "#!/bin/sh\n# One shard of a sweep\\.");

  private static final int HEAD_BYTES = 64 * 1024;

  private final String noun;
  private final String beginning;

  OutputKind(String noun, String beginning) {
    this.noun = noun;
    this.beginning = beginning;
  }

  String noun() {
    return noun;
  }

  /** Whether a regular file is empty, or an earlier output of this kind. */
  boolean mayReplace(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), UTF_8).replace("\r\n", "\n");
      return head.isEmpty() || Pattern.compile(beginning, Pattern.DOTALL).matcher(head).lookingAt();
    }
  }
}
