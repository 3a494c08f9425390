package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ctldsim.common.error.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cluster that starts from state/accounts, state/qos and state/shares. */
class SiteAccountsTest {
  private static final String CONF =
      """
      AccountingStorageType=accounting_storage/slurmdbd
      AccountingStorageTRES=gres/gpu,gres/gpu:a100
      PriorityType=priority/multifactor
      NodeName=n1
      PartitionName=p Nodes=ALL Default=YES
      """;
  private static final String DUMP =
      """
      QOS - 'high':Preempt='low':PreemptExemptTime=120:MaxTRESPerJob=gres/gpu:a100=2,mem=1.50G:Priority=9
      QOS - 'low':Description='ann's: cheap':Flags='NoReserve,DenyOnLimit':MaxWallDurationPerJob=90
      Cluster - 'cluster':Fairshare=1:QOS='normal'
      Parent - 'root'
      Account - 'lab':Fairshare=2147483647:QOS='+high'
      Parent - 'lab'
      User - 'ann':Partition='a':DefaultAccount='lab':Fairshare=2
      User - 'ann':Partition='b':DefaultAccount='lab':Fairshare=3
      """;
  private static final String ASSOCIATIONS =
      "sacctmgr -nP show assoc account=lab format=user,partition,share,qos";

  private final List<String> warnings = new ArrayList<>();
  private Simulation simulation;

  private void open(String... namesAndTexts) {
    Map<String, String> files = new HashMap<>(Map.of("slurm.conf", CONF));
    for (int index = 0; index < namesAndTexts.length; index += 2) {
      files.put("state/" + namesAndTexts[index], namesAndTexts[index + 1]);
    }
    simulation =
        new Simulation(
            TestSetups.of(files), notice -> warnings.add(notice.location() + ": " + notice.text()));
    simulation.begin();
  }

  private String run(String line) {
    StartedCommand started = simulation.start(CommandLine.of(line, "root"));
    simulation.loop().runUntil(simulation.loop().now());
    return started.result().stdout();
  }

  @Test
  void aDumpIsReadAsSlurmWritesIt() {
    open("accounts", DUMP.replace("\n", "\r\n"));

    assertThat(warnings).isEmpty();
    assertThat(run(ASSOCIATIONS))
        .isEqualTo("||parent|high,normal\nann|a|2|high,normal\nann|b|3|high,normal\n");
    assertThat(run("sacctmgr -nP show qos high format=preempt,preemptexempttime,maxtres,priority"))
        .isEqualTo("low|00:02:00|gres/gpu:a100=2,mem=1.50G|9\n");
    assertThat(run("sacctmgr -nP show qos low format=description,flags,maxwall"))
        .isEqualTo("ann's: cheap|DenyOnLimit,NoReserve|01:30:00\n");
  }

  @Test
  void aHeaderMayHaveBlanksAndAnyCase() {
    open(
        "qos", "NAME | GRACETIME| maxtres \nlong | 00:01:00| mem=1.50G\n||\n",
        "shares", "account|user|Raw Shares|Raw Usage\nlab|ann|2|70\n|||\n");

    assertThat(warnings).isEmpty();
    assertThat(run("sacctmgr -nP show qos long format=gracetime,maxtres"))
        .isEqualTo("00:01:00|mem=1.50G\n");
    assertThat(run("sshare -anP -o user,rawshares,rawusage")).contains("ann|2|70\n");
  }

  @Test
  void aUserKeepsTheCapitalsThatTheSitePreserves() {
    open(
        "accounts",
        DUMP + "User - 'McBob':Fairshare=5\n",
        "shares",
        "Account|User|RawUsage\nlab|McBob|70\n");

    assertThat(warnings).isEmpty();
    assertThat(run("sshare -anP -o user,rawshares,rawusage")).contains("McBob|5|70\n");
  }

  @Test
  void sharesWithoutRowsGetAWarning() {
    open("accounts", DUMP, "shares", "Account|User|RawUsage\n");

    assertThat(warnings).singleElement().asString().contains("state/shares", "has no rows");
  }

  @Test
  void rowsWithoutPartitionsGiveTheirUsageInOrder() {
    open("accounts", DUMP, "shares", "Account|User|RawUsage\n  lab|ann|70\n  lab|ann|30\n");

    assertThat(run("sshare -anmP -o account,partition,rawusage"))
        .contains("root||100\n", "lab|a|70\n", "lab|b|30\n");
  }

  @Test
  void sharesAloneGiveTheTreeEvenWithoutAHeader() {
    open(
        "shares",
        "root|||0.000000|9|\n top||4|0.800000|9|\n  lab||parent|1.000000|9|\n   lab|ann|2|1.000000|9|\n",
        "qos",
        "Name|GraceTime|MaxWall\nlong|00:01:00|2-00:00:00\n");

    assertThat(run(ASSOCIATIONS)).isEqualTo("||parent|long,normal\nann||2|long,normal\n");
    assertThat(run("sacctmgr -nP show assoc user=ann format=lineage"))
        .isEqualTo("/top/lab/0-ann/\n");
    assertThat(run("sacctmgr -nP show qos long format=gracetime,maxwall"))
        .isEqualTo("00:01:00|2-00:00:00\n");
  }

  @Test
  void whatCannotBeRestoredIsNamedAndTheRestIsUsed() {
    open(
        "accounts",
        DUMP
            + "User - 'bob':DefaultAccount='gone':QOS='gold,low':GrpTRES=cpu=4,license/x=1:Colour=red\n");

    assertThat(warnings).hasSize(4).allMatch(text -> text.startsWith("state/accounts:9: "));
    assertThat(String.join("\n", warnings)).contains("gone", "gold", "license/x", "Colour=red");
    assertThat(run("sacctmgr -nP show user bob withassoc format=defaultaccount,qos,grptres"))
        .isEqualTo("lab|low|cpu=4\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "accounts; Parent - 'root'~Account - 'la; state/accounts:2; a quote is not closed",
        "accounts; Account - 'lab':Fairsh; state/accounts:1; not a setting with a value",
        "accounts; Name|Priority; state/accounts:1; does not begin with",
        "qos; Name|Priority|MaxWall~low|1; state/qos:2; has 2 columns",
        "qos; Account|User|RawUsage; state/qos:1; not the output of sacctmgr",
        "shares; Name|Priority|MaxWall; state/shares:1; not the output of sshare",
        "shares; Account|User|RawUsage~lab||1,5; state/shares:2; not a whole number"
      })
  void aCutOrMisplacedFileGetsItsLineAndCause(
      String name, String text, String place, String cause) {
    assertThatThrownBy(() -> open(name, text.replace('~', '\n')))
        .hasMessageContaining(cause)
        .isInstanceOfSatisfying(
            InputException.class,
            problem -> assertThat(problem.location().orElseThrow()).hasToString(place));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "accounts-25.x-parent-shares; user user2 withassoc format=defaultwckey,maxwall,defaultqos; projx|04:00:00|gpu",
        "accounts-25.x-with-qos; user user2 withassoc format=defaultaccount,partition; teaching|cpu",
        "qos-26-columns-gpu; qos normal5 format=grptres; cpu=16384,gres/gpu=512,mem=112.50T",
        "qos-28-columns-perlmutter; qos gpu_preempt format=gracetime,preemptexempttime,maxsubmitpu; 00:01:00|02:00:00|5000",
        "shares-20.11-cedar-no-header; assoc user=user4 format=lineage; /group3_gpu/0-user4/"
      })
  void publicFilesAreRead(String name, String question, String answer) throws IOException {
    Path file = Path.of(System.getProperty("state", "../../shared/data/state"), name + ".txt");
    assumeTrue(Files.exists(file), "the public samples are not here");

    open(name.replaceFirst("-.*", ""), Files.readString(file));

    assertThat(run("sacctmgr -nP show " + question)).isEqualTo(answer + "\n");
  }
}
