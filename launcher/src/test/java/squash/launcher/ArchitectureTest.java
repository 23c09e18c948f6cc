package squash.launcher;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.channels.DatagramChannel;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Timer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.node.CourtSession;
import squash.net.protocol.replica.CourtReplica;

/** The shape of the whole project, held by its compiled classes. */
class ArchitectureTest {
    private static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("squash");

    private static final int MAX_FILES = 20;

    private static final String[] PURE = {"squash.sim..", "squash.net.wire..", "squash.net.protocol.."};

    /** As owner, name and number of parameters. Each reads a clock, draws an unseeded number, or works in threads. */
    private static final Set<String> IMPURE_CALLS = Set.of(
            "System.nanoTime/0",
            "System.currentTimeMillis/0",
            "Math.random/0",
            "StrictMath.random/0",
            "UUID.randomUUID/0",
            "Random.<init>/0",
            "SplittableRandom.<init>/0",
            "RandomGenerator.getDefault/0",
            "RandomGenerator.of/1",
            "Collections.shuffle/1");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource(delimiter = '|', textBlock = """
            squash.sim..    | java.. org.joml..
            squash.assets.. | java..
            squash.net..    | java.. javax.crypto.. squash.sim.. com.esotericsoftware.. org.xbill.. org.bouncycastle..
            squash.view..   | java.. javax.imageio.. squash.sim.. squash.assets.. com.jme3.. jme3tools.. org.lwjgl..
            squash.phone..  | java.. squash.sim.. squash.view.. squash.net.. org.eclipse.. com.fasterxml.. com.google..
            """)
    void eachModuleKeepsToItsArrows(String module, String others) {
        String[] allowed = (module + " org.jspecify..  " + others).split(" ");
        classes()
                .that()
                .resideInAPackage(module)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PROJECT);
    }

    @Test
    void theViewKnowsNoNetwork() {
        noClasses()
                .that()
                .resideInAPackage("squash.view..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!UR[IL]).*|java\\.nio\\.channels\\.(Datagram|Socket|Select).*")
                .check(PROJECT);
    }

    @Test
    void theNetworkAndTheGameKnowNoView() {
        noClasses()
                .that()
                .resideInAnyPackage("squash.net..", "squash.sim..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(PROJECT);
    }

    @Test
    void onlyCapturesAreReadInOldVersions() {
        noClasses()
                .that()
                .resideOutsideOfPackages("squash.net.wire.legacy", "squash.net.sniffer..", "squash.launcher.sniffer..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("squash.net.wire.legacy")
                .check(PROJECT);
    }

    @Test
    void oneClassTouchesTheCryptography() {
        noClasses()
                .that()
                .haveNameNotMatching("squash\\.net\\.wire\\.crypto\\.BouncyCastle.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.bouncycastle..")
                .check(PROJECT);
    }

    @Test
    void onlyTheViewTouchesTheEngine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("squash.view..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.jme3..", "jme3tools..", "org.lwjgl..")
                .check(PROJECT);
    }

    @Test
    void onlyTheSnifferUsesTheDecoders() {
        noClasses()
                .that()
                .resideOutsideOfPackages("squash.net.sniffer..", "squash.launcher.sniffer..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("squash.net.sniffer.decoders..", "org.xbill..")
                .check(PROJECT);
    }

    /** Slow DNS hangs a look-up for seconds. */
    @Test
    void nothingAsksForAMachinesName() {
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it looks up a name", call -> call.getName().matches("getLocalHost|get(Canonical)?HostName")))
                .check(PROJECT);
    }

    /** NTP moves the time of day, so it may date a capture or a result, and may time nothing. */
    @Test
    void onlyRecordsAreDatedByTheTimeOfDay() {
        noClasses()
                .that()
                .resideOutsideOfPackages("squash.net.sniffer..", "squash.launcher.sniffer..", "squash.launcher.results")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it reads the time of day",
                        call -> call.getName().equals("currentTimeMillis")
                                || call.getTargetOwner().getPackageName().equals("java.time")
                                        && call.getName().equals("now")))
                .check(PROJECT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("squash.(**)").should().beFreeOfCycles().check(PROJECT);
    }

    @Test
    void theSessionAloneWritesTheReplica() {
        classes()
                .that(belongToAnyOf(CourtReplica.class))
                .should()
                .onlyHaveDependentClassesThat()
                .belongToAnyOf(CourtReplica.class, CourtSession.class)
                .check(PROJECT);
    }

    @Test
    void aPackageFitsOnAScreen() {
        Map<String, Long> files = PROJECT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(groupingBy(JavaClass::getPackageName, counting()));

        assertThat(files)
                .allSatisfy((name, count) ->
                        assertThat(count).as("files in " + name).isLessThanOrEqualTo(MAX_FILES));
    }

    @Test
    void theGameAndTheRolesAreDeterministic() {
        purityOf(PURE).check(PROJECT);
    }

    @ParameterizedTest
    @ValueSource(classes = {ReadsAClock.class, DrawsUnseeded.class, StartsAThread.class, OpensASocket.class})
    void thePurityRuleCanFail(Class<?> culprit) {
        var rule = purityOf(culprit.getPackageName());
        assertThat(rule.evaluate(new ClassFileImporter().importClasses(culprit)).hasViolation())
                .isTrue();
    }

    private static ArchRule purityOf(String... packages) {
        return noClasses()
                .that()
                .resideInAnyPackage(packages)
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.net..",
                                "java.nio.channels..",
                                "java.nio.file..",
                                "java.time..",
                                "java.util.concurrent..")
                        .or(belongToAnyOf(Thread.class, Timer.class, SecureRandom.class, Runtime.class)))
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe("it is impure", ArchitectureTest::isImpure));
    }

    private static boolean isImpure(JavaAccess<?> access) {
        return access instanceof JavaCodeUnitAccess<?> call
                && (call.getName().matches("parallel(Stream)?")
                        || IMPURE_CALLS.contains(call.getTargetOwner().getSimpleName() + "." + call.getName() + "/"
                                + call.getTarget().getRawParameterTypes().size()));
    }

    private static final class ReadsAClock {
        final long now = System.nanoTime();
    }

    private static final class DrawsUnseeded {
        final Random random = new Random();
    }

    private static final class StartsAThread {
        final Thread thread = new Thread();
    }

    private static final class OpensASocket {
        DatagramChannel open() throws IOException {
            return DatagramChannel.open();
        }
    }
}
