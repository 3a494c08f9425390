package ctldsim.runner;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The rules that hold everywhere, as far as byte code shows them. */
class ArchitectureTest {
  private static final String COMMON = "ctldsim.common..";
  private static final String CONTROLLER = "ctldsim.controller..";
  private static final String NODES = "ctldsim.nodesim..";
  private static final String RUNNER = "ctldsim.runner..";
  private static final String[] CORE = {COMMON, CONTROLLER, NODES};
  private static final JavaClasses PRODUCT = product();

  private static JavaClasses product() {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    String tests =
        ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    return new ClassFileImporter()
        .withImportOption(location -> !location.contains(tests))
        .importPackages("ctldsim");
  }

  /** Checks that no class in {@code packages} uses a member whose full name matches. */
  private static void forbid(String members, String... packages) {
    Pattern pattern = Pattern.compile(members);
    noClasses()
        .that()
        .resideInAnyPackage(packages)
        .should()
        .accessTargetWhere(
            describe(
                members,
                (JavaAccess<?> access) ->
                    pattern.matcher(access.getTarget().getFullName()).lookingAt()))
        .check(PRODUCT);
  }

  private static void keepApart(String module, String... others) {
    noClasses()
        .that()
        .resideInAPackage(module)
        .should()
        .dependOnClassesThat(resideInAnyPackage(others))
        .check(PRODUCT);
  }

  @Test
  void theControllerAndTheNodesMeetOnlyInCommon() {
    keepApart(COMMON, CONTROLLER, NODES, RUNNER);
    keepApart(CONTROLLER, NODES, RUNNER);
    keepApart(NODES, CONTROLLER, RUNNER);
  }

  @Test
  void theCoreAndTheCommandsNeverTouchTheHost() {
    String host =
        "java\\.(io\\.(File|RandomAccess|Console)|nio\\.(file|channels)\\.|net\\.|util\\.logging\\.)"
            + "|java\\.lang\\.(Process|Runtime\\.|System\\.(?!arraycopy))";
    forbid(host, CORE);
    forbid(host, "ctldsim.commands..", "ctldsim.simulation..");
  }

  @Test
  void nothingOpensASocketAndOnlyASubmittedSweepRunsAProgram() {
    forbid("java\\.lang\\.Runtime\\.exec|java\\.net\\.(?!URI\\.)", "ctldsim..");
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName("ctldsim.runner.sweep.RealSlurm")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class)
        .check(PRODUCT);
  }

  @Test
  void theCoreStartsNoThreads() {
    forbid(
        "java\\.lang\\.Thread|java\\.util\\.(Timer|concurrent\\.(Executor|ForkJoin|CompletableFuture))"
            + "|.*\\.parallel(Stream)?\\(",
        CORE);
  }

  @Test
  void theCoreIsHandedItsTimeAndItsRandomness() {
    forbid(
        "java\\.time\\.(\\w+\\.now\\(|Clock\\.)|java\\.util\\.(Date|Calendar)\\."
            + "|java\\.util\\.(Splittable)?Random\\.<init>\\(\\)|java\\.lang\\.Math\\.random"
            + "|.*(SecureRandom|ThreadLocalRandom|randomUUID)"
            + "|java\\.util\\.Collections\\.shuffle\\(java\\.util\\.List\\)",
        CORE);
  }

  @Test
  void nothingDependsOnTheLocaleOrTheTimeZone() {
    forbid(
        "java\\.lang\\.String\\.(to(Lower|Upper)Case\\(\\)|format\\(java\\.lang\\.String|formatted)"
            + "|java\\.time\\.ZoneId\\.systemDefault|java\\.util\\.(Locale|TimeZone)\\.getDefault",
        "ctldsim..");
  }

  @Test
  void noCollectionChangesItsOrderFromOneJvmToTheNext() {
    forbid(
        "java\\.util\\.(Set|Map)\\.(of\\([^)]|ofEntries|copyOf)"
            + "|java\\.util\\.stream\\.Collectors\\.toUnmodifiable(Set|Map)",
        "ctldsim..");
  }

  @Test
  void theModelAsksForABehaviourAndNeverForAVersion() {
    forbid(
        "ctldsim\\.common\\.version\\.SlurmVersion\\.(V\\d|compareTo|ordinal)",
        CONTROLLER,
        NODES,
        "ctldsim.common.conf..",
        "ctldsim.commands..",
        "ctldsim.simulation..");
  }
}
