package sudoku.play.classlist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.text.Message;
import sudoku.play.classlist.Heading.Kind;

/** A row of headings, of which at least one says that pupils' names stand below it. */
record HeadingRow(Sheet sheet, int row, List<Heading> headings) {
    private static final int MOST_ROWS_ABOVE = 40;

    /** A title may say "Pupils" too, so the row with the most headings wins, and of equals the fullest and the first. */
    static Optional<HeadingRow> in(Sheet sheet) {
        return sheet.filledRows(0)
                .limit(MOST_ROWS_ABOVE)
                .mapToObj(row -> at(sheet, row))
                .sorted(Comparator.comparingLong((HeadingRow found) -> -found.known())
                        .thenComparing(found -> -sheet.filledCells(found.row).size()))
                .filter(HeadingRow::isBorneOut)
                .findFirst();
    }

    private static HeadingRow at(Sheet sheet, int row) {
        return new HeadingRow(
                sheet,
                row,
                sheet.columns()
                        .mapToObj(column -> Heading.of(bandOver(sheet, row, column) + " " + sheet.cell(row, column)))
                        .toList());
    }

    /** Returns a heading such as "Guardian" that spans this column and others from the row above, if there is one. */
    private static String bandOver(Sheet sheet, int row, int column) {
        if (row == 0 || !CellText.isLabel(sheet.cell(row, column))) {
            return "";
        }
        List<String> above = sheet.filledCells(row - 1);
        Predicate<String> ofPeople =
                cell -> Vocabulary.anyIn(Vocabulary.wordsOf(cell), Vocabulary.PUPIL, Vocabulary.ADULT);
        if (above.size() < 2 || !above.stream().allMatch(ofPeople)) {
            return "";
        }
        return IntStream.rangeClosed(0, column)
                .mapToObj(left -> sheet.cell(row - 1, column - left))
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("");
    }

    private long known() {
        return headings.stream()
                .filter(heading -> heading.kind() != Kind.UNKNOWN)
                .count();
    }

    private boolean isBorneOut() {
        if (headings.stream().noneMatch(Heading::isOfNames)) {
            return false;
        }
        List<String> cells = sheet.filledCells(row);
        // "Tom, Child" is a pupil, but "Child, Class" and "First, Last" are headings.
        boolean couldBePupil = cells.stream()
                        .allMatch(cell ->
                                CellText.isName(cell) || Heading.of(cell).kind() == Kind.UNKNOWN)
                && sheet.columns()
                        .filter(column -> headings.get(column).isOfNames())
                        .allMatch(column -> isAlsoAName(sheet.cell(row, column)));
        if (couldBePupil
                && (String.join(" ", cells).contains(" ")
                        || sheet.filledRows(0).findFirst().orElseThrow() < row)) {
            return false;
        }
        if (sheet.filledRows(row + 1).findAny().isEmpty()) {
            return 2 * cells.stream().filter(CellText::isLabel).count() > cells.size()
                    && (cells.size() > 1 || sheet.filledRows(0).count() == 1);
        }
        boolean isTitle = cells.size() == 1 && sheet.usualFill(row + 1) > 1;
        return !isTitle && !nameColumns().parts().isEmpty();
    }

    private static boolean isAlsoAName(String cell) {
        return Vocabulary.allIn(Vocabulary.wordsOf(cell), Vocabulary.ALSO_A_NAME);
    }

    NameColumns nameColumns() {
        // Pupils may be called "PC 7" or "pupil07", but a column of real names comes first.
        List<Integer> parts = partsHolding(CellText::isName);
        if (parts.isEmpty()) {
            parts = partsHolding(cell -> cell.matches("\\p{L}{2}[^@]*") && !CellText.isRemark(cell));
        }
        List<Integer> identity = sheet.columns()
                .filter(column -> headings.get(column).kind() == Kind.IDENTITY)
                .boxed()
                .toList();
        return new NameColumns(row + 1, true, parts, identity, doubtsAbout(parts));
    }

    private List<Integer> partsHolding(Predicate<String> test) {
        Optional<Integer> full = best(Kind.FULL_NAME, test);
        Optional<Integer> name = best(Kind.NAME, test);
        Optional<Integer> given = best(Kind.GIVEN_NAME, test);
        Optional<Integer> surname = best(Kind.SURNAME, test);
        Optional<Integer> whole = full.or(() -> name.filter(column -> surname.isPresent()
                ? includes(column, surname.get())
                : given.isPresent() && (includes(column, given.get()) || sheet.holdsWholeNames(column, row + 1))));
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        // Beside one half of the name, a plain "Name" is the other half.
        Optional<Integer> first = given.or(() -> name);
        Optional<Integer> last =
                surname.or(() -> given.flatMap(any -> name)).or(() -> first.flatMap(this::otherHalfOf));
        return Stream.of(first, last, best(Kind.SECOND_SURNAME, test))
                .flatMap(Optional::stream)
                .toList();
    }

    /** A heading that is merged over two columns is saved in the first, and leaves the second without one. */
    private Optional<Integer> otherHalfOf(int column) {
        return Optional.of(column + 1)
                .filter(next -> sheet.cell(row, next).isEmpty()
                        && sheet.holdsNames(next, row + 1)
                        && !sheet.holdsWholeNames(column, row + 1));
    }

    /** Passes over a column that is mostly blank, unless it is of second surnames, which many pupils lack. */
    private Optional<Integer> best(Kind kind, Predicate<String> test) {
        if (headings.stream().noneMatch(heading -> heading.kind() == kind)) {
            return Optional.empty();
        }
        int fullest = sheet.columns()
                .filter(column -> headings.get(column).isOfNames())
                .map(column -> sheet.values(column, row + 1).size())
                .max()
                .orElse(0);
        return sheet.columns()
                .filter(column -> headings.get(column).kind() == kind && sheet.holds(column, row + 1, test))
                .filter(column -> kind == Kind.SECOND_SURNAME
                        || 3 * sheet.values(column, row + 1).size() >= fullest)
                .boxed()
                .max(Comparator.comparing(
                                (Integer column) -> headings.get(column).weight())
                        .thenComparing(column -> sheet.values(column, row + 1).stream()
                                        .distinct()
                                        .count()
                                > 1));
    }

    /** Tells whether one column's names mostly have the other's in them already. */
    private boolean includes(int whole, int part) {
        int[] rows = sheet.filledRows(row + 1)
                .filter(each -> !sheet.cell(each, part).isEmpty())
                .toArray();
        long including = IntStream.of(rows)
                .filter(each -> (" " + sheet.cell(each, whole).replace(',', ' ').toLowerCase(Locale.ROOT) + " ")
                        .contains(" " + sheet.cell(each, part).toLowerCase(Locale.ROOT) + " "))
                .count();
        return 2 * including > rows.length;
    }

    private List<Message> doubtsAbout(List<Integer> parts) {
        List<Message> doubts = new ArrayList<>();
        if (parts.stream().anyMatch(column -> sheet.cell(row, column).isEmpty())) {
            doubts.add(ClassList.WORDS.message(
                    "names.joined",
                    parts.stream()
                            .map(column -> sheet.describe(column, row + 1))
                            .toList()));
        }
        for (int chosen : parts) {
            sheet.columns()
                    .filter(other -> other != chosen && headings.get(other).equals(headings.get(chosen)))
                    .filter(other -> sheet.holds(other, row + 1, CellText::isName) && !includes(chosen, other))
                    .findFirst()
                    .ifPresent(other -> doubts.add(ClassList.WORDS.message(
                            "names.rival", sheet.describe(chosen, row + 1), sheet.describe(other, row + 1))));
        }
        return doubts;
    }
}
