package sudoku.app.desktop.school;

import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Timer;
import sudoku.app.desktop.board.PictureView;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.HostedDialog;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.RowTable;
import sudoku.app.desktop.kit.RowTable.Column;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.game.Position;
import sudoku.engine.game.Snapshot;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.school.Pupil;
import sudoku.play.school.PupilHistory;
import sudoku.play.school.PupilTexts;
import sudoku.play.school.WorkProgress;
import sudoku.play.session.Jobs;
import sudoku.play.store.Category;
import sudoku.play.store.Player;
import sudoku.play.store.Result;
import sudoku.render.paint.BoardPicture;

/** One pupil: their board as it stands, their weeks, their lessons and their hints. */
final class OnePupilDialog extends HostedDialog {
    private static final Words WORDS = SchoolDialog.WORDS;
    private static final int REFRESH_MILLIS = 3000;

    private final SchoolDialog school;
    private final Pupil pupil;
    private final Optional<String> gameId;
    private final PictureView board = Ui.named("pupil-board", new PictureView(330));
    private final Paragraph caption = Ui.named("pupil-caption", new Paragraph(" ", 300, ""));
    private final Paragraph lessons = Ui.named("pupil-lessons", new Paragraph(" ", 400, ""));
    private final Paragraph hints = Ui.named("pupil-hints", new Paragraph(" ", 400, ""));
    private final RowTable<PupilHistory.Week> weeks;
    private final Jobs reading = dialog.jobs();
    private final Timer refresh = dialog.timer(REFRESH_MILLIS, this::read);
    private Optional<PupilHistory> shown = Optional.empty();

    private OnePupilDialog(SchoolDialog school, Pupil pupil, Optional<String> gameId) {
        super(school.host(), school.window(), "one-pupil", pupil.name());
        this.school = school;
        this.pupil = pupil;
        this.gameId = gameId;
        List<String> headings = PupilTexts.weekHeadings();
        IntFunction<Function<PupilHistory.Week, String>> cell =
                column -> week -> PupilTexts.cellsOf(week, school::nameOf).get(column);
        weeks = new RowTable<>(
                "weeks",
                WORDS.get("one.weeks"),
                List.of(
                        Column.number(
                                headings.get(0), SchoolDialog.widthOfDays(), PupilHistory.Week::monday, cell.apply(0)),
                        Column.text(headings.get(1), 160, cell.apply(1)),
                        Column.number(
                                headings.get(2),
                                SchoolDialog.widthOf(Stream.of(WORDS.get("work.out-of", 888, 888))),
                                PupilHistory.Week::solved,
                                cell.apply(2)),
                        Column.number(headings.get(3), 60, week -> week.median().orElse(Duration.ZERO), cell.apply(3)),
                        Column.number(headings.get(4), 50, PupilHistory.Week::hints, cell.apply(4))));
    }

    /** Shows the game of the work that the teacher was looking at or, with none, whichever the pupil played last. */
    static void open(SchoolDialog school, Pupil pupil, Optional<WorkProgress> progress) {
        new OnePupilDialog(school, pupil, progress.flatMap(WorkProgress::game).map(Result::gameId)).show();
    }

    private void show() {
        JPanel words = Ui.panel("insets 0, wrap, gapy 2", "[grow, fill]", "");
        words.add(Ui.label(WORDS.get("one.lessons"), "strong"));
        words.add(lessons);
        words.add(Ui.label(WORDS.get("one.hints"), "strong"), "gaptop 8");
        words.add(hints);
        JPanel content =
                Ui.panel("insets 0, fill, gapx 16, wrap 2", "[grow, fill][grow, fill]", "[][grow, fill][fill][]");
        content.add(Ui.label(Player.shortened(pupil.name(), 60), "heading"), "span, wmin 0");
        content.add(board, "spany 2");
        content.add(weeks.pane(), "h 80:220:");
        content.add(Ui.scrolling(words), "h 60:130:130");
        content.add(caption, "top");
        content.add(status.component(), "top");
        read();
        dialog.aside(new Command(
                        WORDS,
                        "one.report",
                        () -> shown.ifPresent(history -> school.printReports(dialog, List.of(history)))))
                .close()
                .open(content, weeks.table());
    }

    /** The School window behind this one keeps the history up to date. */
    private void read() {
        Optional<PupilHistory> latest = school.register().pupils().stream()
                .filter(history -> history.pupil().id().equals(pupil.id()))
                .findFirst();
        if (latest.isEmpty() || latest.equals(shown)) {
            refresh.restart();
            return;
        }
        shown = latest;
        weeks.show(latest.get().weeks(ZoneId.systemDefault()));
        lessons.setText(listed(PupilTexts.lessons(latest.get())));
        hints.setText(listed(PupilTexts.hints(latest.get())));
        reading.start(
                () -> school.watch.boardOf(pupil, gameId),
                game -> {
                    game.ifPresentOrElse(this::showBoard, () -> caption.setText(WORDS.get("one.no-board")));
                    status.clear();
                    refresh.restart();
                },
                reason -> {
                    status.problem(reason);
                    refresh.restart();
                });
    }

    private void showBoard(Snapshot snapshot) {
        Game game = new Game(snapshot, Platform.current().clocks());
        Position position = game.position();
        CellSet wrong = game.wrongEntries();
        board.setPicture(BoardPicture.tinted(game.puzzle())
                .published(game.seen().publication())
                .cagesTinted(game.geometry())
                .digits(position.digits())
                .notes(position::notesAt)
                .wrong(wrong)
                .labelled());
        caption.setText(WORDS.get(
                snapshot.finishedAt() == null ? "one.playing" : "one.solved",
                school.nameOf(Category.of(game.deal())),
                GameClock.formatSeconds(snapshot.elapsed()),
                wrong.size()));
    }

    private static String listed(List<String> items) {
        return items.isEmpty() ? WORDS.get("one.none") : String.join(", ", items);
    }
}
