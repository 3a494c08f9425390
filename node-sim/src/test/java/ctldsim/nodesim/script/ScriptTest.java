package ctldsim.nodesim.script;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.User;
import ctldsim.nodesim.TestNodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private final TestNodes nodes = new TestNodes("NodeName=n1 CPUs=64").started();

  /** Lines of output are joined by a slash. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          echo $1 "$2" $# ${GIVEN} ${NONE:-no ne} '$1' \\$1 # comment ==> one two words 2 a b no ne $1 $1
          for word in "$@" $GIVEN "" {1..2}; do echo "<$word>"; done ==> <one>/<two words>/<a>/<b>/<>/<1>/<2>
          false && echo no || echo yes; true || echo no; ! true; echo $? ==> yes/1
          A=1; printenv A || echo private; export A; /bin/sh -c 'echo $A $0 $1' x y ==> private/1 x y
          A=1 printenv A; env B=2 printenv B; echo ${A-unset} ==> 1/2/unset
          export A=$GIVEN; echo "$A"; unset A; echo ${A:+set}${A:=new} $A ==> a b/new new
          F=/a/b.tar.gz; echo ${F##*/} ${F%.*} ${F%%.*} ==> b.tar.gz /a/b.tar /a/b
          echo $(hostname)-`whoami` $(( (2 + $#) * 3 - 7 / 2 % 2 )) ==> n1-root 11
          if [ $1 = two ]; then echo a; elif test 3 -gt 2; then echo b; else echo c; fi ==> b
          n=0; while :; do n=$((n+1)); [ $n -eq 1 ] && continue; [ $n -ge 3 ] && break; echo $n; done ==> 2
          until [ -f flag ]; do touch flag; echo once; done ==> once
          case $1 in t*|x) echo a;; o?[a-e]) echo b;; *) echo c;; esac ==> b
          f() { echo $1; return 4; echo no; }; f inner; echo $? $1 ==> inner/4 one
          (A=1; exit 3); echo $? ${A:-same}; { echo a; echo b; } > f; echo c >> f; cat f ==> 3 same/a/b/c
          cat nothing 2>/dev/null; echo $?; cat nothing ==> 1/cat: nothing: No such file or directory
          seq 3 12 | grep 1 | sort | tail -n 2 | tee f | head -1; wc -l < f ==> 11/2
          echo 'echo $1; X=7' > s.sh; ./s.sh a; bash s.sh b; . ./s.sh; echo $X ==> a/b/one/7
          set -e; false || echo tested; trap 'echo bye $?' EXIT; false; echo no ==> tested/bye 1
          module load cuda; source env.sh; conda activate x; cd sub; set -x; shift; echo $(pwd) $1 ==> /work/sub two words
          printf '%03d %s\\n' 7 a 8 b; echo -n x; date '+%F %T' ==> 007 a/008 b/x2026-01-01 00:00:00
          sleep 9 & kill $!; wait $!; echo $? ==> 143
          sh -c 'trap "echo got it; exit" USR1; kill -USR1 $$; echo no' & wait $! ==> got it
          exec echo last; echo no ==> last
          """)
  void interprets(String script, String expected) {
    assertThat(nodes.batch(1, script).replace('\n', '/')).isEqualTo(expected);
    assertThat(nodes.batchEnds()).hasSize(1);
    assertThat(nodes.notices).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          sleep 1m 5; /bin/sleep 0.1; exit 259 ==> 66 ==> 3:0
          sleep 20 & sleep 30 & sleep 5; wait ==> 30 ==> 0:0
          sleep 99 & sleep 2 ==> 2 ==> 0:0
          srun anything ==> 5 ==> 3:0
          sleep 1; kill -9 $$ ==> 1 ==> 0:9
          sh -c 'trap "exit 4" USR1; sleep 9 & wait' & sleep 1; kill -s USR1 $!; wait $! ==> 1 ==> 4:0
          sleep soon ==> 0 ==> 1:0
          sleep 10; python train.py; sleep 10; exit 1 ==> 7200 ==> 0:0
          ./a.out & ./b.out & wait ==> 7200 ==> 0:0
          [ -f /data/input ] || exit 1 ==> 7200 ==> 0:0
          array=(1 2); exit 1 ==> 7200 ==> 0:0
          echo "unclosed ==> 7200 ==> 0:0
          cat <<END ==> 7200 ==> 0:0
          ~#!/usr/bin/env python3~ ==> 7200 ==> 0:0
          """)
  void takesItsTime(String script, long seconds, String status) {
    assertThat(secondsOf(script)).isEqualTo(seconds);
    assertThat(nodes.batchEnds()).containsExactly(status);
    assertThat(nodes.notices).isEmpty();
  }

  private long secondsOf(String script) {
    long start = nodes.loop.now();
    nodes.sent.clear();
    nodes.launch(
        TestNodes.run(1),
        new BatchWork.Script(script, ImmutableList.of(), OptionalLong.of(7200)),
        TestNodes.share("n1"));
    while (nodes.batchEnds().isEmpty() && nodes.loop.nextTime() < start + 99_999) {
      nodes.loop.runNext(Clock.NEVER);
    }
    nodes.terminate(TestNodes.run(1), ControllerMessage.Terminate.Cause.FINISHED, "n1");
    return nodes.loop.now() - start;
  }

  @Test
  void srunGetsTheEnvironmentAndWhatIsLeftOfTheRuntime() {
    secondsOf("sleep 200; export A=1; /usr/bin/srun -n2 \\\n ./a.out 'b c'");
    Invocation srun = nodes.invoked.get(0);
    assertThat(srun.words()).containsExactly("srun", "-n2", "./a.out", "b c");
    assertThat(srun.environment()).containsEntry("A", "1");
    assertThat(srun.runtime()).hasValue(7000);
  }

  @Test
  void withoutARuntimeAnUnknownProgramRunsOnAndANoteSaysSo() {
    assertThat(nodes.batch(1, "echo before\npython train.py\necho after")).isEqualTo("before");
    nodes.advance(999_999);
    assertThat(nodes.batchEnds()).isEmpty();
    assertThat(nodes.notices)
        .singleElement()
        .extracting(Notice::text)
        .asString()
        .contains("job 1", "python", "time limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"while true; do sleep 0; done", "f() { f; }; f", "echo ./me > me; ./me"})
  void aLoopThatLetsNoTimePassIsStopped(String script) {
    ProcessContext context =
        new ProcessContext(
            nodes.loop,
            nodes.files,
            nodes,
            "job 1",
            "n1",
            User.ROOT,
            DeviceAccess.NONE,
            ProcessHost.NONE,
            OptionalLong.empty(),
            what -> {});
    ProcessGroup.Start start =
        new ProcessGroup.Start(ImmutableMap.of(), "", Output.DISCARD, Output.DISCARD, status -> {});
    new ProcessGroup(
        context,
        Parser.parseFile(script),
        List.of("sh"),
        start,
        /* mostEffortInASecond= */ 100_000);

    assertThatThrownBy(() -> nodes.advance(1))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("job 1 loops");
  }

  @Property(seed = "4", tries = 300)
  void anyTextIsInterpretedOrFallsBack(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> pieces =
        Splitter.on('~')
            .splitToList(
                " ~ ~ ~ ~\n~;~&~|~&&~(~)~{~}~$~$(~${~$((~\"~'~`~\\~#~>~<~=~-~1~a~[~]~if ~then ~fi~for ~in ~do ~done~case ~esac~echo ~exit ~trap ~kill ~wait~sh -c ~export ~printf ~%~grep ~shift ~exec ~eval ~env ");
    String script =
        random
            .ints(1 + random.nextInt(12), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(joining());
    secondsOf(script);
    assertThat(nodes.batchEnds()).as(script).hasSize(1);
  }

  @Test
  void aSubstitutionCannotGrowForEver() {
    String script = "a=$(seq 9999); b=$(while :; do echo \"$a\"; sleep 1; done)";

    assertThatThrownBy(() -> secondsOf(script)).hasMessageContaining("$(...) passes the limit");
  }

  @Test
  void scriptsInTheStyleOfRealSitesEnd() throws IOException {
    assertThatAllEnd(Path.of("src/test/resources/job-scripts"));
  }

  @Test
  void scriptsOfRealSitesEnd() throws IOException {
    Path folder = Path.of("../../shared/data/sbatch");
    assumeTrue(Files.isDirectory(folder), "the public job scripts are not beside this project");
    assertThatAllEnd(folder);
  }

  private void assertThatAllEnd(Path folder) throws IOException {
    try (Stream<Path> scripts = Files.list(folder)) {
      for (Path script : scripts.sorted().toList()) {
        assertThat(secondsOf(Files.readString(script))).as("%s", script).isBetween(1L, 7200L);
      }
    }
  }

  @Test
  void aCommandLineIsSplitAsAShellDoes() {
    assertThat(ShellWords.split("a  'b \"c' \"d \\\" \\e $f\" g\\ h '' i#j # k"))
        .containsExactly("a", "b \"c", "d \" \\e $f", "g h", "", "i#j");
    assertThatThrownBy(() -> ShellWords.split("squeue | wc")).hasMessageContaining("no pipe");
    assertThatThrownBy(() -> ShellWords.split("echo 'a")).hasMessageContaining("never closed");
  }
}
