package sudoku.app.desktop.learn;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Host;
import sudoku.play.config.Words;
import sudoku.play.lesson.MapStage;
import sudoku.play.lesson.Quiz;

/** What the main window shows in place of the game while the player learns: the map, or the questions of a stage. */
public final class LearnView extends JPanel {
    static final Words WORDS = Words.beside(LearnView.class);

    private final transient Host host;
    private final transient Runnable leave;
    private final transient Consumer<MapStage> goOnFrom;
    private transient @Nullable Quiz quiz;
    private transient Component home = this;

    /** {@code goOnFrom} opens whatever follows a stage that has been finished. */
    public LearnView(Host host, Runnable leave, Consumer<MapStage> goOnFrom) {
        super(new BorderLayout());
        this.host = host;
        this.leave = leave;
        this.goOnFrom = goOnFrom;
    }

    /** Returns where the keyboard belongs. */
    public Component home() {
        return home;
    }

    public void showMap() {
        Optional<MapStage> left = Optional.ofNullable(quiz).map(Quiz::stage);
        retire();
        LearningMap map = new LearningMap(host, leave, left);
        show(map, map.home());
    }

    public void ask(MapStage.Questions stage) {
        retire();
        Quiz fresh = new Quiz(host.session(), stage, host.catalog().variants(), new Random());
        show(fresh);
        fresh.start();
    }

    /** Takes up where a view in another language or zoom left off. */
    public void continueFrom(LearnView old) {
        Optional.ofNullable(old.quiz).ifPresentOrElse(this::show, this::showMap);
    }

    /** Stops any search for a question. */
    public void retire() {
        Optional.ofNullable(quiz).ifPresent(Quiz::close);
        quiz = null;
    }

    private void show(Quiz shown) {
        quiz = shown;
        QuizView view = new QuizView(host, shown, this::showMap, () -> goOnFrom.accept(shown.stage()));
        show(view, view.board());
    }

    private void show(JComponent page, Component focus) {
        Component[] before = getComponents();
        add(page);
        home = focus;
        // The focus moves before its owner is removed, or Swing would pick a place for it.
        focus.requestFocusInWindow();
        Stream.of(before).forEach(this::remove);
        revalidate();
        repaint();
    }
}
