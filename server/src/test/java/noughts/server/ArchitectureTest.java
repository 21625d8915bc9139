package noughts.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = Stream.of(".lobby", ".store", ".protocol", ".live", ".web", "")
            .map(layer -> "noughts.server" + layer)
            .toList();
    private static final String[] PURE = {"noughts.engine", "noughts.server.lobby"};
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("noughts");

    @Test
    void eachPackageImportsOnlyThoseBeforeIt() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(layer + 1, LAYERS.size()).toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void theWireKnowsNothingOfTheStore() {
        noClasses()
                .that()
                .resideInAPackage("..protocol")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..store")
                .check(CLASSES);
    }

    @Test
    void theEngineAndTheLobbyArePure() {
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
                .belongToAnyOf(System.class, Thread.class, Random.class, SecureRandom.class)
                .check(CLASSES);
    }
}
