package ctldsim.runner;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.ReferencedClassObject;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.job.Obstacle;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The rules that hold everywhere, as far as byte code shows them. */
class ArchitectureTest {
  private static final String COMMON = "ctldsim.common..";
  private static final String PROTOCOL = "ctldsim.protocol..";
  private static final String CONTROLLER = "ctldsim.controller..";
  private static final String NODES = "ctldsim.nodesim..";
  private static final String COMMANDS = "ctldsim.commands..";
  private static final String SIMULATION = "ctldsim.simulation..";
  private static final String RUNNER = "ctldsim.runner..";
  private static final String[] CORE = {COMMON, PROTOCOL, CONTROLLER, NODES, COMMANDS, SIMULATION};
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
  void modulesDependOnlyOnThoseBelowThem() {
    keepApart(COMMON, PROTOCOL, CONTROLLER, NODES, COMMANDS, SIMULATION, RUNNER);
    keepApart(PROTOCOL, CONTROLLER, NODES, COMMANDS, SIMULATION, RUNNER);
    keepApart(CONTROLLER, COMMANDS, SIMULATION, RUNNER);
    keepApart(NODES, COMMANDS, SIMULATION, RUNNER);
    keepApart(COMMANDS, SIMULATION, RUNNER);
    keepApart(SIMULATION, RUNNER);
  }

  @Test
  void theControllerAndTheNodesMeetOnlyInCommon() {
    keepApart(CONTROLLER, NODES);
    keepApart(NODES, CONTROLLER, PROTOCOL);
  }

  @Test
  void commandsAndToolsCanOnlyAskTheController() {
    keepApart(COMMANDS, CONTROLLER, NODES);
    keepApart(RUNNER, CONTROLLER);
  }

  /** Each package is a slice of its own, so a cycle between a package and its child counts. */
  @Test
  void packagesFormNoCycle() {
    slices().matching("ctldsim.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void noClassNameIsUsedTwice() {
    Multiset<String> names =
        PRODUCT.stream()
            .filter(JavaClass::isTopLevelClass)
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info"))
            .collect(toImmutableMultiset());

    assertThat(Sets.filter(names.elementSet(), name -> names.count(name) > 1)).isEmpty();
  }

  /** The one exception is the text of an Obstacle, which is formatted only if someone reads it. */
  @Test
  void requestsAndViewsHoldNoFunctions() {
    List<String> functions =
        PRODUCT.that(resideInAPackage(PROTOCOL)).stream()
            .filter(type -> type.isRecord() && !type.isEquivalentTo(Obstacle.class))
            .flatMap(type -> type.getFields().stream())
            .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
            .filter(
                field ->
                    field.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isFunction))
            .map(JavaField::getFullName)
            .toList();

    assertThat(functions).isEmpty();
  }

  private static boolean isFunction(JavaClass type) {
    Class<?> loaded = type.reflect();
    return loaded.isInterface()
        && !loaded.isSealed()
        && Arrays.stream(loaded.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .filter(method -> !method.getName().equals("equals"))
                .count()
            == 1;
  }

  @Test
  void everyRequestIsARecordThatHasAHandler() {
    List<JavaClass> handled =
        PRODUCT.that(resideInAPackage("ctldsim.controller.rpc")).stream()
            .flatMap(handler -> handler.getReferencedClassObjects().stream())
            .map(ReferencedClassObject::getValue)
            .toList();

    assertThat(PRODUCT.that(implement(SlurmRequest.class)))
        .isNotEmpty()
        .allMatch(JavaClass::isRecord, "a record")
        .isSubsetOf(handled);
  }

  @Test
  void theCoreNeverTouchesTheHost() {
    String host =
        "java\\.(io\\.(File|RandomAccess|Console)|nio\\.(file|channels)\\.|net\\.|util\\.logging\\.)"
            + "|java\\.lang\\.(Process|Runtime\\.|System\\.(?!arraycopy))";
    forbid(host, CORE);
  }

  @Test
  void nothingOpensASocketAndOnlyASubmittedSweepOrALiveClusterRunsAProgram() {
    forbid("java\\.lang\\.Runtime\\.exec|java\\.net\\.(?!URI\\.)", "ctldsim..");
    noClasses()
        .that()
        .doNotHaveFullyQualifiedName("ctldsim.runner.sweep.RealSlurm")
        .and()
        .resideOutsideOfPackage("ctldsim.runner.live")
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
        COMMANDS,
        SIMULATION);
  }
}
