package noughts.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.security.SecureRandom;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] PURE = {
        "noughts.engine..", "noughts.server.common..", "noughts.server.lobby..", "noughts.server.room.."
    };
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("noughts");

    /** A package that is in no layer fails this too. */
    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("engine")
                .definedBy("noughts.engine..")
                .layer("common")
                .definedBy("noughts.server.common..")
                .layer("lobby")
                .definedBy("noughts.server.lobby..")
                .layer("room")
                .definedBy("noughts.server.room..")
                .layer("store")
                .definedBy("noughts.server.store..")
                .layer("protocol")
                .definedBy("noughts.server.protocol..")
                .layer("device")
                .definedBy("noughts.server.device..")
                .layer("live")
                .definedBy("noughts.server.live..")
                .layer("web")
                .definedBy("noughts.server.web..")
                .layer("moderation")
                .definedBy("noughts.server.moderation..")
                .layer("wiring")
                .definedBy("noughts.server")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("common")
                .mayOnlyAccessLayers("engine")
                .whereLayer("lobby")
                .mayOnlyAccessLayers("engine", "common")
                .whereLayer("room")
                .mayOnlyAccessLayers("engine", "common")
                .whereLayer("store")
                .mayOnlyAccessLayers("engine", "common", "lobby", "room")
                .whereLayer("protocol")
                .mayOnlyAccessLayers("engine", "common", "lobby", "room")
                .whereLayer("device")
                .mayOnlyAccessLayers("engine", "common", "lobby", "protocol")
                .whereLayer("device")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("live")
                .mayOnlyBeAccessedByLayers("web", "moderation", "wiring")
                .whereLayer("web")
                .mayOnlyBeAccessedByLayers("wiring")
                .whereLayer("moderation")
                .mayOnlyAccessLayers("engine", "common", "lobby", "room", "store", "live")
                .whereLayer("wiring")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void thereIsNoCycleBetweenPackages() {
        slices().matching("noughts.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    /** So that a new kind of entity needs only its own counterparts of these packages. */
    @Test
    void onlyWhatIsParticularToLobbiesKnowsThem() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "noughts.server",
                        "noughts.server.lobby..",
                        "noughts.server.store.format..",
                        "noughts.server.protocol..",
                        "noughts.server.device..",
                        "noughts.server.live.lobby..",
                        "noughts.server.live.push..",
                        "noughts.server.live.room..",
                        "noughts.server.moderation..",
                        "noughts.server.web.http..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..lobby..", "..store.format..")
                .check(CLASSES);
    }

    @Test
    void onlyTheWiringChoosesADatabase() {
        noClasses()
                .that()
                .resideOutsideOfPackages("noughts.server", "..store.sqlite..", "..store.postgres..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..store.sqlite..", "..store.postgres..", "org.sqlite..", "org.postgresql..")
                .check(CLASSES);
    }

    @Test
    void theEngineTheLobbyAndTheRoomArePure() {
        noClasses()
                .that()
                .resideInAnyPackage(PURE)
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "noughts..",
                        "org.jspecify..",
                        "java.lang..",
                        "java.util",
                        "java.util.function",
                        "java.util.random",
                        "java.util.regex",
                        "java.util.stream",
                        "java.text",
                        "java.nio.charset",
                        "java.security")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Random.class, SecureRandom.class)
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe(
                        "is in System, and does more than copy an array",
                        access -> access.getTargetOwner().isEquivalentTo(System.class)
                                && !access.getName().equals("arraycopy")))
                .check(CLASSES);
    }
}
