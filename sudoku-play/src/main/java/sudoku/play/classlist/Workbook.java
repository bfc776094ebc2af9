package sudoku.play.classlist;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import sudoku.engine.text.BadInputException;

/** Reads the first sheet of an {@code .xlsx} file. */
final class Workbook {
    private static final int MOST_COLUMNS = 200;

    private Workbook() {}

    /** A workbook is a zip archive. */
    static boolean isOne(byte[] start) {
        return start.length > 4 && Arrays.equals(start, 0, 4, new byte[] {'P', 'K', 3, 4}, 0, 4);
    }

    /** Stops just after the most rows that are wanted, so that the caller can tell that there were more. */
    static List<List<String>> rowsOf(Path file, int mostRows) {
        List<List<String>> rows = new ArrayList<>();
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile());
                Stream<Row> filled = book.getFirstSheet().openStream()) {
            filled.takeWhile(row -> rows.size() <= mostRows).forEach(row -> {
                List<String> cells = IntStream.range(0, Math.min(MOST_COLUMNS, row.getCellCount()))
                        .mapToObj(row::getCellText)
                        .toList();
                if (!cells.stream().allMatch(String::isBlank)) {
                    // The file leaves out blank rows, which tell where a table ends.
                    while (rows.size() < Math.min(mostRows, row.getRowNum() - 1)) {
                        rows.add(List.of());
                    }
                    rows.add(cells);
                }
            });
            return rows;
        } catch (IOException | RuntimeException notAWorkbook) {
            throw new BadInputException(ClassList.WORDS.message("names.not-text"), notAWorkbook);
        }
    }
}
