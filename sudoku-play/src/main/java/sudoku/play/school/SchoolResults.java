package sudoku.play.school;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.DataFolder;
import sudoku.play.stats.DatabaseSearch;
import sudoku.play.stats.SourcedResult;
import sudoku.play.store.Database;

/** The results of a whole school folder, for {@code stats}. */
public record SchoolResults(SchoolFolder school, DataFolder own) {
    /** Returns one class's or, with null, everybody's. A folder that is on no list has no class. Slow. */
    public List<SourcedResult> read(@Nullable String className, Consumer<Message> fault) {
        Roster roster = Roster.read(school);
        roster.problems().forEach(fault);
        Map<Path, Pupil> pupils = new LinkedHashMap<>();
        (className == null ? roster.pupils() : roster.requireClass(className).pupils())
                .forEach(pupil -> pupils.putIfAbsent(school.pupils().resolve(pupil.id()), pupil));
        List<SourcedResult> entries = new ArrayList<>();
        pupils.forEach((folder, pupil) -> {
            if (!Files.notExists(Database.fileIn(folder))) {
                SourcedResult.in(folder, own, fault)
                        .forEach(entry ->
                                entries.add(entry.ofPupil(pupil.name(), PlainText.oneLine(pupil.className()))));
            }
        });
        // These come last, so that a game which was brought in from an old lab counts as its pupil's.
        if (className == null && Files.exists(school.pupils())) {
            DatabaseSearch.below(school.pupils(), fault).stream()
                    .filter(folder -> !pupils.containsKey(folder))
                    .forEach(folder -> entries.addAll(SourcedResult.in(folder, own, fault)));
        }
        return entries;
    }
}
