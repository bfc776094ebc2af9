package sudoku.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import sudoku.engine.game.Game;
import sudoku.engine.tutor.Tutor;

@BesideTheWindow
class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages(
                    "sudoku.api",
                    "sudoku.classic",
                    "sudoku.nonomino",
                    "sudoku.clued",
                    "sudoku.engine",
                    "sudoku.formats",
                    "sudoku.play",
                    "sudoku.render",
                    "sudoku.console",
                    "sudoku.app");

    @Test
    void theApiAndTheVariantsNeedOnlyTheApi() {
        for (String part : new String[] {"sudoku.api", "sudoku.classic", "sudoku.nonomino", "sudoku.clued"}) {
            classes()
                    .that()
                    .resideInAPackage(part)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(part, "sudoku.api", "java.lang..", "java.util..", "org.jspecify..", "")
                    .check(PROGRAM);
        }
    }

    @Test
    void nothingKnowsTheBuiltInVariants() {
        noClasses()
                .that()
                .resideOutsideOfPackages("sudoku.classic", "sudoku.nonomino", "sudoku.clued")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sudoku.classic", "sudoku.nonomino", "sudoku.clued")
                .check(PROGRAM);
    }

    @Test
    void theEngineAndTheFormatsHaveNoGlobalState() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage("sudoku.engine..", "sudoku.formats..")
                .should()
                .beFinal()
                .check(PROGRAM);
    }

    @Test
    void onlyTheDesktopUsesSwingAndOnlyTheStoreSpeaksToSqlite() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sudoku.app.desktop..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(PROGRAM);
        noClasses()
                .that()
                .resideOutsideOfPackage("sudoku.play.store")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.sqlite\\..*|java\\.sql\\.(?!SQLException).*")
                .check(PROGRAM);
    }

    @Test
    void nothingOpensANetworkConnectionOrSerialisesObjects() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(http\\..*|.*Socket.*|HttpURLConnection|InetAddress)|java\\.io\\.Object(In|Out)putStream")
                .check(PROGRAM);
    }

    @Test
    void packagesDependOnEachOtherOneWay() {
        slices().matching("sudoku.(**)").should().beFreeOfCycles().check(PROGRAM);
    }

    @Test
    void noFrontEndTouchesTheDatabase() {
        noClasses()
                .that()
                .resideInAnyPackage("sudoku.app.desktop..", "sudoku.console.terminal", "sudoku.console.cli")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("sudoku\\.play\\.store\\.(\\w+Table|Sql.*|Database|Backups)")
                .check(PROGRAM);
    }

    @Test
    void hintsAreFoundAndAppliedInOnePlace() {
        noClasses()
                .that()
                .resideInAnyPackage("sudoku.app.desktop..", "sudoku.console.terminal")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Tutor.class)
                .orShould()
                .callMethod(Game.class, "countHint", Optional.class)
                .orShould()
                .callMethod(Game.class, "undoUntil", Predicate.class)
                .check(PROGRAM);
    }

    @Test
    void theDesktopsPackagesUseOnlyThoseBelowThem() {
        List<String> fromTheBottom = List.of(
                "theme",
                "kit",
                "board",
                "assemble|games|paper",
                "editor",
                "play|files|learn|plugins|stats|help",
                "school");
        for (JavaClass type : PROGRAM.that(JavaClass.Predicates.resideInAPackage("sudoku.app.desktop.*"))) {
            assertThat(type.getDirectDependenciesFromSelf())
                    .as(type.getName())
                    .map(use -> use.getTargetClass().getPackageName())
                    .filteredOn(used -> used.startsWith("sudoku.app.desktop") && !used.equals(type.getPackageName()))
                    .allMatch(used -> layerOf(used, fromTheBottom) < layerOf(type.getPackageName(), fromTheBottom));
        }
    }

    private static int layerOf(String packageName, List<String> layers) {
        return (int) layers.stream()
                .takeWhile(names -> !packageName.matches(".*\\.(" + names + ")"))
                .count();
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PROGRAM)
                .filteredOn(
                        type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .map(JavaClass::getSimpleName)
                .doesNotHaveDuplicates();
    }
}
