package sudoku.app.play;

import java.nio.file.Path;
import java.util.List;
import sudoku.app.config.Setup;
import sudoku.app.files.ClassList;

/** The class list that every machine reads: the administrator's file, or else one in the data folder. Slow. */
public final class ClassLists {
    private ClassLists() {}

    public static Path fileOf(Setup setup) {
        return setup.admin().classList().orElseGet(() -> setup.dataDir().resolve("class-list.csv"));
    }

    public static List<String> read(Setup setup) {
        return whole(setup).names();
    }

    /** Returns the list with what was unclear in it. */
    public static ClassList whole(Setup setup) {
        return ClassList.readIfThere(fileOf(setup));
    }
}
