package sudoku.app.desktop.learn;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import sudoku.app.desktop.kit.ArrowKeys;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.kit.StarRow;
import sudoku.app.desktop.kit.Tile;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Hue;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.MapStage;
import sudoku.play.lesson.Trail;

/** All trails with their stages and stars. Nothing is locked, and the stage to take next stands out. */
final class LearningMap extends JPanel {
    private static final Words WORDS = LearnView.WORDS;
    private static final int BADGE = 50;

    private final transient Host host;
    private final transient LearningPath path;
    private final transient Optional<MapStage> next;
    private final transient Map<MapStage, Tile> tiles = new HashMap<>();
    private final Tile home;

    /** The focus starts on the stage that was {@code left}, or else on the next. */
    LearningMap(Host host, Runnable leave, Optional<MapStage> left) {
        super(new MigLayout("insets 10 14 0 4, fill, gapx 14", "[][grow, fill][]10", "[][grow, fill]"));
        this.host = host;
        path = new LearningPath(host.session().preferences());
        next = path.next();
        setName("learning-map");
        Command back = new Command(WORDS, "map.leave", leave).icon("home");
        registerKeyboardAction(back, KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);

        JPanel trails = Ui.panel("insets 0 0 14 10, gap 10, wrap 2", "[grow, fill, sg][grow, fill, sg]", "");
        for (Trail trail : Trail.ALL) {
            Hue hue = Hue.inTurn(Trail.ALL.indexOf(trail));
            List<Tile> stops =
                    trail.stages().stream().map(stage -> tileOf(stage, hue)).toList();
            TrailCard card = new TrailCard(Words.say(trail.title()), starsOf(List.of(trail)), stops, hue);
            trails.add(card, (card.isShort() ? "" : "span 2, ") + "wmin 0, growy");
        }
        ArrowKeys.among(trails);
        add(Ui.button(back));
        add(Ui.label(WORDS.get("map.title"), "heading"), "wmin 0");
        add(Ui.styled(Ui.named("map-stars", starsOf(Trail.ALL)), "strong"), "wrap");
        add(Ui.scrolling(trails), "span 3, grow, wmin 0, hmin 0");
        home = Objects.requireNonNull(
                tiles.get(left.or(() -> next).orElse(Trail.ALL.get(0).stages().get(0))));
    }

    Component home() {
        return home;
    }

    private JLabel starsOf(List<Trail> trails) {
        int earned = trails.stream().mapToInt(path::starsOf).sum();
        int most = trails.stream().mapToInt(Trail::mostStars).sum();
        JLabel label = Ui.label(WORDS.get("map.stars", earned, most), "muted");
        label.setIcon(new StarRow(1, 1, 18));
        return label;
    }

    private Tile tileOf(MapStage stage, Hue hue) {
        boolean isNext = next.equals(Optional.of(stage));
        int stars = path.starsOf(stage);
        String icon = isNext ? "play" : stage instanceof MapStage.WholePuzzle ? "grid" : "hint";
        Command take = new Command("stage " + stage.id(), Names.stage(host.catalog(), stage), () -> host.take(stage));
        Tile tile = new Tile(take, Icons.badge(icon, BADGE, hue)).bare().footer(StarRow.of(stars, 16));
        tile.setSelected(isNext);
        tile.getAccessibleContext()
                .setAccessibleDescription(WORDS.get(
                        isNext ? "map.said.next" : "map.said", Trail.of(stage).title(), StarRow.inWords(stars)));
        ArrowKeys.keepInSight(tile);
        tiles.put(stage, tile);
        return tile;
    }
}
