package sudoku.app.desktop.school;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import sudoku.app.desktop.kit.Ui;
import sudoku.play.config.Words;
import sudoku.play.school.ClassRegister;
import sudoku.play.school.SetWork;
import sudoku.play.school.WorkProgress;

/** The class at a glance: a tile for each pupil. */
final class GlanceTab implements SchoolDialog.Tab {
    private static final Words WORDS = SchoolDialog.WORDS;

    private final SchoolDialog school;
    private final JComboBox<Optional<SetWork>> shown = Ui.named("shown-work", new JComboBox<>());
    private final JLabel summary = Ui.named("glance-summary", Ui.label(" ", "muted"));
    private final TileGrid grid = new TileGrid(156, 66);
    private List<PupilTile> tiles = List.of();
    private List<SetWork> offered = List.of();

    GlanceTab(SchoolDialog school) {
        this.school = school;
        shown.addItem(Optional.empty());
        shown.setRenderer(Ui.<Optional<SetWork>>renderer(
                work -> work.map(SetWork::title).orElseGet(() -> WORDS.get("glance.today"))));
        shown.addActionListener(event -> showTiles(school.register()));
    }

    @Override
    public String title() {
        return WORDS.get("glance.title");
    }

    @Override
    public JComponent panel() {
        JPanel panel = Ui.panel("insets 8 0 0 0, wrap, fill", "[grow, fill]", "[][grow, fill]");
        panel.add(Ui.labelFor(WORDS.get("glance.show"), shown), "split 3, growx 0");
        panel.add(shown, "w 120:280:280, growx 0");
        panel.add(summary, "gapleft 12, growx, wmin 0");
        panel.add(grid.pane());
        return panel;
    }

    @Override
    public void show(ClassRegister latest) {
        if (!latest.work().equals(offered)) {
            offered = latest.work();
            DefaultComboBoxModel<Optional<SetWork>> model = new DefaultComboBoxModel<>();
            offered.forEach(work -> model.addElement(Optional.of(work)));
            model.addElement(Optional.empty());
            shown.setModel(model);
        }
        showTiles(latest);
    }

    /** The tiles stay while the pupils do, so that a refresh does not move the focus. */
    private void showTiles(ClassRegister register) {
        List<WorkProgress> all = register.progress(
                shown.getItemAt(Math.max(0, shown.getSelectedIndex())), Clock.system(ZoneId.systemDefault()));
        if (all.size() != tiles.size()) {
            tiles = all.stream()
                    .map(progress -> new PupilTile(
                            progress,
                            each -> OnePupilDialog.open(school, each.history().pupil(), Optional.of(each))))
                    .toList();
            grid.show(tiles);
        }
        List<String> names =
                all.stream().map(each -> each.history().pupil().name()).toList();
        IntStream.range(0, all.size()).forEach(place -> tiles.get(place).show(all.get(place), names));
        summary.setText(all.isEmpty() ? WORDS.get("glance.empty") : ClassRegister.summaryOf(all));
    }
}
