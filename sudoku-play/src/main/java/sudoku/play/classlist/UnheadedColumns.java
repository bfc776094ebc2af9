package sudoku.play.classlist;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

/** Finds the names where no heading points to them, by what the columns hold. */
record UnheadedColumns(Sheet sheet, int top) {
    static NameColumns in(Sheet sheet) {
        int usual = sheet.usualFill(0);
        int start = sheet.filledRows(0)
                .filter(row -> !isTitle(sheet, row, usual))
                .findFirst()
                .orElse(0);
        UnheadedColumns below = new UnheadedColumns(sheet, start + 1);
        boolean headed = below.isHeadedBy(start);
        UnheadedColumns table = headed ? below : new UnheadedColumns(sheet, start);
        return table.chooseAmong(sheet.columns()
                .filter(column -> !headed
                        || !CellText.isLabel(sheet.cell(start, column))
                        || Heading.of(sheet.cell(start, column)).isOfNames())
                .filter(column -> sheet.holdsNames(column, table.top))
                .boxed()
                .toList());
    }

    private static boolean isTitle(Sheet sheet, int row, int usualFill) {
        List<String> cells = sheet.filledCells(row);
        if (cells.size() == 1) {
            return CellText.isTitle(cells.get(0)) || usualFill > 1;
        }
        return cells.get(0).endsWith(":") || (cells.size() < usualFill && CellText.isLabel(cells.get(0)));
    }

    /** Headings in any language give themselves away by being words where the column holds numbers or addresses. */
    private boolean isHeadedBy(int row) {
        List<String> cells = sheet.filledCells(row);
        Predicate<String> isData = cell -> cell.matches(".*[\\d@].*");
        boolean overData = cells.stream().noneMatch(isData)
                && sheet.columns()
                        .anyMatch(column -> CellText.isName(sheet.cell(row, column))
                                && sheet.values(column, top).size() > 1
                                && sheet.values(column, top).stream().noneMatch(CellText::isName)
                                && sheet.holds(column, top, isData));
        return cells.size() > 1
                && (overData
                        || (cells.stream().noneMatch(isData)
                                && 2 * cells.stream().filter(CellText::isLabel).count() >= cells.size()));
    }

    /** One column is the name, and two side by side are its halves, unless each holds whole names. */
    private NameColumns chooseAmong(List<Integer> columns) {
        List<Integer> filled = sheet.columns()
                .filter(column -> !sheet.values(column, top).isEmpty())
                .boxed()
                .toList();
        if (filled.size() <= 1) {
            return new NameColumns(top, false, filled, List.of(), List.of());
        }
        if (columns.isEmpty()) {
            throw new BadInputException(ClassList.WORDS.message("names.no-column"));
        }
        List<Message> described = columns.stream()
                .limit(4)
                .map(column -> sheet.describe(column, top))
                .toList();
        boolean halves = columns.size() == 2
                && filled.indexOf(columns.get(0)) + 1 == filled.indexOf(columns.get(1))
                && !columns.stream().allMatch(column -> sheet.holdsWholeNames(column, top));
        if (columns.size() > 1 && !halves) {
            throw new BadInputException(ClassList.WORDS.message("names.columns", Message.anyOf(described)));
        }
        return new NameColumns(
                top,
                false,
                columns,
                List.of(),
                halves ? List.of(ClassList.WORDS.message("names.joined", described)) : List.of());
    }
}
