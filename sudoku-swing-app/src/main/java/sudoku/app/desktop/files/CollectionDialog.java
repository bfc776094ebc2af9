package sudoku.app.desktop.files;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import sudoku.app.desktop.files.Opening.Contents;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.logic.Grade;
import sudoku.engine.logic.Grader;
import sudoku.engine.puzzle.Level;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.BadInputException;
import sudoku.formats.Entry;
import sudoku.play.config.Words;
import sudoku.play.session.Jobs;

/** The puzzles of a file that holds many. Their levels fill in as they are graded. */
final class CollectionDialog extends HostedDialog {
    private static final Words WORDS = Opening.WORDS;
    private static final int BATCH = 20;
    /** Sorts whatever has no level after all that has. */
    private static final int UNRANKED = Level.values().length;

    private final Contents contents;
    private final EntryOpener opener;
    private final Jobs grading = dialog.jobs();
    private final RowTable<Row> table;

    private record Row(int number, Entry entry, int rank, String level, String detail) {}

    CollectionDialog(Host host, Contents contents) {
        super(host, host.frame(), "collection", WORDS.get("list.title", contents.source()));
        this.contents = contents;
        this.opener = new EntryOpener(host, dialog, contents);
        this.table = new RowTable<>(
                "puzzle-list",
                dialog.getTitle(),
                List.of(
                        Column.number(WORDS.get("list.number"), 50, Row::number, row -> "" + row.number()),
                        Column.number(
                                WORDS.get("list.line"),
                                50,
                                row -> row.entry().line(),
                                row -> "" + row.entry().line()),
                        Column.text(WORDS.get("list.name"), 190, row -> nameOf(row.entry())),
                        Column.text(WORDS.get("list.level"), 140, Row::level).sortedBy(Comparator.comparing(Row::rank)),
                        Column.text(WORDS.get("list.detail"), 330, Row::detail)));
    }

    void show() {
        Command open = new Command(
                WORDS, "list.open", () -> table.selected().ifPresent(row -> opener.open(row.entry(), dialog::dispose)));
        table.show(IntStream.range(0, contents.entries().size())
                .mapToObj(index -> new Row(index + 1, contents.entries().get(index), UNRANKED, "…", ""))
                .toList());
        table.select(0);
        Ui.onDoubleClick(table.table(), open);
        gradeFrom(0);
        JPanel content = Ui.panel("insets 0, wrap, fill", "[grow, fill]", "");
        content.add(table.pane(), "h 120:340:, grow, push");
        if (!contents.remarks().isEmpty()) {
            content.add(new Paragraph(contents.remarks(), 500, ""));
        }
        content.add(status.component());
        dialog.main(open).close().open(content, table.table());
        opener.cancel();
    }

    private void gradeFrom(int first) {
        int total = contents.entries().size();
        status.working(WORDS.get(first < total ? "list.grading" : "list.count", total, first));
        if (first < total) {
            grading.start(
                    () -> IntStream.range(first, Math.min(total, first + BATCH))
                            .mapToObj(index ->
                                    graded(index + 1, contents.entries().get(index)))
                            .toList(),
                    rows -> {
                        rows.forEach(row -> table.update(row.number() - 1, row));
                        gradeFrom(first + rows.size());
                    },
                    status::problem);
        }
    }

    private static String nameOf(Entry entry) {
        if (entry instanceof Entry.Found found) {
            int givens = found.puzzle().givens().filledCells().size();
            String kind = found.puzzle().geometry().hasUsualBoxes() ? "list.boxes" : "list.jigsaw";
            return found.title().orElseGet(() -> WORDS.get(kind, found.puzzle().size(), givens));
        }
        return entry instanceof Entry.Pieces ? WORDS.get("list.pieces") : "";
    }

    private static Row graded(int number, Entry entry) {
        if (entry instanceof Entry.Problem problem) {
            return new Row(number, entry, UNRANKED, WORDS.get("list.faulty"), Words.sentence(problem.reason()));
        }
        if (!(entry instanceof Entry.Found found)) {
            return new Row(number, entry, UNRANKED, "", "");
        }
        Verdict verdict;
        try {
            verdict = found.judge().verdict();
        } catch (BadInputException e) {
            return new Row(number, entry, UNRANKED, WORDS.get("list.faulty"), Words.sentence(e.reason()));
        }
        if (!(verdict instanceof Verdict.Unique)) {
            String level = verdict instanceof Verdict.Unchecked
                    ? Words.say(Level.UNCHECKED.title())
                    : WORDS.get(verdict instanceof Verdict.None ? "list.none" : "list.several");
            return new Row(number, entry, UNRANKED, level, Words.sentence(found.explain(verdict)));
        }
        Grade grade = Grader.grade(found.puzzle());
        return new Row(
                number,
                entry,
                grade.level().compareTo(Level.EASY),
                Words.say(grade.level().title()),
                grade.hardest().map(technique -> Words.say(technique.title())).orElse(""));
    }
}
