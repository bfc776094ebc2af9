package sudoku.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PROGRAM = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("sudoku.api", "sudoku.classic", "sudoku.nonomino", "sudoku.engine", "sudoku.app");

    @Test
    void theApiAndTheVariantsNeedOnlyTheApi() {
        for (String part : new String[] {"sudoku.api", "sudoku.classic", "sudoku.nonomino"}) {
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
                .resideInAnyPackage("sudoku.engine..", "sudoku.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sudoku.classic", "sudoku.nonomino")
                .check(PROGRAM);
    }

    @Test
    void theEngineHasNoSwingNoSqlAndNoGlobalState() {
        noClasses()
                .that()
                .resideInAPackage("sudoku.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sudoku.app..", "javax.swing..", "java.awt..", "java.sql..")
                .check(PROGRAM);
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage("sudoku.engine..")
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
                .resideOutsideOfPackage("sudoku.app.store")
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
}
