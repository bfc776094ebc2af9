package sudoku.play.school;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import sudoku.engine.text.Decoding;
import sudoku.engine.text.PlainText;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Language;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.ResultFields;
import sudoku.play.store.Player;

/** The file {@code classes/NAME.csv}: any class list, or the table with ids that teachers' changes are saved as. */
final class ClassFile {
    private static final List<String> HEADINGS = List.of("Name", "Group", "Sudoku ID");
    private static final Pattern ID_HEADING = Pattern.compile("\\A[^\\n]*([,;\\t])\"?Sudoku ID");
    private static final int MOST_BYTES = 1024 * 1024;

    private ClassFile() {}

    /** Returns its pupils. One that the file gives no id has an empty one. */
    static List<Pupil> read(Path file, String className) throws IOException {
        String text = textOf(file);
        if (text.isBlank()) {
            throw SchoolFolder.refusal("file.cut");
        }
        Matcher heading = ID_HEADING.matcher(text);
        if (heading.find()) {
            return withIds(text, heading.group(1), className);
        }
        ClassList list = ClassList.parse(text);
        return IntStream.range(0, list.names().size())
                .mapToObj(row ->
                        new Pupil("", list.names().get(row), list.groups().get(row), className))
                .toList();
    }

    /** Refuses a pipe, which would keep a window waiting for ever. */
    static String textOf(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw SchoolFolder.refusal("file.odd");
        }
        return Decoding.of(Files.readAllBytes(file)).replace("\uFEFF", "");
    }

    /** Tells whether saving the file's pupils would lose nothing of it. */
    static boolean holdsOnlyPupils(Path file) throws IOException {
        return textOf(file).lines().findFirst().orElse("").replace("\"", "").matches(String.join("[,;\\t]", HEADINGS));
    }

    static String write(List<Pupil> pupils) {
        return ResultFields.csv(
                HEADINGS,
                pupils.stream()
                        .map(pupil -> List.of(pupil.name(), pupil.group(), pupil.id()))
                        .toList(),
                CsvNotation.of(Language.current().locale()));
    }

    private static List<Pupil> withIds(String text, String delimiter, String className) throws IOException {
        CSVFormat format =
                CSVFormat.EXCEL.builder().setDelimiter(delimiter).setTrim(true).get();
        List<CSVRecord> rows;
        try (CSVParser table = CSVParser.parse(text, format)) {
            rows = table.getRecords();
        } catch (UncheckedIOException openQuote) {
            throw SchoolFolder.refusal("file.cut");
        }
        List<Integer> columns =
                HEADINGS.stream().map(rows.get(0).toList()::indexOf).toList();
        if (columns.contains(-1)) {
            throw SchoolFolder.refusal("file.headings", HEADINGS);
        }
        List<Pupil> pupils = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (CSVRecord row : rows.subList(1, rows.size())) {
            List<String> cells = columns.stream()
                    .map(column -> column < row.size() ? ResultFields.unguarded(row.get(column)) : "")
                    .toList();
            String id = cells.get(2);
            if (row.getRecordNumber() == rows.size() && !text.endsWith("\n") && !Pupil.isId(id)) {
                throw SchoolFolder.refusal("file.cut");
            }
            if (!id.isEmpty() && !(Pupil.isId(id) && ids.add(id))) {
                throw SchoolFolder.refusal("file.id", row.getRecordNumber(), PlainText.excerpt(id, 20));
            }
            if (!cells.get(0).isEmpty()) {
                pupils.add(new Pupil(
                        id,
                        freeName(Player.named(cells.get(0)).name(), pupils),
                        PlainText.oneLine(cells.get(1)),
                        className));
            }
        }
        return pupils;
    }

    /** Numbers a second Ana, as a class list does. */
    static String freeName(String name, List<Pupil> others) {
        Set<String> taken =
                others.stream().map(other -> Player.keyOf(other.name())).collect(Collectors.toSet());
        String free = name;
        for (int copy = 2; taken.contains(Player.keyOf(free)); copy++) {
            free = ClassList.withoutNumber(name) + " (" + copy + ")";
        }
        return free;
    }
}
