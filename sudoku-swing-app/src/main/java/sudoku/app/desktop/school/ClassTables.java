package sudoku.app.desktop.school;

import java.awt.Graphics;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JTable;
import javax.swing.SortOrder;
import javax.swing.table.DefaultTableCellRenderer;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Words;
import sudoku.play.school.PupilRow;
import sudoku.play.school.PupilTexts;
import sudoku.play.school.StickingPoint;

/** The two tables of the Class window: how each pupil stands, and where the class got stuck. */
final class ClassTables {
    private static final Words WORDS = ClassDialog.WORDS;
    private static final int TIME_COLUMN = 3;

    final RowTable<PupilRow> pupils = new RowTable<>(
            "pupils",
            WORDS.get("pupils"),
            List.of(
                    Column.text(WORDS.get("pupil"), 200, PupilRow::name).sortedBy(PupilRow.byName()),
                    Column.text(WORDS.get("place"), 120, PupilRow::place),
                    Column.text(WORDS.get("standing"), 190, PupilTexts::standing)
                            .sortedBy(PupilRow.BY_PROGRESS),
                    new Column<>(WORDS.get("time"), 96, true, PupilTexts::time, this::compareTimes),
                    Column.text(WORDS.get("help"), 180, PupilTexts::help)
                            .sortedBy(Comparator.comparingInt(
                                            (PupilRow row) -> row.help().hints())
                                    .thenComparing(PupilTexts::help)),
                    Column.text(WORDS.get("hinted"), 180, PupilTexts::hinted)));

    final RowTable<StickingPoint> stuck = new RowTable<>(
            "stuck",
            WORDS.get("stuck"),
            List.of(
                    Column.text(
                            WORDS.get("technique"),
                            220,
                            point -> Words.say(point.technique().title())),
                    Column.number(
                            WORDS.get("pupils"),
                            70,
                            point -> point.pupils().size(),
                            point -> String.valueOf(point.pupils().size())),
                    Column.number(WORDS.get("hints"), 70, StickingPoint::hints, point -> String.valueOf(point.hints())),
                    Column.text(WORDS.get("who"), 420, point -> String.join(", ", point.pupils()))));

    private List<PupilRow> rows = List.of();

    ClassTables() {
        pupils.table().getColumnModel().getColumn(0).setCellRenderer(Ui.plain(new NameCell()));
    }

    List<PupilRow> rows() {
        return rows;
    }

    /** Keeps the same pupil and the same technique selected, wherever they are sorted to. */
    void show(List<PupilRow> latest) {
        if (!latest.equals(rows)) {
            rows = latest;
            List<StickingPoint> points = StickingPoint.of(rows);
            Optional<PupilRow> pupil = pupils.selected().flatMap(row -> row.among(rows));
            Optional<StickingPoint> point = stuck.selected()
                    .flatMap(old -> points.stream()
                            .filter(each -> each.technique() == old.technique())
                            .findFirst());
            pupils.show(rows);
            stuck.show(points);
            pupil.ifPresent(row -> select(pupils.table(), rows.indexOf(row)));
            point.ifPresentOrElse(row -> select(stuck.table(), points.indexOf(row)), () -> stuck.select(0));
        }
    }

    /** Does not scroll, since the teacher may be reading other rows. */
    private static void select(JTable table, int index) {
        int row = table.convertRowIndexToView(index);
        table.setRowSelectionInterval(row, row);
    }

    /** The table reverses a whole order, which would bring those with no time to the top. */
    private int compareTimes(PupilRow one, PupilRow other) {
        boolean reversed = pupils.table().getRowSorter().getSortKeys().stream()
                .anyMatch(key -> key.getColumn() == TIME_COLUMN && key.getSortOrder() == SortOrder.DESCENDING);
        return reversed
                ? PupilRow.byTime(true).compare(other, one)
                : PupilRow.byTime(false).compare(one, other);
    }

    /** Shortens a name only as it is painted, so that the tool tip and a screen reader have all of it. */
    private static final class NameCell extends DefaultTableCellRenderer {
        @Override
        protected void paintComponent(Graphics g) {
            setText(NameButton.fitted(
                    getText(), getFontMetrics(getFont()), getWidth() - getInsets().left - getInsets().right));
            super.paintComponent(g);
        }
    }
}
