package sudoku.app.desktop.learn;

import java.awt.Rectangle;
import java.awt.Window;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import sudoku.api.Variant;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Dialog;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;

/** The path of lessons: the rules, and then the ladder of techniques. */
public final class LearnDialog {
    static final Words WORDS = Words.beside(LearnDialog.class);

    private final Dialog dialog;
    private final JList<Lesson> techniques =
            Ui.named("techniques", new JList<>(LearningPath.lessons().toArray(Lesson[]::new)));
    private final LearningPath path;
    private final JLabel title = Ui.label("", "heading");
    private final JLabel level = Ui.label("", "muted");
    private final Paragraph lesson = Ui.named("lesson", new Paragraph("", 380, ""));
    private final JComboBox<Variant> variants;
    private final Example example = new Example();

    private LearnDialog(Host host, Window owner) {
        path = new LearningPath(host.session().preferences());
        dialog = new Dialog(owner, "learn-dialog", WORDS.get("title"));
        variants = Ui.named(
                "practice-variant", new JComboBox<>(host.catalog().variants().toArray(Variant[]::new)));
    }

    public static void open(Host host) {
        LearnDialog learn = new LearnDialog(host, host.frame());
        learn.show(learn.path.next().orElse(Lesson.RULES));
    }

    public static void openAt(Host host, Window owner, Lesson first) {
        new LearnDialog(host, owner).show(first);
    }

    private void show(Lesson first) {
        Command practise = new Command(WORDS, "practise", this::practise);
        techniques.setCellRenderer(
                Ui.renderer(each -> path.hasPassed(each) ? WORDS.get("path.passed", titleOf(each)) : titleOf(each)));
        techniques.addListSelectionListener(event -> showLesson());
        Ui.chooseFrom(techniques, WORDS.get("techniques"), practise);
        variants.setRenderer(Ui.renderer(Names::variant));
        variants.addActionListener(event -> showLesson());
        techniques.setSelectedValue(first, true);

        JPanel words = Ui.panel("insets 0, wrap", "[grow, fill]", "");
        words.add(title, "wmin 0");
        words.add(level);
        words.add(lesson, "gaptop 4");
        words.add(Ui.label(WORDS.get("example"), "strong"), "gaptop 10");
        words.add(example.reason());
        JPanel content = Ui.panel("insets 0, fill, gapx 16", "[fill][grow, fill][grow, fill]", "[grow, fill][]");
        content.add(new JScrollPane(techniques), "spany 2, h 200:430:, wmin pref+20");
        content.add(Ui.pagedFrom(techniques, Ui.scrolling(words)), "spany 2, w 220:296:");
        content.add(example.board(), "wrap");
        content.add(Ui.labelFor(WORDS.get("variant"), variants), "split 2, growx 0");
        content.add(variants, "wmin 100");
        dialog.main(practise).close().open(content, techniques);
        example.cancel();
    }

    private Lesson chosen() {
        return techniques.getModel().getElementAt(Math.max(0, techniques.getSelectedIndex()));
    }

    private static String titleOf(Lesson each) {
        return Words.say(each.title());
    }

    private List<Variant> variantsToTry() {
        // Some techniques have no use on the chosen board; then the next that has one stands in.
        return IntStream.concat(IntStream.of(variants.getSelectedIndex()), IntStream.range(0, variants.getItemCount()))
                .distinct()
                .mapToObj(variants::getItemAt)
                .toList();
    }

    private void showLesson() {
        Optional<Technique> technique = chosen().technique();
        String standing = path.hasPassed(chosen())
                ? "path.level.passed"
                : path.next().equals(Optional.of(chosen())) ? "path.level.next" : "level";
        title.setText(titleOf(chosen()));
        level.setText(WORDS.get(
                standing, technique.map(Technique::level).orElse(Level.BEGINNER).title()));
        lesson.setText(technique.map(each -> Words.say(each.lesson())).orElseGet(() -> WORDS.get("rules.lesson")));
        title.scrollRectToVisible(new Rectangle(title.getSize()));
        technique.ifPresentOrElse(
                each -> example.show(new Exercises(each, variantsToTry())),
                () -> example.show(RulesDialog.example(), WORDS.get("rules.example")));
    }

    /** A lesson that has just been passed gives way to the next. */
    private void practise() {
        Lesson taken = chosen();
        boolean passedBefore = path.hasPassed(taken);
        Runnable passed = () -> path.pass(taken);
        taken.technique()
                .ifPresentOrElse(
                        technique -> PracticeDialog.open(dialog, new Exercises(technique, variantsToTry()), passed),
                        () -> RulesDialog.open(dialog, path.preferences().symbols(), passed));
        if (path.hasPassed(taken) && !passedBefore) {
            techniques.setSelectedValue(path.next().orElse(taken), true);
            techniques.repaint();
        }
    }
}
