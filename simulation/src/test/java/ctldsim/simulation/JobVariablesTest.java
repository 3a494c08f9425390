package ctldsim.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.io.Resources;
import ctldsim.common.error.NotModelledException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The variables that the job commands read, and those that they set. */
class JobVariablesTest {
  /** Slurm's manuals list these. Slurm itself was not seen to set them. */
  private static final ImmutableSet<String> NEVER_SET =
      ImmutableSet.of(
          "SBATCH_MEM_BIND",
          "SBATCH_MEM_BIND_LIST",
          "SBATCH_MEM_BIND_PREFER",
          "SBATCH_MEM_BIND_TYPE",
          "SBATCH_MEM_BIND_VERBOSE",
          "SLURM_GPU_BIND",
          "SLURM_JOB_NODES",
          "SLURM_OOMKILLSTEP");

  /** These need an option that is said to be not modelled. */
  private static final ImmutableSet<String> NOT_MODELLED =
      ImmutableSet.of("SLURM_HET_SIZE", "SLURM_JOB_SEGMENT_SIZE");

  /** Between them, these jobs give every other variable a reason to be set. */
  private static final ImmutableList<String> OPTIONS =
      ImmutableList.of(
          "--array=1-2 --export=NONE --reservation=held --licenses=cad --dependency=singleton --overcommit",
          "--container=/c --container-id=i --container-type=t --network=n --profile=task --cpu-freq=low",
          "--gpus=2 --cpus-per-gpu=1 --mem-per-gpu=1 --gpu-freq=low --mem-bind=prefer,local",
          "--gpus-per-node=1 --ntasks-per-gpu=1 --mem=1 --threads-per-core=1",
          "--gpus-per-socket=1 --sockets-per-node=1 --ntasks-per-socket=1 --ntasks-per-core=1",
          "--gres=shard:1 --cpus-per-task=1 --ntasks-per-node=1 --mem-per-cpu=1 --distribution=plane=1");

  private final TestCluster cluster =
      new TestCluster(
          """
          AccountingStorageType=accounting_storage/slurmdbd
          GresTypes=gpu,shard
          Licenses=cad
          NodeName=n[1-2] Sockets=2 CoresPerSocket=4 RealMemory=1000 Gres=gpu:2,shard:4
          PartitionName=main Nodes=ALL Default=YES
          """,
          "Name=gpu File=/dev/nvidia[0-1]\nName=shard Count=4");

  @Test
  void everyOutputVariableOfTheManualsIsSetOrAccountedFor() throws IOException {
    cluster.run(
        "scontrol create reservation ReservationName=held Nodes=n2 Users=root StartTime=now Duration=1-0");
    for (String options : OPTIONS) {
      cluster.run(
          "sbatch -o seen --open-mode=append "
              + options
              + " --wrap 'env; srun --cpu-bind=cores env'");
      cluster.advance(10);
    }
    cluster.run("scontrol requeue 3");
    cluster.advance(300);
    String seen = "\n" + cluster.run("cat seen").stdout();

    assertThat(
            Resources.readLines(
                    Resources.getResource(getClass(), "output-variables-26.05.3.txt"), UTF_8)
                .stream()
                .filter(line -> !line.startsWith("#"))
                .flatMap(line -> Splitter.on(' ').splitToStream(line).skip(1))
                .distinct()
                .filter(name -> !seen.contains("\n" + name + "=")))
        .containsExactlyInAnyOrderElementsOf(Sets.union(NEVER_SET, NOT_MODELLED));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SBATCH_BATCH=a sbatch --wrap true",
        "SBATCH_CLUSTERS=other sbatch --wrap true",
        "SALLOC_BURST_BUFFER=x salloc true",
        "SLURM_TASK_PROLOG=x srun true",
        "SLURM_TEST_EXEC=1 srun true",
        "SLURMD_DEBUG=debug srun true",
        "SCANCEL_INTERACTIVE=true scancel 1",
        "SLURM_CLUSTERS=other sprio"
      })
  void whatIsNotModelledIsSaidAloud(String line) {
    assertThatThrownBy(() -> cluster.run(line)).isInstanceOf(NotModelledException.class);
  }

  @Test
  void aVariableThatSaysFalseLeavesItsFlagOff() {
    assertThat(cluster.run("SCANCEL_INTERACTIVE=false scancel --me").exit()).isZero();
  }

  @Test
  void eachTaskReadsTheInputThatIsMeantForIt() {
    cluster.simulation.files().write("in0", "zero\n");
    cluster.simulation.files().write("in1", "one\n");

    assertThat(cluster.run("srun -l -n2 -i in%t cat").stdout()).isEqualTo("0: zero\n1: one\n");
    assertThat(cluster.run("salloc -Q -n2 sh -c 'echo piped | srun -l -i 1 cat'").stdout())
        .isEqualTo("1: piped\n");
  }
}
