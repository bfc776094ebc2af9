package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.Message;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.DataFolder;
import sudoku.play.school.OldLab;
import sudoku.play.school.TestSchool;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.ResultTable;

class OldLabTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyPlayerOfAReleasedDatabaseArrivesWhole(int schema, @TempDir Path scratch) throws IOException {
        TestSchool school = TestSchool.in(scratch);
        DataFolder own = school.machine("staff").data();
        Path old =
                Files.createDirectories(school.folder().pupils().resolve("pc1")).resolve("sudoku.db");
        try (InputStream released = Objects.requireNonNull(
                getClass().getResourceAsStream("/sudoku/app/released/" + schema + "/sudoku.db"))) {
            Files.copy(released, old);
        }
        OldLab lab = new OldLab(school.folder(), own);
        List<Message> faults = new ArrayList<>();
        List<OldLab.Find> unmatched = lab.search(school.folder().pupils(), school.roster(), faults::add);
        school.list(
                "3A",
                new ClassList(
                                unmatched.stream()
                                        .map(find -> find.player().name())
                                        .toList(),
                                List.of(),
                                List.of())
                        .toCsv());

        lab.bringIn(lab.search(school.folder().pupils(), school.roster(), faults::add), faults::add);

        assertThat(faults).isEmpty();
        assertThat(school.roster().pupils().stream().flatMap(pupil -> school.resultsOf(pupil).stream()))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        ReadOnlyDatabase.read(old, own, sql -> new ResultTable(sql).all()));
    }
}
