package sudoku.app.desktop.editor;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Words;
import sudoku.play.session.HintBan;
import sudoku.play.session.Jobs;
import sudoku.render.paint.BoardPicture;

/** Lets the setter choose what else to work out. That follows each verdict, and any change calls it off. */
final class InsightPanel {
    private static final Words WORDS = EditorDialog.WORDS;

    private final Host host;
    private final Jobs work;
    private final Runnable redraw;
    private final CompletableFuture<Predicate<Puzzle>> banned;
    private final JComboBox<Insight> choice = Ui.named("insight", new JComboBox<>(Insight.values()));
    private final Paragraph text = Ui.named("insight-text", new Paragraph("", 300, ""));
    private Insight.Found found = Insight.Found.NOTHING;
    private Optional<Puzzle> solvable = Optional.empty();
    private Optional<Deal> deal = Optional.empty();

    InsightPanel(Host host, Jobs work, JComponent board, Runnable redraw) {
        this.host = host;
        this.work = work;
        this.redraw = redraw;
        this.banned = HintBan.forDrafts(host.session());
        choice.setRenderer(Ui.renderer(Insight::title));
        Ui.spokenAs(WORDS.get("insight"), choice).putClientProperty("JComboBox.isTableCellEditor", true);
        choice.addActionListener(event -> {
            follow(solvable, deal);
            board.requestFocusInWindow();
        });
    }

    JComponent choice() {
        return choice;
    }

    JComponent text() {
        return text;
    }

    BoardPicture mark(BoardPicture picture) {
        found.marks().accept(picture);
        return picture;
    }

    /** Starts on a puzzle that has a solution, with its game if it has only one. With no puzzle it only stops. */
    void follow(Optional<Puzzle> puzzle, Optional<Deal> game) {
        solvable = puzzle;
        deal = game;
        work.cancel();
        Insight wanted = choice.getItemAt(choice.getSelectedIndex());
        show(Insight.Found.saying(puzzle.isEmpty() || wanted == Insight.COUNT ? "" : WORDS.get("found.working")));
        puzzle.ifPresent(sound -> work.start(
                () -> wanted.tellsDigits() && banned.join().test(sound)
                        ? Optional.<Insight.Found>empty()
                        : Optional.of(wanted.of(sound, game.map(Deal::solution))),
                answer -> {
                    // Who has been shown the digits can set no record with them.
                    game.filter(any -> wanted.tellsDigits() && answer.isPresent())
                            .ifPresent(host.session()::noteSeen);
                    show(answer.orElseGet(() -> Insight.Found.saying(WORDS.get("found.banned"))));
                },
                reason -> show(Insight.Found.saying(reason))));
    }

    private void show(Insight.Found answer) {
        found = answer;
        text.setText(answer.text());
        text.setVisible(!answer.text().isEmpty());
        redraw.run();
    }
}
