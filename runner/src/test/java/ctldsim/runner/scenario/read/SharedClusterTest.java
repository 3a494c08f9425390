package ctldsim.runner.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The keys cluster and setup, where a file serves as a tool's cluster. */
class SharedClusterTest {
  private static final String BASE =
      """
      start: 2026-03-01T09:00:00+01:00
      groups: {hpc: [ann]}
      spank_options: [container-image]
      files:
        slurm.conf: |
          AccountingStorageType=accounting_storage/slurmdbd
          NodeName=n1
          PartitionName=p Nodes=ALL Default=YES AllowGroups=hpc
      setup:
        - run: sacctmgr -i add account lab
      """;

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static ClusterSetup read(Path file) {
    return new ClusterReader(HostFiles.ANYWHERE).read(file, Overrides.NONE);
  }

  @Test
  void aToolPlaysEverySetupAndNotesTheStepsThatItLeaves() throws IOException {
    write("base.yaml", BASE);
    Path file =
        write(
            "suite/a.yaml",
            """
        cluster: ../base.yaml
        setup:
          - run: sacctmgr -i add user ann Account=lab
        steps:
          - run: sinfo
          - run: sacctmgr -i add user bob Account=lab
        """);
    List<Notice> notices = new ArrayList<>();
    Simulation simulation = new Simulation(read(file), notices::add);

    SetupPlay.begin(simulation, () -> {});

    assertThat(
            simulation.slurmdbd().handle(User.ROOT, new DbdRequest.ListUsers(AssociationQuery.ALL)))
        .extracting(AccountUser::name)
        .containsExactly("ann", "root");
    assertThat(notices)
        .singleElement()
        .satisfies(note -> assertThat(note.location().line()).isEqualTo(6));
  }

  @Test
  void aWrittenScenarioKeepsTheKeysOfItsCluster() throws IOException {
    write("base.yaml", BASE);
    Path file = write("a.yaml", "cluster: base.yaml\n");
    String text =
        ScenarioWriter.forCluster(file, HostFiles.ANYWHERE)
            .write(new ScenarioWriter.Heading("x", "", List.of()), read(file), List.of());
    BoundedSimulation again = new BoundedSimulation(read(write("b.yaml", text)), notice -> {});
    again.begin();

    assertThat(
            again.run(CommandLine.of("sbatch --container-image ubuntu --wrap true", "ann")).exit())
        .isZero();
    assertThat(again.run(CommandLine.of("squeue -h -o %V", "ann")).stdout())
        .isEqualTo("2026-03-01T09:00:00\n");
    assertThat(again.run(CommandLine.of("sinfo -h", "bob")).stdout()).isEmpty();
    assertThat(again.run(CommandLine.of("sacctmgr -nP show account lab", "root")).stdout())
        .isEqualTo("lab|lab|lab\n");
  }

  @Test
  void aFailedSetupStopsATool() throws IOException {
    Path file = write("a.yaml", BASE + "  - run: sacctmgr -i add user ann Account=nowhere\n");

    assertThatThrownBy(new BoundedSimulation(read(file), notice -> {})::begin)
        .isInstanceOf(InputException.class)
        .hasMessageContaining("setup fails");
  }

  @Test
  void aCircleIsRefused() throws IOException {
    write("b.yaml", "cluster: ./a.yaml\n");
    Path file = write("a.yaml", "cluster: b.yaml\n");

    assertThatThrownBy(() -> read(file)).hasMessageContaining("circle");
  }

  @Test
  void theRootConfinesTheCluster() throws IOException {
    write("base.yaml", BASE);
    Path file = write("suite/a.yaml", "cluster: ../base.yaml\n");

    assertThatThrownBy(
            () -> new ClusterReader(HostFiles.within(file.getParent())).read(file, Overrides.NONE))
        .hasMessageContaining("outside the root");
  }
}
