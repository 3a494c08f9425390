package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.net.InetAddresses;
import ctldsim.runner.cli.Invoked;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A real Slurm of one node, whose configuration, key, sockets and state lie in one folder. */
final class LoopbackSlurm {
  /** Only a broken run waits this long. */
  static final Duration PATIENCE = Duration.ofMinutes(5);

  private static final String CONF =
      """
      ClusterName=sweep
      SlurmctldHost=@host(@address)
      SlurmctldPort=@controllerPort
      SlurmdPort=@nodePort
      CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
      SlurmUser=@user
      SlurmdUser=@user
      AuthInfo=socket=@home/munge.socket
      StateSaveLocation=@home/state
      SlurmdSpoolDir=@home/spool
      SlurmctldPidFile=@home/slurmctld.pid
      SlurmdPidFile=@home/slurmd.pid
      MailProg=/bin/true
      MpiDefault=none
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/none
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=batch_sched_delay=0,sched_interval=1
      # A loaded machine must not look like a broken node.
      MessageTimeout=60
      BatchStartTimeout=300
      SlurmdTimeout=0
      ReturnToService=2
      SlurmdParameters=config_overrides
      NodeName=node NodeHostname=@host NodeAddr=@address CPUs=2
      PartitionName=all Nodes=node Default=YES
      """;

  private final Path home;
  private final Deque<Process> daemons = new ArrayDeque<>();

  LoopbackSlurm(Path home) {
    this.home = home;
  }

  void start() throws IOException, InterruptedException {
    assumeTrue(
        run("getent", "ahostsv4", "127.0.0.1").status() == 0,
        "Slurm cannot resolve even 127.0.0.1 on a machine without another IPv4 address");
    Path key = Files.write(home.resolve("munge.key"), randomKey());
    Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-------"));
    Files.createDirectory(home.resolve("state"));
    Files.createDirectory(home.resolve("spool"));
    // With no cgroup plugin in use, this only keeps slurmd from asking systemd for a scope.
    Files.writeString(home.resolve("cgroup.conf"), "CgroupPlugin=cgroup/v1\n");
    Files.writeString(home.resolve("slurm.conf"), conf());
    daemon(
        "munged",
        "--foreground",
        "--force",
        "--key-file=" + key,
        "--socket=" + home.resolve("munge.socket"),
        "--pid-file=" + home.resolve("munged.pid"),
        "--seed-file=" + home.resolve("munged.seed"));
    until(() -> run("munge", "-n", "--socket=" + home.resolve("munge.socket")).status() == 0);
    daemon("slurmctld", "-D", "-c");
    daemon("slurmd", "-D", "-N", "node");
    until(() -> run("sinfo", "--noheader", "--format=%T").stdout().strip().equals("idle"));
  }

  private static byte[] randomKey() {
    byte[] key = new byte[64];
    new SecureRandom().nextBytes(key);
    return key;
  }

  private String conf() throws IOException, InterruptedException {
    String host = run("uname", "-n").stdout().strip();
    // The daemons can bind only to the address of the host's name, or else to every address.
    Optional<String> own = loopbackAddressOf(host);
    String conf = own.isPresent() ? CONF : CONF.replaceAll("Communication.*", "");
    InetAddress address = InetAddresses.forString(own.orElse("127.0.0.1"));
    try (ServerSocket controller = new ServerSocket(0, 1, address);
        ServerSocket node = new ServerSocket(0, 1, address)) {
      return conf.replace("@host", Splitter.on('.').splitToList(host).get(0))
          .replace("@address", address.getHostAddress())
          .replace("@controllerPort", Integer.toString(controller.getLocalPort()))
          .replace("@nodePort", Integer.toString(node.getLocalPort()))
          .replace("@user", System.getProperty("user.name"))
          .replace("@home", home.toString());
    }
  }

  private Optional<String> loopbackAddressOf(String host) throws IOException, InterruptedException {
    String found = run("getent", "--service=files", "ahostsv4", host).stdout();
    return Pattern.compile("^127\\.\\S+")
        .matcher(found)
        .results()
        .map(MatchResult::group)
        .findFirst();
  }

  private void daemon(String name, String... options) throws IOException {
    daemons.push(
        process(Lists.asList("/usr/sbin/" + name, options))
            .redirectErrorStream(true)
            .redirectOutput(home.resolve(name + ".log").toFile())
            .start());
  }

  private void until(Callable<Boolean> ready) {
    await()
        .atMost(PATIENCE)
        .pollInterval(Duration.ofMillis(200))
        .failFast("a daemon ended", () -> !daemons.stream().allMatch(Process::isAlive))
        .until(ready);
  }

  void awaitEmptyQueue() {
    until(() -> run("squeue", "--noheader").equals(new Invoked(0, "", "")));
  }

  /** Runs a program in the folder, where it can find no other Slurm than this one. */
  Invoked run(String... command) throws IOException, InterruptedException {
    Path out = Files.createTempFile(home, "command", ".out");
    Path err = Files.createTempFile(home, "command", ".err");
    Process process =
        process(List.of(command)).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .as("%s ends", List.of(command))
          .isTrue();
      return new Invoked(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
    }
  }

  private ProcessBuilder process(List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(home.toFile()).redirectInput(new File("/dev/null"));
    builder.environment().clear();
    builder.environment().put("PATH", "/usr/bin:/bin");
    builder.environment().put("SLURM_CONF", home.resolve("slurm.conf").toString());
    builder.environment().put("CTLDSIM_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
    return builder;
  }

  String logs() throws IOException {
    StringBuilder logs = new StringBuilder();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path log : files.filter(file -> file.toString().endsWith(".log")).toList()) {
        logs.append("== ").append(log).append('\n').append(Files.readString(log));
      }
    }
    return logs.toString();
  }

  /** Ends the jobs, and then the daemons, the youngest first. */
  void stop() throws IOException, InterruptedException {
    try {
      if (daemons.size() == 3 && daemons.stream().allMatch(Process::isAlive)) {
        run("scancel", "--partition=all");
        awaitEmptyQueue();
      }
    } finally {
      for (Process daemon : daemons) {
        daemon.destroy();
        if (!daemon.waitFor(20, TimeUnit.SECONDS)) {
          daemon.destroyForcibly().waitFor();
        }
      }
    }
  }
}
