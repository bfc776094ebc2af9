package sudoku.app.desktop.learn;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import sudoku.api.Variant;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.DigitPad;
import sudoku.app.desktop.board.KeyedPanel;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Confetti;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.StarRow;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.play.config.Words;
import sudoku.play.lesson.Quiz;
import sudoku.play.lesson.Quiz.Phase;
import sudoku.play.lesson.QuizQuestion;
import sudoku.play.session.Preferences;

/** A stage of questions: the board, and beside it a card, the pad and the way on. */
final class QuizView extends KeyedPanel {
    private static final Words WORDS = LearnView.WORDS;

    private final transient Preferences preferences;
    private final transient Quiz quiz;
    private final BoardView board = Ui.named("lesson-board", new BoardView(500, this::showBoard));
    private final transient BoardTyping typing = new BoardTyping(board, this::showBoard);
    private final DigitPad pad = new DigitPad(this::answer);
    private final JLabel progress = Ui.named("lesson-progress", Ui.label("", "muted"));
    private final JLabel stars = Ui.named("lesson-stars", new JLabel());
    private final JLabel verdict = Ui.named("verdict", Ui.label("", "heading"));
    private final Paragraph text = Ui.named("lesson-text", new Paragraph("", 240, ""));
    private final JScrollPane scroller;
    private final JPanel boardChoice = Ui.panel("insets 0", "[][grow, fill]", "");
    private final Command toMap;
    private final Command hint;
    private final Command again;
    private final Command forward;
    private final Map<Command, JButton> buttons = new HashMap<>();
    private transient Optional<QuizQuestion> shownQuestion = Optional.empty();

    QuizView(Host host, Quiz quiz, Runnable showMap, Runnable goOn) {
        super(new MigLayout("insets 14, fill, gapx 20", "[grow, fill][fill]", "[grow, fill]"));
        this.preferences = host.session().preferences();
        this.quiz = quiz;
        toMap = new Command(WORDS, "lesson.map", showMap).icon("back");
        hint = new Command(WORDS, "lesson.hint", quiz::hint).icon("hint");
        again = new Command(WORDS, "lesson.again", quiz::start).icon("undo");
        forward = new Command(WORDS, "lesson.next", () -> {
                    Runnable deed = quiz.phase() == Phase.FINISHED ? goOn : quiz::forward;
                    deed.run();
                })
                .icon("forward");

        scroller = Ui.pagedFrom(board, Ui.scrolling(text));
        board.allowSeveral(false);
        board.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int cell = board.cellAt(event.getPoint());
                if (cell >= 0 && SwingUtilities.isLeftMouseButton(event)) {
                    quiz.choose(cell);
                }
            }
        });
        pad.setLarge(true);
        offerBoards(host.catalog().variants());
        add(board, "wmin 0, hmin 0");
        add(side(), "w 300:36%:440, hmin 0");
        onKey(this::keyPressed);
        quiz.onChange(this::quizChanged);
        render();
    }

    BoardView board() {
        return board;
    }

    private JPanel side() {
        JPanel card = Ui.styled(
                new JPanel(new MigLayout("insets 10 14 10 10, fillx, flowy, hidemode 3", "[grow, fill]", "")), "card");
        card.add(stars, "gaptop 14, gapbottom 8");
        card.add(verdict, "wmin 0");
        card.add(scroller, "wmin 0, hmin 30, pushy, growy");
        stars.setHorizontalAlignment(JLabel.CENTER);

        JPanel row = Ui.panel("insets 0, fillx, nogrid, hidemode 3", "", "");
        for (Command command : List.of(hint, again, forward)) {
            JButton button = command == forward ? Ui.primaryButton(command) : Ui.button(command);
            button.setRequestFocusEnabled(false);
            buttons.put(command, button);
            row.add(button, "growx, h 44!");
        }
        JPanel side = Ui.panel("insets 0, fillx, wrap, hidemode 3, gapy 8", "[grow, fill]", "");
        side.add(Ui.button(toMap), "split 2, growx 0");
        side.add(progress);
        progress.setHorizontalAlignment(JLabel.TRAILING);
        progress.setHorizontalTextPosition(JLabel.LEADING);
        side.add(Ui.named("lesson-title", new Paragraph(Words.say(quiz.stage().title()), 240, "heading")), "wmin 0");
        side.add(card, "wmin 0, h 90:90:, pushy, growy");
        side.add(boardChoice, "wmin 0");
        side.add(pad, quiz.stage().isGuided() ? "h 110:38%:320" : "h 102:27%:240");
        side.add(row, "wmin 0");
        return side;
    }

    private void offerBoards(List<Variant> variants) {
        JComboBox<Variant> choice = Ui.named("lesson-variant", new JComboBox<>(variants.toArray(Variant[]::new)));
        choice.setRenderer(Ui.renderer(Names::variant));
        choice.setMaximumRowCount(12);
        choice.setSelectedItem(quiz.board());
        // The arrows then only move in the open list, and Enter chooses.
        choice.putClientProperty("JComboBox.isTableCellEditor", true);
        choice.addActionListener(event -> quiz.startOn(choice.getItemAt(choice.getSelectedIndex())));
        boardChoice.add(Ui.labelFor(WORDS.get("variant"), choice));
        boardChoice.add(choice, "wmin 0");
    }

    private boolean keyPressed(KeyEvent event) {
        if (typing.offer(event, this::answer)) {
            return true;
        }
        if (BoardKey.of(event).orElse(null) instanceof BoardKey.Step step) {
            board.move(step);
            return true;
        }
        switch (event.getModifiersEx() == 0 ? event.getKeyCode() : KeyEvent.VK_UNDEFINED) {
            case KeyEvent.VK_ENTER, KeyEvent.VK_SPACE -> forward.run();
            case KeyEvent.VK_H -> hint.run();
            case KeyEvent.VK_R -> speak();
            case KeyEvent.VK_ESCAPE -> toMap.run();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void answer(int digit) {
        quiz.answer(board.selection().cursor(), digit);
    }

    private void quizChanged() {
        board.requestFocusInWindow();
        render();
        speak();
        if (quiz.phase() == Phase.FINISHED) {
            Confetti.over(board, preferences);
        }
    }

    private void render() {
        Phase phase = quiz.phase();
        if (!quiz.question().equals(shownQuestion)) {
            shownQuestion = quiz.question();
            shownQuestion.ifPresent(
                    question -> board.reset(question.puzzle().geometry().shape(), startOf(question)));
        }
        QuizWords words = QuizWords.of(quiz, symbols());
        Ui.styled(verdict, ((phase == Phase.FINISHED ? "display " : "heading ") + words.style()).strip())
                .setText(words.heading());
        verdict.setVisible(!words.heading().isEmpty());
        verdict.setIcon(phase == Phase.ANSWERED && quiz.isEarned() ? Icons.named("check", 24) : null);
        verdict.setHorizontalAlignment(phase == Phase.FINISHED ? JLabel.CENTER : JLabel.LEADING);
        Ui.styled(text, quiz.stage().isGuided() && phase != Phase.FINISHED ? "large" : "")
                .setText(words.text());
        text.setCentred(phase == Phase.FINISHED);
        scroller.getViewport().setViewPosition(new Point());
        stars.setIcon(StarRow.of(quiz.stars(), 84));
        Ui.spokenAs(StarRow.inWords(quiz.stars()), stars).setVisible(phase == Phase.FINISHED);
        progress.setIcon(new Dots(quiz.rightAnswers(), quiz.stage().length()));
        progress.setText(
                WORDS.get("lesson.progress", quiz.rightAnswers(), quiz.stage().length()));

        boardChoice.setVisible(phase == Phase.EXAMPLE && !preferences.isOn(Preferences.Switch.SIMPLE_VIEW));
        pad.setVisible(phase == Phase.ASKING
                || (phase == Phase.ANSWERED && quiz.stage().isGuided()));
        pad.setSymbols(symbols());
        pad.show(board.selection().shape().size(), phase == Phase.ASKING, null);
        hint.setText(WORDS.get(quiz.isPointing() ? "lesson.answer" : "lesson.hint"));
        forward.setText(WORDS.get(
                phase == Phase.EXAMPLE ? "lesson.try" : phase == Phase.FINISHED ? "lesson.onward" : "lesson.next"));
        offer(hint, phase == Phase.ASKING);
        offer(
                again,
                phase == Phase.FINISHED
                        || (phase == Phase.WAITING && quiz.remark().isPresent()));
        offer(forward, phase != Phase.ASKING && phase != Phase.WAITING);
        showBoard();
    }

    /** Where the cell is to be found, the cursor must not start on it. */
    private static int startOf(QuizQuestion question) {
        CellSet others = question.open().without(question.answer().cell());
        return others.isEmpty() ? question.answer().cell() : others.first();
    }

    private void offer(Command command, boolean offered) {
        command.setEnabled(offered);
        Objects.requireNonNull(buttons.get(command)).setVisible(offered);
    }

    private void showBoard() {
        board.setPicture(quiz.question()
                .map(question -> QuizPicture.of(quiz, question, symbols(), board)
                        .firstFigure(typing.state().waiting()))
                .orElse(null));
    }

    private void speak() {
        QuizWords words = QuizWords.of(quiz, symbols());
        Stream.of(words.heading(), words.text(), words.forEar())
                .flatMap(String::lines)
                .forEach(board::say);
        if (forward.isEnabled()) {
            board.say(WORDS.get("said.enter", forward.getValue(Action.NAME)));
        }
    }

    private Symbols symbols() {
        return quiz.question()
                .map(question ->
                        preferences.symbols().on(question.puzzle().geometry().layout()))
                .orElse(Symbols.NUMBERS);
    }

    /** A dot for each question, which fills when it has been answered. */
    private static final class Dots extends FlatAbstractIcon {
        private static final int PITCH = 20;

        private final int filled;

        Dots(int filled, int count) {
            super(count * PITCH, PITCH, null);
            this.filled = filled;
        }

        @Override
        protected void paintIcon(Component owner, Graphics2D g) {
            for (int i = 0; i < width / PITCH; i++) {
                Shape dot = new Ellipse2D.Double(i * PITCH + 4, 3, PITCH - 6, PITCH - 6);
                g.setColor(UIManager.getColor(i < filled ? "Sudoku.accent" : "Sudoku.noStar"));
                g.draw(dot);
                if (i < filled) {
                    g.fill(dot);
                }
            }
        }
    }
}
