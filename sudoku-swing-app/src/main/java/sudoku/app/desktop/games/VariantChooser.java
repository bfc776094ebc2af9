package sudoku.app.desktop.games;

import java.awt.event.HierarchyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.app.desktop.board.PictureView;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Ui;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.LevelChoice;
import sudoku.play.session.Preferences;
import sudoku.render.paint.BoardPicture;

/** A gallery of the variants beside the chosen one's picture and rule, and the levels below. */
public final class VariantChooser {
    private static final Words WORDS = Words.beside(VariantChooser.class);

    private final JPanel panel = Ui.panel("insets 0, fill, gapx 18", "[grow, fill][fill]", "[grow, fill][]");
    private final VariantGallery list;
    private final JLabel name = Ui.named("variant-name", Ui.label(" ", "strong"));
    private final PictureView sample = new PictureView(200);
    private final Paragraph rule = Ui.named("variant-rule", new Paragraph("", 200, ""));
    private final Paragraph levelText = new Paragraph("", 300, "muted");
    private final Map<Level, JRadioButton> levels = new EnumMap<>(Level.class);
    private final LevelChoice choice;
    private List<GalleryItem> offered = List.of();
    private String openedOn = "";
    private final Consumer<Optional<Layout>> sampled;

    /** {@code sampled} hears of each change of variant, with no layout at first and then with a typical one. */
    public VariantChooser(Host host, Consumer<Optional<Layout>> sampled) {
        this.sampled = sampled;
        Preferences preferences = host.session().preferences();
        choice = new LevelChoice(host.session(), preferences.level());
        list = Ui.spokenAs(WORDS.get("variant"), new VariantGallery(host.frame()));
        list.addListSelectionListener(event -> showVariant());
        list.addHierarchyListener(event -> {
            if (list.isShowing()) {
                list.ensureIndexIsVisible(list.getSelectedIndex());
            } else if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                pausePictures();
            }
        });

        JPanel about = Ui.panel("insets 0, wrap, fill, gapy 4", "[grow, fill]", "[fill][][grow, fill]");
        about.add(sample, "h 60:200:200");
        about.add(name, "wmin 0");
        about.add(Ui.pagedFrom(list, Ui.scrolling(rule)), "h 70:70:, wmin 0");
        JPanel below = Ui.panel("insets 0, wrap, gapy 2", "[grow, fill]", "");
        below.add(levelButtons());
        below.add(levelText, "hmin 20");
        panel.add(new JScrollPane(list), "wmin 240, hmin 112");
        panel.add(about, "w 250!, spany 2, wrap");
        panel.add(below, "gaptop 4, wmin 0");

        VariantCatalog first = host.catalog();
        offer(first, preferences);
        EventThread.when(
                host.loadedPlugins(),
                catalog -> {
                    if (!catalog.equals(first)) {
                        offer(catalog, preferences);
                    }
                },
                rule::setText);
    }

    /** Returns a gallery that belongs to no dialog. */
    public static JComponent specimen(Host host) {
        VariantGallery gallery = new VariantGallery(host.frame());
        gallery.setListData(GalleryItem.builtIn(host.catalog()).toArray(GalleryItem[]::new));
        return new JScrollPane(gallery);
    }

    public JPanel panel() {
        return panel;
    }

    public JComponent list() {
        return list;
    }

    public Variant variant() {
        return chosen().variant();
    }

    public Level level() {
        return choice.chosen();
    }

    /** Stops making the gallery's pictures, while a puzzle is wanted more. */
    void pausePictures() {
        list.samples().stop();
        choice.stop();
    }

    void resumePictures() {
        list.samples().makeAll(offered, () -> {});
        offerLevels();
    }

    private GalleryItem chosen() {
        return offered.get(Math.max(0, list.getSelectedIndex()));
    }

    private void offer(VariantCatalog catalog, Preferences preferences) {
        // Plugins may arrive after the player has begun to choose.
        Optional<String> wanted = list.isSelectionEmpty() || variant().id().equals(openedOn)
                ? preferences.variantId()
                : Optional.of(variant().id());
        offered = GalleryItem.allOf(catalog, preferences.recentVariantIds());
        list.samples().makeAll(offered, () -> {});
        list.setListData(offered.toArray(GalleryItem[]::new));
        Variant first = wanted.flatMap(catalog::find).orElse(catalog.variants().get(0));
        list.setSelectedIndex(
                offered.stream().map(GalleryItem::variant).toList().indexOf(first));
        list.ensureIndexIsVisible(list.getSelectedIndex());
        openedOn = first.id();
    }

    private JPanel levelButtons() {
        JPanel row = Ui.panel("insets 0, gapx 14", "", "");
        ButtonGroup group = new ButtonGroup();
        row.add(Ui.label(WORDS.get("level"), ""));
        for (Level level : Level.offered()) {
            JRadioButton button = Ui.named(level.id(), new JRadioButton(Words.say(level.title())));
            button.addItemListener(event -> {
                if (button.isSelected() && level != choice.chosen()) {
                    choice.choose(level);
                    showLevels();
                }
            });
            button.getAccessibleContext().setAccessibleDescription(WORDS.get("level." + level.id()));
            levels.put(level, button);
            group.add(button);
            row.add(button);
        }
        return row;
    }

    private void offerLevels() {
        choice.turnTo(variant(), this::showLevels);
        showLevels();
    }

    private void showLevels() {
        levels.forEach((level, button) -> {
            button.setEnabled(choice.offered().contains(level));
            button.setSelected(level == choice.chosen());
        });
        levelText.setText(WORDS.get("level." + choice.chosen().id()));
    }

    private void showVariant() {
        if (list.getSelectedIndex() < 0) {
            return;
        }
        Variant variant = variant();
        rule.setText(variant.rule(Language.current().locale()));
        name.setText(Names.variant(variant));
        offerLevels();
        sample.setPicture(null);
        sampled.accept(Optional.empty());
        list.samples().make(chosen(), this::showSample, rule::setText);
    }

    private void showSample(Puzzle puzzle) {
        sample.setPicture(BoardPicture.tinted(puzzle).cagesTinted(puzzle.geometry()));
        sampled.accept(Optional.of(puzzle.geometry().layout()));
    }
}
