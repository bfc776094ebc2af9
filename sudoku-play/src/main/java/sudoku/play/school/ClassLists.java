package sudoku.play.school;

import java.nio.file.Path;
import java.util.List;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Installation;

/** The class list that every machine reads: the administrator's file, or else one in the data folder. Slow. */
public final class ClassLists {
    private ClassLists() {}

    public static Path fileOf(Installation installation) {
        return installation
                .admin()
                .classList()
                .orElseGet(() -> installation.dataDir().resolve("class-list.csv"));
    }

    public static List<String> read(Installation installation) {
        return whole(installation).names();
    }

    /** Returns the list with what was unclear in it. */
    public static ClassList whole(Installation installation) {
        return ClassList.readIfThere(fileOf(installation));
    }
}
