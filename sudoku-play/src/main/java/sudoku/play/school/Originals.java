package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import sudoku.engine.text.BadInputException;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.ParentRights;

/** The folder {@code classes/originals}: lists as a spreadsheet saved them, which may have columns that Sudoku does not keep. */
record Originals(SchoolFolder school) {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);
    private static final Pattern AFTER_CLASS = Pattern.compile(" \\d{4}-\\d\\d-\\d\\d-\\d{6}\\.csv$");

    /** Copies a class's list, if rewriting it would lose anything. */
    void keep(String className) throws IOException {
        Path file = school.listOf(className);
        if (Files.exists(file) && !ClassFile.holdsOnlyPupils(file)) {
            String name = className + " " + STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + ".csv";
            Path kept = school.makeFolder(school.originals()).resolve(name);
            ParentRights.giveTo(Files.copy(file, kept, StandardCopyOption.REPLACE_EXISTING));
        }
    }

    /** Deletes those with a row for a pupil who is deleted. In another class's, a row that fits one of its own pupils is theirs. */
    void deleteNaming(List<Pupil> leavers, String className, Roster roster) throws IOException {
        for (Path original : files()) {
            List<Pupil> owners = roster.classSpelt(classOf(original))
                    .filter(each -> !each.name().equals(className))
                    .map(SchoolClass::pupils)
                    .orElse(List.of());
            if (textOf(original)
                    .lines()
                    .map(NameSearch::wordsOf)
                    .anyMatch(row -> namesAny(row, leavers) && !namesAny(row, owners))) {
                Files.delete(original);
            }
        }
    }

    void deleteOfClass(String className) throws IOException {
        for (Path original : files()) {
            if (classOf(original).equals(className)) {
                Files.delete(original);
            }
        }
    }

    private List<Path> files() throws IOException {
        return SchoolFolder.entriesOf(school.originals()).stream()
                .filter(Files::isRegularFile)
                .toList();
    }

    private static String classOf(Path original) {
        return AFTER_CLASS.matcher(SchoolFolder.nameOf(original)).replaceFirst("");
    }

    private static String textOf(Path original) throws IOException {
        try {
            return ClassFile.textOf(original);
        } catch (BadInputException tooLargeToBeAList) {
            return "";
        }
    }

    private static boolean namesAny(List<String> row, List<Pupil> pupils) {
        return pupils.stream()
                .anyMatch(pupil -> row.containsAll(NameSearch.wordsOf(ClassList.withoutNumber(pupil.name()))));
    }
}
