package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.PlainText;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;
import sudoku.play.store.StoreException;

/** The pupils who have a folder but are on no list, as after a list was changed by hand. */
public record Strays(SchoolFolder school, DataFolder own) {
    /** Returns them by name, with no class. One whose name cannot be read goes by their id. Slow. */
    public List<Pupil> find() {
        Roster roster = Roster.read(school);
        // The pupils of a class that cannot be read only seem to be strays.
        roster.requireEveryList();
        Set<String> listed = roster.pupils().stream().map(Pupil::id).collect(Collectors.toSet());
        try {
            return SchoolFolder.entriesOf(school.pupils()).stream()
                    .filter(folder -> !listed.contains(SchoolFolder.nameOf(folder)) && Files.isDirectory(folder))
                    .map(SchoolFolder::nameOf)
                    .filter(Pupil::isId)
                    .map(id -> new Pupil(id, nameIn(id).orElse(id), "", ""))
                    .sorted(NameSearch.order(Pupil::name))
                    .toList();
        } catch (IOException e) {
            throw SchoolFolder.refusal("school.unreadable", school.pupils(), IoReason.of(e));
        }
    }

    private Optional<String> nameIn(String id) {
        Cancellation.check();
        try (WholeWork work = WholeWork.of(school, id, own)) {
            return work.players().stream()
                    .filter(player -> player.id().equals(id))
                    .map(player -> PlainText.oneLine(player.name()))
                    .findFirst();
        } catch (IOException | StoreException unreadable) {
            return Optional.empty();
        }
    }
}
